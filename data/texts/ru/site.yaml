site:
  title: Мафия
  tagline: Город засыпает. Архив помнит всё.
  footer: Только завершённые игры. Время указано по UTC.
  leaders: Лидеры
  games: Игры
  players: Игроки
  roles: Роли
  rules: Правила

  games_played: игра сыграна|игры сыграно|игр сыграно
  rated_players: игрок в рейтинге|игрока в рейтинге|игроков в рейтинге
  by_rating: Рейтинг игроков
  most_wins: Больше всех побед
  richest: Самые богатые
  recent_games: Последние игры
  all_games: Все игры
  no_games: Игр пока не было. Чтобы начать, напишите в канале !reg.
  no_leaders: В рейтинге пока пусто. Войдите в свой аккаунт и сыграйте партию.
  no_players: Игроков с такими логинами нет.
  no_rates: Статистика появится после первой рейтинговой игры.
  about_rating: >-
    Все начинают с 1000. Победа над сильными приносит больше очков, а поражение от слабых обходится дороже.
    Тренировочные и остановленные игры не в счёт.

  player: Игрок
  rating: Рейтинг
  win_rate: Победы
  rating_unit: рейтинг
  games_unit: игра|игры|игр
  wins_unit: победа|победы|побед
  coins_unit: монета|монеты|монет
  n_games: "{n:игра|игры|игр}"
  n_players: "{n:игрок|игрока|игроков}"
  n_coins: "{n:монета|монеты|монет}"
  wins_of: "{wins} из {n}"
  rating_line: "Рейтинг за {n:последнюю игру|последние игры|последних игр}"
  rating_range: "От {low} до {high}"
  by_side: Победы по сторонам
  by_role: Победы по ролям
  belongings: Имущество
  win: победа
  loss: поражение
  draw: ничья
  unrated: вне зачёта

  game: "Игра № {id}"
  game_range: "Игры {first}–{last}"
  older: Раньше
  newer: Позже
  minutes: "{n:минута|минуты|минут}"
  practice: тренировка
  computer: компьютер
  cast: За столом
  winner: победитель
  story: Как это было
  stopped: Игра остановлена
  won: "Побеждает {name}"
  won_by_town: Победа города
  won_by_mafia: Победа мафии
  won_by_draw: Ничья
  side_town: Город
  side_mafia: Мафия
  side_loner: Одиночки
  side_neutral: Нейтралы
  side_draw: Ничья
  survived: в живых
  died: гибель
  fate_hanged: казнь
  fate_quit: выход из игры
  fate_idle: пропуск хода

  win_rates: Кто побеждает
  about_rates: Только рейтинговые игры. Если роль менялась, учитывается последняя.
  host_explains: "Слово ведущему:"
  table_size: "От {least} до {n:игрока|игроков|игроков}."
  rewards: Награды
  reward_game: За игру до конца
  reward_win: Ещё за победу
  reward_survival: Ещё за выживание
  shop: Магазин
  item_saves: "отражает нападение с вероятностью {n}%"
  item_explodes: убивает нападавшего
  item_defuses: спасает от взрыва
  item_prevents: один раз спасает от медленной смерти
  item_luxury: предмет роскоши, украсть нельзя
