- name: a swap after the rod carries every order on from him
  rules: forum
  seats: {ann: mafia, bob: lightning_rod, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!attract"
    - cat: "!swap bob dan"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [dan]}

- name: a rod after the swap has the last word
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: lightning_rod, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!attract"
    - bob: "!swap cat dan"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [cat]}

- name: of two rods the higher seat gets the orders
  rules: forum
  seats: {ann: mafia, bob: lightning_rod, cat: lightning_rod, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat bob: "!attract"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [cat]}

- name: a witch after the rod takes one order away from him
  rules: forum
  seats: {ann: mafia, bob: lightning_rod, cat: witch, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!attract"
    - cat: "!control ann fay"
    - dan: "!heal fay"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [fay]}

- name: the rod draws heals, checks and watches, which keep their typed names
  rules: forum
  seats: {ann: mafia, bob: lightning_rod, cat: doctor, dan: cop, eve: watcher, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!attract"
    - cat: "!heal gus"
    - dan: "!check ann"
    - eve: "!watch hal"
    - ann: "!kill fay"
    - expect: {phase: day, dead: [], told: {dan: {ann: not_mafia, bob: null}, eve: {hal: "ann,cat,dan"}}}

- name: a block is drawn to the rod, and doesn't stop him
  rules: forum
  seats: {ann: burglar, bob: lightning_rod, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!attract"
    - ann: "!block cat"
    - ann: "!kill dan"
    - cat: "!check ann"
    - expect: {phase: day, dead: [bob], told: {cat: {ann: not_mafia}}}

- name: an order with two targets is moved by no redirection
  rules: forum
  seats: {ann: mafia, bob: lightning_rod, cat: piper, dan: witch, eve: bus_driver, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!attract"
    - cat: "!charm fay gus"
    - dan: "!control cat hal"
    - eve: "!swap fay ida"
    - until: day
    - expect: {told: {fay: {fay: charmed}, gus: {gus: charmed}, bob: {bob: lightning_rod}, hal: {hal: citizen}, ida: {ida: citizen}}}

- name: a swap after the witch moves her order on, even to herself
  rules: forum
  seats: {ann: mafia, bob: witch, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!control ann dan"
    - cat: "!swap dan bob"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [bob]}

- name: a witch after the swap sends the order just where she said
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!control ann dan"
    - bob: "!swap dan fay"
    - ann: "!kill eve"
    - expect: {phase: day, dead: [dan]}

- name: the witch moves both the block and the shot of a burglar
  rules: forum
  seats: {ann: burglar, bob: witch, cat: cop, dan: cop, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!control ann eve"
    - ann: "!block cat"
    - ann: "!kill dan"
    - cat dan: "!check ann"
    - expect: {phase: day, dead: [eve], told: {cat: {ann: mafia}, dan: {ann: mafia}}}

- name: the witch moves the shot of one who is the shooter only because of a block
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: witch, dan: jailkeeper, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!control bob fay"
    - dan: "!keep ann"
    - ann bob: "!kill eve"
    - expect: {phase: day, dead: [fay]}

- name: the witch loses the shot if her puppet is blocked
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: witch, dan: jailkeeper, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!control ann fay"
    - dan: "!keep ann"
    - ann bob: "!kill eve"
    - expect: {phase: day, dead: [eve]}

- name: the witch moves a strongman's shot, which still ignores a heal
  rules: forum
  seats: {ann: mafia, bob: strongman, cat: witch, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!control bob fay"
    - dan: "!heal fay"
    - ann bob: "!kill eve"
    - expect: {phase: day, dead: [fay]}

- name: the witch gives no order to one who passed, and can't control herself
  rules: forum
  seats: {ann: mafia, bob: witch, cat: vigilante, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - refused: {bob: "!control bob cat"}
    - bob: "!control cat ann"
    - until: day
    - expect: {dead: []}

- name: the witch sends a visitor to the veteran, and stays out of it
  rules: forum
  seats: {ann: mafia, bob: witch, cat: cop, dan: veteran, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!control cat dan"
    - cat: "!check ann"
    - dan: "!alert"
    - until: day
    - expect: {dead: [cat]}

- name: a witch who dies on the veteran's doorstep has moved nothing of his
  rules: forum
  seats: {ann: mafia, bob: witch, cat: veteran, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!control cat dan"
    - cat: "!alert"
    - ann: "!kill cat"
    - expect: {dead: [ann, bob]}

- name: a moved heal works on the doctor himself
  rules: forum
  seats: {ann: mafia, bob: doctor, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!control bob bob"
    - bob: "!heal dan"
    - ann: "!kill bob"
    - expect: {phase: day, dead: []}

- name: a moved shot kills the shooter himself
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!swap ann dan"
    - ann: "!kill dan"
    - expect: {dead: [ann], winner: town}

- name: a moved check of oneself is reported under the typed name
  rules: forum
  seats: {ann: mafia, bob: cop, cat: bus_driver, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!check ann"
    - cat: "!swap ann bob"
    - until: day
    - expect: {told: {bob: {ann: not_mafia, bob: cop}}}

- name: an arsonist who was made to douse himself burns with the rest
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!douse dan"
    - cat: "!control bob bob"
    - until: day
    - until: night
    - bob: "!ignite"
    - until: day
    - expect: {dead: [bob]}

- name: a kept bus driver still swaps and visits, and is healed
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: jailkeeper, dan: tracker, eve: vigilante, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!swap gus fay"
    - cat: "!keep bob"
    - dan: "!track bob"
    - eve: "!kill bob"
    - ann: "!kill fay"
    - expect: {phase: day, dead: [gus], told: {dan: {bob: gus}}}

- name: the bus driver needs two different players
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - refused: {bob: "!swap cat cat"}
    - refused: {bob: "!swap cat"}
    - refused: {bob: "!swap cat 3"}

- name: a watcher sees the bus driver at either stop, and the witch only at her puppet's
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: witch, dan: watcher, eve: watcher, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!swap fay gus"
    - cat: "!control ida hal"
    - dan: "!watch fay"
    - eve: "!watch hal"
    - until: day
    - expect: {told: {dan: {fay: bob}, eve: {hal: nobody}}}

- name: a watcher names a double visitor once, and another watcher, but no blocked player
  rules: forum
  seats: {ann: burglar, bob: watcher, cat: watcher, dan: cop, eve: jailkeeper, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - ann: "!block fay"
    - ann: "!kill fay"
    - bob cat: "!watch fay"
    - dan: "!check fay"
    - eve: "!keep dan"
    - expect: {phase: day, told: {bob: {fay: "ann,cat"}, cat: {fay: "ann,bob"}}}

- name: a tracker sees the earliest visit, and none by a mafioso who only voted
  rules: forum
  seats: {ann: janitor, bob: mafia, cat: tracker, dan: tracker, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - ann bob: "!kill eve"
    - ann: "!clean fay"
    - cat: "!track ann"
    - dan: "!track bob"
    - expect: {phase: day, told: {cat: {ann: fay}, dan: {bob: nobody}}}

- name: a tracker sees no visit by a blocked player, or by an arsonist who ignites
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: jailkeeper, dan: tracker, eve: tracker, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!douse ida"
    - until: day
    - until: night
    - bob: "!ignite"
    - cat: "!keep ann"
    - ann: "!kill fay"
    - dan: "!track ann"
    - eve: "!track bob"
    - expect: {phase: day, dead: [ida], told: {dan: {ann: nobody}, eve: {bob: nobody}}}

- name: a tracker or watcher who dies that night learns nothing
  rules: forum
  seats: {ann: mafia, bob: tracker, cat: watcher, dan: vigilante, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!track ann"
    - cat: "!watch bob"
    - ann: "!kill bob"
    - dan: "!kill cat"
    - expect: {phase: day, told: {bob: {ann: null}, cat: {bob: null}}}

- name: two jailkeepers who keep each other both fail
  rules: forum
  seats: {ann: mafia, bob: jailkeeper, cat: jailkeeper, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!keep cat"
    - cat: "!keep bob"
    - ann: "!kill bob"
    - expect: {phase: day, dead: [bob]}

- name: a burglar and a jailkeeper in a ring both fail, so the shot is fired
  rules: forum
  seats: {ann: burglar, bob: jailkeeper, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!keep ann"
    - ann: "!block bob"
    - ann: "!kill cat"
    - expect: {phase: day, dead: [cat]}

- name: a blocked jailkeeper neither blocks nor heals
  rules: forum
  seats: {ann: burglar, bob: jailkeeper, cat: vigilante, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!keep cat"
    - ann: "!block bob"
    - ann: "!kill cat"
    - cat: "!kill dan"
    - expect: {phase: day, dead: [cat, dan]}

- name: the strongman kills a kept player, who is blocked all the same
  rules: forum
  seats: {ann: strongman, bob: jailkeeper, cat: vigilante, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!keep cat"
    - ann: "!kill cat"
    - cat: "!kill dan"
    - expect: {phase: day, dead: [cat]}

- name: a kept strongman leaves an ordinary shot to his partner
  rules: forum
  seats: {ann: mafia, bob: strongman, cat: jailkeeper, dan: doctor, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!keep bob"
    - dan: "!heal eve"
    - ann bob: "!kill eve"
    - expect: {phase: day, dead: []}

- name: a kept shadow leaves the shot to a partner who is seen
  rules: forum
  seats: {ann: mafia, bob: shadow, cat: jailkeeper, dan: watcher, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - cat: "!keep bob"
    - dan: "!watch eve"
    - ann bob: "!kill eve"
    - expect: {phase: day, dead: [eve], told: {dan: {eve: ann}}}

- name: keeping a veteran stops his alert, and keeping a gun owner stops nothing
  rules: forum
  seats: {ann: mafia, bob: jailkeeper, cat: veteran, dan: jailkeeper, eve: gun_owner, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - bob: "!keep cat"
    - cat: "!alert"
    - dan: "!keep eve"
    - until: day
    - expect: {dead: [dan]}

- name: the strongman can't reach a hiding commuter, or one who is immune
  rules: forum
  seats: {ann: strongman, bob: commuter, cat: blade, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!hide"
    - ann: "!kill bob"
    - until: day
    - until: night
    - ann: "!kill cat"
    - until: day
    - expect: {dead: []}

- name: the strongman passes a samurai and a glove, who both live
  rules: forum
  seats: {ann: strongman, bob: samurai, cat: glove, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob cat: "!guard dan"
    - ann: "!kill dan"
    - expect: {phase: day, dead: [dan]}

- name: the strongman ignores an item
  rules: mafiozi
  seats: {ann: strongman, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  items: {bob: [bomb_dummy]}
  luck: always
  play:
    - ann: "!kill bob"
    - expect: {phase: nomination, dead: [bob]}

- name: a bodyguard kills the shadow, not the lower seat who voted with him
  rules: forum
  seats: {ann: mafia, bob: shadow, cat: bodyguard, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!guard dan"
    - ann bob: "!kill dan"
    - expect: {phase: day, dead: [bob]}

- name: two attacks in one night kill the bulletproof
  rules: forum
  seats: {ann: mafia, bob: bulletproof, cat: vigilante, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann cat: "!kill bob"
    - expect: {phase: day, dead: [bob]}

- name: a heal and a guard each keep the spare life for later
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: bulletproof, dan: doctor, eve: bodyguard, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - dan: "!heal cat"
    - ann: "!kill cat"
    - until: day
    - until: night
    - eve: "!guard cat"
    - ann: "!kill cat"
    - until: day
    - until: night
    - bob: "!kill cat"
    - until: day
    - expect: {dead: [ann]}

- name: fire kills the hiding, the alert and the bulletproof
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: commuter, dan: veteran, eve: bulletproof, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen, kim: citizen, lee: citizen}
  play:
    - until: night
    - bob: "!douse cat"
    - ann: "!kill lee"
    - until: day
    - until: night
    - bob: "!douse dan"
    - ann: "!kill kim"
    - until: day
    - until: night
    - bob: "!douse eve"
    - until: day
    - until: night
    - cat: "!hide"
    - dan: "!alert"
    - bob: "!ignite"
    - until: day
    - expect: {dead: [cat, dan, eve, kim, lee]}

- name: a blocked arsonist lights nothing, and the petrol stays
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: jailkeeper, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!douse dan"
    - until: day
    - until: night
    - bob: "!ignite"
    - cat: "!keep bob"
    - ann: "!kill hal"
    - expect: {dead: [hal]}
    - until: night
    - bob: "!ignite"
    - ann: "!kill bob"
    - until: day
    - expect: {dead: [bob, dan, hal]}

- name: a hiding commuter isn't doused, and a later order replaces an ignition
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: commuter, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!douse dan"
    - until: day
    - until: night
    - bob: "!ignite"
    - bob: "!douse cat"
    - cat: "!hide"
    - ann: "!kill hal"
    - expect: {dead: [hal]}
    - until: night
    - bob: "!ignite"
    - until: day
    - expect: {dead: [dan, hal]}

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

- name: one mafioso beats one arsonist
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: citizen}
  play:
    - ann bob: "!vote cat"
    - expect: {winner: mafia, winners: [ann]}

- name: a lone cult leader beats one arsonist
  rules: forum
  seats: {ann: cult_leader, bob: arsonist, cat: citizen}
  play:
    - ann bob: "!vote cat"
    - expect: {winner: cult, winners: [ann]}

- name: a gun owner and his killer who are the last to die draw the game
  rules: forum
  seats: {ann: mafia, bob: gun_owner, cat: vigilante}
  play:
    - until: night
    - ann cat: "!kill bob"
    - expect: {winner: draw, winners: []}

- name: a replaced order spends no charge, and nor does one whose target left
  rules: forum
  seats: {ann: mafia, bob: jack, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!kill cat"
    - bob: "!check dan"
    - dan: "!killme"
    - bob: "!heal eve"
    - until: day
    - until: night
    - refused: {bob: "!heal eve"}
    - bob: "!check ann"
    - until: day
    - until: night
    - bob: "!kill ann"
    - until: over
    - expect: {winner: town, told: {bob: {ann: mafia}}}

- name: a blocked jack has spent that charge, and the night stops waiting once all three are gone
  rules: forum
  seats: {ann: burglar, bob: jack, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - refused: {bob: "!heal bob"}
    - bob: "!kill ann"
    - ann: "!block bob"
    - ann: "!kill ida"
    - until: night
    - refused: {bob: "!kill ann"}
    - bob: "!check ann"
    - until: day
    - until: night
    - bob: "!heal cat"
    - until: day
    - until: night
    - ann: "!kill hal"
    - ann: "!pass"
    - expect: {phase: day, dead: [hal, ida]}

- name: a kill that is turned away by a commuter is spent
  rules: forum
  seats: {ann: mafia, bob: jack, cat: commuter, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!kill cat"
    - cat: "!hide"
    - until: day
    - until: night
    - refused: {bob: "!kill dan"}
    - expect: {dead: []}

- name: the insane cop reverses every lie
  rules: forum
  seats: {ann: slanderer, bob: ninja, cat: miller, dan: insane_cop, eve: insane_cop, fay: insane_cop, gus: insane_cop, hal: cult_leader, ida: citizen, jon: citizen}
  play:
    - until: night
    - ann: "!frame ida"
    - dan: "!check ida"
    - eve: "!check bob"
    - fay: "!check cat"
    - gus: "!check hal"
    - until: day
    - expect: {told: {dan: {ida: not_mafia}, eve: {bob: mafia}, fay: {cat: not_mafia}, gus: {hal: mafia}}}

- name: loners and own goals are not mafia to a cop, and themselves to a side check
  rules: forum
  seats: {ann: mafia, bob: arsonist, cat: jester, dan: witch, eve: cop, fay: commissar, gus: commissar, hal: citizen, ida: citizen}
  play:
    - until: night
    - eve: "!check bob"
    - fay: "!check cat"
    - gus: "!check dan"
    - until: day
    - expect: {told: {eve: {bob: not_mafia}, fay: {cat: neutral}, gus: {dan: neutral}}}

- name: a miller reads as mafia to a side check and a role check alike
  rules: forum
  seats: {ann: mafia, bob: miller, cat: commissar, dan: bum, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - cat dan: "!check bob"
    - until: day
    - expect: {told: {cat: {bob: mafia}, dan: {bob: mafia}}}

- name: a swapped frame and a swapped check meet at the new target
  rules: forum
  seats: {ann: slanderer, bob: bus_driver, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!frame dan"
    - bob: "!swap dan eve"
    - cat: "!check dan"
    - until: day
    - expect: {told: {cat: {dan: mafia}}}

- name: two cops who die together promote two deputies
  rules: forum
  seats: {ann: mafia, bob: cop, cat: insane_cop, dan: deputy, eve: deputy, fay: vigilante, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - ann: "!kill bob"
    - fay: "!kill cat"
    - until: day
    - expect: {role: {dan: cop, eve: cop}}

- name: a deputy who dies with the cop is passed over
  rules: forum
  seats: {ann: mafia, bob: cop, cat: deputy, dan: deputy, eve: vigilante, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - ann: "!kill bob"
    - eve: "!kill cat"
    - until: day
    - expect: {role: {cat: deputy, dan: cop}, shown: {cat: deputy}}

- name: a deputy succeeds a cop whose death is hidden, and is sane after an insane one
  rules: forum
  seats: {ann: janitor, bob: insane_cop, cat: deputy, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!clean bob"
    - ann: "!kill bob"
    - until: day
    - expect: {shown: {bob: null}, told: {ann: {bob: insane_cop}}}
    - until: night
    - cat: "!check ann"
    - until: day
    - expect: {told: {cat: {ann: mafia}}}

- name: no deputy succeeds a jack, or a cop who has joined the cult
  rules: forum
  seats: {ann: mafia, bob: cop, cat: deputy, dan: jack, eve: cult_leader, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - eve: "!recruit bob"
    - ann: "!kill dan"
    - until: day
    - until: night
    - ann: "!kill bob"
    - until: day
    - expect: {role: {cat: deputy}, shown: {bob: cultist}}

- name: the innocent is known to outsiders too
  rules: forum
  seats: {ann: mafia, bob: innocent, cat: citizen, dan: citizen, eve: citizen}
  outsiders: [zed]
  play:
    - expect: {told: {zed: {bob: innocent, ann: null}}}

- name: masons get no relay by day, and none from or to a dead mason
  rules: forum
  seats: {ann: mafia, bob: mason, cat: mason, dan: mason, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - private: {bob: "said in daylight"}
    - dan: "!killme"
    - until: night
    - private: {dan: "from the grave"}
    - private: {bob: "among the living"}
    - expect: {heard: {cat: {not: "said in daylight"}, dan: {not: "among the living"}}}
    - expect: {heard: {cat: {not: "from the grave"}}}
    - expect: {heard: {cat: "among the living"}}

- name: a recruited mason leaves the lodge's talk for the cult's
  rules: forum
  seats: {ann: mafia, bob: mason, cat: mason, dan: cult_leader, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - dan: "!recruit bob"
    - until: day
    - until: night
    - private: {cat: "lodge business"}
    - private: {bob: "cult business"}
    - expect: {heard: {bob: {not: "lodge business"}, cat: {not: "cult business"}, dan: "cult business", ann: {not: "business"}}}

- name: a recruit gets that night's result, is checked as he was, and then has no order
  rules: forum
  seats: {ann: mafia, bob: cop, cat: cult_leader, dan: commissar, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!recruit bob"
    - bob: "!check ann"
    - dan: "!check bob"
    - until: day
    - expect: {told: {bob: {ann: mafia}, dan: {bob: town}}, role: {bob: cultist}}
    - until: night
    - refused: {bob: "!check dan"}

- name: a recruit loses his passive gifts
  rules: forum
  seats: {ann: mafia, bob: loved, cat: bulletproof, dan: cult_leader, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - dan: "!recruit bob"
    - until: day
    - ann cat dan eve fay gus: "!vote bob"
    - expect: {dead: [bob]}
    - dan: "!recruit cat"
    - until: day
    - until: night
    - ann: "!kill cat"
    - until: day
    - expect: {dead: [bob, cat]}

- name: a leader who visits the gun owner recruits nobody
  rules: forum
  seats: {ann: mafia, bob: gun_owner, cat: cult_leader, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!recruit bob"
    - until: day
    - expect: {dead: [cat], role: {bob: gun_owner}}

- name: a recruit who is killed that night dies as he was
  rules: forum
  seats: {ann: mafia, bob: cult_leader, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!recruit cat"
    - ann: "!kill cat"
    - expect: {shown: {cat: citizen}, role: {cat: citizen}}

- name: the cult outlives its leader, and the dead share its win
  rules: forum
  seats: {ann: cult_leader, bob: cultist, cat: citizen, dan: citizen, eve: citizen, fay: survivor}
  play:
    - cat dan eve fay: "!vote ann"
    - until: day
    - cat dan: "!killme"
    - expect: {winner: null}
    - bob fay: "!vote eve"
    - expect: {winner: cult, winners: [ann, bob, fay]}

- name: a family wins over a smaller cult
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: cult_leader, dan: citizen, eve: citizen}
  play:
    - ann bob cat: "!vote eve"
    - expect: {winner: mafia, winners: [ann, bob]}

- name: the last mafioso and the last cultist draw when nothing happens
  rules: forum
  seats: {ann: mafia, bob: cultist, cat: citizen}
  play:
    - ann bob: "!vote cat"
    - expect: {winner: null}
    - until: over
    - expect: {winner: draw}

- name: the mafia may shoot a cultist, and win by it
  rules: forum
  seats: {ann: mafia, bob: cultist, cat: citizen}
  play:
    - ann bob: "!vote cat"
    - ann: "!kill bob"
    - expect: {winner: mafia}

- name: a revival saves the town from parity
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: resurrector, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob cat dan: "!vote gus"
    - cat: "!revive gus"
    - ann bob: "!kill eve"
    - expect: {winner: null, dead: [eve]}
    - cat dan fay gus: "!vote ann"
    - expect: {dead: [ann, eve]}

- name: only the dead who were shown as town can be revived
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: resurrector, dan: jester, eve: survivor, fay: miller, gus: gunslinger, hal: citizen, ida: citizen, jon: citizen, kim: citizen, lee: citizen}
  play:
    - gus: "!fire bob"
    - ann cat eve fay gus hal: "!vote dan"
    - ann: "!kill eve"
    - until: day
    - ann cat gus hal ida: "!vote fay"
    - refused: {cat: "!revive bob"}
    - refused: {cat: "!revive dan"}
    - refused: {cat: "!revive eve"}
    - refused: {cat: "!revive hal"}
    - cat: "!revive fay"
    - until: day
    - expect: {dead: [bob, dan, eve], role: {fay: miller}}

- name: a blocked revival is spent
  rules: forum
  seats: {ann: burglar, bob: resurrector, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob cat dan eve: "!vote hal"
    - bob: "!revive hal"
    - ann: "!block bob"
    - until: day
    - until: night
    - refused: {bob: "!revive hal"}
    - expect: {dead: [hal]}

- name: the revived has the charges that he had
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: jack, dan: gunslinger, eve: resurrector, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - dan: "!fire jon"
    - until: night
    - cat: "!check ann"
    - ann: "!kill cat"
    - until: day
    - ann bob eve fay gus: "!vote dan"
    - bob: "!revive cat"
    - eve: "!revive dan"
    - until: day
    - refused: {dan: "!fire ann"}
    - until: night
    - refused: {cat: "!check ann"}
    - cat: "!kill ann"
    - until: over
    - expect: {winner: town}

- name: two resurrectors on one player both spend their charge
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: resurrector, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann bob cat dan eve: "!vote ida"
    - bob cat: "!revive ida"
    - ann: "!kill hal"
    - expect: {dead: [hal]}
    - until: night
    - refused: {bob: "!revive hal"}
    - refused: {cat: "!revive hal"}

- name: the revived can die again, and that death can be hidden
  rules: forum
  seats: {ann: janitor, bob: resurrector, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob cat dan eve: "!vote hal"
    - bob: "!revive hal"
    - until: day
    - until: night
    - ann: "!clean hal"
    - ann: "!kill hal"
    - expect: {dead: [hal], shown: {hal: null}}

- name: a revived mason hears the lodge again, and the dead no longer
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: mason, dan: mason, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ida: "!killme"
    - ann bob cat eve fay: "!vote dan"
    - bob: "!revive dan"
    - until: day
    - until: night
    - private: {cat: "welcome back"}
    - private: {ida: "grave gossip"}
    - expect: {heard: {dan: "welcome back"}}
    - expect: {heard: {dan: {not: "grave gossip"}}}

- name: a revival leaves the executioner's win standing, even if the target is then shot
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: resurrector, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - expect: {told: {bob: {cat: target}}}
    - ann bob dan eve fay: "!vote cat"
    - dan: "!revive cat"
    - until: day
    - until: night
    - ann: "!kill cat"
    - until: day
    - bob dan eve fay: "!vote ann"
    - expect: {winners: [bob, cat, dan, eve, fay, gus, hal]}

- name: an executioner turned jester stays one when his target is revived and hanged
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: resurrector, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!kill cat"
    - until: day
    - until: night
    - dan: "!revive cat"
    - until: day
    - ann bob dan eve fay: "!vote cat"
    - expect: {role: {bob: jester}}
    - until: day
    - bob dan eve fay: "!vote ann"
    - expect: {winners: [cat, dan, eve, fay, gus, hal]}

- name: an executioner turned jester wins by his own hanging
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: gunslinger, eve: citizen, fay: citizen, gus: citizen}
  play:
    - dan: "!fire cat"
    - expect: {role: {bob: jester}, told: {bob: {bob: jester}}}
    - ann dan eve fay: "!vote bob"
    - until: day
    - dan eve fay: "!vote ann"
    - expect: {winners: [bob, cat, dan, eve, fay, gus]}

- name: an executioner who dies with his target dies an executioner
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: vigilante, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!kill cat"
    - dan: "!kill bob"
    - expect: {shown: {bob: executioner}, role: {bob: executioner}}

- name: the executioner wins by the hanging that gives the mafia parity
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: executioner, dan: citizen, eve: citizen}
  play:
    - ann bob cat: "!vote dan"
    - expect: {winner: mafia, winners: [ann, bob, cat]}

- name: the executioner wins by hanging a target who has joined the cult
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: cult_leader, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - cat: "!recruit dan"
    - until: day
    - ann bob eve fay gus: "!vote dan"
    - ann: "!kill cat"
    - until: day
    - bob eve fay gus: "!vote ann"
    - expect: {winners: [bob, eve, fay, gus, hal]}

- name: an executioner who quits after his target was hanged is no winner
  rules: forum
  seats: {ann: mafia, bob: executioner, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob dan eve: "!vote cat"
    - bob: "!killme"
    - until: day
    - dan eve fay: "!vote ann"
    - expect: {winners: [cat, dan, eve, fay, gus]}

- name: a jester who is shot by day wins nothing
  rules: forum
  seats: {ann: mafia, bob: jester, cat: gunslinger, dan: citizen, eve: citizen, fay: citizen}
  play:
    - cat: "!fire bob"
    - cat dan eve: "!vote ann"
    - expect: {winners: [cat, dan, eve, fay]}

- name: a stopped game has no winners, not even a hanged jester
  rules: forum
  seats: {ann: mafia, bob: jester, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  host: zed
  play:
    - cat dan eve fay: "!vote bob"
    - zed: "!stop"
    - expect: {phase: over, winners: [], money: {bob: 0}}

- name: the town wins when only own goals and neutrals are left
  rules: forum
  seats: {ann: mafia, bob: jester, cat: survivor, dan: citizen}
  play:
    - until: night
    - ann: "!kill dan"
    - bob cat: "!vote ann"
    - expect: {winner: town, winners: [cat, dan]}

- name: the witch wins beside the cult
  rules: forum
  seats: {ann: cult_leader, bob: witch, cat: citizen}
  play:
    - ann bob: "!vote cat"
    - expect: {winner: cult, winners: [ann, bob]}

- name: the witch wins beside an arsonist
  rules: forum
  seats: {ann: arsonist, bob: witch, cat: citizen}
  play:
    - ann bob: "!vote cat"
    - expect: {winner: arsonist, winners: [ann, bob]}

- name: a living witch doesn't win a draw
  rules: forum
  seats: {ann: mafia, bob: witch, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: over
    - expect: {winner: draw, winners: []}

- name: an amnesiac who remembers nothing wins by surviving
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob cat dan: "!vote ann"
    - expect: {winners: [bob, cat, dan, eve]}

- name: a blocked amnesiac has spent his charge
  rules: forum
  seats: {ann: burglar, bob: amnesiac, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!remember cat"
    - ann: "!block bob"
    - until: day
    - until: night
    - refused: {bob: "!remember cat"}
    - expect: {role: {bob: amnesiac}}

- name: an amnesiac who takes a mafioso's role keeps the game going as the last one dies
  rules: forum
  seats: {ann: mafia, bob: mafia, cat: amnesiac, dan: vigilante, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat dan eve fay gus: "!vote bob"
    - cat: "!remember bob"
    - dan: "!kill ann"
    - until: day
    - expect: {winner: null, role: {cat: mafia}}
    - until: night
    - cat: "!kill dan"
    - until: day
    - expect: {dead: [ann, bob, dan]}

- name: the amnesiac gets fresh charges and a fresh spare life
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: amnesiac, dan: gunslinger, eve: bulletproof, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen, kim: citizen, lee: citizen}
  play:
    - dan: "!fire lee"
    - until: night
    - ann: "!kill eve"
    - until: day
    - ann bob cat fay gus hal: "!vote dan"
    - ann: "!kill eve"
    - until: day
    - until: night
    - bob: "!remember dan"
    - cat: "!remember eve"
    - until: day
    - bob: "!fire kim"
    - until: night
    - ann: "!kill cat"
    - expect: {dead: [dan, eve, kim, lee]}

- name: the amnesiac who remembers an insane cop is told cop, and is insane
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: insane_cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!remember cat"
    - until: day
    - until: night
    - bob: "!check ann"
    - until: day
    - expect: {role: {bob: insane_cop}, told: {bob: {bob: cop, ann: not_mafia}}}

- name: the amnesiac who remembers a mason meets the lodge
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: mason, dan: mason, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!remember cat"
    - until: day
    - until: night
    - private: {dan: "welcome, brother"}
    - expect: {told: {bob: {dan: mason}, dan: {bob: mason}}, heard: {bob: "welcome, brother"}}

- name: the amnesiac who remembers a hanged jester has to be hanged himself
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: jester, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob dan eve: "!vote cat"
    - bob: "!remember cat"
    - until: day
    - bob dan eve fay: "!vote ann"
    - expect: {winners: [cat, dan, eve, fay, gus]}

- name: one player can be remembered and revived in the same night
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: cop, dan: resurrector, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - dan: "!revive cat"
    - bob: "!remember cat"
    - until: day
    - expect: {dead: [], role: {bob: cop, cat: cop}}

- name: one player can be revived and remembered, whichever sits first
  rules: forum
  seats: {ann: mafia, bob: resurrector, cat: cop, dan: amnesiac, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann bob dan eve fay: "!vote cat"
    - bob: "!revive cat"
    - dan: "!remember cat"
    - until: day
    - expect: {dead: [], role: {dan: cop, cat: cop}}

- name: a remembered cult leader recruits again
  rules: forum
  seats: {ann: mafia, bob: amnesiac, cat: cult_leader, dan: cultist, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - ann bob eve fay gus: "!vote cat"
    - bob: "!remember cat"
    - until: day
    - until: night
    - bob: "!recruit eve"
    - until: day
    - expect: {role: {eve: cultist}, told: {dan: {bob: cult_leader, eve: cultist}}}

- name: the janitor hides any death of that night, even if he dies too
  rules: forum
  seats: {ann: janitor, bob: mafia, cat: vigilante, dan: gun_owner, eve: cop, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - ann: "!clean eve"
    - eve: "!check dan"
    - cat: "!kill ann"
    - until: day
    - expect: {dead: [ann, eve], shown: {eve: null, ann: janitor}}

- name: a blocked janitor hides nothing
  rules: forum
  seats: {ann: janitor, bob: mafia, cat: jailkeeper, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - ann: "!clean dan"
    - cat: "!keep ann"
    - ann bob: "!kill dan"
    - expect: {shown: {dan: citizen}, told: {ann: {dan: null}}}

- name: only the janitor learns the hidden role, and the list of players doesn't show it
  rules: forum
  seats: {ann: janitor, bob: mafia, cat: bulletproof, dan: tracker, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: night
    - ann: "!clean dan"
    - ann bob: "!kill dan"
    - until: day
    - private: {eve: "!players"}
    - private: {eve: "!status"}
    - private: {eve: "!log"}
    - expect: {told: {ann: {dan: tracker}, bob: {dan: null}, eve: {dan: null}}, heard: {eve: {not: "Tracker"}}}

- name: the dead don't learn a hidden role from the label of its owner's talk
  rules: forum
  seats: {ann: janitor, bob: tracker, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - hal: "!killme"
    - until: night
    - ann: "!clean bob"
    - ann: "!kill bob"
    - until: day
    - private: {bob: "that hurt"}
    - expect: {heard: {hal: "that hurt"}}
    - expect: {heard: {hal: {not: "Tracker"}}}

- name: one vote hangs the hated among three
  rules: forum
  seats: {ann: mafia, bob: hated, cat: citizen}
  play:
    - ann: "!vote bob"
    - expect: {dead: [bob], winner: mafia}

- name: the loved and the hated change nothing for other votes
  rules: forum
  seats: {ann: mafia, bob: loved, cat: hated, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob cat dan: "!night"
    - expect: {phase: day}
    - eve: "!night"
    - expect: {phase: night, dead: []}

- name: a reveal can complete a majority for nobody
  rules: forum
  seats: {ann: mafia, bob: magistrate, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob cat: "!night"
    - bob: "!reveal"
    - expect: {phase: night, dead: []}

- name: a revealed magistrate alone hangs one of five, but not the loved
  rules: forum
  seats: {ann: mafia, bob: magistrate, cat: loved, dan: citizen, eve: citizen}
  play:
    - bob: "!reveal"
    - bob: "!vote cat"
    - expect: {dead: []}
    - bob: "!vote ann"
    - expect: {winner: town}

- name: the loved among three needs a weight of only two
  rules: forum
  seats: {ann: mafia, bob: magistrate, cat: loved}
  play:
    - bob: "!reveal"
    - bob: "!vote cat"
    - expect: {dead: [cat]}

- name: the magistrate reveals himself by day, in the channel, once, and it lasts
  rules: forum
  seats: {ann: mafia, bob: magistrate, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - refused: {bob: "!reveal"}
    - until: day
    - private: {bob: "!reveal"}
    - expect: {told: {cat: {bob: null}}}
    - refused: {cat: "!reveal"}
    - bob: "!reveal"
    - refused: {bob: "!reveal"}
    - until: night
    - until: day
    - bob cat: "!vote ann"
    - expect: {winner: town, told: {cat: {bob: magistrate}}}

- name: the gunslinger can't fire in private, at himself or at the dead
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - gus: "!killme"
    - private: {bob: "!fire cat"}
    - refused: {bob: "!fire bob"}
    - refused: {bob: "!fire gus"}
    - expect: {dead: [gus]}
    - bob: "!fire cat"
    - expect: {dead: [cat, gus]}

- name: a shot by day leaves the clock as it was
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - wait: 200
    - bob: "!fire cat"
    - wait: 99
    - expect: {phase: day}
    - wait: 2
    - expect: {phase: night}

- name: a shot by day clears the votes before they could make a majority
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - cat dan eve fay: "!vote ann"
    - bob: "!fire hal"
    - expect: {phase: day, dead: [hal], votes: {cat: null}}

- name: the gun owner doesn't shoot back by day, and a cop who is shot is succeeded
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: gunslinger, dan: gun_owner, eve: cop, fay: deputy, gus: citizen, hal: citizen, ida: citizen}
  play:
    - bob: "!fire dan"
    - cat: "!fire eve"
    - expect: {dead: [dan, eve], role: {fay: cop}}

- name: a shot by day sets off a lover and the scientist
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: matchmaker, dan: citizen, eve: citizen, fay: mad_scientist, gus: citizen, hal: citizen, ida: citizen, jon: citizen}
  play:
    - until: night
    - cat: "!match dan fay"
    - until: day
    - bob: "!fire dan"
    - expect: {dead: [dan, eve, fay, gus], phase: day}

- name: a shot by day can give the mafia parity
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: citizen}
  play:
    - bob: "!fire cat"
    - expect: {winner: mafia}

- name: a shot by day starts the count towards a quiet draw afresh
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: night
    - until: day
    - until: night
    - until: day
    - bob: "!fire cat"
    - until: night
    - until: day
    - until: night
    - until: day
    - expect: {winner: null}

- name: the vote of one who leaves no longer counts towards a majority
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob cat dan: "!vote eve"
    - dan: "!killme"
    - fay: "!vote eve"
    - expect: {phase: day}
    - gus: "!vote eve"
    - expect: {dead: [dan, eve]}

- name: a departure can complete a majority for nobody
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob cat dan eve: "!night"
    - hal: "!killme"
    - expect: {phase: night}

- name: a departure that ends the game hangs nobody
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob cat dan: "!vote eve"
    - ann: "!killme"
    - expect: {winner: town, dead: [ann]}

- name: yesterday's votes are gone
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob cat dan: "!vote ann"
    - until: night
    - until: day
    - eve: "!vote ann"
    - expect: {phase: day, votes: {bob: null}}

- name: a jester wins by the rope under the classic rules too
  rules: mafiozi
  seats: {ann: mafia, bob: jester, cat: kattani, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - cat dan eve: "!vote bob"
    - until: verdict
    - cat dan eve fay: "!yes"
    - until: night
    - cat: "!kill ann"
    - until: over
    - expect: {winner: town, winners: [bob, cat, dan, eve, fay, gus]}

- name: a swap works in a ruleset that has no bus driver of its own
  rules: carnival
  seats: {ann: mafia, bob: bus_driver, cat: escort, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!swap dan eve"
    - cat: "!block bob"
    - ann: "!kill dan"
    - expect: {phase: nomination, dead: [eve]}
