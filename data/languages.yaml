# A language needs only its texts, in texts/CODE/. These are the settings that it may have besides.
en:
  default: true # the bot's unless the config names another, and the source of what a language lacks
ru:
  letters: абвгдеёжзийклмнопрстуфхцчшщъыьэюя # hints show a command by its first alias in these letters
