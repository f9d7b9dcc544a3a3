ban:
  left: "Time left: {time}."
  reason: "Reason: {reason}"
  for_good: for good
  by: "by {nick}"
  list: "Bans ({count}), the latest first: {list}. !unban NUMBER lifts one."
  none: Nobody is banned.

petition:
  remove: "{nick} votes to put {target} out ({count} of {needed}: !votekick {target})."
  stop: "{nick} votes to stop the game ({count} of {needed}: !votestop)."
  removed: "The table has put <b>{nick}</> out."
  taken_over: A computer plays that seat on.
  stopped: The table has voted to stop.
  reason: voted out by the table

admin:
  banned: "Banned: {name}."
  unbanned: "Unbanned: {name}."
  forgiven: "Penalty points taken off {nick}: {points}."

refusal:
  banned: You are banned from the games here.
  banned_for: "You are banned from the games here. {details}"
  sit_out: "You have {points:penalty point|penalty points} for leaving games, so sit out {games:game|games}, or wait {time}."
  may_not_play: "{nick} may not play here now."
  not_operator: Only a channel operator can do that.
  ban_usage: "Type !ban WHO [TIME] [REASON], as in !ban bob 2h spoilers. A time is 30m, 2h or 7d."
  forgive_usage: Type !forgive NICK.
  nobody_known: "I know no nick or login “{text}”. A mask looks like *!*@host.example."
  no_ban: "No ban goes by “{text}”. !bans lists them."
  not_at_table: "{nick} is out of the game already."
  votekick_usage: Name another person. To leave yourself, type !unreg, or !killme in a game.
  no_say: Only those who are registered, or alive in the game, have a vote.
  no_seconder: It takes two people to vote for that, and nobody else here can.

commands:
  votekick: "!votekick NICK: vote to put a griefer out. It takes over two thirds of the other people."
  votestop: "!votestop: vote to stop the game, with no result. It takes over two thirds of the living people."
  ban: "!ban WHO [TIME] [REASON]: keep a nick, a login or a mask out of the games, for 30m, 2h, 7d or for good."
  unban: "!unban WHO: lift a ban, by its name or its number."
  bans: "!bans: who is banned, for how long, and why."
  forgive: "!forgive NICK: take off someone's penalty points."
