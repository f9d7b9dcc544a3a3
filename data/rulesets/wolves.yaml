name: {en: Werewolf, ru: Оборотни}
about:
  en: >-
    Wolves in a village. Each night the pack picks a victim, and the seer looks into one heart.
    By day, !vote: a player hangs the moment that more than half of the living agree.
    The wolves win on matching the rest in number, the village when the last wolf is dead.
  ru: >-
    В деревне завелись волки. По ночам стая выбирает жертву, а провидец заглядывает в чью-то душу.
    Днём — !голос: вешают сразу, как только согласно больше половины живых.
    Волки побеждают, сравнявшись числом с остальными, деревня — перебив их всех.
players: {min: 6, max: 24}
timers: {registration: 120, night: 90, day: 300, reaction: 30, duel: 20}
phases:
  night: {kind: night, relay: true}
  day: {kind: vote, ballot: majority}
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
    name: {en: Villager, ru: Крестьянин}
    about:
      en: You sleep at night. By day, work out who the wolves are, and hang them.
      ru: Ночью вы спите. Днём вычисляйте волков и отправляйте их на виселицу.
  mafia:
    name: {en: Wolf, ru: Волк}
    about:
      en: Each night the pack eats one player. You win once the wolves are as many as all others.
      ru: Каждую ночь стая загрызает одного. Вы победите, когда волков станет столько же, сколько прочих.
  cop:
    name: {en: Seer, ru: Провидец}
    about:
      en: Each night, learn whether one player is a wolf.
      ru: Каждую ночь узнаёте об одном игроке, волк он или нет.
  miller:
    name: {en: Cursed, ru: Проклятый}
    about:
      en: Is told he is a villager, and is one, but the seer takes him for a wolf.
      ru: Считает себя крестьянином, и так оно и есть, но провидец видит в нём волка.
  doctor:
    name: {en: Guardian Angel, ru: Ангел-хранитель}
    about:
      en: Each night, watch over one other player. They survive that night's attacks.
      ru: Каждую ночь укрываете крылом одного игрока, но не себя. Этой ночью его не убьют.
    abilities:
      - {do: heal}

filler: citizen
pools:
  villagers: [doctor, harlot, hunter]
  strange_folk: [miller, lycan, matchmaker, clone, mad_scientist, ghost]
  wolf_kin: [traitor, hag]
  strangers: [jester, fool, piper]
deal:
  6: {mafia: 1, cop: 1, strange_folk: 2}
  7: {strange_folk: 1}
  8: {wolf_kin: 1, villagers: 2}
  9: {strangers: 1}
  11: {strange_folk: 2}
  12: {mafia: 2, villagers: 3}
  15: {strange_folk: 3}
  22: {mafia: 3}
