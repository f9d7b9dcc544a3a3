- name: a blocked consigliere doesn't stop the shot
  rules: carnival
  seats: {ann: mafia, bob: consigliere, cat: escort, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill dan"
    - cat: "!block bob"
    - until: nomination
    - expect: {dead: [dan]}

- name: the jailed are no target, and neither act nor vote
  rules: carnival
  seats: {ann: mafia, bob: mafia, cat: jailer, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!check ann"
    - until: nomination
    - expect: {jailed: [ann]}
    - refused: {ann: "!vote dan"}
    - refused: {dan: "!vote ann"}
    - until: night
    - refused: {ann: "!kill dan"}
    - refused: {cat: "!check ann"}

- name: jailing the last mafioso wins for the town
  rules: carnival
  seats: {ann: mafia, bob: jailer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!check ann"
    - ann: "!kill cat"
    - expect: {winner: town, dead: [cat]}

- name: a jailer who dies that night jails nobody
  rules: carnival
  seats: {ann: mafia, bob: jailer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!check ann"
    - ann: "!kill bob"
    - expect: {phase: nomination, jailed: []}

- name: the jailer passes over the ninja, and jails a framed citizen but not a framed elder
  rules: carnival
  seats: {ann: ninja, bob: slanderer, cat: jailer, dan: elder, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - cat: "!check ann"
    - until: nomination
    - until: night
    - bob: "!frame dan"
    - cat: "!check dan"
    - until: nomination
    - expect: {jailed: []}
    - until: night
    - bob: "!frame eve"
    - cat: "!check eve"
    - until: nomination
    - expect: {jailed: [eve]}

- name: a jailed kum takes his bond to jail
  rules: carnival
  seats: {ann: slanderer, bob: jailer, cat: kum, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!frame cat"
    - bob: "!check cat"
    - cat: "!bond dan"
    - until: nomination
    - expect: {jailed: [cat, dan], dead: []}

- name: jailing sets off no succession
  rules: carnival
  seats: {ann: godfather, bob: mafia, cat: jailer, dan: foundling, eve: sleeper, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!check ann"
    - until: nomination
    - expect: {jailed: [ann], role: {dan: foundling, eve: sleeper}}

- name: the jailed go free when the jailer leaves, even if a sergeant takes his role
  rules: carnival
  seats: {ann: mafia, bob: mafia, cat: jailer, dan: sergeant, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!check ann"
    - until: nomination
    - cat: "!killme"
    - expect: {jailed: [], role: {dan: jailer}}

- name: a hanged kum can't take the elder to the gallows
  rules: carnival
  seats: {ann: mafia, bob: kum, cat: elder, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!bond cat"
    - until: nomination
    - dan eve: "!vote bob"
    - until: verdict
    - ann cat dan eve fay gus hal: "!yes"
    - expect: {dead: [bob]}

- name: a bond lasts until the kum chooses again, and ignores a heal
  rules: carnival
  seats: {ann: mafia, bob: kum, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!bond dan"
    - until: nomination
    - until: night
    - ann: "!kill bob"
    - cat: "!heal dan"
    - until: nomination
    - expect: {dead: [bob, dan]}

- name: a bond wakes an inspector whom it kills
  rules: carnival
  seats: {ann: mafia, bob: kum, cat: inspector, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!bond cat"
    - ann: "!kill bob"
    - cat: "!pass"
    - expect: {phase: reaction}
    - cat: "!kill dan"
    - expect: {dead: [bob, cat, dan]}

- name: a hanged inspector is woken before victory is tested
  rules: carnival
  seats: {ann: mafia, bob: inspector, cat: citizen}
  play:
    - until: nomination
    - ann cat: "!vote bob"
    - until: verdict
    - ann cat: "!yes"
    - expect: {phase: reaction}
    - bob: "!kill ann"
    - expect: {winner: town}

- name: Blade counts only town victims who died
  rules: carnival
  seats: {ann: mafia, bob: blade, cat: doctor, dan: hacker, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!kill dan"
    - until: nomination
    - until: night
    - bob: "!kill eve"
    - cat: "!heal eve"
    - until: nomination
    - until: night
    - bob: "!kill eve"
    - until: nomination
    - until: night
    - bob: "!kill fay"
    - until: nomination
    - expect: {dead: [dan, eve, fay]}

- name: the samurai dies once for all the attacks on his target
  rules: carnival
  seats: {ann: maniac, bob: mafia, cat: samurai, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob: "!kill dan"
    - cat: "!guard dan"
    - expect: {dead: [ann, cat]}

- name: the bodyguard saves from the chief without killing him
  rules: carnival
  seats: {ann: mafia, bob: commissar, cat: bodyguard, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!kill dan"
    - cat: "!guard dan"
    - until: nomination
    - expect: {dead: []}

- name: the witness learns nothing if nobody attacks
  rules: carnival
  seats: {ann: mafia, bob: witness, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!watch dan"
    - cat: "!heal dan"
    - until: nomination
    - expect: {told: {bob: {dan: null}}}

- name: a sergeant claims the chief's role, and the heir waits for the next
  rules: carnival
  seats: {ann: mafia, bob: commissar, cat: heir, dan: sergeant, eve: doctor, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!kill bob"
    - until: nomination
    - expect: {role: {cat: heir, dan: commissar}}
    - until: night
    - ann: "!kill eve"
    - until: nomination
    - expect: {role: {cat: doctor}}

- name: the heir passes over a citizen and a neutral, and inherits once
  rules: carnival
  seats: {ann: mafia, bob: heir, cat: hacker, dan: doctor, eve: escort, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - fay: "!killme"
    - cat: "!killme"
    - expect: {role: {bob: heir}}
    - dan: "!killme"
    - eve: "!killme"
    - expect: {role: {bob: doctor}}

- name: a sergeant who dies with the chief leaves the role to the heir
  rules: carnival
  seats: {ann: mafia, bob: maniac, cat: commissar, dan: sergeant, eve: heir, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!kill dan"
    - until: nomination
    - expect: {role: {eve: commissar}}

- name: the maniac can kill the foundling, and the gunman can't
  rules: carnival
  seats: {ann: gunman, bob: maniac, cat: foundling, dan: godfather, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!shoot cat"
    - until: nomination
    - expect: {dead: []}
    - until: night
    - bob: "!kill cat"
    - until: nomination
    - expect: {dead: [cat]}

- name: the werewolf stays asleep if a sleeper replaces the last mafioso
  rules: carnival
  seats: {ann: mafia, bob: werewolf, cat: sleeper, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!killme"
    - expect: {role: {cat: mafia}}
    - refused: {bob: "!kill dan"}

- name: a woken werewolf reads as a loner
  rules: carnival
  seats: {ann: mafia, bob: werewolf, cat: commissar, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - ann: "!killme"
    - until: night
    - cat: "!check bob"
    - bob: "!kill dan"
    - expect: {dead: [ann, dan], told: {cat: {bob: loner}}}

- name: a psychopath who can't kill yet loses to the mafia
  rules: carnival
  seats: {ann: mafia, bob: psychopath, cat: citizen}
  play:
    - ann: "!kill cat"
    - expect: {winner: mafia}

- name: the thug kills a sleeper, who only thinks he is a citizen
  rules: carnival
  seats: {ann: mafia, bob: thug, cat: sleeper, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!kill cat"
    - until: nomination
    - expect: {dead: [cat]}

- name: the poisoner can kill, so he wins against one unarmed player
  rules: carnival
  seats: {ann: poisoner, bob: citizen, cat: citizen}
  play:
    - cat: "!killme"
    - expect: {winner: poisoner}

- name: poison outlives the poisoner, and ignores a bodyguard and night immunity
  rules: carnival
  seats: {ann: mafia, bob: poisoner, cat: blade, dan: bodyguard, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!poison cat"
    - ann: "!kill bob"
    - until: nomination
    - until: night
    - dan: "!guard cat"
    - until: nomination
    - expect: {dead: [bob, cat]}

- name: a heal on the night of the poisoning cures it
  rules: carnival
  seats: {ann: mafia, bob: poisoner, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!poison dan"
    - cat: "!heal dan"
    - until: nomination
    - until: night
    - until: nomination
    - expect: {dead: []}

- name: poison does nothing on the day between its two nights
  rules: carnival
  seats: {ann: mafia, bob: poisoner, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!poison dan"
    - until: nomination
    - until: night
    - expect: {dead: []}
    - until: nomination
    - expect: {dead: [dan]}

- name: the kamikaze dies even if the chief is saved
  rules: carnival
  seats: {ann: kamikaze, bob: mafia, cat: commissar, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hunt cat"
    - dan: "!heal cat"
    - until: nomination
    - expect: {dead: [ann]}

- name: the jealous's kills are attacks, which a heal stops
  rules: carnival
  seats: {ann: jealous, bob: escort, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hunt dan"
    - bob: "!block dan"
    - cat: "!heal bob"
    - until: nomination
    - expect: {dead: [dan]}

- name: a jealous whom the escort blocks kills nobody
  rules: carnival
  seats: {ann: jealous, bob: escort, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hunt bob"
    - bob: "!block ann"
    - until: nomination
    - expect: {dead: []}

- name: an escort and a blackmailer aimed at each other both fail
  rules: carnival
  seats: {ann: blackmailer, bob: escort, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block bob"
    - ann: "!kill cat"
    - bob: "!block ann"
    - expect: {dead: [cat]}

- name: the blackmailer can't block a loner
  rules: carnival
  seats: {ann: blackmailer, bob: maniac, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block bob"
    - bob: "!kill cat"
    - ann: "!pass"
    - expect: {dead: [cat]}

- name: a freeze is given once a round
  rules: carnival
  seats: {ann: godfather, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!freeze bob"
    - ann: "!pass"
    - expect: {phase: nomination}
    - refused: {ann: "!freeze cat"}
    - until: night
    - ann: "!freeze cat"

- name: a frozen player's order is accepted, and he is not idle
  rules: carnival
  seats: {ann: godfather, bob: vigilante, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - ann: "!freeze bob"
    - until: night
    - bob: "!kill ann"
    - ann: "!pass"
    - expect: {phase: nomination, dead: []}

- name: a frozen voter still counts towards the quorum
  rules: carnival
  seats: {ann: godfather, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!freeze bob"
    - ann: "!pass"
    - bob cat: "!vote dan"
    - until: verdict
    - bob cat eve fay: "!yes"
    - wait: 61
    - expect: {dead: [dan]}

- name: weights are read at the count, so a freeze reaches a vote already cast
  rules: carnival
  seats: {ann: godfather, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat: "!vote dan"
    - until: verdict
    - bob cat: "!yes"
    - ann eve: "!no"
    - fay: "!yes"
    - ann: "!freeze bob"
    - wait: 61
    - expect: {phase: night, dead: []}

- name: the swindler can't take the family shot or an order with two targets
  rules: carnival
  seats: {ann: mafia, bob: journalist, cat: swindler, dan: swindler, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill eve"
    - bob: "!compare eve ann"
    - cat: "!swindle ann fay"
    - dan: "!swindle bob fay"
    - expect: {dead: [eve], told: {bob: {eve: different}}}

- name: the swindler gets the result of a check that he takes
  rules: carnival
  seats: {ann: mafia, bob: commissar, cat: swindler, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!check dan"
    - cat: "!swindle bob ann"
    - ann: "!pass"
    - expect: {told: {cat: {ann: mafia}, bob: {ann: null, dan: null}}}

- name: the swindler is the attacker in a kill that he takes
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: swindler, dan: bodyguard, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!kill eve"
    - cat: "!swindle bob fay"
    - dan: "!guard fay"
    - ann: "!pass"
    - expect: {dead: [cat]}

- name: a blocked swindler takes nothing
  rules: carnival
  seats: {ann: mafia, bob: vigilante, cat: swindler, dan: escort, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!kill eve"
    - cat: "!swindle bob fay"
    - dan: "!block cat"
    - ann: "!pass"
    - expect: {dead: [eve]}

- name: the swindler takes a heal
  rules: carnival
  seats: {ann: mafia, bob: doctor, cat: swindler, dan: maniac, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!heal eve"
    - cat: "!swindle bob fay"
    - ann: "!kill eve"
    - dan: "!kill fay"
    - expect: {dead: [eve]}

- name: the day doesn't wait for a player in hospital, who keeps his night order
  rules: carnival
  seats: {ann: mafia, bob: brute, cat: vigilante, dan: citizen, eve: citizen}
  play:
    - bob: "!beat cat"
    - cat: "!kill eve"
    - ann: "!pass"
    - expect: {dead: [eve]}
    - ann bob dan: "!night"
    - expect: {phase: night}

- name: the marauder can loot only a player about to die
  rules: carnival
  seats: {ann: mafia, bob: marauder, cat: vigilante, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!loot"
    - ann: "!kill cat"
    - cat dan: "!pass"
    - expect: {phase: reaction}
    - refused: {bob: "!loot dan"}
    - bob: "!loot cat"
    - expect: {phase: nomination, dead: [cat]}

- name: looting again replaces what the marauder held
  rules: carnival
  seats: {ann: mafia, bob: marauder, cat: vigilante, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!loot"
    - ann: "!kill cat"
    - cat dan: "!pass"
    - bob: "!loot cat"
    - until: night
    - bob: "!loot"
    - ann: "!kill dan"
    - dan: "!pass"
    - bob: "!loot dan"
    - until: night
    - refused: {bob: "!kill ann"}
    - bob: "!heal eve"

- name: the marauder doesn't take the family shot
  rules: carnival
  seats: {ann: mafia, bob: marauder, cat: vigilante, dan: burglar, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!loot"
    - cat: "!kill dan"
    - ann dan: "!pass"
    - bob: "!loot dan"
    - until: night
    - refused: {bob: "!kill ann"}
    - bob: "!block ann"

- name: the recruiter gives nothing to a target who isn't town
  rules: carnival
  seats: {ann: mafia, bob: recruiter, cat: hacker, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!check cat"
    - until: nomination
    - until: night
    - refused: {cat: "!check ann"}

- name: the journalist is fooled by a frame, and two loners are different sides
  rules: carnival
  seats: {ann: slanderer, bob: journalist, cat: journalist, dan: maniac, eve: thug, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!frame fay"
    - bob: "!compare fay ann"
    - cat: "!compare dan eve"
    - until: nomination
    - expect: {told: {bob: {fay: same}, cat: {dan: different}}}

- name: an avenger who is shot is not woken
  rules: carnival
  seats: {ann: mafia, bob: avenger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill bob"
    - expect: {phase: nomination, dead: [bob]}

- name: an avenger's victim who plays on can't heal himself
  rules: carnival
  seats: {ann: mafia, bob: avenger, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - dan eve: "!vote bob"
    - until: verdict
    - ann cat dan eve fay gus hal: "!yes"
    - bob: "!kill cat"
    - cat: "!heal cat"
    - ann: "!pass"
    - expect: {dead: [bob, cat]}

- name: a pending death lapses if the game ends
  rules: carnival
  seats: {ann: mafia, bob: avenger, cat: doctor, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - dan eve: "!vote bob"
    - until: verdict
    - ann cat dan eve fay gus hal: "!yes"
    - bob: "!kill cat"
    - ann: "!killme"
    - expect: {winner: town, dead: [ann, bob]}

- name: Blade passes over an accuser who has left since the vote
  rules: carnival
  seats: {ann: mafia, bob: blade, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - cat dan eve: "!vote bob"
    - until: trial
    - cat: "!killme"
    - until: verdict
    - ann dan eve fay gus hal: "!yes"
    - expect: {dead: [bob, cat, dan]}

- name: one who is in hospital isn't among those who could still vote
  rules: carnival
  seats: {ann: mafia, bob: brute, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!beat hal"
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 16
    - expect: {phase: trial}
