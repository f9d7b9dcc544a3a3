# How people type commands in English. docs/typing.md explains each key.

linking: [for, against, on, at, out, number, seat, player]
between: [and, with, to, onto]
articles: [a, an, the]
ordinary: [a, an, the, i, im, "i'm", it, its, "it's", he, she, him, her, me, my, we, you, they, this, that,
           not, no, dont, "don't", maybe, ok, so, to, of, is, any, all, who, now]
ordinals: [st, nd, rd, th]

answers:
  "yes": ["yes", "+"]
  "no": ["no", "-"]
alone:
  "yes": ["+", lynch, hang, guilty]
  "no": ["-", innocent]
with_target:
  vote: [for, against]

other_bots: [roll, poll, note, quote, ping, seen, tell, wiki, tip, pick, rate, rank, karma, calc, slap, kick,
             op, deop, voice, topic, date, tweet, more, mute, fact, dice, joke, list, stock, game, gif,
             tag, weather, url, rss, bang, bef, shot, fish, coin, hug, beer, bot, log, news, dns]

slang:
  - roles: [cop, sheriff, commissar, kattani, holmes, zheglov, level]
    words: [cop, sheriff, detective, investigator, seer, commissar]
  - roles: [doctor]
    words: [doc, medic, healer, angel]
  - roles: [citizen]
    words: [town, townie, townsperson, townsman, villager, vanilla, vt, civ, civilian, bystander, vanilla town,
            vanilla townie]
  - roles: [mafia]
    words: [maf, scum, goon, mobster, wolf]
  - roles: [maniac]
    words: [sk, serial killer]
  - roles: [vigilante, hunter]
    words: [vig, vigi]
  - roles: [jailkeeper, jailer]
    words: [jk]
  - roles: [bodyguard, glove]
    words: [bg, guard]
  - roles: [bulletproof]
    words: [bp]
  - roles: [godfather, don]
    words: [gf, boss]
  - roles: [mistress, escort, nail]
    words: [rb, roleblocker, blocker]
  - roles: [innocent]
    words: [ic]
  - roles: [veteran]
    words: [vet]
  - roles: [kattani, inspector]
    words: [kattani, katani, cattani]
  - roles: [holmes]
    words: [sherlock]
