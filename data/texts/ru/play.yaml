# The terminal client's own words. All the rest is said by the bot.
play:
  private: приват
  welcome: >-
    Вы — <b>{nick}</>, на счету {money:монета|монеты|монет}. Просто пишите: тайное само уйдёт боту в приват.
    Tab дополняет, <b>!правила</> объяснят игру, Ctrl-C — выход.
  slashes: "/msg ТЕКСТ — боту, /say ТЕКСТ — в канал, /quit — выход. Команды игры: !помощь"
  heading: "{phase} · {clock} · {nick}: {role}"
  no_hurry: время не идёт
  type: "Пишите {moves}"
  wait: От вас пока ничего не нужно
  or_move_on: "{advice} · Enter — дальше"
  purse: "{nick}: {money:монета|монеты|монет}"
  between_games: "!рег — новая игра · !магазин, !купить, !почему, !майстат · Ctrl-C — выход"
  phase.night: "Ночь {round}"
  phase.huddle: Мафия знакомится
  phase.talk: "День {round}"
  phase.nomination: "День {round}: кого под суд?"
  phase.open: "День {round}: голосование"
  phase.final: "День {round}: голосование"
  phase.secret: "День {round}: тайное голосование"
  phase.roll_call: "Кто против {nick}?"
  phase.speech: "Говорит {nick}"
  phase.defence: "Защищается {nick}"
  phase.trial: "Под судом {nick}"
  phase.verdict: "Вешаем {nick}?"
  phase.majority: "День {round}: решает большинство"
  phase.all_out: Поднимаем всех?
  phase.last_word: "Последнее слово: {nick}"
  phase.best_move: "Лучший ход: {nick}"
  phase.reaction: Кто-то выбирает
  phase.duel: Дуэль
  phase.throw: Дуэль
