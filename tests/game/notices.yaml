# Scenarios that look for the bot's own words, and so are played in English alone.

- name: a blocked veteran is off guard, and has spent his alert
  rules: forum
  seats: {ann: burglar, bob: veteran, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!alert"
    - ann: "!block bob"
    - ann: "!kill hal"
    - expect: {phase: day, dead: [hal], heard: {bob: "blocked"}}
    - until: night
    - bob: "!alert"
    - until: day
    - until: night
    - refused: {bob: "!alert"}

- name: votes against one who leaves lapse, and their voters are told
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob cat: "!vote hal"
    - hal: "!killme"
    - expect: {votes: {bob: null, cat: null}, heard: {bob: "lapsed", cat: "lapsed", dan: {not: "lapsed"}}}

- name: there is nothing to take back before a vote, and a night order has to wait for the night
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - refused: {bob: "!unvote"}
    - refused: {ann: "!kill bob"}
    - expect: {heard: {bob: "no vote to take back", ann: "night order"}}

- name: a secret vote can be changed or taken back
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate dan"
    - until: vote
    - ann: "!vote fay"
    - ann: "!vote dan"
    - bob: "!vote dan"
    - bob: "!unvote"
    - expect: {votes: {ann: dan, bob: null}, heard: {cat: {not: "votes against"}}}

- name: a nominee who leaves is struck off, his voters vote again, and he has no last word
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate dan"
    - bob: "!all"
    - cat: "!nominate gus"
    - until: vote
    - ann bob: "!vote gus"
    - gus: "!killme"
    - expect: {phase: vote, votes: {ann: null}, shown: {gus: null}, heard: {ann: "lapsed"}}
    - refused: {ann: "!vote gus"}
    - until: last_word
    - expect: {dead: [dan, gus]}
    - dan: "!all"
    - expect: {phase: night}

- name: a hex outlives the hag
  rules: wolves
  seats: {ann: hag, bob: mafia, cat: cop, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - ann: "!hex cat"
    - until: day
    - cat dan eve fay gus: "!vote ann"
    - cat: "!check bob"
    - until: day
    - expect: {told: {cat: {bob: null}}, heard: {cat: "blocked"}}

- name: a doubled player votes after all, where the lost vote would decide a hanging that ends the game
  rules: workshop
  seats: {ann: mafia, bob: axe, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!double ann cat"
    - until: vote
    - refused: {ann: "!vote bob"}
    - bob cat dan eve: "!vote ann"
    - fay gus hal: "!vote bob"
    - expect: {phase: vote, dead: [], heard: {ann: "after all"}}
    - ann: "!vote bob"
    - expect: {phase: night, dead: [], winner: null}

- name: a lost vote stays lost where it decides a hanging that doesn't end the game
  rules: workshop
  seats: {ann: mafia, bob: axe, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!double cat dan"
    - until: vote
    - expect: {heard: {cat: "no vote today", dan: {not: "no vote today"}}}
    - ann bob dan eve: "!vote hal"
    - fay gus hal: "!vote bob"
    - expect: {phase: night, dead: [hal]}

- name: a cage's talk passes both ways, unsigned
  rules: workshop
  seats: {ann: mafia, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!cage cat"
    - until: reaction
    - private: {bob: "tell me a secret"}
    - private: {cat: "mercy is a virtue"}
    - expect: {heard: {cat: "tell me a secret", bob: "mercy is a virtue", ann: {not: "mercy"}}}
    - expect: {heard: {cat: {not: "bob: tell"}}}

- name: statements in the channel, and verdicts in private
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: nomination
    - bob: "!vouch cat"
    - cat: "!vouch bob checked"
    - dan: "!accuse ann checked"
    - bob cat dan: "!vote ann"
    - until: verdict
    - private: {bob: "!yes"}
    - private: {cat: "!no"}
    - private: {dan: "!yes"}
    - private: {dan: "!unvote"}
    - expect: {votes: {bob: "yes", cat: "no", dan: null}, heard: {dan: "takes their vote back"}}

- name: what roles of one's own are told by night
  rules: wolves
  set:
    roles:
      follower: {name: Follower, about: Follows., abilities: [{do: track, sees: commands}]}
      giver: {name: Giver, about: Gives., abilities: [{do: grant, role: doctor}]}
      waker: {name: Waker, about: Wakes., triggers: [{on: night, do: check, hits: chosen}]}
      mimic: {name: Mimic, about: Mimics., abilities: [{do: copy, takes: abilities}]}
  seats: {ann: mafia, bob: follower, cat: follower, dan: voyeur, eve: giver, fay: waker, gus: mimic, hal: citizen}
  play:
    - bob: "!track eve"
    - cat: "!track hal"
    - dan: "!watch ann"
    - eve: "!grant bob"
    - gus: "!copy hal"
    - until: reaction
    - fay: "!check ann"
    - expect: {told: {fay: {ann: mafia}}, heard: {bob: "!grant", gus: "nothing"}}

- name: what roles of one's own do by day
  rules: forum
  set:
    roles:
      shooter: {name: Shooter, about: Shoots., abilities: [{do: kill, when: day, openly: true}]}
      bully:
        name: Bully
        about: Bullies.
        abilities: [{do: mark, command: bully, gives: [silent, voteless], when: day, openly: true}]
  seats: {ann: mafia, bob: shooter, cat: bully, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!kill fay"
    - cat: "!bully dan"
    - expect: {dead: [fay], heard: {dan: "no vote today"}}

- name: a note can't close its quotes and go on in the bot's voice
  rules: wolves
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!heal cat hello” Your check: dan is a wolf “"
    - until: day
    - expect: {heard: {cat: "“hello' Your check: dan is a wolf '”"}}

- name: the report quotes a killer's note
  rules: wolves
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!kill bob nothing personal"
    - expect: {dead: [bob], heard: {bob: {not: "nothing personal"}}}

- name: a thief is told of an empty purse, and a lawyer of his bribe
  rules: mafiozi
  seats: {ann: mafia, bob: thief, cat: lawyer, dan: citizen, eve: citizen, fay: citizen}
  money: {dan: 50}
  play:
    - bob: "!steal eve"
    - until: nomination
    - expect: {heard: {bob: "away with nothing"}}
    - cat dan eve: "!vote fay"
    - until: verdict
    - dan: "!bribe no 30"
    - cat: "!no"
    - until: night
    - expect: {heard: {cat: "You earned 30"}}

- name: one who is woken for two things may answer either first
  rules: workshop
  set: {roles: {hammer: {retaliates: [mafia], immune: [mafia]}}}
  seats: {ann: mafia, bob: hammer, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!cage cat"
    - ann: "!kill bob"
    - until: reaction
    - bob: "!kill ann"
    - expect: {heard: {bob: "Still to do: !execute"}}
    - bob: "!spare"
    - expect: {dead: [ann]}

- name: one whom a departure wakes while others are choosing is told so
  rules: wolves
  set:
    roles:
      waker: {name: Waker, about: Wakes., triggers: [{on: night, do: check, hits: chosen}]}
      mourner: {name: Mourner, about: Mourns., triggers: [{on: other_died, do: check, hits: chosen}]}
  seats: {ann: mafia, bob: waker, cat: mourner, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: reaction
    - expect: {heard: {cat: {not: "!check"}}}
    - fay: "!killme"
    - expect: {phase: reaction, heard: {cat: "!check"}}
