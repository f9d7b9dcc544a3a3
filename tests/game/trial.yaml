# Plays the roles of trial/roles.yaml.

- name: the gunsmith finds the town's guns too
  rules: wolves
  seats: {ann: mafia, bob: gunsmith, cat: hunter, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!check cat"
    - until: day
    - until: night
    - bob: "!check dan"
    - until: day
    - expect: {told: {bob: {cat: can_kill, dan: not_can_kill}}}

- name: the paranoid cop takes himself for a cop, and a villager for a wolf
  rules: wolves
  seats: {ann: mafia, bob: paranoid_cop, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!check cat"
    - until: day
    - expect: {told: {bob: {bob: cop, cat: mafia}}}

- name: the voyeur sees the deed and not the doer
  rules: wolves
  seats: {ann: mafia, bob: voyeur, cat: doctor, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!watch dan"
    - cat: "!heal dan"
    - until: day
    - expect: {heard: {bob: "!heal"}, told: {bob: {dan: null}}}

- name: the weak doctor dies only of a wolf
  rules: wolves
  seats: {ann: mafia, bob: weak_doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!heal cat"
    - ann: "!kill cat"
    - expect: {dead: []}
    - until: night
    - bob: "!heal ann"
    - until: day
    - expect: {dead: [bob]}

- name: the supersaint takes the last voter along
  rules: wolves
  seats: {ann: mafia, bob: supersaint, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - cat dan eve ann: "!vote bob"
    - expect: {dead: [ann, bob], winner: town}

- name: only its receiver learns of the fruit
  rules: wolves
  seats: {ann: mafia, bob: fruit_vendor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!vend cat"
    - until: day
    - expect: {heard: {cat: "a pineapple", dan: {not: "a pineapple"}}, told: {cat: {bob: null}}}

- name: the neighbouriser talks with those invited
  rules: wolves
  seats: {ann: mafia, bob: neighbouriser, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!invite cat"
    - until: day
    - until: night
    - private: {cat: "over the fence"}
    - expect: {heard: {bob: "over the fence", dan: {not: "over the fence"}}}

- name: the tailor's suit fools the town
  rules: wolves
  seats: {ann: tailor, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!dress cat"
    - ann: "!kill cat"
    - expect: {shown: {cat: mafia}}

- name: the firefighter saves one of the doused
  rules: wolves
  seats: {ann: arsonist, bob: firefighter, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!douse cat"
    - until: day
    - until: night
    - ann: "!douse dan"
    - bob: "!hose cat"
    - until: night
    - ann: "!ignite"
    - until: day
    - expect: {dead: [dan]}

- name: the rolestopper stops a shot and a check
  rules: wolves
  seats: {ann: mafia, bob: rolestopper, cat: cop, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!screen dan"
    - cat: "!check dan"
    - ann: "!kill dan"
    - expect: {phase: day, dead: [], told: {cat: {dan: null}}}

- name: the ascetic can't be checked or healed, but can be killed
  rules: wolves
  seats: {ann: mafia, bob: ascetic, cat: cop, dan: doctor, eve: citizen, fay: citizen}
  play:
    - cat: "!check bob"
    - dan: "!heal bob"
    - ann: "!kill bob"
    - expect: {dead: [bob], told: {cat: {bob: null}}}

- name: the babysitter's charge of that night dies with her
  rules: wolves
  seats: {ann: mafia, bob: babysitter, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!mind cat"
    - ann: "!kill cat"
    - until: night
    - bob: "!mind dan"
    - ann: "!kill bob"
    - expect: {dead: [bob, dan]}

- name: Saulus turns on the gallows
  rules: wolves
  seats: {ann: mafia, bob: saulus, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - cat dan eve fay: "!vote bob"
    - expect: {dead: [], role: {bob: citizen}}

- name: the wild child turns when the model dies
  rules: wolves
  seats: {ann: mafia, bob: wild_child, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!idolise cat"
    - ann: "!kill cat"
    - expect: {role: {bob: mafia}, told: {ann: {bob: mafia}}}

- name: the tough guy dies a night late
  rules: wolves
  seats: {ann: mafia, bob: tough_guy, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - expect: {phase: day, dead: []}
    - until: night
    - until: day
    - expect: {dead: [bob]}

- name: the diseased costs the wolves one night
  rules: wolves
  seats: {ann: mafia, bob: diseased, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - until: night
    - ann: "!kill cat"
    - expect: {phase: day, dead: [bob]}
    - until: night
    - ann: "!kill cat"
    - expect: {dead: [bob, cat]}

- name: the village idiot stays, unmasked and without a vote
  rules: wolves
  seats: {ann: mafia, bob: village_idiot, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - ann cat dan eve: "!vote bob"
    - expect: {dead: [], told: {fay: {bob: village_idiot}}}
    - until: day
    - refused: {bob: "!vote ann"}

- name: the hoodlum wins beside the town once both enemies are dead
  rules: wolves
  seats: {ann: mafia, bob: hoodlum, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill cat"
    - bob dan eve: "!vote ann"
    - expect: {winner: town, winners: [bob, cat, dan, eve, fay]}

- name: the hoodlum loses while an enemy lives
  rules: wolves
  seats: {ann: mafia, bob: hoodlum, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill dan"
    - bob cat eve: "!vote ann"
    - expect: {winner: town, winners: [cat, dan, eve, fay]}

- name: the ambusher attacks the first visitor alone
  rules: wolves
  seats: {ann: mafia, bob: ambusher, cat: doctor, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!ambush dan"
    - cat: "!heal dan"
    - ann: "!kill dan"
    - expect: {dead: [cat]}

- name: the vote thief votes for two, and his victim for none
  rules: wolves
  seats: {ann: vote_thief, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!filch bob"
    - until: day
    - ann bob cat: "!vote fay"
    - expect: {dead: []}
    - dan: "!vote fay"
    - expect: {dead: [fay]}

- name: the white wolf kills only wolves, on even nights
  rules: wolves
  seats: {ann: mafia, bob: white_wolf, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - refused: {bob: "!maul ann"}
    - until: day
    - until: night
    - refused: {bob: "!maul cat"}
    - bob: "!maul ann"
    - until: day
    - expect: {dead: [ann]}

- name: the drunk sobers up after the second night
  rules: wolves
  seats: {ann: mafia, bob: drunk, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - expect: {role: {bob: drunk}}
    - until: night
    - until: day
    - expect: {role: {bob: cop}}

- name: the macho cop can't be healed
  rules: wolves
  seats: {ann: mafia, bob: macho_cop, cat: doctor, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!heal bob"
    - ann: "!kill bob"
    - until: day
    - expect: {dead: [bob]}

- name: the strong-willed cop is neither blocked nor moved
  rules: wolves
  seats: {ann: burglar, bob: strong_willed_cop, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!block bob"
    - cat: "!swap ann dan"
    - bob: "!check ann"
    - until: day
    - expect: {told: {bob: {ann: mafia}}, heard: {bob: {not: "blocked"}}}

- name: the herbalist uses both potions in one night
  rules: wolves
  seats: {ann: mafia, bob: herbalist, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!heal cat"
    - ann: "!kill cat"
    - expect: {phase: night}
    - bob: "!kill dan"
    - expect: {phase: day, dead: [dan]}

- name: the governor's reprieve holds for the day
  rules: wolves
  seats: {ann: mafia, bob: governor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - bob: "!reprieve cat"
    - ann dan eve fay: "!vote cat"
    - expect: {phase: night, dead: []}
    - until: day
    - ann dan eve fay: "!vote cat"
    - expect: {dead: [cat]}

- name: two votes hang the raven's target
  rules: wolves
  seats: {ann: mafia, bob: raven, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!croak cat"
    - until: day
    - dan eve: "!vote cat"
    - expect: {dead: [cat]}

- name: the fox learns of a wolf among three, but not of how many
  rules: wolves
  seats: {ann: mafia, bob: mafia, cat: fox, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!sniff dan eve fay"
    - until: day
    - expect: {heard: {cat: "nobody is a wolf"}}
    - until: night
    - cat: "!sniff ann bob dan"
    - until: day
    - expect: {heard: {cat: "somebody is a wolf"}}

- name: the motion detector notices a visit either way, and the reporter only one who goes out
  rules: wolves
  seats: {ann: mafia, bob: motion_detector, cat: reporter, dan: doctor, eve: citizen, fay: citizen}
  play:
    - dan: "!heal eve"
    - bob: "!watch eve"
    - cat: "!track eve"
    - until: day
    - expect: {told: {bob: {eve: motion}, cat: {eve: no_motion}}}
    - until: night
    - dan: "!heal eve"
    - bob: "!watch fay"
    - cat: "!track dan"
    - until: day
    - expect: {told: {bob: {fay: no_motion}, cat: {dan: motion}}}

- name: the medium talks with the dead, at night alone
  rules: wolves
  seats: {ann: mafia, bob: medium, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill cat"
    - private: {bob: "a word by daylight"}
    - until: night
    - private: {bob: "who did it to you"}
    - private: {cat: "something with teeth"}
    - expect: {heard: {bob: "something with teeth", cat: "who did it", dan: {not: "something with teeth"}}}
    - expect: {heard: {cat: {not: "by daylight"}}}

- name: the little girl overhears the wolves, unsigned
  rules: wolves
  seats: {ann: mafia, bob: mafia, cat: little_girl, dan: citizen, eve: citizen, fay: citizen}
  play:
    - private: {ann: "the miller looks plump"}
    - expect: {heard: {cat: "looks plump", dan: {not: "looks plump"}}}
    - expect: {heard: {bob: "ann: the miller", cat: {not: "ann: the miller"}}}

- name: the scapegoat dies of a tied vote
  rules: blitz
  seats: {ann: mafia, bob: scapegoat, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: vote
    - ann bob: "!vote cat"
    - cat dan: "!vote ann"
    - until: night
    - expect: {dead: [bob]}

- name: the CPR doctor saves the attacked, and kills the merely visited
  rules: wolves
  seats: {ann: mafia, bob: cpr_doctor, cat: cop, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!shock dan"
    - ann: "!kill dan"
    - until: day
    - expect: {dead: []}
    - until: night
    - bob: "!shock dan"
    - cat: "!check dan"
    - until: day
    - expect: {dead: [dan]}

- name: the bear and the crier are heard by all
  rules: wolves
  seats: {ann: mafia, bob: bear_tamer, cat: mafia, dan: crier, eve: citizen, fay: citizen}
  play:
    - dan: "!cry lock your doors"
    - until: day
    - expect: {heard: {bob: {not: "A count"}}}

- name: the witch keeps her potion until she uses it on the wolves' victim
  rules: wolves
  seats: {ann: mafia, bob: potion_witch, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: day
    - until: night
    - bob: "!pass"
    - ann: "!kill cat"
    - expect: {phase: reaction}
    - bob: "!pass"
    - expect: {dead: [cat]}
    - until: night
    - bob: "!kill eve"
    - ann: "!kill bob"
    - refused: {bob: "!save eve"}
    - bob: "!save bob"
    - expect: {dead: [cat, eve]}
    - until: night
    - ann: "!kill dan"
    - expect: {phase: day, dead: [cat, dan, eve]}

- name: the tanner wins by being eaten
  rules: wolves
  seats: {ann: mafia, bob: tanner, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - expect: {winner: tanner, winners: [bob]}

- name: the tanner wins by being hanged
  rules: wolves
  seats: {ann: mafia, bob: tanner, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - ann cat dan eve: "!vote bob"
    - expect: {winner: tanner, winners: [bob]}

- name: the monster takes the town's win
  rules: wolves
  seats: {ann: mafia, bob: monster, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - bob cat dan eve: "!vote ann"
    - expect: {winner: monster, winners: [bob]}

- name: a dead monster takes nothing
  rules: wolves
  seats: {ann: mafia, bob: monster, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - cat dan eve: "!vote ann"
    - expect: {winner: town}

- name: a vest waits for an attack, and stops one
  rules: wolves
  seats: {ann: mafia, bob: armourer, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!equip cat"
    - until: day
    - until: night
    - ann: "!kill cat"
    - expect: {phase: day, dead: []}
    - until: night
    - ann: "!kill cat"
    - expect: {dead: [cat]}

- name: the poison doctor cures poison, and stops no shot
  rules: wolves
  seats: {ann: poisoner, bob: poison_doctor, cat: citizen, dan: mafia, eve: citizen, fay: citizen}
  play:
    - ann: "!poison cat"
    - until: day
    - until: night
    - bob: "!heal cat"
    - until: day
    - expect: {dead: []}
    - until: night
    - bob: "!heal cat"
    - dan: "!kill cat"
    - until: day
    - expect: {dead: [cat]}

- name: the plaguebearer turns once all are infected
  rules: wolves
  seats: {ann: plaguebearer, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!infect bob cat"
    - expect: {role: {ann: plaguebearer}}
    - until: night
    - ann: "!infect dan eve"
    - expect: {role: {ann: maniac}}

- name: a shot at the nexus hits another
  rules: wolves
  seats: {ann: citizen, bob: nexus, cat: mafia, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!kill bob"
    - expect: {dead: [ann]}

- name: the dullahan gets two different names
  rules: wolves
  seats: {ann: mafia, bob: dullahan, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - expect: {told: {bob: {ann: listed, cat: listed, dan: null}}}

- name: the town can't vote on the day after the princess is hanged
  rules: wolves
  seats: {ann: mafia, bob: beloved_princess, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: day
    - ann cat dan eve: "!vote bob"
    - until: day
    - refused: {cat: "!vote ann"}
    - until: night
    - until: day
    - cat: "!vote ann"

- name: a lucky one lives if the roll comes true
  rules: wolves
  luck: always
  seats: {ann: mafia, bob: lucky, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - expect: {phase: day, dead: []}

- name: a lucky one dies if it doesn't
  rules: wolves
  seats: {ann: mafia, bob: lucky, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!kill bob"
    - expect: {dead: [bob]}

- name: the empowered can't be blocked that night
  rules: wolves
  seats: {ann: burglar, bob: empowerer, cat: cop, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!block cat"
    - bob: "!empower cat"
    - cat: "!check ann"
    - until: day
    - expect: {told: {cat: {ann: mafia}}}

- name: a tracker sees the sleepwalker's visit
  rules: wolves
  seats: {ann: mafia, bob: sleepwalker, cat: tracker, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!track bob"
    - until: day
    - expect: {told: {cat: {bob: ann}}}
