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
  muted: "I can't speak in {channel}, so the game is paused. Ask a channel operator to op me."
  paused: "<b>Paused</>, for {time} at most."
  unpaused: "<b>Play on!</> {time} left."
  timer: "{time} left."
  again: "<b>!reg</> for another game; !why explains the nights."
  goodbye: "I have to go for a moment. The game is saved, and goes on when I am back."
  store_trouble: "I can't save the game ({problem}). Nothing is lost, and I'll keep trying."

info:
  time: "{time} left."
  time_paused: "Paused, with {time} left."
  living: "Alive ({count}): {list}."
  dead: "Dead: {list}."
  jailed: "In jail: {list}."
  votes: "Votes: {list}."
  no_vote: No vote is on.
  no_votes: No votes yet.
  turnout: "{count:vote is|votes are} in."
  roles: "{rules}: {list}. !roles NAME tells more."
  role: "<b>{name}</> ({side}). {about}"
  commands: "Orders: {moves}."
  rules: "<b>{name}</> ({min} to {max} players). {about}"
  why: "<b>{title}.</> {text}"
  why_quiet: Nobody did anything.
  why_more: "Other nights: !why 1 to !why {last}."
  last: "Game {id}, {rules}, {time} long."
help:
  idle: "<b>!reg</> in {channel} starts a game of Mafia."
  lobby: "<b>!reg</> joins the game that is gathering."
  registered: "You are in. <b>!go</> starts sooner, !extend waits longer, !bots adds computer players, !mode picks the rules, !unreg leaves."
  watching: "A game is on; <b>!reg</> when it ends."
  dead: You are out, but what you write to me reaches the other dead.
  waiting: Nothing is asked of you just now.
  in_game: "Also: {moves}!role, !players, !votes, !time, !roles, !rules."
  general: "Also: !rules !roles !top !last !notify N. In private: !ide LOGIN PASSWORD (an account, for money), !shop !buy !mystat !lang."
  host: "As host: !next !timer !opener !pause !resume !stop !sub."

refusal:
  too_fast: Not so fast, please. I'll listen again in a few seconds.
  failed: Something went wrong on my side, and that command did nothing.
  store: "I can't save that ({problem}), so it didn't count. Try again shortly."
  no_game: No game is on. !reg in the channel starts one.
  not_playing: You aren't in this game. !reg when it ends.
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
