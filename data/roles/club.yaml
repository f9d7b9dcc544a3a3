mayor:
  name: {en: Mayor, ru: Мэр}
  about:
    en: You are with the town, and your vote counts twice.
    ru: Вы за город, и ваш голос считается за два.
  vote_weight: 2

silencer:
  name: {en: Silencer, ru: Глушитель}
  about:
    en: Mafia. The player you gag casts an empty vote the next day.
    ru: Вы мафия. Голос того, кого вы заглушили, завтра не считается.
  side: mafia
  abilities:
    - {do: mark, command: gag, gives: [weightless]}

switchman:
  name: {en: Switchman, ru: Стрелочник}
  about:
    en: No night attack kills you. If the mafia or the maniac try, pass the bullet on.
    ru: Ночью вас не убить. Пулю мафии или маньяка вы переводите на другого.
  immune: [anyone]
  retaliates: [mafia, maniac]
