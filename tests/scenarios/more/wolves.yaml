- name: a blocked harlot is at home, and dies there
  rules: wolves
  seats: {ann: hag, bob: harlot, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!hex bob"
    - until: day
    - until: night
    - bob: "!visit cat"
    - ann: "!kill bob"
    - until: day
    - expect: {dead: [bob]}

- name: the harlot lives if her host is saved, or is killed by someone else
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: doctor, dan: hunter, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!visit eve"
    - cat: "!heal eve"
    - ann: "!kill eve"
    - until: day
    - expect: {dead: []}
    - until: night
    - bob: "!visit eve"
    - dan: "!kill eve"
    - until: day
    - expect: {dead: [eve]}

- name: the harlot dies with a host whom both the hunter and the wolves shoot
  rules: wolves
  seats: {ann: hunter, bob: harlot, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit eve"
    - ann cat: "!kill eve"
    - expect: {phase: day, dead: [bob, eve]}

- name: a heal doesn't save a harlot who visits the traitor
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: doctor, dan: traitor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!visit dan"
    - cat: "!heal bob"
    - until: day
    - expect: {dead: [bob]}

- name: a healed lycan stays a villager, and the hunter simply kills him
  rules: wolves
  seats: {ann: mafia, bob: lycan, cat: doctor, dan: hunter, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - cat: "!heal bob"
    - until: day
    - expect: {dead: [], role: {bob: lycan}}
    - until: night
    - ann dan: "!kill bob"
    - until: day
    - expect: {dead: [bob], shown: {bob: lycan}}

- name: a lycan who turns as the last wolf dies keeps the traitor as he is
  rules: wolves
  seats: {ann: mafia, bob: lycan, cat: hunter, dan: traitor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann: "!kill bob"
    - cat: "!kill ann"
    - expect: {phase: day, dead: [ann], role: {bob: mafia, dan: traitor}}

- name: the traitor waits for the hag too
  rules: wolves
  seats: {ann: mafia, bob: hag, cat: traitor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - ann: "!killme"
    - expect: {role: {cat: traitor}}
    - bob: "!killme"
    - expect: {role: {cat: mafia}, winner: null}

- name: lovers die together on the night of their match, though the matchmaker is one
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!match bob cat"
    - ann: "!kill bob"
    - expect: {phase: day, dead: [bob, cat]}

- name: a lover who quits takes nobody along
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!match cat dan"
    - until: day
    - cat: "!killme"
    - expect: {dead: [cat]}

- name: lovers of one side win with their side
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!match bob cat"
    - ann: "!kill dan"
    - bob cat eve: "!vote ann"
    - expect: {winner: town, winners: [bob, cat, dan, eve]}

- name: a matchmaker who passes on the first night has no other
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: day
    - until: night
    - refused: {bob: "!match cat dan"}
    - ann: "!kill gus"
    - expect: {phase: day}

- name: the clone takes over that same night, and before the traitor is tested
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: hunter, dan: traitor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!clone ann"
    - cat: "!kill ann"
    - until: day
    - expect: {role: {bob: mafia, dan: traitor}, told: {bob: {dan: traitor}, dan: {bob: mafia}}}

- name: the clone of one who quits gets fresh charges
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: hunter, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!clone cat"
    - cat: "!kill hal"
    - until: day
    - cat: "!killme"
    - expect: {role: {bob: hunter}}
    - until: night
    - bob: "!kill ann"
    - until: over
    - expect: {winner: town}

- name: the scientist's blast passes over those who die with him, and over his lover
  rules: wolves
  seats: {ann: citizen, bob: citizen, cat: mad_scientist, dan: citizen, eve: citizen, fay: mafia, gus: hunter, hal: matchmaker, ida: citizen, jon: citizen}
  play:
    - hal: "!match cat dan"
    - fay: "!kill cat"
    - gus: "!kill bob"
    - expect: {phase: day, dead: [ann, bob, cat, dan, eve]}

- name: one scientist sets off the next, whatever the heals
  rules: wolves
  seats: {ann: citizen, bob: citizen, cat: mad_scientist, dan: mad_scientist, eve: citizen, fay: doctor, gus: mafia, hal: citizen, ida: citizen}
  play:
    - fay: "!heal dan"
    - gus: "!kill cat"
    - expect: {phase: day, dead: [ann, bob, cat, dan, eve]}

- name: a scientist who quits takes nobody along, and a ghost who quits has no haunt
  rules: wolves
  seats: {ann: mafia, bob: mad_scientist, cat: ghost, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob cat: "!killme"
    - expect: {dead: [bob, cat]}
    - refused: {cat: "!haunt ann"}
    - ann: "!kill dan"
    - expect: {phase: day}

- name: a heal stops the haunt, which is spent all the same
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - until: day
    - until: night
    - bob: "!haunt dan"
    - cat: "!heal dan"
    - until: day
    - expect: {dead: [bob]}
    - until: night
    - refused: {bob: "!haunt dan"}

- name: a ghost with a haunt left hears nothing from the other dead
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - hal gus: "!killme"
    - private: {hal: "it was the first seat"}
    - expect: {heard: {gus: "the first seat", bob: {not: "the first seat"}}}

- name: a fool who is killed at night wins nothing
  rules: wolves
  seats: {ann: mafia, bob: fool, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - cat dan eve: "!vote ann"
    - expect: {winner: town, winners: [cat, dan, eve, fay]}

- name: the fool wins before parity is tested, beside a jester who was hanged earlier
  rules: wolves
  seats: {ann: mafia, bob: fool, cat: jester, dan: survivor, eve: citizen}
  play:
    - until: day
    - ann bob dan: "!vote cat"
    - ann: "!kill eve"
    - ann dan: "!vote bob"
    - expect: {winner: fool, winners: [bob, cat]}

- name: the charmed are told at dawn and can't be charmed again, and a hanging can complete the piper's work
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!charm ann cat"
    - ann: "!kill fay"
    - expect: {told: {cat: {cat: charmed, ann: null}, dan: {cat: null}}}
    - until: night
    - refused: {bob: "!charm cat dan"}
    - until: day
    - ann bob cat: "!vote dan"
    - ann: "!kill eve"
    - until: over
    - expect: {winner: piper, winners: [bob]}
