- name: two swaps work in seat order, each on the targets as the other left them
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!swap eve fay"
    - bob: "!swap dan eve"
    - ann: "!kill dan"
    - expect: {phase: day, dead: [fay]}

- name: a redirection can't be blocked, and the moved shot hits the shooter's own family
  rules: forum
  seats: {ann: burglar, bob: bus_driver, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!swap cat dan"
    - ann: "!block bob"
    - ann cat: "!kill dan"
    - expect: {phase: day, dead: [cat]}

- name: a redirection can't be hidden from, and isn't redirected itself
  rules: forum
  seats: {ann: mafia, bob: witch, cat: commuter, dan: bus_driver, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!hide"
    - dan: "!swap cat eve"
    - bob: "!control dan fay"
    - ann: "!kill cat"
    - expect: {phase: day, dead: [eve]}

- name: the witch can turn an order on its own giver, but never on herself
  rules: forum
  seats: {ann: mafia, bob: witch, cat: vigilante, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - refused: {bob: "!control cat bob"}
    - bob: "!control cat cat"
    - cat: "!kill ann"
    - until: day
    - expect: {dead: [cat]}

- name: the witch doesn't move the shot of a mafioso who isn't the shooter
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!control bob eve"
    - ann bob: "!kill dan"
    - expect: {phase: day, dead: [dan]}

- name: the family chooses by the names that were typed, before the witch moves one
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: mafia, dan: witch, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - dan: "!control bob eve"
    - ann: "!kill eve"
    - bob cat: "!kill fay"
    - expect: {phase: day, dead: [eve]}

- name: a moved track keeps its name, and it is the new target who is visited
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: tracker, dan: watcher, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!swap ann eve"
    - cat: "!track eve"
    - dan: "!watch fay"
    - ann: "!kill fay"
    - expect: {phase: day, told: {cat: {eve: fay, ann: null}, dan: {fay: ann}}}

- name: an order with no target, or aimed at the dead, visits nobody and isn't moved
  rules: forum
  seats: {ann: mafia, bob: lightning_rod, cat: resurrector, dan: tracker, eve: veteran, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann bob cat dan eve: "!vote ida"
    - bob: "!attract"
    - cat: "!revive ida"
    - eve: "!alert"
    - dan: "!track cat"
    - until: day
    - expect: {dead: [], told: {dan: {cat: nobody}}}

- name: hiding beats a block, and a watcher's order on the commuter fails too
  rules: forum
  seats: {ann: burglar, bob: commuter, cat: watcher, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - bob: "!hide"
    - cat: "!watch bob"
    - ann: "!block bob"
    - ann: "!kill bob"
    - expect: {phase: day, dead: [], told: {cat: {bob: null}}}

- name: one who is turned away by a commuter has still visited him
  rules: forum
  seats: {ann: mafia, bob: commuter, cat: tracker, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - bob: "!hide"
    - cat: "!track ann"
    - ann: "!kill bob"
    - expect: {phase: day, dead: [], told: {cat: {ann: bob}}}

- name: a blocked player never reaches the gun owner, and a heal doesn't stop his counter-kill
  rules: forum
  seats: {ann: mafia, bob: gun_owner, cat: jailkeeper, dan: cop, eve: doctor, fay: tracker, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!keep dan"
    - dan: "!check bob"
    - fay: "!track bob"
    - eve: "!heal fay"
    - until: day
    - expect: {dead: [fay]}

- name: the gun owner kills an unseen visitor and a bus driver, whose swap still works
  rules: forum
  seats: {ann: shadow, bob: gun_owner, cat: bus_driver, dan: mafia, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!swap bob eve"
    - ann dan: "!kill eve"
    - expect: {phase: day, dead: [ann, bob, cat]}

- name: the strongman's shot passes a bodyguard, who kills nobody
  rules: forum
  seats: {ann: strongman, bob: bodyguard, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - bob: "!guard cat"
    - ann: "!kill cat"
    - expect: {phase: day, dead: [cat]}

- name: an alert stops the strongman, and so does a block
  rules: forum
  seats: {ann: strongman, bob: strongman, cat: veteran, dan: jailkeeper, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!alert"
    - ann bob: "!kill cat"
    - until: day
    - expect: {dead: [ann]}
    - until: night
    - dan: "!keep bob"
    - bob: "!kill eve"
    - until: day
    - expect: {dead: [ann]}

- name: the strongman shoots before the shadow, but only at the victim whom he named
  rules: forum
  seats: {ann: shadow, bob: strongman, cat: mafia, dan: watcher, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - dan: "!watch eve"
    - ann bob cat: "!kill eve"
    - expect: {phase: day, told: {dan: {eve: bob}}}
    - until: night
    - dan: "!watch fay"
    - ann cat: "!kill fay"
    - bob: "!kill gus"
    - expect: {phase: day, dead: [eve, fay], told: {dan: {fay: nobody}}}

- name: of several deputies the lowest seat succeeds an insane cop, whose death shows the truth
  rules: forum
  seats: {ann: mafia, bob: insane_cop, cat: deputy, dan: deputy, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!kill bob"
    - until: day
    - expect: {shown: {bob: insane_cop}, role: {cat: cop, dan: deputy}}

- name: a cop who quits is succeeded
  rules: forum
  seats: {ann: mafia, bob: cop, cat: deputy, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!killme"
    - expect: {role: {cat: cop}, phase: day}

- name: a departure can complete a majority
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob cat dan eve: "!vote fay"
    - hal: "!killme"
    - expect: {phase: night, dead: [fay, hal]}

- name: the loved never needs more votes than there are others
  rules: forum
  seats: {ann: mafia, bob: loved, cat: citizen}
  play:
    - ann cat: "!vote bob"
    - expect: {dead: [bob], winner: mafia}

- name: the gunslinger can end the game, and can't fire at night
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - refused: {bob: "!fire ann"}
    - until: day
    - bob: "!fire ann"
    - expect: {winner: town, shown: {ann: mafia}}

- name: one whom the gunslinger kills may still take revenge, and the day then goes on
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: inspector, dan: mafia, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!fire cat"
    - expect: {phase: reaction}
    - cat: "!kill ann"
    - expect: {phase: day, dead: [ann, cat]}

- name: the resurrector's work outlives him, and restores no spare life
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: bulletproof, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - ann: "!kill cat"
    - until: day
    - until: night
    - ann: "!kill cat"
    - until: day
    - until: night
    - bob: "!revive cat"
    - ann: "!kill bob"
    - expect: {phase: day, dead: [bob]}
    - until: night
    - ann: "!kill cat"
    - expect: {phase: day, dead: [bob, cat]}

- name: neither one who quit nor a hidden death can be revived, and a hidden role can't be remembered
  rules: forum
  seats: {ann: janitor, bob: resurrector, cat: amnesiac, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ida: "!killme"
    - until: night
    - ann: "!clean hal"
    - ann: "!kill hal"
    - until: day
    - expect: {shown: {hal: null}}
    - until: night
    - refused: {bob: "!revive ida"}
    - refused: {bob: "!revive hal"}
    - refused: {cat: "!remember hal"}
    - cat: "!remember ida"

- name: a revival undoes no succession, and death clears a dousing
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: cop, dan: deputy, eve: arsonist, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - eve: "!douse cat"
    - ann: "!kill cat"
    - until: day
    - until: night
    - bob: "!revive cat"
    - until: day
    - expect: {dead: [], role: {cat: cop, dan: cop}}
    - until: night
    - eve: "!ignite"
    - until: day
    - expect: {dead: []}

- name: the janitor spends a charge in vain, and hides no later death
  rules: forum
  seats: {ann: janitor, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!clean bob"
    - ann: "!kill cat"
    - expect: {shown: {cat: citizen}, told: {ann: {bob: null}}}
    - ann dan eve fay: "!vote bob"
    - expect: {shown: {bob: citizen}, told: {ann: {bob: null}}}

- name: an amnesiac who is killed remembers nothing
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!remember cat"
    - ann: "!kill bob"
    - expect: {phase: day, shown: {bob: amnesiac}, role: {bob: amnesiac}}

- name: the amnesiac joins a dead mafioso's family, and is told a miller's role as the miller was
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: mafia, dan: miller, eve: amnesiac, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - dan: "!killme"
    - bob eve fay gus hal: "!vote cat"
    - bob: "!remember cat"
    - eve: "!remember dan"
    - until: day
    - expect: {role: {bob: mafia, eve: miller}, told: {ann: {bob: mafia}, bob: {ann: mafia}, eve: {eve: citizen}}}

- name: remembering an executioner gives a jester
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: executioner, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!remember cat"
    - until: day
    - expect: {role: {bob: jester}}

- name: the executioner becomes a jester if his target quits
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - cat: "!killme"
    - expect: {role: {bob: jester}}

- name: a dead executioner doesn't win by a later hanging
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!kill bob"
    - dan eve fay gus: "!vote cat"
    - until: day
    - dan eve fay gus: "!vote ann"
    - expect: {winner: town, winners: [cat, dan, eve, fay, gus, hal]}

- name: a hanged jester doesn't win a draw
  rules: forum
  seats: {ann: mafia, bob: jester, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - cat dan eve fay: "!vote bob"
    - until: over
    - expect: {winner: draw, winners: []}

- name: a dead witch doesn't share the mafia's win
  rules: forum
  seats: {ann: mafia, bob: witch, cat: citizen, dan: citizen}
  play:
    - until: night
    - ann: "!kill bob"
    - until: day
    - ann cat: "!vote dan"
    - expect: {winner: mafia, winners: [ann]}

- name: the cult can't recruit a mafioso, a loner or one with a goal
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: arsonist, dan: jester, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!recruit ann"
    - until: day
    - ann bob cat eve fay: "!vote ida"
    - bob: "!recruit cat"
    - until: day
    - until: night
    - bob: "!recruit dan"
    - until: day
    - expect: {role: {ann: mafia, cat: arsonist, dan: jester}}

- name: a leader who is killed recruits nobody
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - bob: "!recruit cat"
    - ann: "!kill bob"
    - expect: {phase: day, role: {cat: citizen}}

- name: a recruit meets the cult, and a side check gives cult
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: commissar, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!recruit dan"
    - cat: "!check bob"
    - until: day
    - expect: {told: {dan: {bob: cult_leader, dan: cultist}, bob: {dan: cultist}, cat: {bob: cult, dan: null}}}

- name: a family and a cult of one size don't win
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: cultist, dan: mafia, eve: citizen}
  play:
    - ann bob cat: "!vote eve"
    - expect: {winner: null, phase: night}

- name: one arsonist lights what another doused, that very night too
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: arsonist, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!douse dan"
    - until: day
    - until: night
    - bob: "!douse eve"
    - cat: "!ignite"
    - until: day
    - expect: {dead: [dan, eve]}
