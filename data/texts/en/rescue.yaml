deeds:
  rescue: "brings {first} round"
