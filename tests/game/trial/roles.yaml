# Well-known roles that no built-in ruleset has, as a trial of the parts. ../trial.yaml plays each.

gunsmith:
  name: Gunsmith
  about: Learn whether a player can kill.
  abilities:
    - {do: check, looks_for: can_kill}

paranoid_cop:
  extends: cop
  name: Paranoid Cop
  about: Sees mafia everywhere.
  told_as: cop
  abilities:
    - {do: check, looks_for: mafia, always_sees: mafia}

voyeur:
  name: Voyeur
  about: Learn what was done to a player, but not by whom.
  abilities:
    - {do: watch, sees: commands}

weak_doctor:
  name: Weak Doctor
  about: Heal a player. If they are mafia, you die.
  abilities:
    - {do: heal}
    - {do: slay, command: heal, hits: self, if_target: [mafia]}

supersaint:
  name: Supersaint
  about: Whoever casts the last vote to hang you dies too.
  triggers:
    - {on: hanged, do: slay, cause: revenge, hits: last_voter}

fruit_vendor:
  name: Fruit Vendor
  about: Hand a player some fruit.
  marks:
    fruit: {name: a pineapple, tells: [holder]}
  abilities:
    - {do: mark, command: vend, gives: [fruit], lasts: now}

neighbouriser:
  name: Neighbouriser
  about: Invite a player to your talks at night.
  marks:
    neighbour: {name: neighbour, tells: [holder], talks: true}
  abilities:
    - {do: mark, command: invite, gives: [neighbour]}

tailor:
  name: Tailor
  about: A player who dies tonight is shown as a goon.
  side: mafia
  marks:
    suited: {dies_as: mafia}
  abilities:
    - {do: mark, command: dress, gives: [suited], lasts: now}

firefighter:
  name: Firefighter
  about: Wash the petrol off a player.
  abilities:
    - {do: unmark, command: hose, removes: [doused]}

rolestopper:
  name: Rolestopper
  about: All other orders aimed at your target fail.
  abilities:
    - {do: hide, command: screen, hits: target}

ascetic:
  name: Ascetic
  about: Nothing works on you at night, but for attacks.
  triggers:
    - {on: night, do: hide, stops: others}

babysitter:
  name: Babysitter
  about: Protect a player, who dies with you if you die that night.
  marks:
    minded: {}
  abilities:
    - {do: heal, command: mind}
    - {do: mark, command: mind, gives: [minded], lasts: now}
  triggers:
    - {on: died, do: slay, hits: everyone, only: [my_minded]}

saulus:
  name: Saulus
  about: The first time that you would hang, you join the town instead.
  side: mafia
  triggers:
    - {on: would_hang, do: convert, role: citizen}

wild_child:
  name: Wild Child
  about: Choose a model on the first night. If they die, you become a wolf.
  marks:
    idol: {}
  abilities:
    - {do: mark, command: idolise, gives: [idol], nights: [1]}
  triggers:
    - {on: other_died, of: [my_idol], do: convert, role: mafia, hits: self}

tough_guy:
  name: Tough Guy
  about: An attack kills you only on the night after it.
  triggers:
    - {on: would_die, do: slay, hits: self, delay: 1, charges: 1}

diseased:
  name: Diseased
  about: If the wolves eat you, they are too ill to kill on the next night.
  triggers:
    - {on: died, by: [family_shot], do: block, shot_only: true, hits: everyone, only: [mafia]}

village_idiot:
  name: Village Idiot
  about: Voted out, you are unmasked and stay, with no vote.
  triggers:
    - {on: would_hang, do: reveal, charges: 1}
    - {on: would_hang, do: mark, gives: [voteless], lasts: game, charges: 1}

hoodlum:
  name: Hoodlum
  about: Your two neighbours are your enemies. You win if you outlive both.
  side: neutral
  goal: {kind: outlive, of: [my_enemy]}
  marks:
    enemy: {name: enemy, tells: [setter]}
  triggers:
    - {on: deal, do: mark, gives: [enemy], hits: neighbours}

ambusher:
  name: Ambusher
  about: Lie in wait at a player's door, and attack the first visitor.
  abilities:
    - {do: kill, command: ambush, hits: first_visitor}

vote_thief:
  name: Vote Thief
  about: Take a player's vote for the next day.
  side: mafia
  marks:
    loaded: {vote_weight: 2}
  abilities:
    - {do: mark, command: filch, gives: [weightless]}
    - {do: mark, command: filch, gives: [loaded], hits: self, lasts: round}

white_wolf:
  name: White Wolf
  about: You run with the pack, and on even nights may kill one of it.
  side: mafia
  abilities:
    - {do: kill, command: maul, allow_family: true, among: [teammate], nights: [even], optional: true}

