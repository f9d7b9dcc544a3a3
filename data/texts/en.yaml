# A list gives variants. Styles: <b>, <night>, <day>, <blood>, closed by </>.
# {amount:coin|coins} is a number with its noun.

either: "{first} or {last}"
nobody: nobody
computer_names: >-
  Vito Sonny Fredo Connie Luca Tessio Carlo Kay Moe Enzo Rocco Paulie Gina Bugsy Lucky Dutch Bonnie Clyde
  Nucky Ziggy Silvio Junior Irene Hugo Olive Wanda Yuri Quinn Ursula Artie
duration:
  seconds: "{seconds} s"
  minutes: "{minutes} min"
  both: "{minutes} min {seconds} s"
labels:
  town: with the town
  mafia: mafia
  loner: a loner
  neutral: neutral
  chief: the town's chief
sides: {town: town, mafia: mafia, loner: loners, neutral: neutrals}
families: {mafia: the mafia}
causes: {kill: an attack, hunt: a hunt, bite: a croc, counter: a counter-blow, poison: poison, revenge: revenge, sacrifice: a blow meant for another}

events:
  started: "<b>{rules}</>, {total:player|players}. Your role is in your private chat with me."
  role: "You are: <b>{role}</>. {about}"
  new_role: "Your life has changed! You are now: <b>{role}</>. {about}"
  ally: "{whom} ({role})"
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
    talk: "<day>Day {total}</> ({time}). Talk it over; no voting yet. Players: {seats}."
    nomination: "<day>Who goes on trial?</> ({time}) <b>!vote N</>, or <b>!night</> for nobody. Players: {seats}."
    open: "<day>Who is out?</> ({time}) <b>!vote N</>, or <b>!night</> for nobody. Players: {seats}."
    final: "<day>Vote</> ({time}), once and for all: <b>!vote N</>, or <b>!night</> to abstain. Players: {seats}."
    secret: "<day>Secret vote</> ({time}). Send me <b>!vote N</> in private: {seats}."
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
  silenced: "<b>{whom}</> spends the day in hospital, and can't speak."
  vote_lost: You have no vote today.
  stopped:
    block: You were blocked last night.
    trap: You walked into a trap, and your order failed.
    croc: A croc stopped you, and your order failed.
    swindle: Someone stole your order.
  role_seen: "Your check: {whom} is <b>{role}</>."
  side_seen: "Check result: {whom} is <b>{label}</>."
  is: "Check result: {whom} is <b>{label}</>."
  is_not: "Check result: {whom} is <b>not {label}</>."
  exposed: "Leaked overnight: {whom} is <b>{role}</>."
  tip_off: "An unsigned tip: {whom} is <b>{role}</>."
  met: "{whom} came to you in the night, and is: <b>{role}</>."
  compared:
    same: "{whom} and {who} are on <b>the same side</>."
    different: "{whom} and {who} are on <b>different sides</>."
  went_to: {any: "{whom} visited <b>{who}</>.", nobody: "{whom} visited nobody."}
  visited_by: {any: "The first to visit {whom} was <b>{who}</>.", nobody: "Nobody visited {whom}."}
  attacked_by: "{whom} was attacked by <b>{nicks}</>."
  undisturbed: "Nobody attacked {whom}."
  killed_by: "{whom} was killed by <b>{who}</>: {how}."
  gained:
    lent: "You are recruited! Next night, and only then, you have {command}."
    copied: "You copied {command}, for one use."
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
    curse: "You are cursed, and take one of these along (by lot, if you don't choose): {seats}."
  caged: You are in a cage! Plead your case to me, and I will pass it on unsigned.
  jailer_talk: "From outside the cage: {text}"
  prisoner_talk: "From the cage: {text}"
  family_talk: "[family] {who}: {text}"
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
    draw: "<b>A draw.</> The undertaker is the only winner."
    stalemate: "<b>A draw.</> Nobody has died for so long that everyone went home."
    stopped: "<b>The game is stopped.</> Nobody wins, and no money changes hands."
  unmasked: "{whom} ({role})"
  reward: "{whom} +{amount}"

