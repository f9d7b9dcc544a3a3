# The ids that were built in from the first release. An operator's entry with one of these always changes ours.
# Any other id may have been an operator's before it was ours, so a whole role or ruleset under it stays theirs.
# Never add to these lists.
rulesets: [mafiozi, blitz, carnival, club, workshop]
roles: [
  admirer, avenger, axe, billy, blackmailer, blade, bodyguard, brute, bum, burglar, chainsaw, citizen,
  commissar, consigliere, cosa_nostra, doctor, drill, drunkard, elder, escort, foundling, glove, godfather,
  gunman, hacker, hammer, hard_hat, heir, hitman, holmes, huckster, inspector, jailer, jealous, jigsaw,
  journalist, kamikaze, kattani, kum, lawyer, level, mafia, maniac, marauder, mayor, mistress, nail, nail_gun,
  ninja, oracle, poisoner, priest, prosecutor, prostitute, psychopath, recruiter, reviver, samurai, saw,
  sergeant, shapeshifter, sharapov, sheriff, silencer, slanderer, sledgehammer, sleeper, snitch, spy,
  swindler, switchman, tape, thief, thug, torch, triad, vigilante, watson, welder, werewolf, witness, yakuza,
  zheglov
  ]
