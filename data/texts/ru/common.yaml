# Список — это варианты. Стили: <b>, <night>, <day>, <blood>; закрывает их </>.
# {amount:монета|монеты|монет} — число с существительным.
# Пол игрока неизвестен, а ники не склоняются, поэтому о людях пишем в настоящем времени.

either: "{first} или {last}"
nobody: никто
duration:
  seconds: "{seconds} с"
  minutes: "{minutes} мин"
  both: "{minutes} мин {seconds} с"
