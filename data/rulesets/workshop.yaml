name: {en: Workshop, ru: Мастерская}
about:
  en: >-
    Tools at war. One ability a night: blocks, traps, cages, doubling; any can foil any other, and !why explains it afterwards.
    By day the leader of an open vote is out.
    The mafia win on matching the rest in number, the town when the mafia and Billy are gone.
  ru: >-
    Война инструментов. За ночь — одна способность: блоки, ловушки, клетки, удвоения; после игры всё объяснит !почему.
    Днём выбывает лидер открытого голосования.
    Мафия побеждает, сравнявшись числом с остальными, город — избавившись от мафии и Билли.
players: {min: 8, max: 20}
timers: {registration: 120, night: 120, vote: 180, reaction: 30, duel: 20}
phases:
  night: {kind: night, relay: true}
  vote: {kind: vote}
order:
  - [redirect]
  - [hide]
  - [block, swindle]
  - [croc, shield]
  - [trap]
  - [cage]
  - [double, frame]
  - [heal, guard]
  - [mark]
  - [check, other]
  - [early_kill]
  - [kill]
family:
  abilities:
    - {do: kill}
    - {do: kill, command: shoot, charges: 1, refund: true, optional: true}
victory: {rule: parity}

filler: citizen
pools:
  hand_tools: [nail, hammer, axe, saw, hard_hat, jigsaw, glove, drill]
  instruments: [tape, torch]
  power_tools: [nail_gun, sledgehammer, chainsaw, welder]
  wild_card: [billy, mafia, citizen]  # for sizes at which one more killer would be too many, and none too few
deal:
  8: {level: 1, hand_tools: 4, instruments: 1, power_tools: 1, wild_card: 1}
  9: {wild_card: 0, mafia: 1, hand_tools: 3, instruments: 2}
  10: {wild_card: 1}
  11: {wild_card: 0, power_tools: 2, hand_tools: 5}
  12: {billy: 1, level: 2, mafia: 0}
  13: {mafia: 1}
  15: {hand_tools: 6, mafia: 2}
  18: {power_tools: 3, hand_tools: 7}
  20: {mafia: 3, hand_tools: 8}
