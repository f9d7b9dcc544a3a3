- name: a blocked mafioso's vote is dropped, and the rest shoot
  rules: mafiozi
  seats: {ann: mafia, bob: mafia, cat: escort, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill dan"
    - bob: "!kill eve"
    - cat: "!block ann"
    - expect: {dead: [eve]}

- name: a verdict with too few voters acquits, and exactly half is too few
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - bob cat: "!vote ann"
    - until: verdict
    - bob cat dan: "!yes"
    - wait: 61
    - expect: {phase: night, dead: []}

- name: only the accused ends the trial early
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - bob cat: "!vote ann"
    - until: trial
    - refused: {bob: "!all"}
    - ann: "!all"
    - expect: {phase: verdict}

- name: a bare number is a nomination vote
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen}
  play:
    - until: nomination
    - bob cat dan: "!1"
    - ann: "!2"
    - expect: {phase: trial}

- name: the lawyer's nomination vote weighs one
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob: "!vote cat"
    - dan eve: "!vote fay"
    - ann gus: "!vote cat"
    - cat fay: "!vote ann"
    - expect: {phase: trial}
    - refused: {cat: "!yes"}
    - cat: "!all"
    - until: night
    - until: nomination
    - bob cat: "!vote dan"
    - eve fay: "!vote gus"
    - wait: 121
    - expect: {phase: night}

- name: the lawyer's weight doesn't count towards the quorum
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat: "!vote ann"
    - until: verdict
    - bob cat: "!yes"
    - wait: 61
    - expect: {phase: night, dead: []}

- name: the lawyer's weight goes by the players dealt, not the living
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill gus"
    - bob cat: "!vote dan"
    - until: verdict
    - bob: "!yes"
    - cat eve: "!no"
    - fay: "!killme"
    - wait: 61
    - expect: {dead: [dan, fay, gus]}

- name: a bribe is a whole amount from 20 up to the balance, from someone other than the lawyer, during a trial or verdict
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  money: {ann: 100, bob: 100}
  play:
    - refused: {ann: "!bribe 20 no"}
    - until: nomination
    - refused: {ann: "!bribe 20 no"}
    - cat dan: "!vote ann"
    - until: trial
    - refused: {ann: "!bribe 19 no"}
    - refused: {ann: "!bribe 101 no"}
    - refused: {ann: "!bribe 20.5 no"}
    - refused: {ann: "!bribe 20"}
    - refused: {bob: "!bribe 20 no"}
    - ann: "!bribe 100 no"
    - expect: {money: {ann: 0}}
    - refused: {ann: "!bribe 20 no"}

- name: a bribe with no lawyer alive is held like any other, and refunded only at the end
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  money: {bob: 100}
  play:
    - until: nomination
    - cat dan: "!vote ann"
    - until: trial
    - bob: "!bribe 40 no"
    - expect: {money: {bob: 60}}
    - until: night
    - expect: {money: {bob: 60}}
    - ann: "!killme"
    - expect: {money: {bob: 180}}

- name: a bribe goes by the lawyer's last vote
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: citizen, dan: citizen, eve: citizen}
  money: {ann: 100}
  play:
    - until: nomination
    - cat dan: "!vote ann"
    - until: verdict
    - ann: "!bribe 40 no"
    - bob: "!no"
    - bob: "!yes"
    - cat dan eve: "!yes"
    - expect: {winner: town, money: {ann: 110, bob: 80}}

- name: a bribe for a trial that the accused leaves is not paid at a later one
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  money: {cat: 100}
  play:
    - until: nomination
    - cat dan: "!vote fay"
    - until: trial
    - cat: "!bribe 40 yes"
    - fay: "!killme"
    - until: nomination
    - cat dan: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!yes"
    - expect: {winner: town, money: {bob: 80, cat: 180}}

- name: the dead can't bribe or order a killing
  rules: mafiozi
  seats: {ann: mafia, bob: lawyer, cat: hitman, dan: citizen, eve: citizen, fay: citizen}
  money: {dan: 100}
  play:
    - ann: "!kill dan"
    - until: nomination
    - refused: {dan: "!order ann 20"}
    - eve fay: "!vote ann"
    - until: trial
    - refused: {dan: "!bribe 20 yes"}

- name: a contract with no hitman alive is held like any other
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  money: {bob: 100}
  play:
    - bob: "!order ann 50"
    - expect: {money: {bob: 50}}
    - ann: "!killme"
    - expect: {money: {bob: 180}}

