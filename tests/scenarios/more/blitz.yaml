- name: a mafioso who names nobody spoils the shot
  rules: blitz
  seats: {ann: mafia, bob: mafia, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - ann: "!kill cat"
    - wait: 31
    - expect: {phase: talk, dead: []}

- name: a mafioso who passes spoils the shot
  rules: blitz
  seats: {ann: mafia, bob: mafia, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - ann: "!kill cat"
    - bob: "!pass"
    - expect: {phase: talk, dead: []}

- name: the shot goes ahead without the mafioso whom the mistress visits
  rules: blitz
  seats: {ann: mafia, bob: mafia, cat: mistress, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - ann: "!kill dan"
    - bob: "!kill eve"
    - cat: "!sleep ann"
    - expect: {dead: [eve]}

- name: the mistress doesn't stop the sheriff or the maniac
  rules: blitz
  seats: {ann: mafia, bob: sheriff, cat: maniac, dan: mistress, eve: mistress, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!check ann"
    - cat: "!kill fay"
    - dan: "!sleep bob"
    - eve: "!sleep cat"
    - ann: "!pass"
    - expect: {dead: [fay], told: {bob: {ann: mafia}}}

- name: the sheriff reads the maniac as not mafia
  rules: blitz
  seats: {ann: mafia, bob: sheriff, cat: maniac, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - bob: "!check cat"
    - until: talk
    - expect: {told: {bob: {cat: not_mafia}}}

- name: an abstention can't be taken back
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: talk
    - refused: {bob: "!vote ann"}
    - until: vote
    - bob: "!night"
    - refused: {bob: "!vote ann"}

- name: a player whose choice has left votes again
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: vote
    - bob: "!vote cat"
    - cat: "!killme"
    - bob: "!vote ann"
    - until: over
    - expect: {winner: town}

- name: the town wins when the maniac is left with one other player
  rules: blitz
  seats: {ann: mafia, bob: maniac, cat: citizen}
  play:
    - until: vote
    - bob cat: "!vote ann"
    - until: over
    - expect: {winner: town}

- name: the mafia win at parity with the maniac alive
  rules: blitz
  seats: {ann: mafia, bob: maniac, cat: citizen}
  play:
    - cat: "!killme"
    - expect: {winner: mafia}

- name: a departure in the huddle is tested for victory
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - expect: {phase: huddle}
    - refused: {ann: "!kill bob"}
    - ann: "!killme"
    - expect: {winner: town}
