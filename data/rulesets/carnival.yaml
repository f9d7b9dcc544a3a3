extends: mafiozi
replace: [roles, pools, deal]
name: {en: Carnival, ru: Карнавал}
about:
  en: >-
    Mafiozi's nights and trials, with a new cast every time, drawn from some forty roles (!roles).
    The town always has one chief. Whoever sleeps through their night turn dies.
    The town wins when all killers are gone; they win when at most one unarmed player is left.
  ru: >-
    Ночи и суды как в «Мафиози», но состав каждый раз новый: ролей около сорока (!роли).
    У города всегда есть главный сыщик. Кто проспит ночной ход, умрёт.
    Город побеждает, избавившись от убийц, а те — когда против них остался один безоружный.
players: {min: 7, max: 30}
family: {one_block_stops: true}
use_items: false
roles:
  hacker:
    side: neutral
    about:
      en: Hack a player, and at dawn the whole town learns their role. Survive to win.
      ru: Взламываете игрока, и утром его роль узнаёт весь город. Цель — выжить.

pools:
  chiefs: [commissar, reviver, jailer, priest, journalist, recruiter, inspector, blade]
  aides: [doctor, bodyguard, samurai, escort, vigilante, witness, sergeant, spy]
  mobsters: [burglar, blackmailer, gunman, consigliere, jealous, slanderer, ninja, kamikaze, godfather]
  townsfolk: [elder, admirer, kum, avenger, prosecutor, foundling, sleeper, heir]
  loners: [maniac, poisoner, werewolf, psychopath, thug]
  drifters: [hacker, swindler, brute, marauder]
deal:
  7: {chiefs: 1, aides: 2, mobsters: 1, mafia: 1, townsfolk: 1}
  8: {loners: 1}
  10: {mobsters: 2, mafia: 0, drifters: 1}
  11: {mafia: 1, aides: 3}
  13: {townsfolk: 2}
  14: {mobsters: 3}
  17: {mafia: 2, townsfolk: 3}
  19: {mobsters: 4, aides: 4}
  21: {mafia: 3, drifters: 2}
  24: {mobsters: 5, aides: 5, townsfolk: 4}
  26: {mafia: 4}
  27: {mobsters: 6, aides: 6, loners: 2, mafia: 3}