lists:
  ally: "Family: {list}."
  vision: "You foresee: {list}."
  total: "Votes: {list}."
  unmasked: "Roles: {list}."
  reward: "Coins: {list}."

prompt:
  night: "Your move: <b>{moves}</> (by number or nick)."
  night_or_die: "Your move: <b>{moves}</> (by number or nick). Silence kills."
  more: "Still to do: <b>{moves}</>."
  reaction: "Your move: <b>{moves}</>."
  duel: "Throw: <b>{moves}</>."
  relay: Other text goes to your family.
  targets: "Targets: {seats}."
  players: "Players: {seats}."
hints:
  amount: AMOUNT
  role: ROLE
  charges: "({count} left)"
  beside: "{shared}, and also {own}; !pass skips the rest"
  left: "{command}: {count:use|uses} left."
  cooling: "{command} is ready again on night {night}."
  resting: "{command} can't take {nick} until night {night}."
  now: "You can type: {moves}."
  type: "Type: {moves}."

lobby:
  opened: "<b>Mafia!</> Type <b>!reg</> within {time} to play. Rules: {rules}, {min} to {max} players. New here? Try !help."
  joined: "{nick} is in ({count})."
  luxury: "{nick} pulls up in a gleaming {item} ({count})."
  left: "{nick} is out ({count})."
  enough: "Enough to play: <b>!go</> to start sooner."
  go: "{nick} wants to start ({count} of {needed}: !go)."
  extended: "Registration extended: {time} left."
  mode: "{nick} votes for {choice}; {rules} leads."
  modes: "Rulesets: {list}. Vote with !mode NAME."
  mode_entry: "{name} ({min}-{max})"
  bots: "Computer players: {list} ({count} at the table)."
  warning: "Registration closes in {time}. Players so far: {count}. <b>!reg</> to join."
  too_few: "Not enough players: {count} of {min}. <b>!reg</> tries again."
  try_bots: "Short of people? !bots fills the seats."
  cancelled: Registration is cancelled.
  resumed: "I'm back. Registration goes on for {time}: <b>!reg</>."
  players: "Registered ({count}): {list}."
  notify_on: "I'll call you when {channel} has {count:player|players} registered."
  notify_off: I won't call you.
  call: "{channel} has {count:player|players} registered. Type !reg there to join."

table:
  warning: "{time} left."
  warning_votes: "{time} left. Yet to vote: {nicks}."
  reminder: "{time} left, and I am still waiting for your move."
  dropped: "{nick} has dropped out; the seat is kept for {time}."
  split: "{nick} is lost in a netsplit; the seat is kept."
  returned: "{nick} is back."
  substituted: "{nick} takes over seat {number} from {former}."
  unreachable: "{nick}: your settings block my private messages. Try /accept {bot} or /mode {nick} -gR, then !role."
  resumed: "<b>I'm back, and the game goes on.</> !role repeats your role."
  too_old: I was away too long to carry on.
  muted: "I can't speak in {channel}, so the game is paused. Ask a channel operator to op me."
  paused: "<b>Paused</>, for {time} at most."
  unpaused: "<b>Play on!</> {time} left."
  timer: "{time} left."
  again: "<b>!reg</> for another game; !why explains the nights."
  goodbye: "I have to go for a moment. The game is saved, and goes on when I am back."
  store_trouble: "I can't save the game ({problem}). Nothing is lost, and I'll keep trying."

info:
  time: "{time} left."
  time_paused: "Paused, with {time} left."
  living: "Alive ({count}): {list}."
  dead: "Dead: {list}."
  jailed: "In jail: {list}."
  votes: "Votes: {list}."
  no_vote: No vote is on.
  no_votes: No votes yet.
  turnout: "{count:vote is|votes are} in."
  roles: "{rules}: {list}. !roles NAME tells more."
  role: "<b>{name}</> ({side}). {about}"
  commands: "Orders: {moves}."
  rules: "<b>{name}</> ({min} to {max} players). {about}"
  why: "<b>{title}.</> {text}"
  why_quiet: Nobody did anything.
  why_more: "Other nights: !why 1 to !why {last}."
  last: "Game {id}, {rules}, {time} long."
