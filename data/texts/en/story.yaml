story:
  night: "Night {number}"
  day: "Day {number}"
  hears: "[to {nicks}] {text}"
  note: "A note for {nicks}: “{text}”"
  cast: "{whom} takes a new role: {role}."
  cast_why:
    succession: "This follows the death of {who}."
    converted: "This is the doing of {who}."
    copied: "It was the role of {who}."
  substituted: "{whom} takes over the seat of {former}."
  claim: "{who} claims to be: {role}."
  accuse: {any: "{who} accuses {whom}.", checked: "{who} accuses {whom}, citing a check."}
  vouch: {any: "{who} vouches for {whom}.", checked: "{who} vouches for {whom}, citing a check."}

  nominated: "{who} nominates {whom}."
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
  needed: "It takes {count:vote|votes} to put out {whom}."
  harder: "It takes {count:vote|votes} more to put out {whom} ({role})."
  easier: "It takes {count:vote|votes} fewer to put out {whom} ({role})."
  ayes_needed: "It takes {count:vote|votes} to carry."
  too_few: "Too few voters are against {whom}."

  why:
    any: "{who} {deed}, but it fails."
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
    hide: "{who} {deed}, but {whom} isn't at home."
    wrong_target: "{who} {deed}, but it doesn't work on that role."
    condition: "{who} {deed}, but what it depends on isn't so."
    bad_luck: "{who} {deed}, but has no luck."
    no_order: "{who} {deed}, but there is no such order to take."
    nobody_there: "{who} {deed}, but finds nobody there."
    tie_off: "{who} {deed}, but the tie is off."
    cured: "{who} {deed}, but a heal prevents it."
    item: "{who} {deed}, but an item prevents it."
    joined: "{who} also votes to shoot {nicks}, and {whom} is the one to fire."
    left_to: "{who} votes to shoot {nicks}, but the family follows {whom}."
    no_shot: "{who} votes to shoot {nicks}, but the family, blocked or divided, doesn't fire."
  by_nobody: # where the record doesn't say by whom
    freeze: "{who} {deed}, but is frozen."
  wasted: # for an ability that has a better way to say that the target was the wrong one
    hunt: "{who} {deed}, but the quarry isn't there."
    swindle: "{who} {deed}, but finds no order that can be taken."
  delayed: "An earlier order takes effect: {who} {deed}."
  moved: "The order named {nicks}, but {who} redirected it."
  void:
    target: "The order of {who}, {command}, is void: {whom} has left."
    ability: "The order of {who}, {command}, is void: the ability is gone."
  woken:
    strike: "The tie of {who} is off, as someone else attacked one of the pair."
  duel: "{first} and {second} duel, {score}: {throws}."
  by_lot: "{who} wins the duel with {whom} by lot."
  throws: {rock: rock, paper: paper, scissors: scissors, missed: too slow}
  attack:
    any: "{whom} survives the attack of {who}."
    immune: "{whom} is immune to {who}."
    heal: "{nicks} saves {whom} from {who}."
    cage: "The cage of {nicks} keeps {whom} safe from {who}."
    guard: "{nicks} stands between {whom} and {who}."
    item: "An item saves {whom} from {who}."
    trigger: "{whom} survives the attack of {who}, and is changed by it."
    life: "{whom} loses a spare life to {who}."
  death: {killed: "{whom} dies."}
  killed:
    kill: "{whom} is killed by {who}."
    hunt: "{whom} is hunted down by {who}."
    bite: "{whom} is mauled to death by the croc of {who}."
    tie: "{whom} loses the duel that {who} arranged, and dies."
    fire: "{whom} burns in the fire of {who}."
    heartbreak: "{whom} dies of grief for {who}."
    blast: "{whom} is caught in the blast of {who}."
    shot: "{whom} is shot by {who}."
    sacrifice: "{whom} takes the blow of {who}, and dies."
    execution: "{whom} is put to death by {who}."
  own_doing:
    kill: "{whom} dies by their own hand."
  hidden_role: "The role was: {role}."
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
