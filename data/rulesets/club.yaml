name: {en: Club, ru: Клуб}
about:
  en: >-
    Table rules. After a free debate each player has the floor in turn, and may !nominate one other.
    Nominees defend themselves, then all vote; a tie gets one more round. At night, orders come to me in private.
    The mafia win on matching the rest in number, the town when all killers are gone.
  ru: >-
    Клубные правила. После общего обсуждения все говорят по очереди и могут !выставить по одному игроку.
    Затем защита и голосование, при ничьей — переголосование. Ночью ходы шлют мне в приват.
    Мафия побеждает, сравнявшись числом с остальными, город — избавившись от убийц.
players: {min: 6, max: 20}
timers: {registration: 120, debate: 60, speeches: 60, defence: 30, second_defence: 30, night: 60, reaction: 30, duel: 20}
phases:
  debate: {kind: talk}
  speeches: {kind: speeches, of: everyone}
  defence: {kind: speeches}
  vote: {kind: vote, among: nominees, shows_totals: true}
  second_defence: {kind: speeches, after_tie: true}
  revote: {kind: vote, after_tie: true, shows_totals: true}
  night: {kind: night, relay: true}
nomination: players
voting: named
choices:
  nomination:
    players: {phases: {speeches: {nominate_all: false}}}
    all: {phases: {speeches: {nominate_all: true}}}
  voting:
    named:
      timers: {vote: 15, revote: 15}
      phases: {vote: {ballot: roll_call}, revote: {ballot: roll_call}}
    count:
      timers: {vote: 60, revote: 60}
      phases: {vote: {ballot: secret}, revote: {ballot: secret}}
order:
  - [redirect]
  - [hide]
  - [block, swindle]
  - [frame]
  - [heal, guard]
  - [other]
  - [kill, early_kill]
family: {one_block_stops: true}
victory: {rule: parity}

filler: citizen
pools:
  notables: [mayor, switchman, citizen]
deal:
  6: {mafia: 2, commissar: 1, doctor: 1, notables: 1}
  7: {mafia: 1, silencer: 1, maniac: 1}
  9: {mafia: 2, maniac: 0, notables: 2}
  11: {maniac: 1}
  13: {mafia: 3}
  16: {mafia: 4}
