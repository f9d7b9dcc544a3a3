# The cop is in forum.yaml.

don:
  name: {en: Don, ru: Дон}
  about:
    en: Head of the mafia. Beside your vote on the shot, check one player a night to find the sheriff.
    ru: Глава мафии. Ночью стреляете вместе со всеми и проверяете одного игрока, не шериф ли он.
  side: mafia
  abilities:
    - {do: check, looks_for: cop}
