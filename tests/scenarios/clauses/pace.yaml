- name: a settled nomination leaves exactly 15 seconds
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 14
    - expect: {phase: nomination}
    - wait: 2
    - expect: {phase: trial}

- name: a vote isn't settled while the votes for nobody could draw level
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat dan: "!vote ann"
    - eve fay: "!night"
    - ann: "!vote bob"
    - wait: 119
    - expect: {phase: nomination}

- name: a lead for nobody settles the vote too
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat dan eve: "!night"
    - wait: 16
    - expect: {phase: night}

- name: settling never adds time
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - wait: 115
    - bob cat dan eve: "!vote ann"
    - wait: 6
    - expect: {phase: trial}

- name: more votes don't restart the 15 seconds
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 10
    - fay: "!vote ann"
    - wait: 6
    - expect: {phase: trial}

- name: a changed vote that unsettles restores the first deadline
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - wait: 20
    - bob cat dan eve: "!vote ann"
    - wait: 10
    - eve: "!vote bob"
    - wait: 89
    - expect: {phase: nomination}
    - wait: 2
    - expect: {phase: trial}

- name: a vote taken back unsettles, and settling again gives a fresh 15 seconds
  rules: workshop
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: vote
    - bob cat dan eve fay: "!vote ann"
    - wait: 10
    - fay: "!unvote"
    - wait: 60
    - expect: {phase: vote}
    - gus: "!vote ann"
    - wait: 14
    - expect: {phase: vote}
    - wait: 2
    - expect: {dead: [ann]}

- name: a departure can settle a vote
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 20
    - hal: "!killme"
    - wait: 16
    - expect: {phase: trial}

- name: the leader's departure unsettles a vote
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - bob cat dan eve fay: "!vote hal"
    - wait: 5
    - hal: "!killme"
    - wait: 114
    - expect: {phase: nomination}

- name: a frozen vote counts as a head towards settling
  rules: carnival
  seats: {ann: godfather, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!freeze bob"
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 16
    - expect: {phase: trial}

- name: one who is in hospital isn't among those who could still vote
  rules: carnival
  seats: {ann: mafia, bob: brute, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!beat hal"
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 16
    - expect: {phase: trial}

- name: a verdict never settles
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat dan eve fay gus: "!vote ann"
    - ann: "!night"
    - until: verdict
    - bob cat dan eve fay: "!yes"
    - wait: 59
    - expect: {phase: verdict}

- name: a secret ballot never settles
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  set: {nomination: all, voting: count}
  play:
    - until: vote
    - bob cat dan eve fay gus: "!vote ann"
    - wait: 59
    - expect: {phase: vote}

- name: the sport vote never settles
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - until: vote
    - ann bob cat eve fay gus hal ida: "!vote dan"
    - wait: 29
    - expect: {phase: vote}

- name: a roll call never settles
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all}
  play:
    - until: vote
    - bob cat dan eve fay: "!yes"
    - wait: 89
    - expect: {phase: vote}
    - wait: 2
    - expect: {dead: [ann]}

- name: a majority day runs its time when only the away haven't voted
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob cat: "!vote dan"
    - dan eve fay: "!vote ann"
    - until: night
    - until: day
    - ann bob cat: "!vote dan"
    - dan eve fay: "!vote ann"
    - wait: 299
    - expect: {phase: day}

- name: one who let the nomination go by is away in the verdict, which waits 10 seconds
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat: "!yes"
    - dan eve: "!no"
    - wait: 9
    - expect: {phase: verdict}
    - wait: 2
    - expect: {phase: night}

- name: the accused, who has no vote, isn't made away by the verdict
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!no"
    - until: nomination
    - bob cat: "!vote dan"
    - dan eve: "!vote cat"
    - wait: 119
    - expect: {phase: nomination}

- name: a word in the channel keeps one who doesn't vote from being away
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - channel: {fay: "let me think"}
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!no"
    - wait: 59
    - expect: {phase: verdict}

- name: a private command during the vote keeps one from being away
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - private: {fay: "!role"}
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!no"
    - wait: 59
    - expect: {phase: verdict}

- name: a vote that was taken back was still a command
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - fay: "!night"
    - fay: "!unvote"
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!no"
    - wait: 59
    - expect: {phase: verdict}

- name: private talk during the vote doesn't keep one from being away
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - private: {fay: "let me think"}
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!no"
    - wait: 11
    - expect: {phase: night}

- name: a night order doesn't bring one back from being away
  rules: mafiozi
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: nomination
    - ann cat dan eve: "!night"
    - until: night
    - bob: "!heal cat"
    - ann: "!pass"
    - ann cat: "!vote dan"
    - dan eve: "!vote cat"
    - wait: 11
    - expect: {phase: night}

- name: a private command at night doesn't bring one back from being away
  rules: mafiozi
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: nomination
    - ann cat dan eve: "!night"
    - until: night
    - private: {bob: "!role"}
    - until: nomination
    - ann cat: "!vote dan"
    - dan eve: "!vote cat"
    - wait: 11
    - expect: {phase: night}

- name: a private verdict vote is a day command, and brings one back
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - private: {fay: "!no"}
    - bob cat dan eve: "!no"
    - until: nomination
    - ann bob: "!vote cat"
    - cat dan: "!vote bob"
    - eve: "!night"
    - wait: 119
    - expect: {phase: nomination}

- name: the 10 seconds for the away start only when all the others have voted
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - bob cat dan: "!no"
    - wait: 40
    - expect: {phase: verdict}
    - eve: "!no"
    - wait: 9
    - expect: {phase: verdict}
    - wait: 2
    - expect: {phase: night}

- name: the departure of the last one present leaves 10 seconds for the away
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - bob cat dan eve gus: "!vote ann"
    - until: verdict
    - bob cat dan eve: "!no"
    - wait: 5
    - gus: "!killme"
    - wait: 11
    - expect: {phase: night}

- name: a secret ballot waits only 10 seconds for the away
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all, voting: count}
  play:
    - until: vote
    - ann bob: "!vote cat"
    - cat dan: "!vote bob"
    - eve: "!vote fay"
    - until: revote
    - ann bob: "!vote cat"
    - cat dan eve: "!vote bob"
    - wait: 9
    - expect: {phase: revote}
    - wait: 2
    - expect: {dead: [bob]}

