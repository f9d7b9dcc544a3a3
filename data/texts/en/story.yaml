story:
  night: "Night {number}"
  day: "Day {number}"
  hears: "[to {nicks}] {text}"
  note: "A note for {nicks}: “{text}”"
  cast: "{whom} takes a new role: {role}."
  substituted: "{whom} takes over the seat of {former}."
  claim: "{who} claims to be: {role}."
  accuse: {any: "{who} accuses {whom}.", checked: "{who} accuses {whom}, citing a check."}
  vouch: {any: "{who} vouches for {whom}.", checked: "{who} vouches for {whom}, citing a check."}

  trial: "{whom} goes on trial."
  ayes: "For: {nicks}."
  noes: "Against: {nicks}."
  score: "That is {ayes} to {noes}."
  silent: "Silent: {nicks}."
  by_silence: "Counted by their silence: {nicks}."
  no_votes: Nobody votes.
  cut_short: The vote is cut short.
  weight: "The vote of {who} weighs {weight} ({why})."
  weights: {gag: gagged, freeze: frozen}
  unknown_weights: Some votes had weights that the record doesn't show.
  needed: "{whom} needs {count:vote|votes} to be out."
  too_few: "Too few voters are against {whom}."

  why:
    worked: "{who} {deed}."
    freed: "{who} {deed}, as the block by {whom} fails."
    wasted: "{who} {deed}, but it doesn't work on that role."
    block: "{who} {deed}, but is blocked by {whom}."
    freeze: "{who} {deed}, but is frozen by {whom}."
    idle_croc: "{who} {deed}, but is held at home by the idle croc of {whom}."
    trap: "{who} {deed}, but walks into the trap of {whom}."
    croc: "{who} {deed}, but falls into the croc of {whom}."
    shield: "{who} {deed}, but the shield of {whom} stops it."
    swindle: "{who} {deed}, but {whom} steals the order."
    death: "{who} {deed}, but is killed first."
    ring: "{who} {deed}, but the orders cancel each other out."
    left_to: "{who} votes to shoot {nicks}, but the family follows {whom}."
    no_shot: "{who} votes to shoot {nicks}, but the family, blocked or divided, doesn't fire."
  by_nobody: # where the record doesn't say by whom
    freeze: "{who} {deed}, but is frozen."
  wasted:
    hunt: "{who} {deed}, but the quarry isn't there."
  void:
    target: "The order of {who}, {command}, is void: {whom} has left."
    ability: "The order of {who}, {command}, is void: the ability is gone."
  woken:
    strike: "The tie of {who} is off, as someone else attacked one of the pair."
  duel: "{first} and {second} duel, {score}: {throws}."
  throws: {rock: rock, paper: paper, scissors: scissors, missed: too slow}
  attack:
    immune: "{whom} is immune to {who}."
    heal: "{nicks} saves {whom} from {who}."
    cage: "The cage of {nicks} keeps {whom} safe from {who}."
    guard: "{nicks} stands between {whom} and {who}."
    item: "An item saves {whom} from {who}."
    life: "{whom} loses a spare life to {who}."
  death: {killed: "{whom} dies."}
  killed:
    kill: "{whom} is killed by {who}."
    hunt: "{whom} is hunted down by {who}."
    bite: "{whom} is mauled to death by the croc of {who}."
    tie: "{whom} loses the duel that {who} arranged, and dies."
    sacrifice: "{whom} takes the blow of {who}, and dies."
    execution: "{whom} dies in the cage of {who}."
  cause:
    any: "This is the doing of {who}."
    bond: "The bond was with {who}."
    counter: "It is the counter-blow of {who}."
    sacrifice: Such is the price of that order.
  choice:
    cage: "{who} executes {whom}."
    loot: "{who} loots {whom}."
    strike: "The tie is off, so {who} attacks {whom}."
    any: "{who} chooses to take {whom} down."

deeds:
  kill: "attacks {first}"
  bite: "has the croc maul {first}"
  hunt: "goes hunting for {first}"
  poison: "dooms {first} to a slow death"
  tie: "ties {first} to {second}"
  heal: "protects {first}"
  guard: "guards {first}"
  cage: "cages {first}"
  saw: "takes the saw to {first}"
  block: "blocks {first}"
  trap: "lays a trap at the door of {first}"
  croc: "sets a croc at the door of {first}"
  shield: "shields {first}"
  check: "checks {first}"
  compare: "compares {first} with {second}"
  track: "follows {first}"
  watch: "watches {first}"
  introduce: "calls on {first}"
  mark: "marks {first} for the day ahead"
  mark_gag: "gags {first}"
  mark_freeze: "freezes {first}"
  mark_beat: "beats up {first}"
  mark_pardon: "pardons {first} in advance"
  mark_curse: "curses {first}"
  frame: "frames {first}"
  jail: "comes to arrest {first}"
  bond: "bonds with {first}"
  lend: "recruits {first}"
  loot: goes looting
  double: "doubles {first} onto {second}"
  swindle: "turns the order of {first} on {second}"
  steal: "robs {first}"
  drain: "drinks at the expense of {first}"
