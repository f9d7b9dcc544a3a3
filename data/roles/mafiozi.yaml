kattani:
  name: {en: Kattani, ru: Катани}
  about:
    en: Each night, learn one player's role or shoot.
    ru: Ночью либо узнаёте роль игрока, либо стреляете.
  tags: [detective]
  knows: [bum]
  abilities: &detective
    - {do: check, reveals: role}
    - {do: kill}

holmes:
  name: {en: Sherlock Holmes, ru: Шерлок Холмс}
  about:
    en: Each night, deduce one player's role or shoot.
    ru: Ночью либо вычисляете роль игрока, либо стреляете.
  tags: [detective]
  knows: [watson]
  abilities: *detective

zheglov:
  name: {en: Gleb Zheglov, ru: Глеб Жеглов}
  about:
    en: A thief belongs in jail. Each night, learn one player's role or shoot.
    ru: Вор должен сидеть в тюрьме! Ночью узнаёте роль игрока или стреляете.
  tags: [detective]
  knows: [sharapov]
  abilities: *detective

bum:
  name: {en: Bum, ru: Бомж}
  about:
    en: Nobody notices you. Learn one player's role each night.
    ru: Вас никто не замечает. Каждую ночь узнаёте роль одного игрока.
  needs: [kattani]
  abilities:
    - {do: check, reveals: role}

watson:
  name: {en: Doctor Watson, ru: Доктор Ватсон}
  about:
    en: Learn one player's role each night. Now and then you are wrong.
    ru: Каждую ночь узнаёте роль игрока, но иногда ошибаетесь.
  needs: [holmes]
  abilities: &helper
    - {do: check, reveals: role, accuracy: 75}

sharapov:
  name: {en: Volodya Sharapov, ru: Володя Шарапов}
  about:
    en: Learn one player's role each night. Now and then you are wrong.
    ru: Каждую ночь узнаёте роль игрока, но иногда ошибаетесь.
  needs: [zheglov]
  abilities: *helper

lawyer:
  name: {en: Lawyer, ru: Адвокат}
  about:
    en: Your verdict vote counts several times. Vote as a bribe asks, and it is yours.
    ru: В суде ваш голос стоит нескольких. Проголосуете, как просят, — взятка ваша.
  verdict_share: 30
  takes_bribes: true

huckster:
  name: {en: Huckster, ru: Барыга}
  about:
    en: An honest citizen, at triple the pay.
    ru: Тот же мирный житель, только платят вам втрое.
  reward_factor: 3

shapeshifter:
  name: {en: Shapeshifter, ru: Оборотень}
  about:
    en: You are with the town, but every check on you shows a false role.
    ru: Вы за город, но любая проверка покажет чужую роль.
  shapeshifts: true

oracle:
  name: {en: Oracle, ru: Оракул}
  about:
    en: You foresee some roles at the start. Make the town believe you.
    ru: Часть ролей открыта вам с самого начала. Убедите город.
  foresight: {share: 25, fails: 5}

drunkard:
  name: {en: Drunkard, ru: Пьяница}
  about:
    en: You are with the town. Drop in on someone and drink their money away.
    ru: Вы за город. Ночью заходите в гости и пропиваете деньги хозяина.
  abilities:
    - {do: drain, command: drink, share: 10, most: 50}

thief:
  name: {en: Thief, ru: Вор}
  about:
    en: Steal an item or money; an armed host may kill you. Survive to win.
    ru: Крадёте вещь или деньги, но вооружённый хозяин может убить. Цель — выжить.
  side: neutral
  abilities:
    - {do: steal, share: 10, most: 100, risks: {maniac: 50, mafia: 15, detective: 15}}

prostitute:
  name: {en: Prostitute, ru: Валютная проститутка}
  about:
    en: Your client dies by evening, and may let their role slip. Survive to win.
    ru: Клиент умрёт к вечеру и может выболтать свою роль. Цель — выжить.
  side: neutral
  abilities:
    - {do: poison, command: sleep, cause: infection, dies: evening, armed: false}
    - {do: check, command: sleep, reveals: role, chance: 20}

hitman:
  name: {en: Hitman, ru: Киллер}
  about:
    en: You kill for pay, and only under contract. Survive to win.
    ru: Убиваете за деньги и только по заказу. Цель — выжить.
  side: neutral
  outlaw: true
  abilities:
    - {do: kill, contract: 30}

snitch:
  name: {en: Snitch, ru: Стукач}
  about:
    en: Sell a player's role to the mafia or to Kattani. Survive to win.
    ru: За деньги сдаёте роль игрока мафии или Катани. Цель — выжить.
  side: neutral
  abilities:
    - {do: check, command: snitch, reveals: role, fee: 20, reports_to: {mafia: [mafia_family], police: [kattani]}}

yakuza:
  name: {en: Yakuza, ru: Якудза}
  about: &rival
    en: Shoot with your family by night. Other families are enemies too.
    ru: Ночью стреляете вместе с семьёй. Другие семьи вам тоже враги.
  side: yakuza

cosa_nostra:
  name: {en: Cosa Nostra, ru: Коза Ностра}
  about: *rival
  side: cosa_nostra

triad:
  name: {en: Triad, ru: Триада}
  about: *rival
  side: triad
