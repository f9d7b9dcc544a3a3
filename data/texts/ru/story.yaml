story:
  night: "Ночь {number}"
  day: "День {number}"
  hears: "[для {nicks}] {text}"
  note: "Записка для {nicks}: «{text}»"
  cast: "{whom} получает новую роль: {role}."
  substituted: "Замена: вместо {former} играет {whom}."
  claim: "{who} заявляет: «Я {role}»."
  accuse: {any: "{who} обвиняет {whom}.", checked: "{who} обвиняет {whom}, ссылаясь на проверку."}
  vouch: {any: "{who} ручается за {whom}.", checked: "{who} ручается за {whom}, ссылаясь на проверку."}

  trial: "{whom} идёт под суд."
  ayes: "За: {nicks}."
  noes: "Против: {nicks}."
  score: "Счёт — {ayes}:{noes}."
  silent: "Не голосуют: {nicks}."
  by_silence: "Засчитано молчание: {nicks}."
  no_votes: Никто не голосует.
  cut_short: Голосование прервано.
  weight: "Голос {who} весит {weight} ({why})."
  weights: {gag: заглушён, freeze: заморожен}
  unknown_weights: У части голосов был другой вес, но в записи его нет.
  needed: "Против {whom} нужно набрать {count:голос|голоса|голосов}."
  too_few: "Против {whom} слишком мало голосующих."

  why:
    worked: "{who} {deed}."
    freed: "{who} {deed}: блок от {whom} не прошёл."
    wasted: "{who} {deed}, но на эту роль это не действует."
    block: "{who} {deed}, но попадает под блок от {whom}."
    freeze: "{who} {deed}, но ход замораживает {whom}."
    idle_croc: "{who} {deed}, но из дома не выпускает заскучавший крок от {whom}."
    trap: "{who} {deed}, но попадает в ловушку от {whom}."
    croc: "{who} {deed}, но попадает в крока от {whom}."
    shield: "{who} {deed}, но цель укрывает {whom}."
    swindle: "{who} {deed}, но ход крадёт {whom}."
    death: "{who} {deed}, но погибает раньше."
    ring: "{who} {deed}, но ходы гасят друг друга."
    left_to: "{who} предлагает убить {nicks}, но семья слушает {whom}."
    no_shot: "{who} предлагает убить {nicks}, но из-за блока или разногласий семья не стреляет."
  by_nobody: # если в записи не сказано, кто помешал
    freeze: "{who} {deed}, но ход заморожен."
  wasted:
    hunt: "{who} {deed}, но добычи там нет."
  void:
    target: "Ход {who} ({command}) отменён: {whom} выбывает из игры."
    ability: "Ход {who} ({command}) отменён: этой способности больше нет."
  woken:
    strike: "Связка от {who} отменена: на одного из пары напал кто-то ещё."
  duel: "{first} и {second} сходятся на дуэли, счёт {score}: {throws}."
  throws: {rock: камень, paper: бумага, scissors: ножницы, missed: пропуск}
  attack:
    immune: "{who} не может навредить {whom}."
    heal: "{nicks} спасает {whom} от {who}."
    cage: "Клетка {nicks} укрывает {whom} от {who}."
    guard: "{nicks} заслоняет {whom} от {who}."
    item: "Вещь спасает {whom} от {who}."
    life: "{who} отнимает у {whom} запасную жизнь."
  death: {killed: "{whom} погибает."}
  killed:
    kill: "{whom} погибает от руки {who}."
    hunt: "{whom} становится добычей {who}."
    bite: "{whom} гибнет в зубах крока от {who}."
    tie: "{whom} проигрывает дуэль, которую устраивает {who}, и погибает."
    sacrifice: "{whom} принимает удар {who} на себя и погибает."
    execution: "{whom} погибает в клетке {who}."
  cause:
    any: "Это дело рук {who}."
    bond: "Причина — связь с {who}."
    counter: "Это ответный удар {who}."
    sacrifice: Такова цена этого хода.
  choice:
    cage: "{who} казнит {whom}."
    loot: "{who} обирает {whom}."
    strike: "Связка отменена, и {who} нападает на {whom}."
    any: "{who} выбирает жертвой {whom}."

deeds:
  kill: "нападает на {first}"
  bite: "натравливает крока на {first}"
  hunt: "ищет добычу у {first}"
  poison: "обрекает {first} на медленную смерть"
  tie: "связывает {first} и {second}"
  heal: "защищает {first}"
  guard: "охраняет {first}"
  cage: "сажает в клетку {first}"
  saw: "идёт с пилой к {first}"
  block: "блокирует {first}"
  trap: "ставит ловушку у {first}"
  croc: "ставит крока у {first}"
  shield: "укрывает {first}"
  check: "проверяет {first}"
  compare: "сравнивает {first} и {second}"
  track: "следит за {first}"
  watch: "наблюдает за домом {first}"
  introduce: "представляется {first}"
  mark: "метит {first} на завтрашний день"
  mark_gag: "глушит {first}"
  mark_freeze: "замораживает {first}"
  mark_beat: "избивает {first}"
  mark_pardon: "заранее милует {first}"
  mark_curse: "проклинает {first}"
  frame: "оговаривает {first}"
  jail: "идёт арестовывать {first}"
  bond: "роднится с {first}"
  lend: "вербует {first}"
  loot: выходит на промысел
  double: "удваивает ход {first} на {second}"
  swindle: "направляет ход {first} на {second}"
  steal: "обкрадывает {first}"
  drain: "пьёт за счёт {first}"
