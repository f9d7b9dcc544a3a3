name: {en: Mafiozi, ru: Мафиози}
about:
  en: >-
    By night, roles send me their orders in private; whoever sleeps through their turn dies.
    By day, !vote sends a suspect to trial, and !yes or !no decides the hanging.
    The town wins when the mafia and the maniac are gone; they win when at most one unarmed player is left.
  ru: >-
    Ночью роли шлют мне ходы в приват; кто проспит ход, умрёт.
    Днём город выбирает подсудимого (!голос) и решает, вешать ли (!да, !нет).
    Город побеждает, избавившись от мафии и маньяка, а те — когда против них остался один безоружный.
players: {min: 4, max: 30}
timers: {registration: 120, night: 180, nomination: 120, trial: 30, verdict: 60, reaction: 30, duel: 20}
phases:
  night: {kind: night, relay: true, idle_dies: true}
  nomination: {kind: vote, quorum: 2, leads_to: trial}
  trial: {kind: speeches, hush: false, court: true}
  verdict: {kind: verdict}
order:
  - [redirect]
  - [hide]
  - [block, swindle]
  - [frame]
  - [heal, guard]
  - [other]
  - [kill, early_kill]
use_items: true
roles:
  mafia: {name: {en: Russian Mafia, ru: Русская мафия}}

filler: citizen
pools:
  detectives: [kattani, holmes, zheglov]
  helpers: [bum, watson, sharapov, oracle, hacker]
  townsfolk: [lawyer, huckster, shapeshifter, drunkard]
  drifters: [thief, prostitute, hitman, snitch]
deal:
  4: {mafia: 1, detectives: 1}
  5: {doctor: 1, maniac: 1, townsfolk: 1}
  6: {mafia: 2, maniac: 0, townsfolk: 0, drifters: 1}
  8: {maniac: 1, townsfolk: 1}
  10: {mafia: 3, helpers: 1}
  11: {helpers: 0, townsfolk: 2}
  12: {mafia: 4, helpers: 1, townsfolk: 1}
  14: {mafia: 5}
  18: {yakuza: 2, helpers: 2, townsfolk: 2}
  19: {helpers: 1}
  20: {townsfolk: 3}
  21: {mafia: 6}
  25: {mafia: 7, helpers: 2, cosa_nostra: 2, detectives: 2}
  29: {triad: 2, helpers: 3, townsfolk: 4}
