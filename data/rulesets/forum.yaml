name: {en: Forum, ru: Форумная}
about:
  en: >-
    The forum game, with its well-known roles (!roles). The day comes first: !vote, !unvote and argue.
    A player hangs the moment that more than half of the living agree; with no majority, nobody does.
    The mafia win on matching the rest in number, the town when all its enemies are gone.
  ru: >-
    Форумная мафия с её знаменитыми ролями (!роли). Начинаем с дня: спорьте, ставьте !голос и передумывайте.
    Игрока вешают, как только против него больше половины живых; нет большинства — нет казни.
    Мафия побеждает, сравнявшись числом с остальными, город — избавившись от всех врагов.
players: {min: 5, max: 20}
timers: {registration: 120, day: 300, night: 90, reaction: 30, duel: 20}
phases:
  day: {kind: vote, ballot: majority}
  night: {kind: night, relay: true}
order:
  - [redirect]
  - [hide]
  - [block, swindle]
  - [frame]
  - [heal, guard]
  - [other]
  - [kill, early_kill]
victory: {rule: parity}
roles:
  citizen:
    name: {en: Townie, ru: Горожанин}
  mafia:
    name: {en: Goon, ru: Бандит}
  burglar:
    name: {en: Roleblocker}
  slanderer:
    name: {en: Framer}
  vigilante:
    name: {ru: Линчеватель}
  doctor:
    about:
      en: Each night, heal one other player. They survive that night's attacks.
      ru: Каждую ночь лечите одного игрока, но не себя. Этой ночью его не убьют.
    abilities:
      - {do: heal}
  bodyguard:
    about:
      en: Guard one player a night. They can't be killed, and one attacker dies.
      ru: Охраняете одного игрока за ночь. Его не убить, а один из нападавших погибнет.

filler: citizen
pools:
  investigators: [cop, tracker, watcher]
  protectors: [doctor, jailkeeper, bodyguard, bulletproof]
  specialists: [jack, vigilante, bus_driver, veteran, gunslinger, magistrate, resurrector, deputy, mason, mason]
  oddities: [miller, insane_cop, innocent, commuter, lightning_rod, gun_owner, loved, hated]
  mobsters: [burglar, slanderer, ninja, strongman, shadow, janitor]
  drifters: [survivor, amnesiac, jester, executioner, witch]
  menaces: [arsonist, cult_leader]
  followers: [cultist]
deal:
  5: {mobsters: 1, investigators: 1, drifters: 1}
  6: {drifters: 0}
  7: {mafia: 1, protectors: 1}
  10: {mafia: 2, specialists: 1, drifters: 1}
  12: {mobsters: 2, oddities: 1, specialists: 2}
  14: {menaces: 1, investigators: 2}
  17: {mobsters: 3, protectors: 2, specialists: 3}
  19: {followers: 1, oddities: 2, specialists: 4, drifters: 2}
setups:
  # Matrix6, with five citizens and a goon in each.
  9:
    - {mafia: 2, jailkeeper: 1}
    - {mafia: 1, burglar: 1, cop: 1, doctor: 1}
    - {mafia: 2, bulletproof: 1, tracker: 1}
    - {mafia: 1, burglar: 1, jailkeeper: 1, bulletproof: 1}
    - {mafia: 2, cop: 1}
    - {mafia: 2, doctor: 1, tracker: 1}
