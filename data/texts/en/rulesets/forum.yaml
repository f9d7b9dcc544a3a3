events:
  started: "<b>{rules}</>, {total:player|players}. The thread is open, and your role is in your private chat with me."
  phase:
    majority:
      - "<day>Day {total}</> ({time}). It takes <b>{amount}</> to hang: <b>!vote N</>, <b>!night</> for nobody, !unvote, or !next to hurry. Alive: {seats}."
    night:
      - "<night>Night {total}</> ({time}). The thread is locked; send me your actions in private. Alive: {seats}."
      - "<night>Night {total}</> ({time}). Lights out; send me your actions in private. Alive: {seats}."
  no_result:
    hanging: ["No majority for the rope, so nobody hangs.", "The day ends with the gallows empty."]
  death:
    hanged:
      - "<b>Hammer!</> <blood>{whom}</> hangs, and flips: <b>{role}</>."
      - "That's a majority. Up goes <blood>{whom}</>, and down comes the mask: <b>{role}</>."
    killed:
      - "<blood>{whom}</> (<b>{role}</>) has posted for the last time."
      - "<blood>{whom}</> (<b>{role}</>) was killed in the night."
      - "One chair is empty at breakfast: <blood>{whom}</> (<b>{role}</>)."
  over:
    town: "<b>The town wins!</> The scum are gone. Winners: {nicks}."
