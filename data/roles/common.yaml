# Roles that several rulesets deal. The keys are listed in docs/reference.md.

citizen:
  name: {en: Citizen, ru: Мирный гражданин}
  about:
    en: Sleep by night. By day, find the killers and vote them out.
    ru: Ночью спите, а днём вычисляйте убийц и голосуйте против них.

doctor:
  name: {en: Doctor, ru: Доктор}
  about:
    en: Save one player a night, yourself included.
    ru: Каждую ночь спасаете одного игрока, можно и себя.
  abilities:
    - {do: heal, allow_self: true}

mafia:
  name: {en: Mafioso, ru: Мафиози}
  about:
    en: Shoot with your family by night, look honest by day.
    ru: Ночью стреляете вместе с семьёй, днём притворяетесь мирным.
  side: mafia

maniac:
  name: {en: Maniac, ru: Маньяк}
  about:
    en: Kill by night, and outlive them all. You have no friends.
    ru: Убиваете по ночам и играете за себя. Переживите всех.
  side: loner
  abilities:
    - {do: kill}

commissar:
  name: {en: Commissar, ru: Комиссар}
  about:
    en: Each night, learn one player's side or shoot.
    ru: Ночью либо узнаёте сторону игрока, либо стреляете.
  tags: [chief]
  abilities:
    - {do: check}
    - {do: kill}

hacker:
  name: {en: Hacker, ru: Хакер}
  about:
    en: Hack a player, and at dawn the whole town learns their role.
    ru: Взламываете игрока, и утром его роль узнаёт весь город.
  abilities:
    - {do: check, command: hack, reveals: role, public: true}
