lobby:
  opened: "<b>Mafia!</> Type <b>!reg</> within {time} to play. Rules: {rules}, {min} to {max} players. New here? Try !help."
  opened_one_size: "<b>Mafia!</> Type <b>!reg</> within {time} to play. Rules: {rules}, for {max} players. New here? Try !help."
  joined: "{nick} is in ({count})."
  luxury: "{nick} pulls up in a gleaming {item} ({count})."
  left: "{nick} is out ({count})."
  enough: "Enough to play: <b>!go</> to start sooner."
  go: "{nick} wants to start ({count} of {needed}: !go)."
  extended: "Registration extended: {time} left."
  mode: "{nick} votes for {choice}; {rules} leads."
  modes: "Rulesets: {list}. Vote with !mode NAME."
  mode_entry: "{name} ({min}-{max})"
  mode_entry_one_size: "{name} ({max})"
  bots: "Computer players: {list} ({count} at the table)."
  warning: "Registration closes in {time}. Players so far: {count}. <b>!reg</> to join."
  too_few: "Not enough players: {count} of {min}. <b>!reg</> tries again."
  try_bots: "Short of people? !bots fills the seats."
  cancelled: Registration is cancelled.
  resumed: "I'm back. Registration goes on for {time}: <b>!reg</>."
  players: "Registered ({count}): {list}."
  notify_on: "I'll call you once, when {channel} has {count:player|players} registered. With an account, !notify {count} always lasts."
  notify_off: I won't call you.
  call: "{channel} has {count:player|players} registered. Type !reg there to join."
  offer_bots: "Only {count} of {min} so far. Fill the table with computer players? Type <b>!bots</>."
  bots_vote: "{nick} asks for {bots:computer player|computer players} ({count} of {needed}: !bots)."
  no_bots_vote: "{nick} wants no computer players ({count} of {needed}: !bots 0)."
  no_bots: No computer players, then.
  bots_leave: There are enough people now, so the computer players leave. !bots asks for them again.
  level: {easy: "Level: easy."}
  ladder: "The game pays {share}%, and is rated on the ladder."
  last_call: "Starting in {time}. Last call: <b>!reg</>!"
  slow: "This server needs about {time} to deal roles to {count}. Up to {most} play well here."
  queued: "A game is on, so you are down for the next one ({count} waiting). !unreg takes that back."
  unqueued: You are no longer down for the next game.
  queue_lost: "I couldn't seat you in {channel}. Type !reg there to try again."
  notify_always: "I'll call you whenever {channel} has {count:player|players} registered, unless you are away. !notify off ends that."

refusal:
  lobby_open: Registration is already open. !reg to join.
  no_lobby: No registration is open. !reg opens one.
  registered: You are already in. !go starts sooner.
  not_registered: You aren't registered. !reg first.
  playing_elsewhere: "You or your account are in a game in {channel}. One at a time."
  full: The table is full.
  too_few: "{rules} needs {min:player|players}, and has {count} so far."
  extended: Registration can't be extended any more.
  no_bots: Computer players are turned off here.
  accounts_only: "Games here need an account: /msg {bot} !ide LOGIN PASSWORD. A new login opens one."
  asked_already: "You have asked already: {count} of {needed} so far."
  join_limit: You have joined and left too often. Try again in a couple of minutes.

commands:
  reg: "!reg: join the game that is gathering, or start gathering one. During a game, sign up for the next."
  unreg: "!unreg: leave the registration."
  start: "!start: open registration without joining."
  go: "!go: start now, once most of the players agree."
  extend: "!extend: wait a minute more, three times at most."
  mode: "!mode [NAME]: list the rulesets, or vote for one."
  bots: "!bots [N] [easy|hard]: ask for computer players. They sit down once most of the table has asked."
  notify: "!notify N [always]: be called when N people have registered, once or every time. !notify off ends it."
