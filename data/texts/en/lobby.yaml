lobby:
  opened: "<b>Mafia!</> Type <b>!reg</> within {time} to play. Rules: {rules}, {min} to {max} players. New here? Try !help."
  joined: "{nick} is in ({count})."
  luxury: "{nick} pulls up in a gleaming {item} ({count})."
  left: "{nick} is out ({count})."
  enough: "Enough to play: <b>!go</> to start sooner."
  go: "{nick} wants to start ({count} of {needed}: !go)."
  extended: "Registration extended: {time} left."
  mode: "{nick} votes for {choice}; {rules} leads."
  modes: "Rulesets: {list}. Vote with !mode NAME."
  mode_entry: "{name} ({min}-{max})"
  bots: "Computer players: {list} ({count} at the table)."
  warning: "Registration closes in {time}. Players so far: {count}. <b>!reg</> to join."
  too_few: "Not enough players: {count} of {min}. <b>!reg</> tries again."
  try_bots: "Short of people? !bots fills the seats."
  cancelled: Registration is cancelled.
  resumed: "I'm back. Registration goes on for {time}: <b>!reg</>."
  players: "Registered ({count}): {list}."
  notify_on: "I'll call you when {channel} has {count:player|players} registered."
  notify_off: I won't call you.
  call: "{channel} has {count:player|players} registered. Type !reg there to join."

refusal:
  lobby_open: Registration is already open. !reg to join.
  no_lobby: No registration is open. !reg opens one.
  registered: You are already in. !go starts sooner.
  not_registered: You aren't registered. !reg first.
  playing_elsewhere: "You or your account are in a game in {channel}. One at a time."
  full: The table is full.
  too_few: "{rules} needs {min:player|players}, and has {count} so far. Wait, or add some with !bots."
  extended: Registration can't be extended any more.
  no_bots: Computer players are turned off here.

commands:
  reg: "!reg: join the game that is gathering, or start gathering one."
  unreg: "!unreg: leave the registration."
  start: "!start: open registration without joining."
  go: "!go: start now, once most of the players agree."
  extend: "!extend: wait a minute more, three times at most."
  mode: "!mode [NAME]: list the rulesets, or vote for one."
  bots: "!bots [N]: seat computer players."
  notify: "!notify N|off: be called when N people have registered."
