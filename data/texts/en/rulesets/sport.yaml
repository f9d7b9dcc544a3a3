labels: {mafia: a black card}
sides: {town: red team, mafia: black team}
events:
  started: "<b>{rules}</>: {total:player|players} take their seats. Your card is in your private chat with me."
  is: "Your check: {whom} is <b>{label}</>."
  is_not: "Your check: {whom} is <b>not {label}</>."
  huddle: "Agree on whom to shoot, night by night: whatever you write to me, I pass to your team. Later you can't."
  dawn: {any: "<day>Good morning.</>"}
  phase:
    huddle: "<night>Masks on.</> The mafia meet their don ({time}). At the table: {seats}."
    night: "<night>Night {total}</> ({time}). Masks on. The mafia shoot; the don and the sheriff check. At the table: {seats}."
    speech: "<b>{whom}</>, your speech ({time}): <b>!nominate N</> if you wish, then <b>!all</>."
    secret: "<day>The vote</> ({time}). Send me <b>!vote N</> in private: {seats}. Silence counts against the last one."
    defence: "<b>{whom}</>, convince the table ({time}), then <b>!all</>."
  nominated: "Accepted: {who} nominates <b>{whom}</>."
  no_result:
    tie: "A split: {nicks}. Each speaks once more, and then you vote again."
  death:
    killed: ["<blood>{whom}</> was shot in the night.", "The mafia didn't miss: <blood>{whom}</> is dead."]
    hanged: ["<blood>{whom}</> is voted out.", "The table has spoken: <blood>{whom}</> leaves it."]
    quit: "<blood>{whom}</> gets up and leaves, card face down."
  quiet_night: ["<b>A miss!</> Everyone is alive.", "<b>A miss!</> The table is as it was."]
  botched: The mafia didn't aim as one.
  over:
    town: "<b>The red team wins!</> A handshake for: {nicks}."
    family: "<b>The black team wins!</> A handshake for: {nicks}."
    stalemate: "<b>A draw.</> Three rounds, and nobody has left the table."
lists:
  ally: "Your team: {list}."
  unmasked: "Cards up: {list}."
story:
  hidden_role: "The card was: {role}."
  why:
    joined: "{who} shoots at {nicks}, together with {whom}."
    no_shot: "{who} shoots at {nicks}, but misses, as not all of the team do."
site:
  won_by_town: The red team wins
  won_by_mafia: The black team wins
  side_town: Red team
  side_mafia: Black team
  fate_hanged: voted out
