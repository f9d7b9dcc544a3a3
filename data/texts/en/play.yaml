# The terminal client's own words. All the rest is said by the bot.
play:
  private: private
  welcome: >-
    You are <b>{nick}</>, with {money:coin|coins}. Just type: secrets go to the bot in private by themselves.
    Tab completes, <b>!rules</> explains, Ctrl-C leaves.
  slashes: "/msg TEXT goes to the bot, /say TEXT to the channel, /quit leaves. For the game's commands: !help"
  heading: "{phase} · {clock} · {nick}: {role}"
  no_hurry: no hurry
  type: "Type {moves}"
  wait: Nothing is asked of you just now
  or_move_on: "{advice} · Enter moves on"
  purse: "{nick}: {money:coin|coins}"
  between_games: "!reg deals the next game · !shop, !buy, !why, !mystat · Ctrl-C leaves"
  phase.night: "Night {round}"
  phase.huddle: The mafia meet
  phase.talk: "Day {round}"
  phase.nomination: "Day {round}: who goes on trial?"
  phase.open: "Day {round}: the vote"
  phase.final: "Day {round}: the vote"
  phase.secret: "Day {round}: a secret vote"
  phase.roll_call: "Who is against {nick}?"
  phase.speech: "{nick} has the floor"
  phase.defence: "The defence of {nick}"
  phase.trial: "The trial of {nick}"
  phase.verdict: "Hang {nick}?"
  phase.majority: "Day {round}: a majority hangs"
  phase.all_out: Are all the tied players out?
  phase.last_word: "The last word of {nick}"
  phase.best_move: "The best move of {nick}"
  phase.reaction: A choice to make
  phase.duel: A duel
  phase.throw: A duel
