- name: the literal spelling beats the one without brackets
  rules: mafiozi
  seats: {ann: mafia, "[Neo]": citizen, Neo: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann: "!vote [Neo]"
    - dan: "!vote Neo"
    - eve: "!vote (neo)"
    - fay: "!vote [neo],"
    - gus: "!vote \"[Neo]\""
    - expect: {votes: {ann: "[Neo]", dan: Neo, eve: Neo, fay: "[Neo]", gus: "[Neo]"}}

- name: a nick's own underscores and bars are part of it
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, bob_: citizen, "bob|away": citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann: "!vote bob_"
    - eve: "!vote bob"
    - fay: "!vote bob_!"
    - gus: "!vote bob|away))"
    - expect: {votes: {ann: bob_, eve: bob, fay: bob_, gus: "bob|away"}}

- name: smileys of every kind around a target don't count
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: nomination
    - ann: "!vote dan :)"
    - bob: "!vote dan:D"
    - cat: "!vote 4😀"
    - eve: "!vote :) dan"
    - fay: "!vote @dan"
    - gus: "!vote #4"
    - hal: "!vote dan?"
    - dan: "!vote №1"
    - expect: {votes: {ann: dan, bob: dan, cat: dan, eve: dan, fay: dan, gus: dan, hal: dan, dan: ann}}

- name: an amount keeps its sign
  rules: mafiozi
  seats: {ann: mafia, bob: hitman, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  money: {eve: 100}
  play:
    - refused: {eve: "!order dan -40"}
    - refused: {eve: "!order dan (-40)"}
    - refused: {eve: "!order dan −40"}
    - refused: {eve: "!order dan 40.5"}
    - expect: {money: {eve: 100}}
    - eve: "!order dan, 40!"
    - expect: {money: {eve: 60}}

- name: punctuation around a word argument doesn't count
  rules: mafiozi
  seats: {ann: mafia, bob: snitch, cat: kattani, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!snitch «ann», \"police\"."
    - until: nomination
    - expect: {told: {cat: {ann: mafia}}}

- name: punctuation and linking words work for both of two targets
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: witch, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!swap (dan), «eve»!"
    - cat: "!control ann на dan"
    - ann: "!kill fay"
    - expect: {dead: [dan]}

- name: every linking word is skipped, in any letter case
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: nomination
    - ann: "!vote FOR dan"
    - bob: "!vote against dan"
    - cat: "!vote on 4"
    - eve: "!голос За dan"
    - fay: "!голос на 4"
    - gus: "!голос против dan"
    - hal: "!голос в dan"
    - expect: {votes: {ann: dan, bob: dan, cat: dan, eve: dan, fay: dan, gus: dan, hal: dan}}

- name: a linking word alone is not the start of a nick
  rules: mafiozi
  seats: {ann: mafia, forest: citizen, Заяц: citizen, Вася: citizen, onion: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - refused: {ann: "!vote for"}
    - refused: {ann: "!голос за"}
    - refused: {ann: "!голос в"}
    - refused: {ann: "!vote on"}
    - refused: {ann: "!vote for!"}
    - expect: {votes: {ann: null}}

- name: a linking word that is also a nick is skipped before another target
  rules: mafiozi
  seats: {ann: mafia, Against: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann: "!vote against dan"
    - expect: {votes: {ann: dan}}

- name: the case forms of the usual kinds of name all match
  rules: mafiozi
  seats: {ann: mafia, Игорь: citizen, Андрей: citizen, Мария: citizen, Рыжий: citizen, Павел: citizen, Катя: citizen, Толстая: citizen, Лев: citizen, Сашок: citizen}
  play:
    - until: nomination
    - ann: "!голос Игоря"
    - expect: {votes: {ann: Игорь}}
    - ann: "!голос Андрею"
    - expect: {votes: {ann: Андрей}}
    - ann: "!голос Марию"
    - expect: {votes: {ann: Мария}}
    - ann: "!голос Рыжего"
    - expect: {votes: {ann: Рыжий}}
    - ann: "!голос Павла"
    - expect: {votes: {ann: Павел}}
    - ann: "!голос Катей"
    - expect: {votes: {ann: Катя}}
    - ann: "!голос Толстую"
    - expect: {votes: {ann: Толстая}}
    - ann: "!голос Льва"
    - expect: {votes: {ann: Лев}}
    - ann: "!голос Сашка"
    - expect: {votes: {ann: Сашок}}

- name: Latin nicks match in Cyrillic, declined or not, even without an exclamation mark
  rules: mafiozi
  seats: {ann: mafia, Alex: citizen, Yulia: citizen, Sergey: citizen, Zhenya: citizen, Max: citizen, Dmitriy: citizen, Ivan: citizen, Kolya: citizen}
  play:
    - until: nomination
    - channel: {ann: "за Алекса"}
    - expect: {votes: {ann: Alex}}
    - channel: {ann: "за Юлию"}
    - expect: {votes: {ann: Yulia}}
    - channel: {ann: "голос Сергея"}
    - expect: {votes: {ann: Sergey}}
    - channel: {ann: "за Женю"}
    - expect: {votes: {ann: Zhenya}}
    - channel: {ann: "за Макса"}
    - expect: {votes: {ann: Max}}
    - channel: {ann: "против Дмитрия"}
    - expect: {votes: {ann: Dmitriy}}
    - channel: {ann: "голос Иван"}
    - expect: {votes: {ann: Ivan}}
    - channel: {ann: "за Колю"}
    - expect: {votes: {ann: Kolya}}

- name: Cyrillic nicks match in Latin letters
  rules: mafiozi
  seats: {ann: mafia, Щука: citizen, Хомяк: citizen, Юля: citizen, Цыган: citizen, Ёжик: citizen, Маша: citizen}
  play:
    - until: nomination
    - channel: {ann: "vote Shchuka"}
    - expect: {votes: {ann: Щука}}
    - channel: {ann: "vote Khomyak"}
    - expect: {votes: {ann: Хомяк}}
    - channel: {ann: "vote Yulya"}
    - expect: {votes: {ann: Юля}}
    - channel: {ann: "vote homyak"}
    - expect: {votes: {ann: Хомяк}}
    - channel: {ann: "vote Tsygan"}
    - expect: {votes: {ann: Цыган}}
    - channel: {ann: "vote Yozhik"}
    - expect: {votes: {ann: Ёжик}}
    - channel: {ann: "vote Mashu"}
    - expect: {votes: {ann: Маша}}

- name: the nick itself beats a case form of another
  rules: mafiozi
  seats: {ann: mafia, Александр: citizen, Александра: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann: "!голос Александра"
    - dan: "!голос Александр"
    - expect: {votes: {ann: Александра, dan: Александр}}

- name: a case form that fits a nick in each alphabet is refused
  rules: mafiozi
  seats: {ann: mafia, Маша: citizen, Masha: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - refused: {ann: "!голос Машу"}
    - channel: {dan: "за Машу"}
    - eve: "!голос Маша"
    - expect: {votes: {ann: null, dan: null, eve: Маша}}

- name: a case form that fits two names is refused
  rules: mafiozi
  seats: {ann: mafia, Александр: citizen, Александра: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - refused: {ann: "!голос Александру"}

- name: the case form of a dead player isn't read as the start of a living one
  rules: mafiozi
  seats: {ann: mafia, Маша: citizen, Машуня: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - Маша: "!killme"
    - refused: {ann: "!убить Машу"}
    - until: nomination
    - refused: {dan: "!голос Машу"}

- name: a case form that fits a dead player and a living one is refused
  rules: mafiozi
  seats: {ann: mafia, Маша: citizen, Masha: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - Маша: "!killme"
    - refused: {ann: "!убить Машу"}

- name: one's own nick, or a partner's, isn't read as the start of another
  rules: mafiozi
  seats: {ann: mafia, bob: mafia, annette: citizen, bobby: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - refused: {ann: "!kill ann"}
    - refused: {ann: "!kill bob"}
    - ann bob: "!kill bo"
    - expect: {dead: [bobby]}
    - refused: {ann: "!vote ann"}
    - ann: "!vote an"
    - expect: {votes: {ann: annette}}

- name: a letter added, lost, changed or swapped is forgiven, and two are not
  rules: mafiozi
  seats: {ann: mafia, kevin: citizen, Борис: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: nomination
    - ann: "!vote kevvin"
    - dan: "!vote kvin"
    - eve: "!vote kevim"
    - fay: "!vote ekvin"
    - gus: "!голос Брис"
    - refused: {kevin: "!голос Брюс"}
    - refused: {Борис: "!vote kavim"}
    - expect: {votes: {ann: kevin, dan: kevin, eve: kevin, fay: kevin, gus: Борис}}

- name: a letter added to a nick of four is not forgiven
  rules: mafiozi
  seats: {ann: mafia, mike: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - refused: {ann: "!vote mikke"}
    - refused: {ann: "!vote mkie"}

- name: a typo is matched among legal targets only
  rules: mafiozi
  seats: {ann: mafia, harry: citizen, larry: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - harry: "!killme"
    - until: nomination
    - ann: "!vote barry"
    - refused: {dan: "!vote harry"}
    - expect: {votes: {ann: larry}}

- name: the start of a dead nick may be a typo of a living one
  rules: mafiozi
  seats: {ann: mafia, brendan: citizen, brent: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - brendan: "!killme"
    - until: nomination
    - ann: "!vote brend"
    - expect: {votes: {ann: brent}}

- name: two nicks that differ only by ё are told apart by their literal spelling
  rules: mafiozi
  seats: {ann: mafia, Тёма: citizen, Тема: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - ann: "!голос тёма"
    - dan: "!голос тема"
    - expect: {votes: {ann: Тёма, dan: Тема}}

- name: a start among nominees only is enough in the sport vote
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, mark: citizen, eve: don, mary: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - refused: {ann: "!nominate mar"}
    - ann: "!nominate mark"
    - ann: "!all"
    - bob: "!nominate gus"
    - until: vote
    - ann: "!vote mar"
    - refused: {bob: "!vote mary"}
    - expect: {votes: {ann: mark}}

- name: the dead are the legal targets of a revival
  rules: forum
  seats: {ann: mafia, bob: resurrector, mark: citizen, mary: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - ann bob mary eve: "!vote mark"
    - bob: "!revive mar"
    - until: day
    - expect: {dead: []}

- name: a number that is no seat is refused, and not read as the start of a nick
  rules: mafiozi
  seats: {ann: mafia, agent007: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - refused: {ann: "!vote 0"}
    - refused: {ann: "!vote 7"}
    - refused: {ann: "!vote 44"}
    - channel: {ann: "7"}
    - channel: {cat: "0"}
    - expect: {votes: {ann: null, cat: null}}

- name: an addressed line is no command with a question mark, a comment or a loose target
  rules: mafiozi
  seats: {ann: mafia, kevin: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - channel: {ann: "Mafiozi: голос 4?"}
    - channel: {cat: "Mafiozi: vote dan is what they want"}
    - channel: {eve: "Mafiozi: vote kev"}
    - channel: {fay: "Mafiozi: vote kavin"}
    - channel: {gus: "mafiozi, vote dan"}
    - channel: {hal: "Mafiozi: !vote kev because I said so"}
    - expect: {votes: {ann: null, cat: null, eve: null, fay: null, gus: dan, hal: kevin}}

- name: a line addressed to another player is talk
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - channel: {ann: "bob: vote dan"}
    - channel: {bob: "cat, 4"}
    - channel: {cat: "dan: !vote 5"}
    - expect: {votes: {ann: null, bob: null, cat: null}}

- name: an addressed command casts a vote that can't be taken back
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: vote
    - channel: {bob: "Mafiozi: голос 4"}
    - expect: {votes: {bob: dan}}

- name: an addressed command needs no target
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - channel: {bob: "Mafiozi: ночь"}
    - cat: "!vote dan"
    - channel: {cat: "Mafiozi: unvote"}
    - expect: {votes: {bob: nobody, cat: null}}

- name: a private line is no order with a comment, a question mark or a loose target
  rules: mafiozi
  seats: {ann: mafia, bob: mafia, kevin: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!pass"
    - private: {ann: "kill dan?"}
    - private: {ann: "kill dan tonight"}
    - private: {ann: "kill kev"}
    - private: {ann: "kill kavin"}
    - private: {ann: "dan?"}
    - private: {ann: "kev"}
    - private: {ann: "don't kill dan"}
    - private: {ann: "не убить 4"}
    - expect: {phase: night, heard: {bob: "kill dan?"}}
    - expect: {heard: {bob: "kill dan tonight"}}
    - private: {ann: "kill dan!"}
    - expect: {dead: [dan]}

- name: a private line that is an illegal order is talk
  rules: mafiozi
  seats: {ann: mafia, bob: mafia, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!pass"
    - private: {ann: "kill bob"}
    - private: {ann: "heal dan"}
    - expect: {phase: night, heard: {bob: "kill bob"}}
    - expect: {heard: {bob: "heal dan"}}

- name: a bare target is the shot of a plain mafioso, in a case form too
  rules: mafiozi
  seats: {ann: mafia, Маша: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - private: {ann: "машу"}
    - expect: {dead: [Маша]}

- name: a bare target is no order from one who may check or kill
  rules: mafiozi
  seats: {ann: mafia, bob: kattani, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - ann: "!pass"
    - private: {bob: "ann"}
    - private: {bob: "1"}
    - expect: {phase: night}

- name: a bare target is the jack's last charge
  rules: forum
  seats: {ann: mafia, bob: jack, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - bob: "!check ann"
    - ann: "!kill hal"
    - until: night
    - bob: "!heal cat"
    - until: day
    - until: night
    - private: {bob: "ann"}
    - until: over
    - expect: {winner: town}

- name: a bare target replaces the one order that was given
  rules: mafiozi
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - bob: "!heal cat"
    - private: {bob: "dan"}
    - ann: "!kill dan"
    - expect: {dead: []}

- name: an order with two targets or none works in private without an exclamation mark
  rules: forum
  seats: {ann: mafia, bob: bus_driver, cat: commuter, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: night
    - private: {bob: "swap cat dan"}
    - private: {cat: "hide"}
    - ann: "!kill dan"
    - expect: {phase: day, dead: []}

- name: a pass works in private without an exclamation mark
  rules: mafiozi
  seats: {ann: mafia, bob: doctor, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - private: {ann: "пас"}
    - private: {bob: "pass"}
    - expect: {phase: nomination}

- name: an order in the channel without an exclamation mark is talk
  rules: forum
  seats: {ann: mafia, bob: gunslinger, cat: magistrate, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - channel: {bob: "fire ann"}
    - channel: {cat: "reveal"}
    - until: night
    - channel: {ann: "kill dan"}
    - channel: {ann: "4"}
    - expect: {phase: night, dead: [], told: {dan: {cat: null}}}

- name: a bare vote counts on a majority day, and can hang
  rules: forum
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - channel: {bob: "1"}
    - channel: {cat: "за 1"}
    - channel: {dan: "vote ann"}
    - expect: {winner: town}

- name: a bare vote counts in the workshop, and changes an earlier one
  rules: workshop
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: vote
    - bob: "!vote cat"
    - channel: {bob: "4"}
    - expect: {votes: {bob: dan}}

- name: bare votes from the dead and from outsiders, and for oneself or the dead, cast nothing
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  outsiders: [zed]
  play:
    - gus: "!killme"
    - until: nomination
    - cat: "!vote dan"
    - channel: {gus: "4"}
    - channel: {zed: "4"}
    - channel: {cat: "3"}
    - channel: {cat: "7"}
    - expect: {votes: {gus: null, cat: dan}}

- name: numbers in talk are no votes
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen, jon: citizen, kim: citizen, lee: citizen}
  play:
    - until: nomination
    - channel: {ann: "3 4"}
    - channel: {bob: "-3"}
    - channel: {cat: "4.5"}
    - channel: {dan: "+3"}
    - channel: {eve: "3%"}
    - channel: {fay: "<3"}
    - channel: {gus: "2:1"}
    - channel: {hal: "не 3"}
    - channel: {ida: "3 маф"}
    - channel: {jon: "=3"}
    - channel: {kim: "за 3 не буду"}
    - channel: {lee: "3?!"}
    - expect: {votes: {ann: null, bob: null, cat: null, dan: null, eve: null, fay: null, gus: null, hal: null, ida: null, jon: null, kim: null, lee: null}}

- name: a bare vote may carry a full stop or a smiley
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen}
  play:
    - until: nomination
    - channel: {ann: "3."}
    - channel: {bob: "за 3)"}
    - channel: {dan: "ГОЛОС 3!!!"}
    - channel: {eve: "vote for cat :)"}
    - channel: {fay: "против 3"}
    - expect: {votes: {ann: cat, bob: cat, dan: cat, eve: cat, fay: cat}}

- name: yes and no are talk in a nomination, and with anything more in a verdict
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen, hal: citizen, ida: citizen}
  play:
    - until: nomination
    - channel: {bob: "да"}
    - channel: {cat: "+"}
    - expect: {votes: {bob: null, cat: null}}
    - bob cat dan eve fay gus hal ida: "!vote ann"
    - until: trial
    - channel: {bob: "да"}
    - until: verdict
    - channel: {ann: "нет"}
    - channel: {cat: "да?"}
    - channel: {dan: "+1"}
    - channel: {eve: "да нет"}
    - channel: {fay: "no way"}
    - channel: {gus: "1"}
    - channel: {hal: "Да!"}
    - channel: {ida: "-_-"}
    - expect: {votes: {ann: null, bob: null, cat: null, dan: null, eve: null, fay: null, gus: null, hal: "yes", ida: null}}

- name: a bare answer changes a verdict vote, and works in private too
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - bob cat dan eve fay: "!vote ann"
    - until: verdict
    - bob: "!yes"
    - channel: {bob: "-"}
    - private: {cat: "да"}
    - expect: {votes: {bob: "no", cat: "yes"}}

- name: за and против alone are yes and no in a verdict
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - until: nomination
    - refused: {bob: "!за"}
    - refused: {bob: "!против"}
    - bob cat dan eve fay: "!vote ann"
    - until: verdict
    - bob: "!за"
    - cat: "!против"
    - dan: "!yes"
    - dan: "!unvote"
    - expect: {votes: {bob: "yes", cat: "no", dan: null}}

- name: a bare vote in the channel casts nothing in a secret ballot, and gets a private hint
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - until: vote
    - channel: {gus: "4"}
    - channel: {ida: "за 4"}
    - expect: {votes: {gus: null, ida: null}, heard: {gus: "/msg", ida: "/msg", jon: {not: "/msg"}}}

- name: a bare vote in private counts in a secret ballot
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - until: vote
    - private: {gus: "4"}
    - private: {ida: "vote dan"}
    - expect: {votes: {gus: dan, ida: dan}}

- name: a secret ballot takes no vote in the channel
  rules: sport
  seats: {ann: citizen, bob: mafia, cat: cop, dan: citizen, eve: don, fay: citizen, gus: citizen, hal: mafia, ida: citizen, jon: citizen}
  play:
    - until: speeches
    - ann: "!nominate dan"
    - ann: "!all"
    - bob: "!nominate fay"
    - until: vote
    - channel: {gus: "!vote 4"}
    - expect: {votes: {gus: null}}

- name: a bare yes casts nothing in a roll call
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all}
  play:
    - until: vote
    - channel: {bob: "да"}
    - channel: {cat: "+"}
    - expect: {votes: {bob: null, cat: null}}
    - until: night
    - expect: {dead: []}

- name: a bare yes counts when all the tied may be put out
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
    - channel: {ann: "да"}
    - channel: {bob: "-"}
    - private: {cat: "!yes"}
    - expect: {votes: {ann: "yes", bob: "no", cat: null}}

- name: a vote that can't be changed can't be taken back
  rules: blitz
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - until: vote
    - bob: "!vote dan"
    - refused: {bob: "!unvote"}
    - expect: {votes: {bob: dan}}

- name: a roll call's vote can't be taken back
  rules: club
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  set: {nomination: all}
  play:
    - until: vote
    - bob: "!yes"
    - refused: {bob: "!unvote"}
    - until: over
    - expect: {dead: [ann]}

- name: a vote that was taken back is waited for again
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen}
  play:
    - until: nomination
    - ann: "!night"
    - ann: "!unvote"
    - bob cat dan: "!night"
    - expect: {phase: nomination}

- name: го is no vote without a target, or outside a vote
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen, fay: citizen}
  play:
    - channel: {bob: "!го 4"}
    - until: nomination
    - channel: {cat: "!го"}
    - channel: {dan: "го"}
    - expect: {votes: {bob: null, cat: null, dan: null}}

- name: the new names work in the other keyboard layout
  rules: mafiozi
  seats: {ann: mafia, bob: kattani, cat: citizen, dan: citizen, eve: citizen, fay: citizen, gus: citizen}
  play:
    - bob: "!xtr 1"
    - until: nomination
    - cat: "!pf 4"
    - fay: "!днтср 4"
    - fay: "!гтмщеу"
    - gus: "!dtifnm 4"
    - expect: {told: {bob: {ann: mafia}}, votes: {cat: dan, fay: null, gus: dan}}
