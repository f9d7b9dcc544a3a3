- name: the huddle has no nominations, and the players can't cut it short
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - refused: {ann: "!nominate bob"}
    - channel: {ann: "!next"}
    - channel: {bob: "!next"}
    - channel: {cat: "!next"}
    - channel: {dan: "!next"}
    - channel: {eve: "!next"}
    - channel: {fay: "!next"}
    - wait: 59
    - expect: {phase: huddle}

- name: nobody nominates himself or the dead, and the opener skips the dead
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - refused: {ann: "!nominate ann"}
    - bob: "!killme"
    - refused: {ann: "!nominate bob"}
    - until: night
    - until: speeches
    - refused: {dan: "!nominate ann"}
    - cat: "!nominate ann"
    - expect: {shown: {bob: null}}

- name: a nominee who leaves during the speeches is struck off, so that one is left
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - fay: "!killme"
    - bob cat dan eve gus hal ida jon: "!all"
    - expect: {phase: night, dead: [fay]}

- name: a nomination stands when its maker leaves
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!killme"
    - bob: "!nominate fay"
    - until: vote
    - bob cat eve fay gus hal ida jon: "!vote dan"
    - dan: "!vote fay"
    - expect: {dead: [ann, dan]}

- name: when the last nominee leaves, silence counts against the one before him
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - bob: "!all"
    - cat: "!nominate gus"
    - until: vote
    - gus: "!killme"
    - wait: 31
    - expect: {dead: [fay, gus]}

- name: in the revote, silence counts against the last of the tied
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate dan"
    - bob: "!all"
    - cat: "!nominate hal"
    - until: vote
    - ann bob cat dan: "!vote fay"
    - eve fay gus hal: "!vote dan"
    - ida jon: "!vote hal"
    - until: revote
    - wait: 29
    - expect: {phase: revote}
    - wait: 2
    - expect: {dead: [dan]}

- name: silence can make a tie
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate dan"
    - until: vote
    - ann bob cat eve: "!vote fay"
    - wait: 31
    - expect: {phase: second_defence}
    - wait: 58
    - expect: {phase: second_defence}
    - wait: 2
    - expect: {phase: revote}

- name: only those of the second tie are put out
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - jon: "!killme"
    - ann: "!nominate fay"
    - ann: "!all"
    - bob: "!nominate dan"
    - bob: "!all"
    - cat: "!nominate gus"
    - until: vote
    - ann bob cat: "!vote fay"
    - eve fay gus: "!vote dan"
    - dan hal ida: "!vote gus"
    - until: revote
    - ann bob cat dan: "!vote fay"
    - eve fay gus hal: "!vote dan"
    - ida: "!vote gus"
    - expect: {phase: all_out}
    - ann bob dan fay gus: "!yes"
    - expect: {phase: all_out}
    - wait: 21
    - expect: {dead: [dan, fay, jon], phase: last_word}

- name: an answer on putting all out ends nothing until all have answered, and the dead have none
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate bob"
    - ann: "!all"
    - bob: "!nominate dan"
    - until: vote
    - ann cat eve fay: "!vote bob"
    - until: revote
    - ann cat eve fay: "!vote bob"
    - until: all_out
    - jon: "!killme"
    - refused: {jon: "!yes"}
    - ann cat eve fay gus: "!yes"
    - bob dan hal: "!no"
    - expect: {phase: all_out, votes: {ann: "yes", bob: "no"}}
    - ida: "!no"
    - expect: {phase: last_word, dead: [bob, dan, jon], shown: {bob: null, dan: null}}
    - refused: {dan: "!all"}
    - refused: {ann: "!all"}
    - wait: 59
    - refused: {dan: "!all"}
    - wait: 2
    - dan: "!all"
    - expect: {phase: night}

- name: one mafioso's pass or silence is a miss
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve: "!kill ann"
    - hal: "!pass"
    - until: speeches
    - until: night
    - bob eve: "!kill ann"
    - wait: 31
    - expect: {dead: []}

- name: the shot needs only those mafiosi who are still there
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve: "!kill ann"
    - hal: "!kill dan"
    - hal: "!killme"
    - until: best_move
    - expect: {dead: [ann, hal]}

- name: a mafioso who doesn't name himself isn't shot
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve: "!kill hal"
    - hal: "!kill ann"
    - until: speeches
    - expect: {dead: []}

- name: a don who is shot gets his check, and a best move
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve hal: "!kill eve"
    - refused: {eve: "!check eve"}
    - eve: "!check cat"
    - cat: "!check eve"
    - expect: {phase: best_move, dead: [eve], told: {eve: {cat: cop}, cat: {eve: mafia}, bob: {cat: null}}}

- name: the best move is three other seats, named in the channel by the victim alone, within 20 seconds
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve hal: "!kill ann"
    - until: best_move
    - refused: {dan: "!best 2 5 8"}
    - refused: {ann: "!best 2 5"}
    - refused: {ann: "!best 1 2 5"}
    - refused: {ann: "!best 2 5 11"}
    - private: {ann: "!best 2 5 8"}
    - wait: 19
    - expect: {phase: best_move}
    - wait: 2
    - expect: {phase: last_word}
    - refused: {ann: "!best 2 5 8"}

- name: a best move with one mafioso pays nothing
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve hal: "!kill ann"
    - until: best_move
    - ann: "!best 2, 3, 4"
    - bob eve hal: "!killme"
    - expect: {winner: town, money: {ann: 60}}

- name: a best move is paid in a draw
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - bob eve hal: "!kill cat"
    - until: best_move
    - cat: "!best bob eve hal"
    - until: over
    - expect: {winner: draw, money: {cat: 35}}

- name: a victim of the second night has no best move, even after a miss on the first
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - until: speeches
    - until: night
    - bob eve hal: "!kill ann"
    - eve cat: "!pass"
    - expect: {phase: last_word}
    - ann: "!all"
    - expect: {phase: speeches}

- name: the list of players shows no role of the dead
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - cat: "!killme"
    - until: speeches
    - private: {dan: "!players"}
    - expect: {heard: {dan: {not: "Sheriff"}}, told: {dan: {cat: null}}}

- name: three quiet days and nights are a draw
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: night
    - until: speeches
    - until: night
    - until: speeches
    - until: night
    - expect: {winner: null}
    - wait: 31
    - expect: {winner: draw}
