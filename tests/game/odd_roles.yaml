# Roles that `check` accepts, and that once broke the engine or were played wrongly.

- name: a role whose kill also blocks is killed by Billy before its step
  rules: workshop
  set:
    roles:
      odd: {name: Odd, about: Odd., abilities: [{do: kill}, {do: block, command: kill}]}
  seats: {ann: mafia, bob: odd, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!kill dan"
    - cat: "!kill bob"
    - until: vote
    - expect: {dead: [bob]}

- name: each of two roles with an equal lend lends its own ability
  rules: wolves
  set:
    roles:
      tutor: {name: Tutor, about: Odd., abilities: [{do: check, command: zap}, {do: lend, command: zap}]}
      coach: {name: Coach, about: Odd., abilities: [{do: heal, command: zap}, {do: lend, command: zap}]}
  seats: {ann: mafia, bob: tutor, cat: coach, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!zap dan"
    - cat: "!zap eve"
    - until: day
    - until: night
    - dan: "!zap ann"
    - eve: "!zap fay"
    - ann: "!kill fay"
    - until: day
    - expect: {dead: [], told: {dan: {ann: mafia}, eve: {fay: null}}}

- name: one who is sent away at night is away on the next
  rules: wolves
  set:
    roles:
      odd: {name: Odd, about: Odd., abilities: [{do: mark, gives: [away]}]}
  seats: {ann: mafia, bob: odd, cat: cop, dan: citizen, eve: citizen}
  play:
    - bob: "!mark cat"
    - until: day
    - until: night
    - refused: {cat: "!check ann"}
    - refused: {ann: "!kill cat"}
    - until: day
    - until: night
    - cat: "!check ann"

- name: a command that is also a built-in alias is the role's own
  rules: wolves
  seats: {ann: mafia, bob: registrar, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!whois cat"
    - ann: "!kill cat"
    - expect: {phase: day, dead: []}

- name: a looter whose order has another word still chooses with !loot
  rules: wolves
  set:
    roles:
      odd: {name: Odd, about: Odd., abilities: [{do: loot, command: rummage}]}
  seats: {ann: mafia, bob: odd, cat: cop, dan: citizen, eve: citizen}
  play:
    - bob: "!rummage"
    - ann: "!kill cat"
    - until: reaction
    - bob: "!loot cat"
    - until: night
    - bob: "!check ann"
