# Plays the recipes of docs/role-authors.md.

- name: the duellist shoots once, by day
  rules: forum
  seats: {ann: mafia, bob: duellist, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!shoot cat"
    - expect: {phase: day, dead: [cat]}
    - refused: {bob: "!shoot ann"}

- name: the astronomer works on even nights
  rules: wolves
  seats: {ann: mafia, bob: astronomer, cat: citizen, dan: citizen, eve: citizen}
  play:
    - refused: {bob: "!check ann"}
    - until: day
    - until: night
    - bob: "!check ann"
    - until: day
    - expect: {told: {bob: {ann: mafia}}}

- name: the confidant is known to one of the town
  rules: wolves
  seats: {ann: mafia, bob: confidant, cat: citizen, dan: citizen, eve: citizen}
  play:
    - expect: {told: {ann: {bob: null}, cat: {bob: confidant}, dan: {bob: null}}}

- name: the hermit bars only his own door
  rules: wolves
  seats: {ann: mafia, bob: hermit, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!bar"
    - ann: "!kill bob"
    - expect: {phase: day, dead: []}

- name: the undertaker checks only the dead, and the poltergeist acts only once dead
  rules: wolves
  set: {hidden_deaths: true}
  seats: {ann: mafia, bob: undertaker, cat: poltergeist, dan: citizen, eve: citizen}
  play:
    - refused: {cat: "!spook ann"}
    - ann: "!kill cat"
    - until: night
    - refused: {bob: "!exhume ann"}
    - bob: "!exhume cat"
    - cat: "!spook ann"
    - ann: "!kill bob"
    - expect: {phase: day, dead: [cat], told: {bob: {cat: poltergeist}}}

- name: the marksman passes a heal and a watcher
  rules: wolves
  seats: {ann: mafia, bob: marksman, cat: doctor, dan: watcher, eve: citizen, fay: citizen}
  play:
    - bob: "!kill eve"
    - cat: "!heal eve"
    - dan: "!watch eve"
    - until: day
    - expect: {dead: [eve], told: {dan: {eve: cat}}}

- name: the bomb goes off a night later, after the bomber's death
  rules: wolves
  seats: {ann: mafia, bob: bomber, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!plant cat"
    - until: day
    - expect: {dead: []}
    - ann cat dan eve: "!vote bob"
    - until: day
    - expect: {dead: [bob, cat]}

- name: the decoy turns a shot
  rules: wolves
  seats: {ann: mafia, bob: decoy, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!deflect cat dan"
    - ann: "!kill cat"
    - expect: {dead: [dan]}

- name: the booby trap takes its killer along
  rules: wolves
  seats: {ann: mafia, bob: booby_trap, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!kill bob"
    - expect: {dead: [ann, bob], winner: town}

- name: the hanged martyr exposes a player
  rules: forum
  seats: {ann: mafia, bob: martyr, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann cat dan: "!vote bob"
    - bob: "!expose ann"
    - expect: {phase: night, told: {eve: {ann: mafia}}}

- name: the hexer strikes those whom the exorcist hasn't cleansed
  rules: wolves
  seats: {ann: hexer, bob: exorcist, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!hex cat"
    - until: day
    - expect: {told: {cat: {cat: hexed}, dan: {cat: null}}}
    - until: night
    - ann: "!hex dan"
    - bob: "!cleanse cat"
    - until: night
    - ann: "!doom"
    - until: day
    - expect: {dead: [dan]}

- name: the collector wins alone once all the living are marked
  rules: wolves
  seats: {ann: mafia, bob: collector, cat: citizen, dan: citizen}
  play:
    - bob: "!snap ann"
    - until: day
    - until: night
    - bob: "!snap cat"
    - ann: "!kill dan"
    - expect: {winner: collector, winners: [bob]}

- name: the watchmen know each other, talk, and guard together
  rules: wolves
  seats: {ann: mafia, bob: watchman, cat: watchman, dan: citizen, eve: citizen}
  play:
    - private: {bob: "all is well so far"}
    - bob cat: "!guard dan"
    - ann: "!kill dan"
    - expect: {dead: [], told: {cat: {bob: watchman}}, heard: {cat: "all is well", ann: {not: "all is well"}}}

- name: the vampires win by conversion
  rules: wolves
  seats: {ann: vampire, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!bite bob"
    - expect: {role: {bob: vampire}, told: {bob: {ann: vampire}}}
    - until: night
    - ann bob: "!bite cat"
    - expect: {winner: vampires, winners: [ann, bob, cat]}

- name: the impostor takes a role, the mimic an ability, and the pharmacist gives one
  rules: wolves
  seats: {ann: mafia, bob: impostor, cat: mimic, dan: pharmacist, eve: cop, fay: citizen}
  play:
    - bob: "!copy eve"
    - cat: "!study eve"
    - dan: "!supply fay"
    - until: day
    - expect: {role: {bob: cop, cat: mimic}}
    - until: night
    - cat: "!check ann"
    - fay: "!heal cat"
    - ann: "!kill cat"
    - until: day
    - expect: {dead: [], told: {cat: {ann: mafia}}}
    - until: night
    - refused: {cat: "!check ann"}
    - refused: {fay: "!heal cat"}

- name: the mob doctor heals, and is one of the family
  rules: wolves
  seats: {ann: mafia, bob: mob_doctor, cat: hunter, dan: citizen, eve: citizen}
  play:
    - bob: "!heal ann"
    - cat: "!kill ann"
    - until: day
    - expect: {dead: [], told: {ann: {bob: mob_doctor}}}

- name: the paramedic saves a victim, once
  rules: wolves
  seats: {ann: mafia, bob: paramedic, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!kill cat"
    - bob: "!rescue cat"
    - expect: {phase: day, dead: []}
    - until: night
    - ann: "!kill cat"
    - expect: {phase: day, dead: [cat]}

- name: the zealot's blessing works, blocked or not
  rules: wolves
  seats: {ann: burglar, bob: zealot, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!block bob"
    - bob: "!bless cat"
    - ann: "!kill cat"
    - expect: {phase: day, dead: []}
