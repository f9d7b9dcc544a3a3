- name: those who are all put out have the last word in the order nominated
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate dan"
    - until: vote
    - ann bob cat dan eve: "!vote fay"
    - until: revote
    - ann bob cat dan eve: "!vote fay"
    - until: all_out
    - ann bob cat dan eve fay: "!yes"
    - until: last_word
    - refused: {dan: "!all"}
    - fay: "!all"
    - dan: "!all"
    - expect: {phase: night, dead: [dan, fay]}

- name: when all the living are tied, nobody is asked to put them out
  rules: sport
  seats: {ann: mafia, bob: citizen, cat: citizen}
  play:
    - until: speeches
    - ann: "!nominate bob"
    - ann: "!all"
    - bob: "!nominate cat"
    - bob: "!all"
    - cat: "!nominate ann"
    - until: vote
    - ann: "!vote bob"
    - bob: "!vote cat"
    - cat: "!vote ann"
    - until: revote
    - ann: "!vote bob"
    - bob: "!vote cat"
    - cat: "!vote ann"
    - expect: {phase: night, dead: []}

- name: after a miss on the first night, nobody has a best move
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - until: speeches
    - until: night
    - bob eve hal: "!kill dan"
    - cat eve: "!pass"
    - expect: {phase: last_word}

- name: the best move can be waived, and can't name a seat twice
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve hal: "!kill dan"
    - cat eve: "!pass"
    - refused: {dan: "!best 2 5 2"}
    - dan: "!all"
    - expect: {phase: last_word}

- name: a best move may name the dead, and pays a mafioso nothing
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - jon: "!killme"
    - until: night
    - bob eve hal: "!kill hal"
    - cat eve: "!pass"
    - hal: "!best bob eve jon"
    - until: speeches
    - bob eve: "!killme"
    - expect: {winner: town, money: {hal: 10}}
