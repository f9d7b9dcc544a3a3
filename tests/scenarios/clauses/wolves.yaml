- name: a hexed hunter has spent his shot
  rules: wolves
  seats: {ann: hag, bob: hunter, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!hex bob"
    - until: day
    - until: night
    - bob: "!kill ann"
    - until: day
    - until: night
    - refused: {bob: "!kill ann"}
    - expect: {dead: []}

- name: a hexed wolf's vote on the shot is dropped, and a hexed hag hexes nobody
  rules: wolves
  seats: {ann: hag, bob: witch, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hex dan"
    - bob: "!control ann ann"
    - until: day
    - until: night
    - ann: "!hex cat"
    - ann: "!kill dan"
    - until: day
    - until: night
    - cat: "!check ann"
    - until: day
    - expect: {dead: [], told: {cat: {ann: mafia}}}

- name: a hag who is killed as she hexes has still hexed
  rules: wolves
  seats: {ann: hag, bob: mafia, cat: hunter, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann: "!hex dan"
    - cat: "!kill ann"
    - until: day
    - until: night
    - dan: "!heal eve"
    - bob: "!kill eve"
    - until: day
    - expect: {dead: [ann, eve]}

- name: a hex can be renewed night after night
  rules: wolves
  seats: {ann: hag, bob: cop, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hex bob"
    - ann: "!kill hal"
    - until: day
    - until: night
    - ann: "!hex bob"
    - ann: "!kill gus"
    - until: day
    - until: night
    - bob: "!check ann"
    - until: day
    - expect: {told: {bob: {ann: null}}}
    - until: night
    - bob: "!check ann"
    - until: day
    - expect: {told: {bob: {ann: mafia}}}

- name: a hex doesn't stop a redirection
  rules: wolves
  seats: {ann: hag, bob: bus_driver, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hex bob"
    - until: day
    - until: night
    - bob: "!swap cat dan"
    - ann: "!kill cat"
    - until: day
    - expect: {dead: [dan]}

- name: the hunter and the ghost miss a harlot who is out, and the seer still sees her
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: hunter, dan: ghost, eve: cop, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann: "!kill dan"
    - until: day
    - until: night
    - bob: "!visit fay"
    - cat: "!kill bob"
    - dan: "!haunt bob"
    - eve: "!check bob"
    - until: day
    - expect: {dead: [dan], told: {eve: {bob: not_mafia}}}

- name: a harlot is safe with the cursed, and dies at the hag's
  rules: wolves
  seats: {ann: hag, bob: harlot, cat: harlot, dan: miller, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit dan"
    - cat: "!visit ann"
    - until: day
    - expect: {dead: [cat]}

- name: a harlot lives if her host is out when the wolves come
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: harlot, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit cat"
    - cat: "!visit dan"
    - ann: "!kill cat"
    - expect: {phase: day, dead: []}

- name: a harlot lives through the night on which her host the lycan turns
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: lycan, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit cat"
    - ann: "!kill cat"
    - expect: {phase: day, dead: [], role: {cat: mafia}}

- name: a harlot lives through the night on which her host the clone becomes a wolf
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: clone, dan: hunter, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!visit cat"
    - cat: "!clone ann"
    - dan: "!kill ann"
    - until: day
    - expect: {dead: [ann], role: {cat: mafia}}

- name: a harlot dies at a wolf's even if he is killed that night
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: hunter, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!visit ann"
    - cat: "!kill ann"
    - until: over
    - expect: {dead: [ann, bob], winner: town}

- name: a harlot lives if her host dies of grief for the wolves' victim
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: matchmaker, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!match dan eve"
    - bob: "!visit dan"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [dan, eve]}

- name: being out doesn't save a harlot from the scientist or from grief
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: mad_scientist, dan: citizen, eve: harlot, fay: matchmaker, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - fay: "!match dan eve"
    - bob eve: "!visit ida"
    - ann: "!kill cat"
    - expect: {phase: day, dead: [bob, cat, dan, eve]}

- name: the blast passes over a harlot who dies as the scientist's guest
  rules: wolves
  seats: {ann: citizen, bob: harlot, cat: mad_scientist, dan: citizen, eve: citizen, fay: mafia, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!visit cat"
    - fay: "!kill cat"
    - expect: {phase: day, dead: [ann, bob, cat, dan]}

- name: the blast passes over a neighbour who dies at a wolf's that night
  rules: wolves
  seats: {ann: citizen, bob: harlot, cat: mad_scientist, dan: citizen, eve: citizen, fay: mafia, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!visit fay"
    - fay: "!kill cat"
    - expect: {phase: day, dead: [ann, bob, cat, dan]}

- name: a harlot who dies at a wolf's takes her lover along
  rules: wolves
  seats: {ann: mafia, bob: harlot, cat: matchmaker, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!match bob dan"
    - bob: "!visit ann"
    - until: day
    - expect: {dead: [bob, dan]}

- name: a turned lycan meets the pack, was a villager to that night's check, and shoots from the next night
  rules: wolves
  seats: {ann: mafia, bob: lycan, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - cat: "!check bob"
    - expect: {told: {cat: {bob: not_mafia}, ann: {bob: mafia}, bob: {ann: mafia, bob: mafia}}}
    - until: night
    - refused: {ann: "!kill bob"}
    - bob: "!kill dan"
    - cat: "!check bob"
    - until: day
    - expect: {dead: [dan], told: {cat: {bob: mafia}}}

- name: a turned lycan can give the wolves parity
  rules: wolves
  seats: {ann: mafia, bob: lycan, cat: citizen, dan: citizen}
  play:
    - ann: "!kill bob"
    - expect: {winner: mafia, winners: [ann, bob]}

- name: a lycan who dies of grief on the night of the bite dies a villager
  rules: wolves
  seats: {ann: mafia, bob: lycan, cat: matchmaker, dan: hunter, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - cat: "!match bob eve"
    - dan: "!kill eve"
    - ann: "!kill bob"
    - expect: {dead: [bob, eve], shown: {bob: lycan}, role: {bob: lycan}}

- name: a guarded lycan doesn't turn, and the strongman turns a healed one
  rules: wolves
  seats: {ann: mafia, bob: strongman, cat: lycan, dan: bodyguard, eve: doctor, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - dan: "!guard cat"
    - ann: "!kill cat"
    - until: day
    - expect: {dead: [ann], role: {cat: lycan}}
    - until: night
    - eve: "!heal cat"
    - bob: "!kill cat"
    - until: day
    - expect: {dead: [ann], role: {cat: mafia}}

- name: a haunt kills the lycan
  rules: wolves
  seats: {ann: mafia, bob: lycan, cat: ghost, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill cat"
    - until: night
    - cat: "!haunt bob"
    - until: day
    - expect: {dead: [bob, cat]}

- name: the matchmaker needs two different players, and only the lovers are told
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - refused: {bob: "!match cat cat"}
    - refused: {bob: "!match cat"}
    - bob: "!match cat dan"
    - expect: {told: {cat: {dan: null}}}
    - until: day
    - expect: {told: {cat: {dan: lover}, dan: {cat: lover}, eve: {cat: null}, ann: {cat: null}}}

- name: a match outlives a matchmaker who is killed as he makes it
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!match cat dan"
    - ann: "!kill bob"
    - ann eve fay gus: "!vote cat"
    - expect: {dead: [bob, cat, dan]}

- name: grief runs along two matches, through any heal
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: matchmaker, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - bob: "!match eve fay"
    - cat: "!match fay gus"
    - dan: "!heal gus"
    - ann: "!kill eve"
    - expect: {dead: [eve, fay, gus]}

- name: a wolf who shoots his own lover dies too
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!match ann cat"
    - ann: "!kill cat"
    - expect: {dead: [ann, cat], winner: town}

- name: a jester who dies of grief wins nothing
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: jester, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!match cat dan"
    - until: day
    - ann bob eve fay gus: "!vote dan"
    - until: day
    - bob eve fay gus: "!vote ann"
    - expect: {winners: [bob, dan, eve, fay, gus, hal]}

- name: the lovers win beside a hanged jester, and without their sides
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: jester, dan: citizen, eve: citizen}
  play:
    - bob: "!match ann dan"
    - ann: "!kill bob"
    - ann dan eve: "!vote cat"
    - ann: "!kill eve"
    - expect: {winner: lovers, winners: [ann, cat, dan]}

- name: parity comes first while a third player lives
  rules: wolves
  seats: {ann: mafia, bob: mafia, cat: matchmaker, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!match ann dan"
    - ann bob: "!kill cat"
    - ann bob dan: "!vote eve"
    - expect: {winner: mafia, winners: [ann, bob]}

- name: a departure can leave the lovers alone
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen}
  play:
    - bob: "!match ann bob"
    - until: day
    - cat: "!killme"
    - expect: {winner: lovers, winners: [ann, bob]}

- name: two villagers in love who are the last alive win as the village
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: citizen}
  play:
    - bob: "!match bob cat"
    - until: day
    - bob cat: "!vote ann"
    - expect: {winner: town}

- name: lovers who have come to share a side win with it
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: lycan, dan: citizen, eve: citizen}
  play:
    - bob: "!match ann cat"
    - ann: "!kill bob"
    - until: day
    - ann cat dan: "!vote eve"
    - ann: "!kill cat"
    - expect: {winner: mafia, winners: [ann, cat]}

- name: the piper's goal comes before the lovers'
  rules: wolves
  seats: {ann: mafia, bob: matchmaker, cat: piper, dan: citizen}
  play:
    - bob: "!match ann cat"
    - cat: "!charm ann bob"
    - ann: "!kill bob"
    - ann cat: "!vote dan"
    - expect: {winner: piper, winners: [cat]}

- name: a clone who dies with his model stays a clone
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: cop, dan: hunter, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!clone cat"
    - ann: "!kill cat"
    - dan: "!kill bob"
    - until: day
    - expect: {shown: {bob: clone}, role: {bob: clone}}

- name: a clone in the blast of his model dies a clone, and sets off no second blast
  rules: wolves
  seats: {ann: mafia, bob: citizen, cat: clone, dan: mad_scientist, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - cat: "!clone dan"
    - ann: "!kill dan"
    - expect: {dead: [cat, dan, eve], shown: {cat: clone}}

- name: the clone of the last wolf keeps the game going when he is hanged
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!clone ann"
    - until: day
    - bob cat dan eve: "!vote ann"
    - expect: {winner: null, phase: night}
    - bob: "!kill cat"
    - expect: {dead: [ann, cat]}

- name: the clone of the last wolf takes over in the night when he quits, and may shoot at once
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!clone ann"
    - until: day
    - until: night
    - ann: "!killme"
    - expect: {winner: null, phase: night}
    - bob: "!kill cat"
    - expect: {dead: [ann, cat]}

- name: two clones of one model both take his role
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: clone, dan: cop, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob cat: "!clone dan"
    - ann: "!kill dan"
    - until: day
    - expect: {role: {bob: cop, cat: cop}}

- name: the clone of a traitor who dies with the last wolf is a wolf at once
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: traitor, dan: hunter, eve: hunter, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!clone cat"
    - dan: "!kill ann"
    - eve: "!kill cat"
    - until: day
    - expect: {role: {bob: mafia, cat: traitor}, winner: null}

- name: the clone takes the role that his model has at death
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: lycan, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!clone cat"
    - ann: "!kill cat"
    - bob dan eve fay gus: "!vote cat"
    - expect: {role: {bob: mafia}}

- name: the clone of the cursed is told he is a villager
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: miller, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!clone cat"
    - ann: "!kill cat"
    - expect: {role: {bob: miller}, told: {bob: {bob: citizen}}}

- name: the clone of a matchmaker has missed the first night
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: matchmaker, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!clone cat"
    - ann: "!kill cat"
    - until: day
    - until: night
    - refused: {bob: "!match dan eve"}
    - ann: "!pass"
    - expect: {phase: day}

- name: the clone of a hanged fool doesn't share his win
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: fool, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!clone cat"
    - until: day
    - ann bob dan eve: "!vote cat"
    - expect: {winner: fool, winners: [cat]}

- name: the clone of a ghost has a haunt of his own
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: ghost, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!clone cat"
    - ann: "!kill cat"
    - until: night
    - refused: {bob: "!haunt dan"}
    - cat: "!haunt ida"
    - ann: "!kill bob"
    - until: night
    - bob: "!haunt ann"
    - until: over
    - expect: {winner: town}

- name: a clone who never took over wins with the village
  rules: wolves
  seats: {ann: mafia, bob: clone, cat: citizen, dan: citizen, eve: citizen}
  play:
    - refused: {bob: "!clone bob"}
    - bob: "!clone cat"
    - until: day
    - bob cat dan: "!vote ann"
    - expect: {winners: [bob, cat, dan, eve]}

- name: a hanged scientist skips the dead, and can take the last wolf along
  rules: wolves
  seats: {ann: mafia, bob: citizen, cat: mad_scientist, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill bob"
    - ann dan eve fay: "!vote cat"
    - expect: {dead: [ann, bob, cat, dan], winner: town}

- name: a scientist who takes the last two along draws the game
  rules: wolves
  seats: {ann: mafia, bob: mad_scientist, cat: citizen}
  play:
    - ann: "!kill bob"
    - expect: {winner: draw, dead: [ann, bob, cat]}

- name: two scientists who die side by side pass over each other
  rules: wolves
  seats: {ann: citizen, bob: citizen, cat: mad_scientist, dan: mad_scientist, eve: citizen, fay: citizen, gus: mafia, hal: hunter, ida: citizen, jon: citizen}
  play:
    - gus: "!kill cat"
    - hal: "!kill dan"
    - expect: {dead: [bob, cat, dan, eve]}

- name: a scientist who dies of grief for his neighbour reaches past him
  rules: wolves
  seats: {ann: citizen, bob: citizen, cat: mad_scientist, dan: citizen, eve: citizen, fay: citizen, gus: mafia, hal: matchmaker, ida: citizen, jon: citizen}
  play:
    - hal: "!match bob cat"
    - gus: "!kill bob"
    - expect: {dead: [ann, bob, cat, dan]}

- name: a living ghost has no haunt, and one who is hanged haunts that same night
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - refused: {bob: "!haunt ann"}
    - ann: "!pass"
    - ann cat dan eve: "!vote bob"
    - ann: "!kill cat"
    - expect: {phase: night}
    - bob: "!haunt ann"
    - expect: {dead: [ann, bob, cat], winner: town}

- name: a dead ghost has no vote, can't haunt by day, and doesn't hold off parity
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: citizen, dan: citizen}
  play:
    - ann: "!kill bob"
    - refused: {bob: "!vote ann"}
    - refused: {bob: "!haunt ann"}
    - ann cat: "!vote dan"
    - expect: {winner: mafia}

- name: a silent ghost keeps the night to its full time, and keeps his haunt
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill bob"
    - until: night
    - ann: "!kill cat"
    - wait: 89
    - expect: {phase: night}
    - wait: 2
    - expect: {phase: day}
    - until: night
    - bob: "!haunt ann"
    - until: over
    - expect: {winner: town}

- name: a haunt whose target leaves is asked for again
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - until: night
    - bob: "!haunt cat"
    - cat: "!killme"
    - ann: "!pass"
    - expect: {phase: night}
    - bob: "!haunt dan"
    - expect: {dead: [bob, cat, dan]}

- name: a haunt is a visit, and can be moved
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: bus_driver, dan: watcher, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann: "!kill bob"
    - until: day
    - until: night
    - bob: "!haunt eve"
    - cat: "!swap eve fay"
    - dan: "!watch eve"
    - until: day
    - expect: {dead: [bob, fay], told: {dan: {eve: "bob,cat"}}}

- name: a ghost who haunts the gun owner doesn't die twice
  rules: wolves
  seats: {ann: mafia, bob: ghost, cat: gun_owner, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - until: night
    - bob: "!haunt cat"
    - until: day
    - expect: {dead: [bob, cat]}
    - until: night
    - refused: {bob: "!haunt dan"}

- name: the traitor talks with the pack, can't be shot by it, and isn't waited for
  rules: wolves
  seats: {ann: mafia, bob: traitor, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - private: {bob: "I am with you"}
    - refused: {bob: "!kill cat"}
    - refused: {ann: "!kill bob"}
    - ann: "!kill cat"
    - expect: {phase: day, heard: {ann: "with you"}, told: {ann: {bob: traitor}}}

- name: the traitor counts for parity, and wins with the wolves
  rules: wolves
  seats: {ann: mafia, bob: traitor, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!kill cat"
    - expect: {winner: mafia, winners: [ann, bob]}

- name: a traitor who is checked as the last wolf dies reads as a villager, and as a wolf afterwards
  rules: wolves
  seats: {ann: mafia, bob: traitor, cat: cop, dan: hunter, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - dan: "!kill ann"
    - cat: "!check bob"
    - until: day
    - expect: {told: {cat: {bob: not_mafia}}}
    - until: night
    - cat: "!check bob"
    - until: day
    - expect: {told: {cat: {bob: mafia}}}

- name: a traitor takes up the shot on the night when the last wolf quits
  rules: wolves
  seats: {ann: mafia, bob: traitor, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!killme"
    - cat: "!check dan"
    - expect: {phase: night}
    - bob: "!kill dan"
    - expect: {dead: [ann, dan]}

- name: a traitor who dies with the last wolf dies a traitor
  rules: wolves
  seats: {ann: mafia, bob: traitor, cat: hunter, dan: hunter, eve: citizen, fay: citizen, gus: citizen}
  play:
    - cat: "!kill ann"
    - dan: "!kill bob"
    - until: over
    - expect: {shown: {bob: traitor}, winner: town}

- name: a traitor with no wolf at the deal is a wolf
  rules: wolves
  seats: {ann: traitor, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - expect: {role: {ann: mafia}}
    - ann: "!kill bob"
    - expect: {dead: [bob]}

- name: a fool who lives to the end wins nothing
  rules: wolves
  seats: {ann: mafia, bob: fool, cat: citizen}
  play:
    - ann: "!kill cat"
    - expect: {winner: mafia, winners: [ann]}

- name: the hanged fool wins even though his lover was the last wolf
  rules: wolves
  seats: {ann: mafia, bob: fool, cat: matchmaker, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!match ann bob"
    - until: day
    - cat dan eve fay: "!vote bob"
    - expect: {winner: fool, winners: [bob]}

- name: of two fools only the hanged one wins
  rules: wolves
  seats: {ann: mafia, bob: fool, cat: fool, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - ann cat dan eve: "!vote bob"
    - expect: {winner: fool, winners: [bob]}

- name: the piper names two others while he can
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - refused: {bob: "!charm cat"}
    - refused: {bob: "!charm cat cat"}
    - refused: {bob: "!charm bob cat"}
    - bob: "!charm cat dan"

- name: a piper who is killed as he charms the last wins nothing
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!charm cat dan"
    - until: day
    - until: night
    - bob: "!charm ann eve"
    - ann: "!kill bob"
    - expect: {winner: null, dead: [bob]}

- name: the piper wins before parity, and without a survivor
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: survivor, dan: citizen}
  play:
    - bob: "!charm ann cat"
    - ann: "!kill dan"
    - expect: {winner: piper, winners: [bob]}

- name: the piper wins when the last uncharmed player quits
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: citizen, dan: citizen}
  play:
    - bob: "!charm ann cat"
    - until: day
    - dan: "!killme"
    - expect: {winner: piper}

- name: the piper wins before the village, as the last wolf hangs
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: citizen, dan: citizen}
  play:
    - bob: "!charm cat dan"
    - until: day
    - bob cat dan: "!vote ann"
    - expect: {winner: piper, winners: [bob]}

- name: the village wins without a piper who hasn't finished
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!charm cat dan"
    - until: day
    - bob cat dan: "!vote ann"
    - expect: {winner: town, winners: [cat, dan, eve]}

- name: a hexed piper charms nobody
  rules: wolves
  seats: {ann: hag, bob: piper, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!hex bob"
    - until: day
    - until: night
    - bob: "!charm cat dan"
    - until: day
    - expect: {told: {cat: {cat: citizen}}}

- name: the clone of the piper carries on his work
  rules: wolves
  seats: {ann: mafia, bob: piper, cat: clone, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!charm dan eve"
    - cat: "!clone bob"
    - ann: "!kill bob"
    - until: night
    - refused: {cat: "!charm dan fay"}
    - cat: "!charm ann fay"
    - until: over
    - expect: {winner: piper, winners: [cat]}
