prompt:
  night: "Your move: <b>{moves}</> (by number or nick)."
  night_or_die: "Your move: <b>{moves}</> (by number or nick). Silence kills."
  more: "Still to do: <b>{moves}</>."
  reaction: "Your move: <b>{moves}</>."
  duel: "Throw: <b>{moves}</>."
  relay: Other text goes to your family.
  targets: "Targets: {seats}."
  players: "Players: {seats}."
hints:
  amount: AMOUNT
  role: ROLE
  charges: "({count} left)"
  beside: "{shared}, and also {own}; !pass skips the rest"
  left: "{command}: {count:use|uses} left."
  cooling: "{command} is ready again on night {night}."
  resting: "{command} can't take {nick} until night {night}."
  now: "You can type: {moves}."
  type: "Type: {moves}."

table:
  warning: "{time} left."
  warning_votes: "{time} left. Yet to vote: {nicks}."
  reminder: "{time} left, and I am still waiting for your move."
  dropped: "{nick} has dropped out; the seat is kept for {time}."
  split: "{nick} is lost in a netsplit; the seat is kept."
  returned: "{nick} is back."
  substituted: "{nick} takes over seat {number} from {former}."
  unreachable: "{nick}: your settings block my private messages. Try /accept {bot} or /mode {nick} -gR, then !role."
  resumed: "<b>I'm back, and the game goes on.</> !role repeats your role."
  too_old: I was away too long to carry on.
  muted: "I can't speak in {channel} ({reason}), so the game is paused. Ask a channel operator to op me."
  paused: "<b>Paused</>, for {time} at most."
  unpaused: "<b>Play on!</> {time} left."
  timer: "{time} left."
  again: "Another game: <b>!reg</>. What really happened: !why."
  goodbye: "I have to go for a moment. The game is saved, and goes on when I am back."
  store_trouble: "I can't save the game ({problem}). The clock stands until I can, and nothing is lost."
  taken_over: "A computer plays for {nick}, who can come back for the seat at any time."
  refused_by_server: "{nick}: the server won't pass on my private messages ({reason}). Write to me first: /msg {bot} !role."
  some_refused: "The server has refused one of my private messages ({reason}). Nobody dies for that; !role repeats what is yours."
  delayed: "The server lets me write to only so many people at a time: about {time} more. The clock waits."
  write_first: "To get yours now, everyone: <b>/msg {bot} !role</>."
  store_back: "I can save again. {time} left; send again any move that I refused."
  broken: "Something broke on my side, so the game is stopped. Nobody loses anything."
  damaged: "The saved game is damaged, so it is dropped. Nobody loses anything. <b>!reg</> for a new one."
  from_backup: "My records were restored from a backup, so the game that was on is stopped. Nobody loses anything."
  moderated: "This channel is moderated (+m), and I can't tell whether a game of mine left it so. If it did, an operator's !stop lifts it."
  lifted: "I'll take +m off {channel} as soon as I have op there."
  closed: "I no longer host games here. The last one is stopped, and nobody loses anything."
  latecomer: "A game is on in {channel}: {rules}, {half}, {living} of {players} alive. Send me !reg to play in the next."
  guessed: "Noted: {nicks}. You will know at the end."
  best_guess: "Sharpest ghost: {nick}, with {right} of {named} guessed right."
  next: "{nick} wants to move on ({count} of {needed}: !next)."
  hurried: "Most of you want to move on: {time} left."
  settled: "That settles it: {time} left."
  unsettled: "The vote is open again: {time} left."
  only_away: "Only those who are away have yet to vote: {time} left."
  day: "day {number}"
  night: "night {number}"

info:
  time: "{time} left."
  time_paused: "Paused, with {time} left."
  living: "Alive ({count}): {list}."
  dead: "Dead: {list}."
  jailed: "In jail: {list}."
  votes: "Votes: {list}."
  no_vote: No vote is on.
  no_votes: No votes yet.
  votes_of_day: "Day {day}. {text}"
  no_vote_that_day: "There has been no vote on day {day}."
  score: "On {nicks}: yes {yes} ({ayes}), no {no} ({noes})."
  verdict_turnout: "In the secret verdict on {nicks}, {count} voted."
  setup: "{rules} for {count:player|players}: {list}."
  setup_pool: "{count} of ({list})"
  setup_choice: "And one of these: {list}."
  turnout: "{count:vote is|votes are} in."
  roles: "{rules}: {list}. !roles NAME tells more."
  role: "<b>{name}</> ({side}). {about}"
  commands: "Orders: {moves}."
  rules: "<b>{name}</> ({min} to {max} players). {about}"
  role_elsewhere: "Not in these rules, but in {rules}:"
  rules_one_size: "<b>{name}</> ({max} players). {about}"
  why: "<b>{title}.</> {text}"
  why_quiet: Nobody did anything.
  why_more: "Other nights: !why 1 to !why {last}."
  why_days: "Votes by day: !why day N (the last was {last})."
  why_none: That game had no such night or day.
  last: "Game {id}, {rules}, {time} long."

