bouncer:
  name: {en: Bouncer, ru: Вышибала}
  about:
    en: Lock a player in the bar. They can't act or be killed. Then you need a night off.
    ru: Запираете игрока в баре. Он не ходит, и его не убить. Потом вам нужна ночь отдыха.
  side: town
  abilities:
    - {do: block, command: bounce, cooldown: 1}
    - {do: heal, command: bounce}
