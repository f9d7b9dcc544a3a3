- name: a timer of 0 skips the debate and the defence
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {debate: 0, defence: 0}
  play:
    - expect: {phase: speeches}
    - ann: "!nominate bob"
    - ann bob cat dan eve fay: "!all"
    - expect: {phase: vote}

- name: a timer of 0 skips the second defence
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all, voting: count, second_defence: 0}
  play:
    - until: vote
    - ann bob cat: "!vote dan"
    - dan eve fay: "!vote cat"
    - expect: {phase: revote}

- name: a timer of 0 skips the revote, so a tie puts nobody out
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all, voting: count, second_defence: 0, revote: 0}
  play:
    - until: vote
    - ann bob cat: "!vote dan"
    - dan eve fay: "!vote cat"
    - expect: {phase: night, dead: []}

- name: a player can't be nominated twice, or by themselves
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: speeches
    - refused: {ann: "!nominate ann"}
    - ann: "!nominate cat"
    - ann: "!all"
    - refused: {bob: "!nominate cat"}
    - refused: {cat: "!all"}
    - bob: "!nominate dan"

- name: the floor passes on when the speaker leaves, and whoever has left is skipped
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: speeches
    - cat: "!killme"
    - ann: "!all"
    - bob: "!killme"
    - dan: "!nominate ann"

- name: nominees defend in the order nominated, and one who has left is skipped
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate eve"
    - bob: "!all"
    - cat: "!nominate dan"
    - until: defence
    - eve: "!killme"
    - refused: {dan: "!all"}
    - fay: "!all"
    - dan: "!all"
    - expect: {phase: vote}

- name: there is no vote if the only nominee leaves
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - until: defence
    - fay: "!killme"
    - expect: {phase: night}

- name: night falls if nobody got a vote
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all, voting: count}
  play:
    - until: vote
    - wait: 61
    - expect: {phase: night, dead: []}

- name: a counted vote is for nominees only, and lasts a minute
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {voting: count}
  play:
    - until: speeches
    - ann: "!nominate bob"
    - until: vote
    - refused: {cat: "!vote dan"}
    - wait: 59
    - cat: "!vote bob"
    - wait: 2
    - expect: {phase: night, dead: [bob]}

- name: a named vote gives each nominee the full time
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: speeches
    - ann: "!nominate bob"
    - until: vote
    - ann cat dan eve fay: "!yes"
    - expect: {phase: vote}
    - wait: 16
    - expect: {phase: night, dead: [bob]}

- name: a named vote calls the next nominee when the called one leaves
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: speeches
    - ann: "!nominate bob"
    - ann: "!all"
    - bob: "!nominate cat"
    - until: vote
    - dan: "!yes"
    - bob: "!killme"
    - eve: "!yes"
    - until: night
    - expect: {dead: [bob, cat]}

- name: with everyone nominated the defences start from the opener
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all}
  outsiders: [zed]
  host: zed
  play:
    - zed: "!opener 5"
    - until: defence
    - refused: {ann: "!all"}
    - eve fay ann bob cat dan: "!all"
    - expect: {phase: vote}

- name: the next day's opener follows the one whom the host chose
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  outsiders: [zed]
  host: zed
  play:
    - zed: "!opener 4"
    - until: speeches
    - refused: {zed: "!opener 2"}
    - until: night
    - until: speeches
    - eve: "!nominate ann"

- name: a gagged mayor's vote weighs nothing, for one day
  rules: club
  seats: {ann: silencer, bob: mayor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  set: {nomination: all, voting: count}
  play:
    - until: night
    - ann: "!gag bob"
    - until: vote
    - bob: "!vote cat"
    - dan: "!vote eve"
    - until: night
    - expect: {dead: [eve]}
    - until: vote
    - bob: "!vote cat"
    - dan: "!vote fay"
    - until: night
    - expect: {dead: [cat, eve]}

- name: a vote that weighs nothing puts nobody out
  rules: club
  seats: {ann: silencer, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  set: {nomination: all, voting: count}
  play:
    - until: night
    - ann: "!gag bob"
    - until: vote
    - bob: "!vote cat"
    - until: night
    - expect: {dead: []}

- name: the commissar's shot neither kills nor wakes the switchman
  rules: club
  seats: {ann: mafia, bob: commissar, cat: switchman, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - bob: "!kill cat"
    - ann: "!pass"
    - expect: {phase: debate, dead: []}

- name: the switchman is woken though healed, and his victim's heal is no help
  rules: club
  seats: {ann: maniac, bob: doctor, cat: switchman, dan: doctor, eve: mafia, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!kill cat"
    - bob: "!heal cat"
    - dan: "!heal ann"
    - eve: "!pass"
    - expect: {phase: reaction}
    - refused: {cat: "!kill cat"}
    - cat: "!kill ann"
    - expect: {dead: [ann]}

- name: a block on any mafioso stops the shot
  rules: club
  seats: {ann: mafia, bob: mafia, cat: escort, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - ann bob: "!kill dan"
    - cat: "!block bob"
    - expect: {phase: debate, dead: []}

- name: a timer that is set by name wins over the one that comes with the way of voting
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all, voting: count, vote: 10}
  play:
    - until: vote
    - wait: 11
    - expect: {phase: night}

- name: timers can also be set as a group
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {timers: {debate: 0}}
  play:
    - expect: {phase: speeches}

- name: any role can be given passive night protection
  rules: club
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {roles: {doctor: {immune: [anyone]}}}
  play:
    - until: night
    - ann: "!kill bob"
    - bob: "!pass"
    - expect: {phase: debate, dead: []}
