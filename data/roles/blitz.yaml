sheriff:
  name: {en: Sheriff, ru: Шериф}
  about:
    en: Each night, learn whether one player is mafia, or shoot.
    ru: Ночью либо проверяете, маф ли игрок, либо стреляете.
  abilities:
    - {do: check, looks_for: mafia}
    - {do: kill}

mistress:
  name: {en: Mistress, ru: Любовница}
  about:
    en: Whoever you spend the night with can't be killed, and can't join the mafia's shot.
    ru: Того, с кем вы ночуете, не убьют. А маф с вами проспит выстрел.
  abilities:
    - {do: heal, command: sleep}
    - {do: block, command: sleep, only: [mafia], shot_only: true}