- name: the hitman can't post a contract
  rules: mafiozi
  seats: {ann: mafia, bob: hitman, cat: citizen, dan: citizen, eve: citizen}
  money: {bob: 100}
  play:
    - refused: {bob: "!order ann 50"}

- name: the bank posts a contract of 30 on the first night
  rules: mafiozi
  seats: {ann: citizen, bob: hitman, cat: mafia, dan: citizen, eve: citizen, fay: citizen}
  play:
    - refused: {bob: "!kill dan"}
    - bob: "!kill ann"
    - cat: "!pass"
    - expect: {dead: [ann], money: {bob: 30}}

- name: the bank posts nothing while a contract is open
  rules: mafiozi
  seats: {ann: citizen, bob: hitman, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  money: {dan: 50}
  play:
    - dan: "!order eve 50"
    - bob: "!kill ann"
    - cat: "!pass"
    - until: night
    - refused: {bob: "!kill cat"}
    - bob: "!kill eve"
    - cat: "!pass"
    - expect: {money: {bob: 80}}

- name: the hitman is not paid if his victim is saved
  rules: mafiozi
  seats: {ann: citizen, bob: hitman, cat: mafia, dan: doctor, eve: citizen, fay: citizen}
  play:
    - bob: "!kill ann"
    - dan: "!heal ann"
    - cat: "!pass"
    - expect: {dead: [], money: {bob: 0}}

- name: the hitman is paid every contract on his victim, even if others shot too
  rules: mafiozi
  seats: {ann: citizen, bob: hitman, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  money: {dan: 50, eve: 50}
  play:
    - dan: "!order ann 20"
    - eve: "!order ann 25"
    - bob cat: "!kill ann"
    - expect: {dead: [ann], money: {bob: 75}}

- name: the town wins with the hitman alive, and so does he
  rules: mafiozi
  seats: {ann: mafia, bob: hitman, cat: citizen, dan: citizen}
  play:
    - ann: "!killme"
    - expect: {winner: town, money: {bob: 80}}

- name: the hitman can kill, so with a mafioso he makes a draw
  rules: mafiozi
  seats: {ann: mafia, bob: hitman, cat: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!pass"
    - expect: {winner: draw, money: {ann: 30, bob: 30, cat: 10}}

- name: a dead neutral doesn't win
  rules: mafiozi
  seats: {ann: mafia, bob: thief, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!kill bob"
    - until: nomination
    - ann: "!killme"
    - expect: {winner: town, money: {bob: 10}}

- name: a stopped game settles nothing
  rules: mafiozi
  seats: {ann: mafia, bob: thief, cat: citizen, dan: citizen, eve: citizen}
  money: {cat: 500}
  outsiders: [zed]
  host: zed
  play:
    - bob: "!steal cat"
    - until: nomination
    - expect: {money: {bob: 50, cat: 450}}
    - zed: "!stop"
    - expect: {phase: over, money: {bob: 0, cat: 500}}

- name: logging out doesn't unbind a seat from its account
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen}
  money: {bob: 5}
  play:
    - bob: "!unide"
    - ann: "!killme"
    - expect: {money: {bob: 85}}

- name: the thief takes an item before attacks are rolled
  rules: mafiozi
  seats: {ann: maniac, bob: thief, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  items: {cat: [vest]}
  luck: always
  play:
    - ann: "!kill cat"
    - bob: "!steal cat"
    - expect: {dead: [cat]}

- name: a mafioso or a detective may catch the thief, and a citizen never does
  rules: mafiozi
  seats: {ann: mafia, bob: holmes, cat: thief, dan: thief, eve: thief, fay: citizen, gus: citizen, hal: citizen}
  luck: always
  money: {ann: 100, fay: 99}
  play:
    - cat: "!steal ann"
    - dan: "!steal bob"
    - eve: "!steal fay"
    - until: nomination
    - expect: {dead: [cat, dan], money: {ann: 100, eve: 9, fay: 90}}

- name: a caught thief dies though healed
  rules: mafiozi
  seats: {ann: maniac, bob: thief, cat: doctor, dan: citizen, eve: citizen, fay: citizen}
  luck: always
  play:
    - bob: "!steal ann"
    - cat: "!heal bob"
    - until: nomination
    - expect: {dead: [bob]}

- name: an item is not rolled against an attack that a heal stopped
  rules: mafiozi
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  luck: always
  items: {cat: [bomb_dummy]}
  play:
    - ann: "!kill cat"
    - bob: "!heal cat"
    - expect: {dead: [], items: {cat: [bomb_dummy]}}

- name: an item stops one attack, and the next best is rolled against the second
  rules: mafiozi
  seats: {ann: mafia, bob: maniac, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  luck: always
  items: {cat: [knife, vest, pistol]}
  play:
    - ann bob: "!kill cat"
    - expect: {dead: [], items: {cat: [knife]}}

- name: a single item that breaks leaves the second attack to kill
  rules: mafiozi
  seats: {ann: mafia, bob: maniac, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  luck: always
  items: {cat: [vest]}
  play:
    - ann bob: "!kill cat"
    - expect: {dead: [cat]}

- name: a bomb dummy kills the shooter only, through a heal and his own item
  rules: mafiozi
  seats: {ann: mafia, bob: mafia, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  luck: always
  items: {dan: [bomb_dummy], ann: [vest]}
  play:
    - ann bob: "!kill dan"
    - cat: "!heal ann"
    - expect: {dead: [ann], items: {ann: [vest]}}

- name: items count in mafiozi only
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  luck: always
  items: {cat: [vest]}
  play:
    - ann: "!kill cat"
    - expect: {dead: [cat], items: {cat: [vest]}}

- name: a heal comes before the condom, which is kept
  rules: mafiozi
  seats: {ann: mafia, bob: prostitute, cat: doctor, dan: citizen, eve: citizen, fay: citizen}
  items: {dan: [condom]}
  play:
    - bob: "!sleep dan"
    - cat: "!heal dan"
    - until: nomination
    - until: night
    - expect: {dead: [], items: {dan: [condom]}}

- name: infection kills after the hanging and before victory is tested
  rules: mafiozi
  seats: {ann: mafia, bob: prostitute, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!sleep cat"
    - until: nomination
    - dan eve: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!yes"
    - expect: {winner: town, dead: [ann, cat]}

- name: infection outlives the prostitute
  rules: mafiozi
  seats: {ann: mafia, bob: prostitute, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!sleep cat"
    - ann: "!kill bob"
    - until: night
    - expect: {dead: [bob, cat]}

- name: infection lapses if the game ends first
  rules: mafiozi
  seats: {ann: mafia, bob: prostitute, cat: kattani, dan: citizen, eve: citizen}
  play:
    - bob: "!sleep dan"
    - cat: "!kill ann"
    - ann: "!pass"
    - expect: {winner: town, dead: [ann]}

- name: infection doesn't count as being able to kill
  rules: mafiozi
  seats: {ann: mafia, bob: prostitute, cat: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!sleep ann"
    - expect: {winner: mafia}

- name: the snitch is not paid when nobody receives his result
  rules: mafiozi
  seats: {ann: mafia, bob: snitch, cat: holmes, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!snitch ann police"
    - until: nomination
    - expect: {money: {bob: 0}, told: {cat: {ann: null}, bob: {ann: null}}}

- name: the snitch's result goes to the mafia family only, and not to a Kattani who died that night
  rules: mafiozi
  seats: {ann: mafia, bob: yakuza, cat: snitch, dan: snitch, eve: kattani, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!snitch fay mafia"
    - dan: "!snitch ann police"
    - ann: "!kill eve"
    - until: nomination
    - expect: {told: {ann: {fay: citizen}, bob: {fay: null}, eve: {ann: null}}, money: {cat: 20, dan: 0}}

- name: a hacker who dies that night gives no result
  rules: mafiozi
  seats: {ann: mafia, bob: hacker, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!hack ann"
    - ann: "!kill bob"
    - expect: {told: {cat: {ann: null}}}

- name: the oracle learns the shapeshifter's true role
  rules: mafiozi
  seats: {ann: shapeshifter, bob: oracle, cat: mafia, dan: citizen}
  play:
    - expect: {told: {bob: {ann: shapeshifter, cat: null}}}

- name: the hacker too gets a false role for the shapeshifter
  rules: mafiozi
  seats: {ann: mafia, bob: hacker, cat: shapeshifter, dan: citizen, eve: citizen}
  play:
    - bob: "!hack cat"
    - ann: "!pass"
    - expect: {told: {dan: {cat: {not: shapeshifter}}}}