drunk:
  name: Drunk
  about: You sober up on the second night, and find that you are a cop.
  triggers:
    - {on: night, nights: [2], do: convert, role: cop}

macho_cop:
  extends: cop
  name: Macho Cop
  about: A cop whom nobody can protect.
  resists: [heal, guard]

strong_willed_cop:
  extends: cop
  name: Strong-willed Cop
  about: A cop whom nobody can stop or redirect.
  abilities:
    - {do: check, looks_for: mafia, unstoppable: true}

herbalist:
  name: Herbalist
  about: One herb heals and one kills. You may use both in a night.
  abilities:
    - {do: heal, charges: 1}
    - {do: kill, charges: 1, extra: true}

governor:
  name: Governor
  about: Once, by day, see to it that a player can't be hanged today.
  marks:
    spared: {above_law: true}
  abilities:
    - {do: mark, command: reprieve, gives: [spared], lasts: now, when: day, charges: 1}

raven:
  name: Raven
  about: Tomorrow it takes two votes fewer to hang your target.
  marks:
    ill_omened: {hang_margin: -2}
  abilities:
    - {do: mark, command: croak, gives: [ill_omened], lasts: round}

fox:
  name: Fox
  about: Learn whether there is a wolf among three players.
  abilities:
    - {do: tally, command: sniff, looks_for: mafia, targets: 3, exact: false}

bear_tamer:
  name: Bear Tamer
  about: Each morning, all hear how many wolves sit beside you.
  triggers:
    - {on: night, do: tally, looks_for: mafia, hits: neighbours, public: true}

motion_detector:
  name: Motion Detector
  about: Learn whether a player went out or was visited.
  abilities:
    - {do: watch, sees: motion}

reporter:
  name: Reporter
  about: Learn whether a player left home.
  abilities:
    - {do: track, sees: motion}

crier:
  name: Town Crier
  about: Each night, write a line that all will read.
  abilities:
    - {do: announce, command: cry}

medium:
  name: Medium
  about: At night you talk with the dead.
  medium: true

little_girl:
  name: Little Girl
  about: You overhear the wolves.
  overhears: [mafia]

scapegoat:
  name: Scapegoat
  about: If a vote is tied, you die.
  triggers:
    - {on: tied_vote, do: slay}

cpr_doctor:
  name: CPR Doctor
  about: You save a player who is attacked, and kill one who isn't.
  abilities:
    - {do: saw, command: shock, heals_if: attacked}

potion_witch:
  name: Potion Witch
  about: You are shown the wolves' victim, and may save one once. You also have one poison.
  abilities:
    - {do: kill, charges: 1}
  triggers:
    - {on: night, do: rescue, command: save, hits: chosen, shot_only: true, allow_self: true, charges: 1}

tanner:
  name: Tanner
  about: You win alone if you die, in any way.
  side: neutral
  goal: {kind: dies, ends_game: true}

monster:
  name: Monster
  about: If you are alive at the end, you win in place of anyone else.
  side: neutral
  goal: {kind: survive, ends_game: true}

armourer:
  name: Armourer
  about: Give a player a vest that stops one attack.
  marks:
    vest: {spare_life: true}
  abilities:
    - {do: mark, command: equip, gives: [vest], charges: 1}

poison_doctor:
  name: Poison Doctor
  about: You cure poison, and nothing else.
  abilities:
    - {do: heal, saves: false}

plaguebearer:
  name: Plaguebearer
  about: Infect two players a night. Once all the living are infected, you become a maniac.
  side: loner
  marks:
    infected: {}
  abilities:
    - {do: mark, command: infect, gives: [infected], targets: 2}
  triggers:
    - {on: last_gone, of: [not infected], do: convert, role: maniac}

nexus:
  name: Nexus
  about: Orders aimed at you go to someone at random.
  triggers:
    - {on: night, do: deflect, hits: random}

dullahan:
  name: Dullahan
  about: Two players are on your list. You win if you outlive them.
  side: neutral
  goal: {kind: outlive, of: [my_listed]}
  marks:
    listed: {tells: [setter]}
  triggers:
    - {on: deal, do: mark, gives: [listed], hits: random, picks: 2}

beloved_princess:
  name: Beloved Princess
  about: When you die, the town mourns, and can't vote on the next day.
  triggers:
    - {on: died, do: mark, gives: [voteless], hits: everyone, lasts: tomorrow}

lucky:
  name: Lucky
  about: Half of all attacks on you fail.
  triggers:
    - {on: would_die, do: visit, chance: 50}

empowerer:
  name: Empowerer
  about: Nobody can keep your target at home tonight.
  marks:
    empowered: {resists: [block]}
  abilities:
    - {do: mark, command: empower, gives: [empowered], lasts: now}

sleepwalker:
  name: Sleepwalker
  about: Each night you wander to someone's door.
  triggers:
    - {on: night, do: visit, hits: random}
