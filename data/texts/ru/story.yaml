story:
  night: "Ночь {number}"
  day: "День {number}"
  hears: "[для {nicks}] {text}"
  note: "Записка для {nicks}: «{text}»"
  cast: "{whom} получает новую роль: {role}."
  cast_why:
    succession: "Причина — гибель {who}."
    converted: "Это дело рук {who}."
    copied: "Она досталась от {who}."
  substituted: "Замена: вместо {former} играет {whom}."
  claim: "{who} заявляет: «Я {role}»."
  accuse: {any: "{who} обвиняет {whom}.", checked: "{who} обвиняет {whom}, ссылаясь на проверку."}
  vouch: {any: "{who} ручается за {whom}.", checked: "{who} ручается за {whom}, ссылаясь на проверку."}

  nominated: "{who} выставляет {whom}."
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
  harder: "Против {whom} ({role}) нужно на {count:голос|голоса|голосов} больше."
  easier: "Против {whom} ({role}) нужно на {count:голос|голоса|голосов} меньше."
  ayes_needed: "Для решения нужно набрать {count:голос|голоса|голосов}."
  too_few: "Против {whom} слишком мало голосующих."

  why:
    any: "{who} {deed}, но ход не удаётся."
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
    hide: "{who} {deed}, но {whom} нет дома."
    wrong_target: "{who} {deed}, но на эту роль это не действует."
    condition: "{who} {deed}, но не выполнено условие хода."
    bad_luck: "{who} {deed}, но удача отворачивается."
    no_order: "{who} {deed}, но красть нечего: такого хода нет."
    nobody_there: "{who} {deed}, но никого не застаёт."
    tie_off: "{who} {deed}, но связка отменяется."
    cured: "{who} {deed}, но цель успевают вылечить."
    item: "{who} {deed}, но цель спасает вещь."
    joined: "{who} тоже выбирает жертвой {nicks}, а стреляет {whom}."
    left_to: "{who} предлагает убить {nicks}, но семья слушает {whom}."
    no_shot: "{who} предлагает убить {nicks}, но из-за блока или разногласий семья не стреляет."
  by_nobody: # если в записи не сказано, кто помешал
    freeze: "{who} {deed}, но ход заморожен."
  wasted:
    hunt: "{who} {deed}, но добычи там нет."
    swindle: "{who} {deed}, но красть там нечего."
  delayed: "Срабатывает прошлый ход: {who} {deed}."
  moved: "Целью был игрок {nicks}, но ход перенаправляет {who}."
  void:
    target: "Ход {who} — {command} — отменён: {whom} выбывает из игры."
    ability: "Ход {who} — {command} — отменён: этой способности больше нет."
  woken:
    strike: "Связка от {who} отменена: на одного из пары напал кто-то ещё."
  duel: "{first} и {second} сходятся на дуэли, счёт {score}: {throws}."
  by_lot: "{who} выигрывает дуэль у {whom} по жребию."
  throws: {rock: камень, paper: бумага, scissors: ножницы, missed: пропуск}
  attack:
    any: "{whom} переживает нападение {who}."
    immune: "{who} не может навредить {whom}."
    heal: "{nicks} спасает {whom} от {who}."
    cage: "Клетка {nicks} укрывает {whom} от {who}."
    guard: "{nicks} заслоняет {whom} от {who}."
    item: "Вещь спасает {whom} от {who}."
    trigger: "{whom} переживает нападение {who}, но меняется навсегда."
    life: "{who} отнимает у {whom} запасную жизнь."
  death: {killed: "{whom} погибает."}
  killed:
    kill: "{whom} погибает от руки {who}."
    hunt: "{whom} становится добычей {who}."
    bite: "{whom} гибнет в зубах крока от {who}."
    tie: "{whom} проигрывает дуэль, которую устраивает {who}, и погибает."
    fire: "{whom} гибнет в пожаре, который устраивает {who}."
    heartbreak: "{whom} умирает от горя вслед за {who}."
    blast: "{whom} гибнет от взрыва у {who}."
    shot: "{whom} погибает от выстрела {who}."
    sacrifice: "{whom} принимает удар {who} на себя и погибает."
    execution: "{whom} погибает по приговору {who}."
  own_doing:
    kill: "{whom} погибает от собственной руки."
  hidden_role: "На деле это {role}."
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
