- name: the bouncer's guest neither acts nor dies, and the bouncer then rests
  rules: tavern
  seats: {ann: mafia, bob: bouncer, cat: kattani, dan: citizen, eve: citizen}
  play:
    - bob: "!bounce cat"
    - cat: "!check ann"
    - ann: "!kill cat"
    - expect: {phase: nomination, dead: [], told: {cat: {ann: null}}}
    - until: night
    - refused: {bob: "!bounce dan"}
