deeds:
  rescue: "откачивает {first}"