help:
  idle: "<b>!reg</> in {channel} starts a game of Mafia."
  lobby: "<b>!reg</> joins the game that is gathering."
  registered: "You are in. <b>!go</> starts sooner, !extend waits longer, !bots adds computer players, !mode picks the rules, !unreg leaves."
  watching: "A game is on; <b>!reg</> when it ends."
  dead: You are out, but what you write to me reaches the other dead.
  waiting: Nothing is asked of you just now.
  in_game: "Also: {moves}!role, !players, !votes, !time, !roles, !rules."
  general: "Also: !rules !roles !top !last !notify N. In private: !ide LOGIN PASSWORD (an account, for money), !shop !buy !mystat !lang."
  host: "As host: !next !timer !opener !pause !resume !stop !sub."

account:
  created: "Account {login} is open, with {money:coin|coins}. Have a look at the !shop."
  welcome: "Welcome back, {login}. You have {money:coin|coins}."
  elsewhere: Your account has logged in from another nick, so you are logged out.
  logged_out: You are logged out.
  password_changed: Your password is changed.
  linked: "Linked: whenever the network knows you as {name}, you are logged in."
  unlinked: Your account is no longer linked.
  language: I'll write to you in English.
  shop: "You have {money:coin|coins}; !buy NUMBER or NAME. {list}."
  shop_entry: "<b>{number}</> {name}: {price}{note}"
  saves: "saves {percent}%"
  explodes: kills the attacker
  defuses: safe from bombs
  prevents: stops infection
  luxury: for show
  bought: "Bought: {item}. {money:coin|coins} left."
  stats: "<b>{login}</>: rating {rating}, {games:game|games}, {wins:win|wins}, {money:coin|coins}."
  by_side: "Wins by side: {list}."
  by_role: "By role: {list}."
  items: "Items: {list}."
  top: {rating: "Top by rating: {list}.", wins: "Top by wins: {list}.", money: "Top by money: {list}."}

admin:
  reloaded: The config is reloaded, and holds from the next game on.
  restart_needed: "Changes to these need a restart: {list}."
  removed: "{nick} is removed."
  banned: "Banned: {name}."
  unbanned: "Unbanned: {name}."