- name: one who had no vote for being in hospital isn't away
  rules: carnival
  seats: {ann: mafia, bob: brute, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!beat eve"
    - until: nomination
    - ann bob cat dan: "!night"
    - until: nomination
    - ann bob: "!vote cat"
    - cat dan: "!vote bob"
    - wait: 119
    - expect: {phase: nomination}

- name: the speech of an accused who is away runs its time
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - bob cat dan eve fay: "!vote ann"
    - until: trial
    - wait: 29
    - expect: {phase: trial}

- name: next leaves 15 seconds of a nomination
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann bob cat: "!next"
    - wait: 20
    - dan: "!next"
    - wait: 14
    - expect: {phase: nomination}
    - wait: 2
    - expect: {phase: night}

- name: next leaves 15 seconds of a verdict, and the accused counts among the living
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - bob cat dan eve: "!vote ann"
    - until: verdict
    - ann bob cat: "!next"
    - wait: 14
    - expect: {phase: verdict}
    - wait: 2
    - expect: {phase: night}

- name: next leaves 15 seconds of a majority day, in which a majority still hangs
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob cat dan: "!next"
    - wait: 14
    - expect: {phase: day}
    - bob cat dan eve: "!vote fay"
    - expect: {dead: [fay]}

- name: next ends a majority day 15 seconds later
  rules: wolves
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: day
    - ann bob cat dan: "!next"
    - wait: 16
    - expect: {phase: night}

- name: next leaves 15 seconds of a secret ballot
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - until: vote
    - ann bob cat dan eve fay: "!next"
    - wait: 14
    - expect: {phase: vote}
    - wait: 2
    - expect: {dead: [fay]}

- name: next never adds time
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - wait: 295
    - ann bob cat: "!next"
    - wait: 6
    - expect: {phase: night}

- name: unsettling a vote doesn't undo next
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - ann bob cat dan: "!next"
    - eve: "!unvote"
    - wait: 16
    - expect: {phase: trial}

- name: next is counted afresh in each phase
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: talk
    - ann bob cat: "!next"
    - until: vote
    - dan: "!next"
    - wait: 59
    - expect: {phase: vote}

- name: next from the dead and from outsiders doesn't count
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  outsiders: [zed]
  play:
    - fay: "!next"
    - fay: "!killme"
    - channel: {fay: "!next"}
    - channel: {zed: "!next"}
    - ann bob: "!next"
    - expect: {phase: debate}
    - cat: "!next"
    - expect: {phase: speeches}

- name: a departure can make those who asked for next a majority
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann bob cat: "!next"
    - fay: "!killme"
    - expect: {phase: speeches}

- name: computer players aren't counted in the half that next needs
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  computers: [dan, eve, fay, gus]
  play:
    - ann: "!next"
    - expect: {phase: debate}
    - bob: "!next"
    - expect: {phase: speeches}

- name: next from one who was away brings him back into the count
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: vote
    - ann bob cat: "!night"
    - until: talk
    - gus: "!next"
    - ann: "!next"
    - expect: {phase: talk}
    - bob: "!next"
    - expect: {phase: vote}

- name: one who lets a majority day go by isn't counted for next
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob cat: "!vote dan"
    - until: night
    - until: day
    - ann bob: "!next"
    - wait: 16
    - expect: {phase: night}

- name: all is not next in a vote
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - channel: {ann: "!all"}
    - channel: {bob: "!all"}
    - channel: {cat: "!all"}
    - channel: {dan: "!all"}
    - channel: {eve: "!all"}
    - wait: 299
    - expect: {phase: day}

- name: all is next in a debate
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann bob cat dan: "!all"
    - expect: {phase: speeches}

- name: next touches no night
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - until: night
    - channel: {ann: "!next"}
    - channel: {bob: "!next"}
    - channel: {cat: "!next"}
    - channel: {dan: "!next"}
    - channel: {eve: "!next"}
    - private: {ann: "!next"}
    - private: {bob: "!next"}
    - private: {cat: "!next"}
    - private: {dan: "!next"}
    - private: {eve: "!next"}
    - wait: 89
    - expect: {phase: night}

- name: next touches no turn of the speeches
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - channel: {bob: "!next"}
    - channel: {cat: "!next"}
    - channel: {dan: "!next"}
    - channel: {eve: "!next"}
    - channel: {fay: "!next"}
    - channel: {gus: "!next"}
    - wait: 59
    - ann: "!nominate bob"

- name: next touches no last word
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve hal: "!kill ann"
    - until: best_move
    - channel: {bob: "!next"}
    - channel: {cat: "!next"}
    - channel: {dan: "!next"}
    - channel: {eve: "!next"}
    - channel: {fay: "!next"}
    - channel: {gus: "!next"}
    - wait: 19
    - expect: {phase: best_move}
    - until: last_word
    - channel: {bob: "!next"}
    - channel: {cat: "!next"}
    - channel: {dan: "!next"}
    - channel: {eve: "!next"}
    - channel: {fay: "!next"}
    - channel: {gus: "!next"}
    - wait: 59
    - expect: {phase: last_word}

- name: next touches no reaction
  rules: carnival
  seats: {ann: mafia, bob: inspector, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann: "!kill bob"
    - until: reaction
    - channel: {ann: "!next"}
    - channel: {cat: "!next"}
    - channel: {dan: "!next"}
    - channel: {eve: "!next"}
    - channel: {fay: "!next"}
    - channel: {gus: "!next"}
    - wait: 29
    - expect: {phase: reaction}

- name: next touches no duel
  rules: workshop
  seats: {ann: mafia, bob: billy, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - bob: "!tie cat dan"
    - until: duel
    - channel: {ann: "!next"}
    - channel: {bob: "!next"}
    - channel: {eve: "!next"}
    - channel: {fay: "!next"}
    - channel: {gus: "!next"}
    - channel: {hal: "!next"}
    - wait: 39
    - expect: {phase: duel, dead: []}

- name: a pause holds a settled vote
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  host: zed
  play:
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - wait: 5
    - zed: "!pause"
    - wait: 100
    - zed: "!resume"
    - wait: 9
    - expect: {phase: nomination}
    - wait: 2
    - expect: {phase: trial}

- name: the clock that is restored leaves out a pause
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  host: zed
  play:
    - until: nomination
    - bob cat dan eve: "!vote ann"
    - zed: "!pause"
    - wait: 100
    - zed: "!resume"
    - eve: "!unvote"
    - wait: 119
    - expect: {phase: nomination}
    - wait: 2
    - expect: {phase: trial}

- name: an operator who has a seat is only one voice for next
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  host: ann
  play:
    - ann: "!next"
    - expect: {phase: debate}

- name: a mafioso who quit doesn't share the win, and gets no reward
  rules: mafiozi
  seats: {ann: mafia, bob: mafia, cat: citizen, dan: citizen, eve: citizen}
  play:
    - bob: "!killme"
    - ann: "!kill cat"
    - until: nomination
    - dan: "!killme"
    - expect: {winner: mafia, winners: [ann], money: {bob: 0, ann: 80}}
