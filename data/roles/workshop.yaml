nail:
  name: {en: Nail, ru: Гвоздь}
  about:
    en: Block a player, or trap their door until it catches a visitor.
    ru: Блокируете игрока или ставите у него ловушку на первого гостя.
  abilities: &nailing
    - {do: block}
    - {do: trap}

nail_gun:
  name: {en: Nail Gun, ru: Гвоздемёт}
  about:
    en: Mafia. Block a player, or trap their door until it catches a visitor.
    ru: Вы мафия. Блокируете игрока или ставите у него ловушку на первого гостя.
  side: mafia
  abilities: *nailing

hammer:
  name: {en: Hammer, ru: Молоток}
  about:
    en: Cage a player, question them, then execute or spare them.
    ru: Сажаете игрока в клетку, допрашиваете, затем казните или милуете.
  abilities:
    - {do: cage}

sledgehammer:
  name: {en: Sledgehammer, ru: Молот}
  about:
    en: Mafia. Cage, question, execute or spare. With the hammer gone, you inherit from your first dead.
    ru: Вы мафия. В клетке казните или милуете. Без Молотка клетку сменит наследство первого павшего мафа.
  side: mafia
  needs: [hammer]
  succession: {after: [hammer], takes: ally_abilities}
  abilities:
    - {do: cage}

axe:
  name: {en: Axe, ru: Топор}
  about:
    en: The first player's ability also hits the second; the first loses a day's vote.
    ru: Способность первого игрока заденет и второго, но первый на день лишится голоса.
  abilities:
    - {do: double}

chainsaw:
  name: {en: Chainsaw, ru: Бензопила}
  about:
    en: Mafia. The first player's ability also hits the second; the first loses a day's vote.
    ru: Вы мафия. Способность первого игрока заденет и второго, а первый лишится голоса.
  side: mafia
  abilities:
    - {do: double}

saw:
  name: {en: Saw, ru: Пила}
  about:
    en: If anyone else visits your target, you heal; if nobody does, you kill.
    ru: Если к вашей цели пришёл кто-то ещё, вы лечите. Если никто — убиваете.
  abilities:
    - {do: saw, mirror: heal}

hard_hat:
  name: {en: Hard Hat, ru: Строительная каска}
  about:
    en: Shield a player from all but kills. Stop an ability that both sides have, and you may use it once.
    ru: Укрываете игрока от всего, кроме убийств. Отбитую зеркальную способность получаете на один раз.
  abilities:
    - {do: shield}

jigsaw:
  name: {en: Jigsaw, ru: Лобзик}
  about:
    en: If voted out tomorrow, a pardoned player stays, and a cursed one takes someone along.
    ru: Если игрока завтра выгонят, помилованный останется, а проклятый заберёт кого-то с собой.
  abilities:
    - {do: mark, command: pardon, gives: [pardoned]}
    - {do: mark, command: curse, gives: [cursed]}

welder:
  name: {en: Welder's Mask, ru: Маска сварщика}
  about:
    en: Mafia. Heal, or set a croc on the first visitor. At a teammate's it kills, but blocks him if nobody comes.
    ru: Вы мафия. Лечите или ставите крока на первого гостя. У своего крок убивает, а без гостей блокирует хозяина.
  side: mafia
  abilities:
    - {do: heal}
    - {do: croc}

billy:
  name: {en: Billy, ru: Билли}
  about:
    en: You play alone, with two lives. Kill, or tie two players for a duel to the death.
    ru: Играете за себя, у вас две жизни. Убиваете или связываете двоих для смертельной дуэли.
  side: loner
  spare_lives: 1
  abilities:
    - {do: kill, step: early_kill, charges: 4}
    - {do: tie, step: early_kill, charges: 2, target_cooldown: 1, refund: true}

level:
  name: {en: Spirit Level, ru: Уровень}
  about:
    en: Learn one player's side each night.
    ru: Каждую ночь узнаёте сторону одного игрока.
  abilities:
    - {do: check}

tape:
  name: {en: Tape Measure, ru: Рулетка}
  about:
    en: Follow a player, and learn whom they visit.
    ru: Следите за игроком и узнаёте, к кому он ходил.
  abilities:
    - {do: track}

torch:
  name: {en: Torch, ru: Фонарик}
  about:
    en: Light a player's door, and see their first visitor.
    ru: Светите на дверь игрока и видите его первого гостя.
  abilities:
    - {do: watch}

glove:
  name: {en: Glove, ru: Перчатка}
  about:
    en: If the player you guard is attacked, you die instead.
    ru: Если на подопечного нападут, вы погибнете вместо него.
  abilities:
    - {do: guard, sacrifice: true}

drill:
  name: {en: Drill, ru: Дрель}
  about:
    en: You kill for the town, but your battery is small.
    ru: Убиваете за город, но заряда хватит ненадолго.
  abilities:
    - {do: kill, charges: 2}