refusal:
  unknown: I don't know that command. !help lists what you can type.
  misspelt: "I don't know that command. Did you mean !{nearest}?"
  too_fast: Not so fast, please. I'll listen again in a few seconds.
  failed: Something went wrong on my side, and that command did nothing.
  store: "I can't save that ({problem}), so it didn't count. Try again shortly."
  secret: "That belongs in private, so I ignored it. Use /msg {bot}."
  password_seen: "The whole channel saw that, so I ignored it. Choose another password, and send it by /msg {bot}."
  usage: That isn't quite it.
  yourself: You can't choose yourself.
  target: "You can't choose {whom}."
  same_twice: Name two different players.
  no_such_player: "There is no player “{text}”."
  ambiguous: "“{text}” could be: {options}. Be more exact."
  amount: "Name a whole amount from {amount} to {total}."
  dead: The dead neither act nor vote.
  jailed: You are in jail, and out of play.
  no_charges: You have used that up.
  cooldown: That isn't ready again yet.
  not_now: You can't do that now.
  not_yours: Your role can't do that.
  no_vote: You have no vote today.
  voted: You have voted, and it can't be changed.
  no_order: "A contract takes {amount:coin|coins} or more, rules with a hired killer, and not being one."
  no_bribe: "A bribe takes {amount:coin|coins} or more and a trial, and its taker can't offer one."
  no_game: No game is on. !reg in the channel starts one.
  not_playing: You aren't in this game. !reg when it ends.
  game_on: A game is on. Wait until it ends.
  lobby_open: Registration is already open. !reg to join.
  no_lobby: No registration is open. !reg opens one.
  not_started: The game hasn't started yet. !go starts it sooner.
  registered: You are already in. !go starts sooner.
  not_registered: You aren't registered. !reg first.
  playing_elsewhere: "You or your account are in a game in {channel}. One at a time."
  full: The table is full.
  too_few: "{rules} needs {min:player|players}, and has {count} so far. Wait, or add some with !bots."
  extended: Registration can't be extended any more.
  no_bots: Computer players are turned off here.
  number: "Give a whole number from {least} to {most}, as in {command} {example}."
  choice: "Choose one of: {options}."
  which_channel: Type that in the channel of the game.
  banned: You are banned from the games here.
  join_first: "Join {channel} first: a login lasts while you are there."
  ide_usage: "Type !ide LOGIN PASSWORD, in Latin letters and digits only (at most 30 and 64). A new login opens an account."
  passwd_usage: "Type !passwd OLD NEW, in Latin letters and digits only (at most 64)."
  wrong_password: Wrong password. If you are new, that login is taken; choose another.
  slow_down: Too many attempts. Try again in a few minutes.
  checking: One moment, I'm still checking your last password.
  log_in: "Log in first: /msg {bot} !ide LOGIN PASSWORD. A new login opens an account."
  shop_closed: No shopping until your game ends.
  no_item: There is no such item. !shop lists them.
  too_poor: "{item} costs {price:coin|coins}, and you have {money}."
  pockets_full: "You can carry {most:item|items} at most."
  no_services: The network doesn't show you as logged in to its services. Identify to NickServ first.
  link_taken: That services account is linked to another player.
  no_account: "There is no account “{text}”."
  no_records: No games have been played yet.
  no_role: "There is no role “{text}”. !roles lists them."
  not_host: Only a channel operator who isn't playing can do that.
  not_admin: Only an admin of the bot can do that.
  paused: The game is already paused. !resume goes on.
  not_paused: The game isn't paused.
  sub_usage: "Type !sub SEAT NICK, for a seat whose player has dropped out and someone here who isn't playing."
  not_here: "I don't see “{text}” here."
  bad_config: "The old config stays. {problem}"

story:
  night: "Night {number}"
  day: "Day {number}"
  hears: "[to {nicks}] {text}"
  cast: "{whom} takes a new role."
  substituted: "{whom} comes on as a substitute."
  claim: "{who} claims to be: {role}."
  accuse: {any: "{who} accuses {whom}.", checked: "{who} accuses {whom}, citing a check."}
  vouch: {any: "{who} vouches for {whom}.", checked: "{who} vouches for {whom}, citing a check."}
  ayes: "For the rope: {nicks}."
  why:
    worked: "{who} {deed}."
    freed: "{who} {deed}, as the block by {whom} fails."
    wasted: "{who} {deed}, to no effect."
    block: "{who} {deed}, but is blocked by {whom}."
    freeze: "{who} {deed}, but is frozen."
    idle_croc: "{who} {deed}, but is held at home by the idle croc of {whom}."
    trap: "{who} {deed}, but walks into the trap of {whom}."
    croc: "{who} {deed}, but falls into the croc of {whom}."
    shield: "{who} {deed}, but the shield of {whom} stops it."
    swindle: "{who} {deed}, but {whom} steals the order."
    death: "{who} {deed}, but is killed first."
    ring: "{who} {deed}, but the orders cancel each other out."
    left_to: "{who} votes to shoot {nicks}, but the family follows {whom}."
    no_shot: "{who} votes to shoot {nicks}, but the family, blocked or divided, doesn't fire."
  attack:
    immune: "{whom} is immune to {who}."
    heal: "{nicks} saves {whom} from {who}."
    cage: "The cage of {nicks} keeps {whom} safe from {who}."
    guard: "{nicks} stands between {whom} and {who}."
    item: "An item saves {whom} from {who}."
    life: "{whom} loses a spare life to {who}."
  death: {killed: "{whom} dies."}
  cause:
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
