- name: a trap outlives its owner
  rules: workshop
  seats: {ann: mafia, bob: nail, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!trap cat"
    - ann: "!kill bob"
    - until: night
    - ann: "!kill cat"
    - until: vote
    - expect: {dead: [bob]}

- name: a trap ignores its owner's own visit
  rules: workshop
  seats: {ann: mafia, bob: nail, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!trap cat"
    - until: vote
    - until: night
    - bob: "!block cat"
    - cat: "!kill dan"
    - ann: "!kill cat"
    - expect: {dead: []}

- name: a trap catches only the first visitor, by step and then by seat
  rules: workshop
  seats: {ann: mafia, bob: nail, cat: level, dan: level, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!trap eve"
    - dan cat: "!check eve"
    - ann: "!kill eve"
    - expect: {dead: [eve], told: {cat: {eve: null}, dan: {eve: town}}}

- name: a blocked player springs no trap
  rules: workshop
  seats: {ann: nail_gun, bob: nail, cat: level, dan: drill, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!trap eve"
    - ann: "!block cat"
    - cat: "!check eve"
    - dan: "!kill eve"
    - until: vote
    - expect: {dead: []}

- name: a trap that stops the shooter stops the shot
  rules: workshop
  seats: {ann: mafia, bob: mafia, cat: nail, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!trap dan"
    - ann bob: "!kill dan"
    - expect: {phase: vote, dead: []}

- name: a player who is stopped at the target has visited it
  rules: workshop
  seats: {ann: mafia, bob: nail, cat: level, dan: tape, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!trap eve"
    - cat: "!check eve"
    - dan: "!track cat"
    - until: vote
    - expect: {told: {dan: {cat: eve}}}

- name: a trapped visitor makes the saw a heal
  rules: workshop
  seats: {ann: nail_gun, bob: level, cat: saw, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!trap eve"
    - cat: "!saw eve"
    - bob: "!check eve"
    - until: vote
    - expect: {dead: []}

- name: a blocked player doesn't make the saw a heal
  rules: workshop
  seats: {ann: nail_gun, bob: level, cat: saw, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block bob"
    - cat: "!saw eve"
    - bob: "!check eve"
    - until: vote
    - expect: {dead: [eve]}

- name: the saw heals the family's victim
  rules: workshop
  seats: {ann: mafia, bob: saw, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!saw cat"
    - expect: {phase: vote, dead: []}

- name: the saw's kill is an attack, which Billy survives
  rules: workshop
  seats: {ann: mafia, bob: saw, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!saw cat"
    - until: vote
    - expect: {dead: []}

- name: a player whom Billy kills doesn't carry out a later kill
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!kill cat"
    - cat: "!kill dan"
    - ann: "!pass"
    - expect: {dead: [cat]}

- name: a shooter whom Billy kills doesn't shoot
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!kill ann"
    - ann: "!kill dan"
    - cat: "!pass"
    - expect: {dead: [ann]}

- name: the drill and the family shot are simultaneous
  rules: workshop
  seats: {ann: mafia, bob: drill, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!kill bob"
    - bob: "!kill ann"
    - cat: "!pass"
    - expect: {dead: [ann, bob]}

- name: a heal saves from the croc, which still stops
  rules: workshop
  seats: {ann: welder, bob: mafia, cat: level, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!croc bob"
    - cat: "!check bob"
    - dan: "!heal cat"
    - until: vote
    - expect: {dead: [], told: {cat: {bob: null}}}

- name: a croc takes one of Billy's lives
  rules: workshop
  seats: {ann: welder, bob: mafia, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!croc bob"
    - cat: "!kill bob"
    - until: vote
    - expect: {dead: []}
    - until: night
    - ann: "!kill cat"
    - until: vote
    - expect: {dead: [cat]}

- name: two attacks in one night take both of Billy's lives
  rules: workshop
  seats: {ann: mafia, bob: drill, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob: "!kill cat"
    - until: vote
    - expect: {dead: [cat]}

- name: a heal comes before Billy's spare life
  rules: workshop
  seats: {ann: welder, bob: drill, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!heal cat"
    - bob: "!kill cat"
    - until: vote
    - until: night
    - bob: "!kill cat"
    - until: vote
    - expect: {dead: []}

- name: the glove comes before Billy's spare life, and stops every attack
  rules: workshop
  seats: {ann: mafia, bob: drill, cat: billy, dan: glove, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob: "!kill cat"
    - dan: "!guard cat"
    - until: vote
    - expect: {dead: [dan]}
    - until: night
    - ann: "!kill cat"
    - until: vote
    - expect: {dead: [dan]}

- name: a heal comes before the glove
  rules: workshop
  seats: {ann: welder, bob: drill, cat: glove, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!heal dan"
    - bob: "!kill dan"
    - cat: "!guard dan"
    - until: vote
    - expect: {dead: []}

- name: a tame croc that nobody visits blocks the teammate too
  rules: workshop
  seats: {ann: welder, bob: mafia, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!croc bob tame"
    - bob: "!kill cat"
    - until: vote
    - expect: {dead: []}

- name: a croc on an outsider whom nobody visits doesn't block him
  rules: workshop
  seats: {ann: welder, bob: drill, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!croc bob"
    - bob: "!kill cat"
    - until: vote
    - expect: {dead: [cat]}

- name: the night doesn't wait for the extra kill, which is voted like the shot
  rules: workshop
  seats: {ann: mafia, bob: mafia, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!shoot dan"
    - bob cat: "!shoot eve"
    - ann bob cat: "!kill fay"
    - expect: {phase: vote, dead: [eve, fay]}

- name: a trap doesn't spend the extra kill, and a heal does
  rules: workshop
  seats: {ann: mafia, bob: nail, cat: saw, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!trap dan"
    - ann: "!shoot dan"
    - until: vote
    - until: night
    - ann: "!shoot dan"
    - cat: "!saw dan"
    - until: vote
    - expect: {dead: []}
    - until: night
    - refused: {ann: "!shoot dan"}

- name: the extra kill's charge belongs to the whole family
  rules: workshop
  seats: {ann: mafia, bob: mafia, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - refused: {ann: "!shoot bob"}
    - ann: "!shoot dan"
    - until: vote
    - until: night
    - refused: {bob: "!shoot eve"}

- name: a prisoner's own order works, and he may be executed through a heal
  rules: workshop
  seats: {ann: welder, bob: hammer, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!heal cat"
    - bob: "!cage cat"
    - cat: "!kill dan"
    - ann: "!pass"
    - refused: {bob: "!execute eve"}
    - bob: "!execute cat"
    - expect: {dead: [cat, dan]}

- name: an execution takes both of Billy's lives
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!cage cat"
    - ann cat: "!pass"
    - bob: "!execute cat"
    - expect: {dead: [cat]}

- name: a spared prisoner keeps his spare life
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!cage cat"
    - ann: "!kill cat"
    - cat: "!pass"
    - bob: "!spare"
    - until: night
    - ann: "!kill cat"
    - until: vote
    - expect: {dead: []}

- name: a blocked cage wakes nobody
  rules: workshop
  seats: {ann: nail_gun, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block bob"
    - bob: "!cage cat"
    - ann: "!kill cat"
    - expect: {phase: vote, dead: [cat]}

- name: a hammer who is shot that night still decides
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: mafia, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!cage ann"
    - ann: "!kill bob"
    - cat: "!pass"
    - bob: "!execute ann"
    - expect: {dead: [ann, bob]}

- name: a prisoner who leaves ends the wait
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!cage cat"
    - ann: "!pass"
    - cat: "!killme"
    - expect: {phase: vote, dead: [cat]}

- name: an owner who leaves spares his prisoner
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!cage cat"
    - ann: "!kill cat"
    - bob: "!killme"
    - expect: {phase: vote, dead: [bob]}

- name: the sledgehammer gets nothing from a mafioso who dies after the hammer
  rules: workshop
  seats: {ann: sledgehammer, bob: hammer, cat: welder, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!killme"
    - cat: "!killme"
    - refused: {ann: "!heal dan"}
    - refused: {ann: "!cage dan"}

- name: the sledgehammer inherits from the first dead mafioso only
  rules: workshop
  seats: {ann: sledgehammer, bob: hammer, cat: welder, dan: nail_gun, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen, jon: citizen}
  play:
    - dan: "!killme"
    - cat: "!killme"
    - bob: "!killme"
    - refused: {ann: "!heal eve"}
    - ann: "!block eve"

- name: a doubled kill hits both targets for one charge
  rules: workshop
  seats: {ann: chainsaw, bob: drill, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double bob dan"
    - bob: "!kill cat"
    - ann: "!pass"
    - expect: {dead: [cat, dan]}
    - until: night
    - bob: "!kill eve"

- name: a doubled heal saves both targets
  rules: workshop
  seats: {ann: welder, bob: axe, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!double ann eve"
    - ann: "!heal dan"
    - ann: "!kill dan"
    - cat: "!kill eve"
    - expect: {phase: vote, dead: []}

- name: a doubled block stops both targets
  rules: workshop
  seats: {ann: chainsaw, bob: nail, cat: drill, dan: level, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double bob dan"
    - bob: "!block cat"
    - cat: "!kill eve"
    - dan: "!check ann"
    - ann: "!pass"
    - expect: {dead: [], told: {dan: {ann: null}}}

- name: a doubled trap lies on both targets
  rules: workshop
  seats: {ann: chainsaw, bob: nail, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double bob eve"
    - bob: "!trap dan"
    - cat: "!kill dan"
    - ann: "!kill eve"
    - expect: {phase: vote, dead: []}

- name: a doubled saw is decided for each target
  rules: workshop
  seats: {ann: chainsaw, bob: saw, cat: level, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double bob eve"
    - bob: "!saw dan"
    - cat: "!check dan"
    - ann: "!pass"
    - expect: {dead: [eve]}

- name: the family shot is not doubled
  rules: workshop
  seats: {ann: mafia, bob: axe, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!double ann dan"
    - ann: "!kill cat"
    - expect: {dead: [cat]}
    - refused: {ann: "!vote bob"}

- name: a blocked doubler doubles nothing and takes no vote
  rules: workshop
  seats: {ann: nail_gun, bob: axe, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block bob"
    - bob: "!double cat eve"
    - cat: "!kill dan"
    - ann: "!pass"
    - expect: {dead: [dan]}
    - cat: "!vote ann"

- name: a blocked ability is not doubled
  rules: workshop
  seats: {ann: nail_gun, bob: axe, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block cat"
    - bob: "!double cat eve"
    - cat: "!kill dan"
    - ann: "!pass"
    - expect: {phase: vote, dead: []}

- name: a shield stops a block, though the block moves first
  rules: workshop
  seats: {ann: nail_gun, bob: hard_hat, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block cat"
    - bob: "!shield cat"
    - cat: "!kill dan"
    - ann: "!pass"
    - expect: {dead: [dan]}

- name: a shield stops a heal, so the kill goes through
  rules: workshop
  seats: {ann: welder, bob: hard_hat, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!heal dan"
    - bob: "!shield dan"
    - cat: "!kill dan"
    - ann: "!pass"
    - expect: {dead: [dan]}

- name: a shield stops a cage
  rules: workshop
  seats: {ann: sledgehammer, bob: hard_hat, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!cage cat"
    - bob: "!shield cat"
    - ann: "!pass"
    - expect: {phase: vote}

- name: a block on the hard hat stops the shield
  rules: workshop
  seats: {ann: nail_gun, bob: hard_hat, cat: level, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!block bob"
    - bob: "!shield dan"
    - cat: "!check dan"
    - ann: "!pass"
    - expect: {told: {cat: {dan: town}}}

- name: the hard hat gains nothing once the mirror is dead
  rules: workshop
  seats: {ann: nail_gun, bob: hard_hat, cat: nail, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat: "!killme"
    - ann: "!block dan"
    - bob: "!shield dan"
    - ann: "!pass"
    - until: night
    - refused: {bob: "!block ann"}

- name: a pardon lasts for the next day only
  rules: workshop
  seats: {ann: mafia, bob: jigsaw, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!pardon cat"
    - until: vote
    - until: night
    - until: vote
    - dan eve: "!vote cat"
    - until: night
    - expect: {dead: [cat]}

- name: a cursed player can't kill someone who voted against them, or whose death would end the game
  rules: workshop
  seats: {ann: mafia, bob: jigsaw, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!curse cat"
    - until: vote
    - dan eve: "!vote cat"
    - wait: 181
    - expect: {phase: reaction}
    - refused: {cat: "!kill dan"}
    - cat: "!kill fay"
    - expect: {dead: [cat, fay]}

- name: a curse does nothing on a critical round
  rules: workshop
  seats: {ann: mafia, bob: jigsaw, cat: citizen, dan: citizen}
  play:
    - bob: "!curse cat"
    - until: vote
    - bob dan: "!vote cat"
    - wait: 181
    - expect: {phase: night, dead: [cat]}

- name: a lead of three is not a critical round
  rules: workshop
  seats: {ann: mafia, bob: jigsaw, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!pardon cat"
    - until: vote
    - bob dan: "!vote cat"
    - wait: 181
    - expect: {phase: night, dead: []}

- name: a vote can be changed, and needs more than the votes for nobody
  rules: workshop
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: vote
    - bob cat: "!vote ann"
    - dan: "!night"
    - eve: "!vote ann"
    - eve: "!night"
    - wait: 181
    - expect: {phase: night, dead: []}

- name: a drawn throw is replayed, and after nine throws a coin decides
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!tie cat dan"
    - ann: "!pass"
    - until: duel
    - cat dan: "!rock"
    - cat dan: "!rock"
    - cat dan: "!rock"
    - cat dan: "!paper"
    - cat dan: "!paper"
    - cat dan: "!paper"
    - cat dan: "!scissors"
    - cat dan: "!scissors"
    - expect: {phase: duel}
    - cat dan: "!scissors"
    - expect: {phase: vote}

- name: only the tied pair throw, and two missed throws lose the duel
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!tie cat dan"
    - ann: "!pass"
    - until: duel
    - refused: {eve: "!rock"}
    - cat: "!rock"
    - wait: 20
    - cat: "!rock"
    - wait: 20
    - expect: {phase: vote, dead: [dan]}

- name: a duel ends when one of the pair leaves
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!tie cat dan"
    - ann: "!pass"
    - until: duel
    - cat: "!killme"
    - expect: {phase: vote, dead: [cat]}

- name: a tie needs two different players other than Billy
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - refused: {bob: "!tie cat cat"}
    - refused: {bob: "!tie bob cat"}
    - refused: {bob: "!tie cat"}

- name: a trap on either target stops a tie
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: nail, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!tie dan eve"
    - cat: "!trap eve"
    - ann: "!pass"
    - expect: {phase: vote, dead: []}
    - until: night
    - bob: "!tie dan eve"

- name: the saw heals a tied player, since Billy visits both
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: saw, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!tie dan eve"
    - cat: "!saw eve"
    - ann: "!pass"
    - expect: {phase: vote, dead: []}

- name: a tie that is off spends no charge and starts no cooldown
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!tie cat dan"
    - ann: "!kill cat"
    - expect: {phase: reaction}
    - refused: {bob: "!kill eve"}
    - wait: 31
    - expect: {dead: [cat]}
    - until: night
    - bob: "!tie dan eve"

- name: Billy wins with one other player once the mafia are gone
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen}
  play:
    - bob: "!kill ann"
    - ann: "!pass"
    - expect: {winner: null}
    - cat: "!killme"
    - expect: {winner: billy}

- name: the tape sees a doubler visit only the first target, and the torch doesn't see itself
  rules: workshop
  seats: {ann: chainsaw, bob: tape, cat: torch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double dan eve"
    - bob: "!track ann"
    - cat: "!watch eve"
    - ann: "!pass"
    - expect: {told: {bob: {ann: dan}, cat: {eve: nobody}}}

- name: a sledgehammer who has inherited doubling can't be doubled
  rules: workshop
  seats: {ann: sledgehammer, bob: hammer, cat: chainsaw, dan: axe, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen, jon: citizen}
  play:
    - cat bob: "!killme"
    - dan: "!double ann eve"
    - until: vote
    - ann: "!vote dan"

- name: a doubled trap stays on each target until it catches a visitor there
  rules: workshop
  seats: {ann: chainsaw, bob: nail, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob eve"
    - bob: "!trap dan"
    - ann: "!kill eve"
    - cat: "!pass"
    - until: night
    - cat: "!kill dan"
    - ann: "!kill eve"
    - until: vote
    - expect: {dead: [eve]}

- name: a new trap replaces both halves of a doubled one
  rules: workshop
  seats: {ann: chainsaw, bob: nail, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob eve"
    - bob: "!trap dan"
    - until: vote
    - until: night
    - bob: "!trap fay"
    - cat: "!kill dan"
    - ann: "!kill eve"
    - until: vote
    - expect: {dead: [dan, eve]}

- name: the glove dies in place of the duel's loser
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: glove, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!tie dan eve"
    - cat: "!guard dan"
    - ann: "!pass"
    - eve: "!rock"
    - wait: 20
    - eve: "!rock"
    - wait: 20
    - expect: {phase: vote, dead: [cat]}

- name: a glove who was killed that night can't die again for the duel's loser
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: glove, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!tie dan eve"
    - cat: "!guard dan"
    - ann: "!kill cat"
    - eve: "!rock"
    - wait: 20
    - eve: "!rock"
    - wait: 20
    - expect: {phase: vote, dead: [cat, dan]}

- name: with a duel timer of 0 a coin decides at once
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  set: {duel: 0}
  play:
    - bob: "!tie cat dan"
    - ann: "!pass"
    - expect: {phase: vote, dead: [cat]}

- name: with a duel timer of 0 there is still no duel if one of the pair has died
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: glove, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  set: {duel: 0}
  play:
    - bob: "!tie cat dan"
    - dan: "!guard eve"
    - ann: "!kill eve"
    - expect: {phase: vote, dead: [dan]}

- name: with a reaction timer of 0 a prisoner is spared
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  set: {reaction: 0}
  play:
    - bob: "!cage cat"
    - ann: "!kill cat"
    - expect: {phase: vote, dead: []}

- name: an owner with two prisoners is refused if he names both
  rules: workshop
  seats: {ann: chainsaw, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob dan"
    - bob: "!cage cat"
    - ann: "!pass"
    - refused: {bob: "!execute cat dan"}
    - refused: {bob: "!execute 3 4"}
    - bob: "!spare"
    - expect: {phase: vote, dead: []}

- name: a doubled check gives both results
  rules: workshop
  seats: {ann: chainsaw, bob: level, cat: billy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double bob cat"
    - bob: "!check dan"
    - until: vote
    - expect: {told: {bob: {cat: loner, dan: town}}}

- name: a doubled pardon covers both targets
  rules: workshop
  seats: {ann: chainsaw, bob: jigsaw, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob dan"
    - bob: "!pardon cat"
    - until: vote
    - eve fay: "!vote dan"
    - until: night
    - expect: {dead: []}

- name: a doubled glove guards both targets, and dies once
  rules: workshop
  seats: {ann: chainsaw, bob: glove, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob eve"
    - bob: "!guard dan"
    - ann: "!kill dan"
    - cat: "!kill eve"
    - expect: {dead: [bob]}

- name: a doubled shield covers both targets
  rules: workshop
  seats: {ann: chainsaw, bob: hard_hat, cat: level, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob eve"
    - bob: "!shield dan"
    - cat: "!check eve"
    - until: vote
    - expect: {told: {cat: {eve: null}}}

- name: a doubled croc lies on both targets
  rules: workshop
  seats: {ann: welder, bob: axe, cat: mafia, dan: level, eve: drill, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - bob: "!double ann cat"
    - ann: "!croc fay"
    - dan: "!check cat"
    - eve: "!kill fay"
    - until: vote
    - expect: {dead: [dan]}

- name: a doubled tape and torch each give two results
  rules: workshop
  seats: {ann: chainsaw, bob: tape, cat: torch, dan: axe, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen}
  play:
    - ann: "!double bob dan"
    - dan: "!double cat bob"
    - bob: "!track cat"
    - cat: "!watch eve"
    - until: vote
    - expect: {told: {bob: {cat: eve, dan: cat}, cat: {eve: nobody, bob: ann}}}

- name: a doubled player who gave no order still loses the vote, for one day
  rules: workshop
  seats: {ann: chainsaw, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!double bob cat"
    - until: vote
    - refused: {bob: "!vote ann"}
    - refused: {bob: "!night"}
    - until: night
    - until: vote
    - bob: "!vote ann"

- name: two traps laid on one target catch each other's owner, so both fail
  rules: workshop
  seats: {ann: nail_gun, bob: nail, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob: "!trap dan"
    - cat: "!kill dan"
    - until: vote
    - expect: {dead: [dan]}

- name: in a ring of a shield and a new trap the shield is earlier, and works
  rules: workshop
  seats: {ann: nail_gun, bob: hard_hat, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!trap dan"
    - bob: "!shield dan"
    - until: vote
    - until: night
    - cat: "!kill dan"
    - until: vote
    - expect: {dead: [dan]}

- name: an old trap catches the hard hat
  rules: workshop
  seats: {ann: nail_gun, bob: hard_hat, cat: level, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!trap dan"
    - until: vote
    - until: night
    - bob: "!shield dan"
    - cat: "!check dan"
    - until: vote
    - expect: {told: {cat: {dan: town}}}

- name: the sledgehammer inherits charges as they stand
  rules: workshop
  seats: {ann: sledgehammer, bob: hammer, cat: drill, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ivy: citizen, jon: citizen}
  set: {roles: {drill: {side: mafia, abilities: [{do: kill, command: hunt, charges: 2}]}}}
  play:
    - cat: "!hunt dan"
    - until: vote
    - cat bob: "!killme"
    - until: night
    - ann: "!hunt eve"
    - until: vote
    - until: night
    - refused: {ann: "!hunt fay"}
    - expect: {dead: [bob, cat, dan, eve]}

- name: a cooldown keeps an ability from use for so many nights
  rules: workshop
  seats: {ann: mafia, bob: level, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  set: {roles: {level: {abilities: [{do: check, cooldown: 1}]}}}
  play:
    - bob: "!check ann"
    - until: vote
    - until: night
    - refused: {bob: "!check cat"}
    - until: vote
    - until: night
    - bob: "!check ann"

- name: a pardon that would bring on the quiet draw does nothing
  rules: workshop
  seats: {ann: mafia, bob: jigsaw, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: vote
    - until: night
    - until: vote
    - until: night
    - bob: "!pardon cat"
    - until: vote
    - dan eve: "!vote cat"
    - until: night
    - expect: {phase: night, dead: [cat]}

- name: a lost vote that couldn't have changed the last hanging stays lost
  rules: workshop
  seats: {ann: mafia, bob: axe, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!double ann cat"
    - until: vote
    - bob cat dan eve fay: "!vote ann"
    - gus hal: "!vote bob"
    - expect: {winner: town}

- name: a doubled player keeps the vote on a day when one wrong hanging gives Billy the game
  rules: workshop
  seats: {ann: billy, bob: axe, cat: citizen}
  play:
    - bob: "!double cat ann"
    - until: vote
    - cat: "!vote ann"
