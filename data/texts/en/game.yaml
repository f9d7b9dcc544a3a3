labels:
  town: with the town
  mafia: mafia
  cult: of the cult
  loner: a loner
  neutral: neutral
  chief: the town's chief
  can_kill: armed
  has_order: a night worker
sides: {town: town, mafia: mafia, cult: cult, loner: loners, neutral: neutrals}
families: {mafia: the mafia}
hidden_role: role unknown
causes: {kill: an attack, hunt: a hunt, bite: a croc, counter: a counter-blow, poison: poison, revenge: revenge, sacrifice: a blow meant for another}

events:
  started: "<b>{rules}</>, {total:player|players}. Your role is in your private chat with me."
  role: "You are: <b>{role}</>. {about}"
  new_role: "Your life has changed! You are now: <b>{role}</>. {about}"
  ally: "{whom} ({role})"
  teammate: "{whom} ({role})"
  partner: "You know that {whom} is: {role}."
  vision: "{whom} ({role})"
  no_vision: The mists won't part today; you foresee nothing.
  huddle: "Agree on your signs now: whatever you write to me, I pass to your family. Later you can't."
  dusk: "<night>* . * . *  Night falls  * . * . *</>"
  dawn:
    any: "<day>Morning.</>"
    banner: "<day>- - \\ | / - -  The sun rises  - - \\ | / - -</>"
  phase:
    night:
      - "<night>Night {total}</> ({time}). The town sleeps; orders go to me in private. Players: {seats}."
      - "<night>Night {total}</> ({time}). Shutters close; orders go to me in private. Players: {seats}."
      - "<night>Night {total}</> ({time}). The last lamp goes out; orders go to me in private. Players: {seats}."
    huddle: "The mafia are getting acquainted ({time}). Everyone else, look innocent. Players: {seats}."
    talk: "<day>Day {total}</> ({time}). Talk it over; no voting yet, or !next to move on. Players: {seats}."
    nomination: "<day>Who goes on trial?</> ({time}) <b>!vote N</>, or <b>!night</> for nobody. Players: {seats}."
    open: "<day>Who is out?</> ({time}) <b>!vote N</>, or <b>!night</> for nobody. Players: {seats}."
    final: "<day>Vote</> ({time}), once and for all: <b>!vote N</>, or <b>!night</> to abstain. Players: {seats}."
    secret: "<day>Secret vote</> ({time}). Send me <b>!vote N</> in private: {seats}."
    majority: "<day>Day {total}</> ({time}). It takes <b>{amount}</> to hang: <b>!vote N</>, or <b>!night</> for nobody. Players: {seats}."
    all_out: "Are they all out: <b>{nicks}</>? Say <b>!yes</> or <b>!no</> ({time}). It takes {amount}."
    last_word: "<b>{whom}</>, your last word ({time}), then <b>!all</>."
    best_move: "<b>{whom}</>, your best move ({time}): name three suspects with <b>!best N M K</>, or say <b>!all</>. Seats: {seats}."
    roll_call: "Who is against <b>{whom}</>? Say <b>!yes</> ({time})."
    speech: "<b>{whom}</> has the floor ({time}): <b>!nominate N</> if you wish, then <b>!all</>."
    defence: "<b>{whom}</>, defend yourself ({time}). <b>!all</> when you are done."
    trial:
      - "<b>{whom}</> is in the dock. Your defence ({time}), then <b>!all</>."
      - "All rise! <b>{whom}</> stands accused. Say your piece ({time}), then <b>!all</>."
    verdict: "Hang <b>{whom}</>? <b>!yes</> or <b>!no</>, here or in private ({time})."
    reaction: "Someone has a choice to make ({time})…"
    duel: "<blood>A duel!</> Tied together: {nicks}. Rock, paper, scissors, to two wins ({time} a throw)."
    throw: "Next throw ({time})."
  ordered:
    any: "Got it: {command}."
    family: "{who}: {command}."
  void: Your order is void, as its target or your ability is gone.
  voted:
    any: "{who} votes against <b>{whom}</>."
    nobody: "{who} votes for nobody."
  unvoted: "{who} takes their vote back."
  vote_lapsed: "{whom} has left the game, so your vote has lapsed. You may vote again."
  votes_cleared: All votes are cleared; vote again.
  ballot: {any: "{who}", silent: "{who} by silence"}
  all_out:
    out: "{amount} of {total} say yes, so they all go."
    stay: "Only {amount} of {total} say yes, so they all stay."
  best_move: "The best move of {who}: <b>{nicks}</>."
  used:
    any: "<b>{who}</>, for all to see: {command}."
    slay: "<b>{who}</> draws, and fires at <b>{nicks}</>!"
    kill: "<b>{who}</> goes for <b>{nicks}</> in broad daylight!"
    reveal: "<b>{who}</> stands up, and asks for silence."
  judged:
    "yes": "{who}: yes."
    "no": "{who}: no."
    yes_unseen: "Counted: hang."
    no_unseen: "Counted: let go."
  nominated: "{who} nominates <b>{whom}</>."
  opener: "<b>{whom}</> opens the day."
  total: "{whom} {amount}"
  no_result:
    trial: [The town can't agree on a suspect; no trial today., "Much shouting, no suspect. The judge goes home."]
    hanging: [No clear choice; everyone stays., The town can't make up its mind; nobody is out.]
    nominees: Nobody was nominated, so there is no vote.
    tie: "A tie: {nicks}. They speak again, and then you vote afresh."
    one_nominee: "Only {nicks} is nominated, and on the first day that takes no vote."
    second_tie: "Tied again: {nicks}."
    last_tie: Tied again, so everyone stays.
  verdict:
    guilty: "Turnout: {amount} of {total}. The verdict: <b>guilty</>."
    acquitted: "Turnout: {amount} of {total}. {whom} is <b>acquitted</>."
    no_quorum: "Only {amount} of {total} voted, too few to hang {whom}."
  reprieve:
    any: "But no one dares lay a hand on {whom}, who walks free."
    pardon: "But {whom} is pardoned, and lies low tonight: no order, and no target."
  death:
    killed:
      - "<blood>{whom}</> (<b>{role}</>) did not live to see the sun."
      - "The milkman finds <blood>{whom}</> (<b>{role}</>) dead on the doorstep."
      - "<blood>{whom}</> (<b>{role}</>) sleeps with the fishes."
      - "There is a chalk outline where <blood>{whom}</> (<b>{role}</>) used to stand."
    hanged:
      - "<blood>{whom}</> (<b>{role}</>) is hanged in the square."
      - "The rope holds. Farewell, <blood>{whom}</> (<b>{role}</>)."
    idle: "<blood>{whom}</> (<b>{role}</>) slept through their turn, and never woke."
    quit: "<blood>{whom}</> (<b>{role}</>) leaves the game, feet first."
    poison: "<blood>{whom}</> (<b>{role}</>) dies of poison."
    infection: "<blood>{whom}</> (<b>{role}</>) dies of last night's pleasures."
    bond: "Kin stick together: <blood>{whom}</> (<b>{role}</>) dies too."
    revenge: "Revenge strikes down <blood>{whom}</> (<b>{role}</>)."
    shot: "<blood>{whom}</> (<b>{role}</>) drops dead on the spot."
    heartbreak: "<blood>{whom}</> (<b>{role}</>) dies of a broken heart."
    fire: "<blood>{whom}</> (<b>{role}</>) goes up in flames."
    blast: "<blood>{whom}</> (<b>{role}</>) is caught in the blast."
    remorse: "<blood>{whom}</> (<b>{role}</>) dies with too much innocent blood on their hands."
  quote: "A note reads: “{text}”"
  note: "Someone left you a note: “{text}”"
  saved:
    any: ["Someone was attacked, and survived.", "Death knocked on a door, and went away empty-handed."]
    named: "<b>{whom}</> was attacked, and survived."
  botched: The mafia's attempt failed.
  quiet_night: [Nobody died., "Everyone is alive, to general surprise.", "No bodies today. Suspicious."]
  jailed: "<b>{whom}</> is behind bars, and out of play."
  released: "<b>{whom}</> is out of jail, and back in play."
  revived: "A miracle! <b>{whom}</> is back from the dead."
  revealed: "It is official: {whom} is <b>{role}</>."
  silenced: "<b>{whom}</> spends the day in hospital, and can't speak."
  vote_lost: You have no vote today.
  vote_restored: This vote could end the game, so you have yours after all.
  stopped:
    block: You were blocked last night.
    trap: You walked into a trap, and your order failed.
    croc: A croc stopped you, and your order failed.
    swindle: Someone stole your order.
  role_seen: "Your check: {whom} is <b>{role}</>."
  side_seen: "Check result: {whom} is <b>{label}</>."
  is: "Check result: {whom} is <b>{label}</>."
  is_not: "Check result: {whom} is <b>not {label}</>."
  searched: "The dead keep no secrets from you: {whom} was <b>{role}</>."
  marked:
    any: "{whom} bears a mark: <b>{mark}</>."
    target: "Your target is <b>{whom}</>. See them hanged."
    lover: "You are in love with <b>{whom}</>. If one of you dies, so does the other."
    charmed: "A tune won't leave your head: you are <b>charmed</>."
  commands_seen:
    by: "Last night {whom} used: <b>{commands}</>."
    by_none: "{whom} stayed at home."
    to: "Used on {whom} last night: <b>{commands}</>."
    to_none: "Nothing was done to {whom}."
  tallied:
    any: "A count of who is {label}: <b>{amount}</>."
    some: "Of those checked, <b>somebody is {label}</>."
    none: "Of those checked, <b>nobody is {label}</>."
  motion:
    by: "{whom} <b>went out</> last night."
    by_none: "{whom} <b>stayed at home</>."
    to: "{whom} <b>went out or had a visitor</>."
    to_none: "All was <b>quiet</> around {whom}."
  exposed: "Leaked overnight: {whom} is <b>{role}</>."
  tip_off: "An unsigned tip: {whom} is <b>{role}</>."
  met: "{whom} came to you in the night, and is: <b>{role}</>."
  compared:
    same: "{whom} and {who} are on <b>the same side</>."
    different: "{whom} and {who} are on <b>different sides</>."
  went_to: {any: "{whom} visited <b>{who}</>.", nobody: "{whom} visited nobody."}
  visited_by: {any: "The first to visit {whom} was <b>{who}</>.", all: "Visitors of {whom}: <b>{nicks}</>.", nobody: "Nobody visited {whom}."}
  attacked_by: "{whom} was attacked by <b>{nicks}</>."
  undisturbed: "Nobody attacked {whom}."
  killed_by: "{whom} was killed by <b>{who}</>: {how}."
  gained:
    lent: "You are recruited! Next night, and only then, you have {command}."
    copied: "You copied {command}, for one use."
    granted: "A gift from a stranger: you now have {command}."
    looted: "You looted {command}, for one use."
  inherited:
    any: "You lose your own ability, and inherit those of {whom}."
    nothing: You lose your own ability, and there is none to inherit.
  item:
    saved: "{item}: it saved your life."
    broke: "{item}: broken."
    used: "{item}: used up, and just as well."
    lost: "{item}: stolen in the night."
    stolen: "Your haul: {item}."
  coins:
    lost_to_drain: "Someone drank away {amount:coin|coins} of yours."
    lost_to_steal: "Someone stole {amount:coin|coins} from you."
    stolen: "Your haul: {amount:coin|coins}."
    earned: "You earned {amount:coin|coins}."
  empty_handed: You came away with nothing.
  held: "Offer made: {amount:coin|coins} held, and returned after the game if unearned."
  contract: "A contract on <b>{number} {whom}</>: {amount:coin|coins}."
  bribe:
    "yes": "An envelope: {amount:coin|coins} if you vote <b>!yes</>."
    "no": "An envelope: {amount:coin|coins} if you vote <b>!no</>."
  woken:
    cage: "In your cage: {seats}. What you write to me reaches them, unsigned. You may execute {amount}."
    loot: "About to die: {seats}."
    strike: "Someone else attacked, so the tie is off. You may kill one, at no charge: {seats}."
    retaliate: "You were shot at! Pass the bullet on: {seats}."
    revenge: "One last shot is yours: {seats}."
    choose: "You wake up with a choice to make: {seats}."
    curse: "You are cursed, and take one of these along (by lot, if you don't choose): {seats}."
  caged: You are in a cage! Plead your case to me, and I will pass it on unsigned.
  jailer_talk: "From outside the cage: {text}"
  prisoner_talk: "From the cage: {text}"
  family_talk: "[family] {who}: {text}"
  team_talk: "[your circle] {who}: {text}"
  overheard: "You overhear: {text}"
  ghost_talk: "[the dead] {who}: {text}"
  threw: {rock: "{who}: rock.", paper: "{who}: paper.", scissors: "{who}: scissors.", missed: "{who}: too slow."}
  throw_won: {any: "<b>{who}</> takes the throw.", nobody: A drawn throw.}
  coin: Nine throws and no winner. A coin decides.
  claim:
    - "<b>{who}</>: “Cards on the table. My role is {role}.”"
    - "<b>{who}</>: “Believe it or not: {role}, that's me.”"
  accuse:
    any:
      - "<b>{who}</>: “I don't like the look of {whom}.”"
      - "<b>{who}</>: “I suspect {whom}.”"
      - "<b>{who}</>: “My money is on {whom}.”"
      - "<b>{who}</>: “It's {whom}. I feel it in my bones.”"
    checked:
      - "<b>{who}</>: “I checked {whom}. Guilty as sin!”"
      - "<b>{who}</>: “My check is in, and {whom} is no friend of ours.”"
  vouch:
    any: ["<b>{who}</>: “I trust {whom}.”", "<b>{who}</>: “Leave {whom} alone.”"]
    checked: "<b>{who}</>: “I checked {whom}: clean.”"
  fast_forward: Only computer players are left, so here is how it ends.
  practice: "A practice game: no money, items or ratings change."
  over:
    town: "<b>The town wins!</> Doors can stay unlocked again. Winners: {nicks}."
    family: "<b>Victory for {family}!</> The town is under new management. Winners: {nicks}."
    loner: "<b>A lone victory: {role}!</> Winners: {nicks}."
    pair: "<b>Together to the end: {family} win!</> Winners: {nicks}."
    draw: "<b>A draw.</> The undertaker is the only winner."
    stalemate: "<b>A draw.</> Nobody has died for so long that everyone went home."
    stopped: "<b>The game is stopped.</> Nobody wins, and no money changes hands."
  unmasked: "{whom} ({role})"
  bonus: "A fine best move earns {whom} {amount:coin|coins} more."
  reward: "{whom} +{amount}"

lists:
  ally: "Family: {list}."
  teammate: "On your side: {list}."
  ballot: "The votes: {list}."
  vision: "You foresee: {list}."
  total: "Votes: {list}."
  unmasked: "Roles: {list}."
  reward: "Coins: {list}."

# What an order does, in a game's story: by ability, or by ability and command.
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
  mark: "marks {first}"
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
  slay: "strikes {first} down"
  slay_ignite: "sets fire to {first}"
  slay_fire: "fires at {first}"
  kill_haunt: "haunts {first}"
  armour: "makes {first} invulnerable"
  armour_alert: goes on alert
  block_hex: "hexes {first}"
  block_keep: "locks {first} up"
  hide: "keeps {first} out of reach"
  hide_hide: goes into hiding
  swap: "swaps {first} and {second}"
  deflect: "turns the orders aimed at {first} on {second}"
  control: "turns the order of {first} on {second}"
  attract: "draws all orders to {first}"
  reflect: "turns back the orders aimed at {first}"
  reveal: "reveals the role of {first}"
  visit: "visits {first}"
  mark_clean: "gets ready to clean up after {first}"
  mark_douse: "douses {first}"
  mark_match: "makes lovers of {first}"
  mark_clone: "takes {first} for a model"
  mark_charm: "charms {first}"
  tally: "checks {first} together"
  announce: writes to the town
  unmark: "takes a mark off {first}"
  grant: "brings a gift to {first}"
  convert: "sets out to change the role of {first}"
  convert_recruit: "recruits {first}"
  copy: "takes after {first}"
  revive: "calls {first} back to life"
  rescue: "brings {first} round"

refusal:
  usage: That isn't quite it.
  yourself: You can't choose yourself.
  target: "You can't choose {whom}."
  same_twice: Name two different players.
  amount: "Name a whole amount from {amount} to {total}."
  dead: The dead neither act nor vote.
  jailed: You are in jail, and out of play.
  no_charges: You have used that up.
  cooldown: That isn't ready again yet.
  night_only: That is a night order. Send it once night falls.
  day_only: That works only by day.
  dead_only: That works only once you are dead.
  wrong_night: That doesn't work in this round.
  no_targets: There is nobody to use that on tonight.
  not_voted: You have no vote to take back.
  not_now: You can't do that now.
  not_yours: Your role can't do that.
  no_vote: You have no vote today.
  voted: You have voted, and it can't be changed.
  no_order: "A contract takes {amount:coin|coins} or more, rules with a hired killer, and not being one."
  no_bribe: "A bribe takes {amount:coin|coins} or more and a trial, and its taker can't offer one."
