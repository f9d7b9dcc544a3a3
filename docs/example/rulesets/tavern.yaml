extends: mafiozi
name: {en: Tavern, ru: Таверна}
players: {min: 8}
deal:
  8: {bouncer: 1, doctor: 0}
