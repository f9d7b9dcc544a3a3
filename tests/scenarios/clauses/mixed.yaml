- name: a hex on one who dies that night is over when he is revived
  rules: forum
  seats: {ann: hag, bob: resurrector, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!hex cat"
    - ann: "!kill cat"
    - until: day
    - until: night
    - bob: "!revive cat"
    - until: day
    - until: night
    - cat: "!check ann"
    - until: day
    - expect: {told: {cat: {ann: mafia}}}

- name: a hexed commuter can't hide
  rules: forum
  seats: {ann: hag, bob: commuter, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!hex bob"
    - until: day
    - until: night
    - bob: "!hide"
    - ann: "!kill bob"
    - until: day
    - expect: {dead: [bob]}

- name: a hex fails on a hiding commuter
  rules: forum
  seats: {ann: hag, bob: commuter, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!hex bob"
    - bob: "!hide"
    - until: day
    - until: night
    - bob: "!hide"
    - ann: "!kill bob"
    - until: day
    - expect: {dead: []}

- name: a jailkeeper who is made to keep himself keeps nobody else
  rules: forum
  seats: {ann: mafia, bob: jailkeeper, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!keep ann"
    - cat: "!control bob bob"
    - ann: "!kill dan"
    - expect: {dead: [dan]}

- name: a watcher who is made to watch himself leaves out his own visit
  rules: forum
  seats: {ann: mafia, bob: watcher, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!watch dan"
    - cat: "!control bob bob"
    - until: day
    - expect: {told: {bob: {dan: cat}}}

- name: a veteran doesn't shoot one whose order was drawn away from him
  rules: forum
  seats: {ann: mafia, bob: veteran, cat: lightning_rod, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!alert"
    - cat: "!attract"
    - ann: "!kill bob"
    - expect: {dead: [cat]}

- name: a counter-kill ignores a spare life and a bodyguard
  rules: forum
  seats: {ann: mafia, bob: gun_owner, cat: bodyguard, dan: billy, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - dan: "!kill bob"
    - cat: "!guard dan"
    - until: day
    - expect: {dead: [bob, dan]}

- name: a bodyguard on a veteran's doorstep dies, and kills nobody
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: veteran, dan: bodyguard, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!alert"
    - dan: "!guard cat"
    - ann bob: "!kill cat"
    - expect: {dead: [ann, dan]}

- name: a doctor who visits the gun owner saves him, and dies with the shooter
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: gun_owner, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - dan: "!heal cat"
    - ann bob: "!kill cat"
    - expect: {dead: [ann, dan]}

- name: a moved cleaning hides the new target's death
  rules: forum
  seats: {ann: janitor, bob: bus_driver, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!clean cat"
    - ann: "!kill cat"
    - bob: "!swap cat dan"
    - expect: {dead: [dan], shown: {dan: null}}

- name: the janitor hides a lover's death from grief, and not the other's
  rules: forum
  seats: {ann: janitor, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!match cat dan"
    - ann: "!clean dan"
    - ann: "!kill cat"
    - expect: {shown: {cat: citizen, dan: null}, dead: [cat, dan]}

- name: the janitor hides a death by fire
  rules: forum
  seats: {ann: janitor, bob: arsonist, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!douse cat"
    - until: day
    - until: night
    - ann: "!clean cat"
    - bob: "!ignite"
    - until: day
    - expect: {dead: [cat], shown: {cat: null}}

- name: a moved recruitment converts the new target
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!recruit dan"
    - cat: "!swap dan eve"
    - until: day
    - expect: {role: {dan: citizen, eve: cultist}}

- name: a recruited deputy succeeds nobody
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: cop, dan: deputy, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!recruit dan"
    - ann: "!kill cat"
    - until: day
    - expect: {role: {dan: cultist}}

- name: the cult has no relay by day
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: cultist, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - private: {bob: "a word by day"}
    - expect: {heard: {cat: {not: "a word by day"}}}

- name: a recruited survivor who dies shares the cult's win
  rules: forum
  seats: {ann: cult_leader, bob: survivor, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: night
    - ann: "!recruit bob"
    - until: day
    - cat dan eve: "!vote bob"
    - ann: "!recruit cat"
    - expect: {winner: cult, winners: [ann, bob, cat]}

- name: an executioner's target is of the town, a miller included, and never a neutral
  rules: forum
  seats: {ann: mafia, bob: survivor, cat: executioner, dan: miller, eve: citizen, fay: citizen, gus: citizen}
  play:
    - expect: {told: {cat: {dan: target, bob: null}, dan: {dan: citizen}}}

- name: two executioners can win by one hanging
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: executioner, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob cat eve: "!vote dan"
    - until: day
    - bob cat eve fay: "!vote ann"
    - expect: {winners: [bob, cat, dan, eve, fay, gus]}

- name: an executioner whose target dies of grief for a hanged lover becomes a jester
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: matchmaker, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - dan: "!match cat eve"
    - until: day
    - ann bob dan fay gus: "!vote eve"
    - expect: {role: {bob: jester}}

- name: an executioner who dies of grief for his hanged target has won
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: matchmaker, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - dan: "!match bob cat"
    - until: day
    - ann bob dan fay gus: "!vote cat"
    - until: day
    - dan eve fay gus: "!vote ann"
    - expect: {winners: [bob, cat, dan, eve, fay, gus, hal]}

- name: a jester who is put out with all the tied wins
  rules: sport
  seats: {ann: citizen, bob: jester, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate bob"
    - ann: "!all"
    - bob: "!nominate eve"
    - until: vote
    - ann cat dan fay: "!vote bob"
    - until: revote
    - ann cat dan fay: "!vote bob"
    - until: all_out
    - ann bob cat dan eve fay gus hal ida jon: "!yes"
    - hal: "!killme"
    - expect: {winners: [ann, bob, cat, dan, fay, gus, ida, jon]}

- name: a hidden death can't be revived in a ruleset that hides them all
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: resurrector, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - dan: "!killme"
    - until: night
    - bob eve hal: "!kill ann"
    - until: speeches
    - until: night
    - refused: {cat: "!revive ann"}

- name: the fool ends a classic game too
  rules: mafiozi
  seats: {ann: mafia, bob: fool, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - cat dan eve: "!vote bob"
    - until: verdict
    - ann cat dan eve fay: "!yes"
    - expect: {winner: fool, winners: [bob]}

- name: a majority day can be set in another ruleset
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  set: {phases: {vote: {ballot: majority}}}
  play:
    - until: vote
    - bob cat dan eve: "!vote ann"
    - expect: {winner: town}

- name: a death by the gunslinger's shot shows the true role
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: insane_cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!fire cat"
    - expect: {shown: {cat: insane_cop}}

- name: the second of two reveals hangs with the first one's weight
  rules: forum
  seats: {ann: mafia, bob: magistrate, cat: magistrate, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - bob cat: "!vote ann"
    - bob: "!reveal"
    - expect: {phase: day}
    - cat: "!reveal"
    - expect: {winner: town}

- name: an amnesiac who remembers a revealed magistrate has one vote until he reveals
  rules: forum
  seats: {ann: mafia, bob: magistrate, cat: amnesiac, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!reveal"
    - until: night
    - ann: "!kill bob"
    - until: day
    - until: night
    - cat: "!remember bob"
    - until: day
    - cat dan: "!vote ann"
    - expect: {phase: day}
    - cat: "!reveal"
    - expect: {winner: town}

- name: an amnesiac who remembers an arsonist lights the earlier dousing
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: arsonist, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!douse dan"
    - ann: "!kill cat"
    - until: day
    - until: night
    - bob: "!remember cat"
    - until: day
    - until: night
    - bob: "!ignite"
    - until: day
    - expect: {dead: [cat, dan]}

- name: a revived ghost has no haunt while he lives
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: ghost, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!revive cat"
    - until: day
    - until: night
    - refused: {cat: "!haunt ann"}

- name: a revived lover doesn't die again of the old grief
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: matchmaker, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!match dan eve"
    - ann: "!kill dan"
    - until: day
    - until: night
    - bob: "!revive eve"
    - until: day
    - until: night
    - until: day
    - expect: {dead: [dan]}

- name: a charmed player stays charmed through a change of role
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: lycan, dan: citizen, eve: citizen}
  play:
    - bob: "!charm cat dan"
    - ann: "!kill cat"
    - until: night
    - refused: {bob: "!charm cat eve"}
    - bob: "!charm ann eve"
    - until: over
    - expect: {winner: piper}

- name: a departure voids a swap, whose giver is asked again
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!swap cat dan"
    - dan: "!killme"
    - ann: "!kill cat"
    - expect: {phase: night}
    - bob: "!pass"
    - expect: {dead: [cat, dan]}

- name: a bus driver who leaves swaps nothing
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!swap cat dan"
    - bob: "!killme"
    - ann: "!kill cat"
    - expect: {dead: [bob, cat]}

- name: a deputy who succeeds in the night may check at once
  rules: forum
  seats: {ann: mafia, bob: cop, cat: deputy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!killme"
    - ann: "!pass"
    - expect: {phase: night}
    - cat: "!check ann"
    - expect: {told: {cat: {ann: mafia}}}

- name: the strongman who named another victim lends the shot no strength
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: strongman, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - ann bob: "!kill eve"
    - cat: "!kill fay"
    - dan: "!heal eve"
    - expect: {phase: day, dead: []}

- name: a lone shadow's shot is seen by neither tracker nor watcher
  rules: forum
  seats: {ann: shadow, bob: tracker, cat: watcher, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!kill dan"
    - bob: "!track ann"
    - cat: "!watch dan"
    - expect: {told: {bob: {ann: nobody}, cat: {dan: nobody}}, dead: [dan]}

- name: the bodyguard stops the vigilante but not the strongman, on one night
  rules: forum
  seats: {ann: strongman, bob: bodyguard, cat: vigilante, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!guard dan"
    - ann cat: "!kill dan"
    - expect: {dead: [cat, dan]}

- name: a harlot who is out escapes the strongman
  rules: wolves
  seats: {ann: strongman, bob: harlot, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit cat"
    - ann: "!kill bob"
    - expect: {phase: day, dead: []}

- name: a harlot dies where she was moved to
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit dan"
    - cat: "!swap dan ann"
    - until: day
    - expect: {dead: [bob]}

- name: a witch in love with a wolf wins with him as lovers
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: witch}
  play:
    - bob: "!match ann cat"
    - ann: "!kill bob"
    - until: over
    - expect: {winner: lovers, winners: [ann, cat]}

- name: a living witch doesn't share the fool's win
  rules: wolves
  seats: {ann: mafia, bob: fool, cat: witch, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - ann cat dan eve: "!vote bob"
    - expect: {winner: fool, winners: [bob]}
