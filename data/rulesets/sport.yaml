name: {en: Sport, ru: Спортивная}
about:
  en: >-
    Tournament Mafia for ten: six citizens and a sheriff against two mafiosi and their don. No death shows a role.
    Each has a minute to speak and may !nominate; then all vote at once.
    The mafia confer only at the start, and their shot works only if all name one victim.
  ru: >-
    Турнирные правила на десятерых: шесть мирных и шериф против двух мафий и дона. Роли выбывших не вскрываются.
    У каждого минута речи и право !выставить, затем голосуют все разом.
    Мафия договаривается лишь в начале и убивает, только если все стреляют в одного.
players: {min: 10, max: 10}
timers:
  registration: 120
  huddle: 60
  speeches: 60
  vote: 30
  second_defence: 30
  revote: 30
  all_out: 20
  night: 30
  best_move: 20
  last_word: 60
  reaction: 30
  duel: 20
phases:
  huddle: {kind: talk, once: true, relay: true}
  speeches: {kind: speeches, of: everyone}
  vote: {kind: vote, among: nominees, ballot: secret, shows_ballots: true, silence_counts: true, lone_nominee: out_after_first_day}
  second_defence: {kind: speeches, after_tie: true}
  revote: {kind: vote, after_tie: true, ballot: secret, shows_ballots: true, silence_counts: true, lone_nominee: out}
  all_out: {kind: all_out}
  night: {kind: night}
  best_move: {kind: best_move, pays: {2: 10, 3: 25}}
  last_word: {kind: last_word}
order:
  - [redirect]
  - [hide]
  - [block, swindle]
  - [frame]
  - [heal, guard]
  - [other]
  - [kill, early_kill]
family:
  unanimous: true
  abilities:
    - {do: kill, allow_self: true, allow_family: true}
victory: {rule: parity}
hidden_deaths: true
dying_results: true
roles:
  citizen:
    name: {ru: Мирный}
    about:
      en: You are on the red team, with only your wits. Listen to the speeches, and vote out the three black cards.
      ru: Вы красный, и ваше оружие — логика. Слушайте речи и выводите троих чёрных голосованием.
  cop:
    name: {en: Sheriff, ru: Шериф}
  mafia:
    name: {ru: Мафия}
    about:
      en: You hold a black card. By night your team shoots blind, and kills only if all name the same player.
      ru: Вы чёрный. Ночью стреляете вслепую и убиваете, только если вся команда выберет одного.

filler: citizen
deal:
  10: {mafia: 2, don: 1, cop: 1}
