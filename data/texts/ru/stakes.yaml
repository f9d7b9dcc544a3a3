stakes:
  entry: "{nick} +{coins} ({change})"
  paid:
    people: "Монеты (рейтинг): {list}."
    ladder: "Монеты (зачёт с ботами): {list}."
  capped:
    people: "Дневной предел на сделки и кражи исчерпан: {list}."
    ladder: "Награда за игры с ботами на сегодня исчерпана: {list}."
  absent: "Не в счёт из-за отсутствия: {list}."
  no_contest: "Настоящего соперника не было, так что без награды и рейтинга: {list}."
  too_quick: "Слишком много быстрых партий подряд, эта не в счёт: {list}."
  enough_today: "Дневной предел зачётных партий исчерпан: {list}."
  guests: "С аккаунтом было бы: {list} (/msg {bot} !иде ЛОГИН ПАРОЛЬ)."
  penalties: "Штрафные очки за уход: {list}; наберётся {limit} — пропуск игры."
  streak: "<b>{wins:победа|победы|побед} подряд</>: {list}!"
  achievement: "<b>{name}</> ({list})"
  achievements: "Достижения: {list}."
  many_achievements: "Достижения: {list} и другие — !достижения."
  champion: "Чемпион за {month} — <b>{login}</>, {points:очко|очка|очков}! Начался новый !сезон."

profile:
  season: "В этом сезоне {points:очко|очка|очков}."
  titles: "Выиграно сезонов: {count}."
  ladder: "Зачёт с ботами: {rating}, побед {wins} из {games}."
  streaks: "Побед подряд: {wins} (рекорд {best}). Дней подряд: {days}."
  achievements: "Достижений: {count} из {total}."
  penalties: "Штрафных очков: {points}."
  earned: "Достижения, {count} из {total}: {list}."
  none_earned: "Достижений пока нет, а всего их {total}."
  nearest: "Ближе всего: {list}"
  goal: "<b>{name}</> ({count}/{total}): {about}"

term:
  minutes: "{count} мин"
  hours: "{count} ч"
  days: "{count} дн"
  months: январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
  typed: # единицы срока бана, на любом канале
    minutes: м мин минута минуту минуты минут
    hours: ч час часа часов
    days: д дн день дня дней сутки суток