help:
  idle: "Type <b>!reg</> in {channel} to start a game of Mafia."
  lobby: "A game is gathering: <b>!reg</> joins it."
  registered: "You are in. <b>!go</> starts sooner, !extend waits longer, !bots adds computer players, !mode picks the rules, !unreg leaves."
  watching: "A game is on. Send me <b>!reg</> to play in the next."
  dead: You are out, but what you write to me reaches the other dead.
  dead_may_guess: "You are out. Which of the living are killers? <b>!guess N M</>, and the best guess is named at the end. Other text goes to the dead."
  waiting: Nothing is asked of you just now.
  in_game: "Also: {moves}. !help COMMAND explains one."
  general: "Also: !rules !roles !top !last !notify N. In private: !ide LOGIN PASSWORD (an account, for coins and a rating), !shop !buy !profile !lang. !help COMMAND explains one."
  host: "As host: {list}."
  admin: "As an operator: {list}."
  ability: "{command} is a move of: {list}. !roles NAME tells what it does."

refusal:
  too_fast: Not so fast, please. I'll listen again in a few seconds.
  failed: Something went wrong on my side, and that command did nothing.
  store: "I can't save that ({problem}), so it didn't count. Try again shortly."
  no_game: No game is on. !reg in the channel starts one.
  not_playing: You aren't in this game. !reg puts you down for the next.
  game_on: A game is on. Wait until it ends.
  not_started: The game hasn't started yet. !go starts it sooner.
  number: "Give a whole number from {least} to {most}, as in {command} {example}."
  choice: "Choose one of: {options}."
  which_channel: Type that in the channel of the game.
  join_first: "Join {channel} first: a login lasts while you are there."
  no_records: No games have been played yet.
  not_host: Only a channel operator who isn't playing can do that.
  paused: The game is already paused. !resume goes on.
  not_paused: The game isn't paused.
  sub_usage: "Type !sub SEAT NICK, for a seat whose player has dropped out and someone here who isn't playing."
  not_here: "I don't see “{text}” here."
  no_more_pauses: This game has used up its time for pauses.
  unheard: None of the dead can hear you just now.
  no_guess: "Guessing is for the dead, and the mafia know too much."
  guess_usage: "Type !guess N M, naming the living: {seats}."
  cannot_hurry: Only a debate or a vote can be hurried.
  disabled: That command is switched off here.

commands:
  help: "!help [COMMAND]: what you can type now, or what one command does."
  role: "!role: your role, all that you have learnt, and your charges."
  players: "!players: who is registered, or who is alive and who is dead."
  votes: "!votes [DAY]: how today's vote stands, or how an earlier day's went."
  time: "!time: how long this turn has left."
  rules: "!rules [NAME]: about the present ruleset, or another."
  roles: "!roles [NAME]: the roles of a ruleset, or what one role does."
  guess: "!guess N M: once you are dead, name the living whom you take for killers. The best guess is named at the end."
  setup: "!setup [PLAYERS]: which roles a deal of this size can hold."
  last: "!last: how the last game ended."
  why: "!why [N], !why day [N]: after a game, who did what that night and why it worked, or how that day's votes counted."
  next: "!next: from most of the players, ends a debate or hurries a vote. A host's ends any turn at once."
  timer: "!timer TIME: set the time left, an hour at most."
  opener: "!opener N: during a debate, choose who speaks first."
  pause: "!pause: stop the clock, for ten minutes at most."
  resume: "!resume: end a pause."
  stop: "!stop: end the game with no winner and no payments. With no game on, it lifts a +m that was left behind."
  sub: "!sub SEAT NICK: give a dropped player's seat to a spectator, who plays it as a guest."
