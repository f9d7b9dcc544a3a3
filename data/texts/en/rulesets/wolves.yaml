labels: {town: a villager, mafia: a wolf}
sides: {town: village, mafia: wolves}
families: {mafia: the wolves}
events:
  started: "<b>{rules}</>: a village of {total:soul|souls}, and something howls in the woods. Your role is in your private chat with me."
  is: "Your vision: {whom} is <b>{label}</>."
  is_not: "Your vision: {whom} is <b>not {label}</>."
  family_talk: "[pack] {who}: {text}"
  dawn: {any: ["<day>The cock crows.</>", "<day>The sun clears the trees.</>"]}
  phase:
    night:
      - "<night>Night {total}</> ({time}). The village bars its doors; orders go to me in private. Alive: {seats}."
      - "<night>Night {total}</> ({time}). The moon rises over the woods; orders go to me in private. Alive: {seats}."
      - "<night>Night {total}</> ({time}). The dogs fall silent; orders go to me in private. Alive: {seats}."
    majority: "<day>Day {total}</> ({time}). Who is a wolf? It takes <b>{amount}</> to hang: <b>!vote N</>, <b>!night</> for nobody, !unvote, or !next to hurry. Alive: {seats}."
  no_result:
    hanging: ["The villagers argue until dusk, and hang nobody.", "The pitchforks go back in the barn. Nobody hangs."]
  death:
    killed:
      - "The trail of blood ends at the door of <blood>{whom}</> (<b>{role}</>)."
      - "The shepherd finds what is left of <blood>{whom}</> (<b>{role}</>)."
      - "No smoke rises from the chimney of <blood>{whom}</> (<b>{role}</>)."
    hanged:
      - "The villagers drag <blood>{whom}</> (<b>{role}</>) to the old oak."
      - "Torches, pitchforks, a rope. That was <blood>{whom}</> (<b>{role}</>)."
    quit: "<blood>{whom}</> (<b>{role}</>) wanders into the woods, and is never seen again."
  saved: {any: ["There are deep scratches on someone's door, but it held.", "Someone screamed in the night, and lived to tell of it."]}
  quiet_night: ["Paw prints by the well, but everyone is alive.", "The village counts heads, and all are there."]
  over:
    town: "<b>The village wins!</> The last wolf is a rug by the fire. Winners: {nicks}."
    family: "<b>Victory for {family}!</> Only howling is heard in the village now. Winners: {nicks}."
    draw: "<b>A draw.</> Grass grows over the village street."
    stalemate: "<b>A draw.</> The wolves have gone off meat, and the village has gone back to its fields."
lists:
  ally: "The pack: {list}."
prompt:
  relay: Other text goes to the pack.
story:
  cause: {counter: "That comes of calling on {who}."}
  why:
    joined: "{who} joins {whom} in the hunt for {nicks}."
    left_to: "{who} would rather eat {nicks}, but the pack follows {whom}."
site:
  won_by_town: The village wins
  won_by_mafia: The wolves win
  side_town: Village
  side_mafia: Wolves
computers:
  foe: a wolf
  friend: human
  slang: {citizen: villager, doctor: angel}
