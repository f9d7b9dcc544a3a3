name: {en: Blitz, ru: Блиц}
about:
  en: >-
    Two-minute rounds. The mafia talk only once, at the start, and their shot works only if all name one victim.
    Votes are open and final; the leader hangs at once.
    The mafia win on matching the rest in number, the town when the mafia are gone.
  ru: >-
    Круг за две минуты. Мафия совещается лишь раз, в начале, и убивает, только если все назвали одну жертву.
    Голосуют открыто и один раз, лидера вешают сразу.
    Мафия побеждает, сравнявшись числом с остальными, город — избавившись от мафии.
players: {min: 7, max: 16}
timers: {registration: 120, huddle: 30, talk: 30, vote: 60, night: 30, reaction: 30, duel: 20}
phases:
  huddle: {kind: talk, once: true, relay: true}
  talk: {kind: talk}
  vote: {kind: vote, ballot: final}
  night: {kind: night}
order:
  - [redirect]
  - [hide]
  - [block, swindle]
  - [frame]
  - [heal, guard]
  - [other]
  - [kill, early_kill]
family: {unanimous: true}
victory: {rule: parity, loners_matter: false}
names_saved: true
banners: true
roles:
  mafia:
    name: {ru: Маф}
    about:
      en: Your shot works only if the whole family names one victim.
      ru: Выстрел удастся, только если вся семья назовёт одну жертву.

filler: citizen
pools:
  carers: [doctor, mistress]
deal:
  7: {mafia: 2, sheriff: 1, carers: 1}
  8: {maniac: 1, carers: 0}
  9: {mafia: 3, maniac: 0, carers: 1}
  10: {maniac: 1}
  13: {mafia: 4, carers: 2}
  14: {carers: 1}
  16: {mafia: 5, carers: 2}
