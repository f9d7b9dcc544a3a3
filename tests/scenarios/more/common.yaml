- name: a later order replaces an earlier one, and so does a pass
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill dan"
    - ann: "!kill eve"
    - bob: "!kill fay"
    - bob: "!pass"
    - cat: "!pass"
    - expect: {phase: nomination, dead: [eve]}

- name: the dead neither act nor vote, and are no target
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill bob"
    - bob: "!pass"
    - refused: {bob: "!vote ann"}
    - refused: {cat: "!vote bob"}
    - until: night
    - refused: {bob: "!kill ann"}
    - refused: {ann: "!kill bob"}

- name: an order on a player who leaves is void, and its giver is asked again
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill cat"
    - cat: "!killme"
    - bob: "!pass"
    - expect: {phase: night}
    - ann: "!kill dan"
    - expect: {phase: nomination, dead: [cat, dan]}

- name: the giver of a void order is not idle
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill cat"
    - cat: "!killme"
    - bob: "!pass"
    - wait: 181
    - expect: {phase: nomination, dead: [cat]}

- name: an order is void if its second target leaves
  rules: carnival
  seats: {ann: mafia, bob: journalist, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!compare cat dan"
    - dan: "!killme"
    - ann: "!pass"
    - expect: {phase: night}
    - bob: "!compare cat eve"
    - expect: {told: {bob: {cat: same}}}

- name: the night ends when the last player it waits for leaves
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!killme"
    - expect: {phase: nomination, dead: [bob, cat]}

- name: the order of a player who leaves is not carried out
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!kill cat"
    - bob: "!killme"
    - ann: "!pass"
    - expect: {phase: nomination, dead: [bob]}

- name: victory is tested after a departure, and the night's orders lapse
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!kill cat"
    - ann: "!killme"
    - expect: {winner: town, dead: [ann]}

- name: leaving sets off a succession at once
  rules: carnival
  seats: {ann: mafia, bob: commissar, cat: sergeant, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!killme"
    - expect: {role: {cat: commissar}}
    - cat: "!check ann"
    - until: nomination
    - expect: {told: {cat: {ann: mafia}}}

- name: leaving sets off no bond
  rules: carnival
  seats: {ann: mafia, bob: kum, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!bond cat"
    - until: nomination
    - bob: "!killme"
    - expect: {dead: [bob]}

- name: leaving wakes no inspector
  rules: carnival
  seats: {ann: mafia, bob: inspector, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob: "!killme"
    - expect: {phase: nomination, dead: [bob]}

- name: a role change comes before victory is tested
  rules: carnival
  seats: {ann: godfather, bob: foundling, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!killme"
    - expect: {winner: null, role: {bob: mafia}}

- name: votes for a player who leaves don't count
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann bob: "!vote cat"
    - cat: "!killme"
    - wait: 121
    - expect: {phase: night, dead: [cat]}

- name: the vote of a player who leaves doesn't count
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob dan: "!vote cat"
    - dan: "!killme"
    - wait: 121
    - expect: {phase: night, dead: [dan]}

- name: a vote ends when the last player it waits for leaves
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: nomination
    - ann bob cat dan: "!night"
    - eve: "!killme"
    - expect: {phase: night}

- name: a trial ends when the accused leaves
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann bob: "!vote cat"
    - until: trial
    - cat: "!killme"
    - expect: {phase: night, dead: [cat]}

- name: a verdict ends when the accused leaves, and he takes no revenge
  rules: carnival
  seats: {ann: mafia, bob: avenger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann cat: "!vote bob"
    - until: verdict
    - ann cat dan eve: "!yes"
    - bob: "!killme"
    - expect: {phase: night, dead: [bob]}

- name: a woken player who leaves is waited for no longer
  rules: carnival
  seats: {ann: mafia, bob: avenger, cat: inspector, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann dan: "!vote bob"
    - until: verdict
    - ann cat dan eve fay gus: "!yes"
    - expect: {phase: reaction}
    - gus: "!killme"
    - refused: {bob: "!kill gus"}
    - bob: "!kill ann"
    - expect: {winner: town}

- name: a blocked check gives no result
  rules: carnival
  seats: {ann: mafia, bob: commissar, cat: escort, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!check ann"
    - cat: "!block bob"
    - until: nomination
    - expect: {told: {bob: {ann: null}}}

- name: a check on a player who dies that night still gives its result
  rules: carnival
  seats: {ann: mafia, bob: commissar, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!check cat"
    - ann: "!kill cat"
    - expect: {dead: [cat], told: {bob: {cat: town}}}

- name: a side check reads any family as mafia, and knows loners and neutrals
  rules: carnival
  seats: {ann: yakuza, bob: commissar, cat: priest, dan: reviver, eve: maniac, fay: hacker, gus: citizen, hal: citizen}
  play:
    - bob: "!check ann"
    - cat: "!check eve"
    - dan: "!check fay"
    - until: nomination
    - expect: {told: {bob: {ann: mafia}, cat: {eve: loner}, dan: {fay: neutral}}}

- name: a heal stops every attack of the night
  rules: carnival
  seats: {ann: mafia, bob: maniac, cat: vigilante, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob cat: "!kill eve"
    - dan: "!heal eve"
    - expect: {phase: nomination, dead: []}

- name: a doctor who is killed has still healed
  rules: carnival
  seats: {ann: mafia, bob: maniac, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!kill dan"
    - cat: "!heal dan"
    - expect: {dead: [cat]}

- name: immunity comes before the bodyguard, so no attacker dies
  rules: carnival
  seats: {ann: mafia, bob: blade, cat: bodyguard, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill bob"
    - cat: "!guard bob"
    - until: nomination
    - expect: {dead: []}

- name: a heal comes before the bodyguard and the samurai
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: bodyguard, dan: samurai, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill eve"
    - bob: "!heal eve"
    - cat dan: "!guard eve"
    - expect: {phase: nomination, dead: []}

- name: the bodyguard comes before the samurai
  rules: carnival
  seats: {ann: mafia, bob: samurai, cat: bodyguard, dan: mafia, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill eve"
    - bob cat: "!guard eve"
    - until: nomination
    - expect: {dead: [ann]}

- name: a counter-kill ignores a heal
  rules: carnival
  seats: {ann: mafia, bob: bodyguard, cat: doctor, dan: mafia, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill eve"
    - bob: "!guard eve"
    - cat: "!heal ann"
    - until: nomination
    - expect: {dead: [ann]}

- name: a counter-kill ignores night immunity
  rules: carnival
  seats: {ann: mafia, bob: samurai, cat: blade, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!kill eve"
    - bob: "!guard eve"
    - until: nomination
    - expect: {dead: [bob, cat]}

- name: an idle death ignores a heal
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!pass"
    - cat: "!heal bob"
    - wait: 181
    - expect: {dead: [bob]}

- name: the shooter is the lowest seat that named the victim
  rules: carnival
  seats: {ann: mafia, bob: mafia, cat: mafia, dan: witness, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!kill eve"
    - cat bob: "!kill fay"
    - dan: "!watch fay"
    - expect: {dead: [fay], told: {dan: {fay: bob}}}

- name: a pass by one mafioso leaves the shot to the others
  rules: carnival
  seats: {ann: mafia, bob: mafia, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!pass"
    - bob: "!kill cat"
    - expect: {dead: [cat]}

- name: one family may shoot a member of another
  rules: carnival
  seats: {ann: mafia, bob: yakuza, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - until: nomination
    - expect: {dead: [bob]}

- name: a comment after the target leaves the order as it is
  rules: carnival
  seats: {ann: mafia, bob: journalist, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill cat so long, 4"
    - bob: "!compare dan ann who are you"
    - expect: {dead: [cat], told: {bob: {dan: different}}}

- name: an ambiguous start of a nick is refused
  rules: carnival
  seats: {ann: mafia, bob: citizen, boris: citizen, cat: citizen, dan: citizen}
  play:
    - refused: {ann: "!kill bo"}
    - ann: "!kill bor"
    - expect: {dead: [boris]}

- name: a night order is refused by day, and a vote by night
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - refused: {cat: "!vote ann"}
    - refused: {cat: "!yes"}
    - until: nomination
    - refused: {ann: "!kill cat"}
    - refused: {bob: "!heal cat"}

- name: players who are woken together share one reaction phase, and silence is a pass
  rules: carnival
  seats: {ann: mafia, bob: switchman, cat: switchman, dan: maniac, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - dan: "!kill cat"
    - expect: {phase: reaction}
    - bob: "!kill eve"
    - expect: {phase: reaction}
    - wait: 31
    - expect: {phase: nomination, dead: [eve]}

- name: a death starts the count towards a quiet draw afresh
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - until: night
    - until: nomination
    - until: night
    - ann: "!kill bob"
    - until: night
    - until: nomination
    - until: night
    - until: nomination
    - until: night
    - expect: {winner: null}
    - ann: "!pass"
    - expect: {winner: draw}

- name: a jailing starts the count towards a quiet draw afresh
  rules: carnival
  seats: {ann: mafia, bob: jailer, cat: hacker, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - until: night
    - until: nomination
    - until: night
    - bob: "!check cat"
    - until: nomination
    - until: night
    - expect: {winner: null, jailed: [cat]}

- name: a neutral is a good player, so the town wins with only a neutral alive
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: hacker}
  play:
    - ann: "!kill bob"
    - bob: "!kill ann"
    - cat: "!pass"
    - expect: {winner: town}

- name: a family of two wins against one player who can't kill
  rules: carnival
  seats: {ann: mafia, bob: mafia, cat: doctor, dan: citizen}
  play:
    - ann: "!kill dan"
    - until: over
    - expect: {winner: mafia}

- name: two loners of one role are two sides
  rules: carnival
  seats: {ann: maniac, bob: maniac, cat: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!pass"
    - expect: {winner: draw}

- name: the host moves on in any ruleset, passing for the silent
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  host: zed
  play:
    - zed: "!next"
    - expect: {phase: nomination, dead: []}

- name: a pause freezes the clock
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  host: zed
  play:
    - wait: 100
    - zed: "!pause"
    - wait: 500
    - expect: {phase: night}
    - zed: "!resume"
    - wait: 79
    - expect: {phase: night}
    - ann: "!pass"
    - expect: {phase: nomination}

- name: the host sets the opener during a debate only
  rules: carnival
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  host: zed
  play:
    - refused: {zed: "!opener 2"}
    - until: nomination
    - refused: {zed: "!opener 2"}
