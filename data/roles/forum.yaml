# The town.

cop:
  name: {en: Cop, ru: Коп}
  about:
    en: Each night, learn whether one player is mafia.
    ru: Каждую ночь узнаёте об одном игроке, мафия он или нет.
  abilities:
    - {do: check, looks_for: mafia}

insane_cop:
  name: {en: Insane Cop, ru: Безумный коп}
  about:
    en: Is told he is a cop, but every result is the wrong way round.
    ru: Считает себя обычным копом, но все его проверки врут наоборот.
  told_as: cop
  abilities:
    - {do: check, looks_for: mafia, reversed: true}

deputy:
  name: {en: Deputy, ru: Помощник копа}
  about:
    en: When a cop dies, the badge is yours, and you become the cop.
    ru: Когда коп погибнет, значок перейдёт к вам, а с ним и проверки.
  needs: [cop, insane_cop]
  triggers:
    - {on: other_died, of: [cop, insane_cop], claim: first, do: convert, role: cop, hits: self}

miller:
  name: {en: Miller, ru: Мельник}
  about:
    en: Is told he is a citizen, and is one, but checks take him for mafia.
    ru: Считает себя мирным, и так оно и есть, но проверки видят в нём мафию.
  told_as: citizen
  reads_as: mafia

innocent:
  name: {en: Innocent Child, ru: Невинное дитя}
  about:
    en: Everyone knows your role from the start. You are the one player whom all can trust.
    ru: Вашу роль с самого начала знают все. Только вам город может верить без оглядки.
  triggers:
    - {on: deal, do: reveal}

mason:
  name: {en: Mason, ru: Масон}
  about:
    en: You know the other masons, and all are town. At night I pass on what you write to me.
    ru: Вы знаете других масонов, и все они мирные. Ночью я передам им то, что вы мне напишете.
  team: masons
  group: 2

jailkeeper:
  name: {en: Jailkeeper, ru: Надзиратель}
  about:
    en: Lock one player up for the night. They can't act, and can't be killed.
    ru: Запираете одного игрока на ночь. Он не ходит, зато его и не убить.
  abilities:
    - {do: block, command: keep}
    - {do: heal, command: keep}

tracker:
  name: {en: Tracker, ru: Следопыт}
  about:
    en: Follow one player at night, and learn whom they visit.
    ru: Ночью идёте за одним игроком и узнаёте, к кому он ходил.
  abilities:
    - {do: track}

watcher:
  name: {en: Watcher, ru: Наблюдатель}
  about:
    en: Watch one player's door at night, and learn who comes.
    ru: Ночью следите за дверью одного игрока и узнаёте всех его гостей.
  abilities:
    - {do: watch, sees: visitors}

bulletproof:
  name: {en: Bulletproof, ru: Непробиваемый}
  about:
    en: You survive the first attack on you. Try to draw it.
    ru: Первое нападение вы переживёте. Вызывайте огонь на себя.
  spare_lives: 1

commuter:
  name: {en: Commuter, ru: Дачник}
  about:
    en: Twice in a game you can leave town for the night, and every order aimed at you fails.
    ru: Дважды за игру можете уехать на ночь из города, и все ходы на вас сорвутся.
  abilities:
    - {do: hide, charges: 2}

jack:
  name: {en: Jack of All Trades, ru: Мастер на все руки}
  about:
    en: You have one check, one heal and one kill for the whole game, and use one a night.
    ru: На всю игру у вас одна проверка, одно лечение и один выстрел. За ночь — что-то одно.
  abilities:
    - {do: check, looks_for: mafia, charges: 1}
    - {do: heal, charges: 1}
    - {do: kill, charges: 1}

bus_driver:
  name: {en: Bus Driver, ru: Водитель автобуса}
  about:
    en: Swap two players for the night, yourself if you like. Orders aimed at one go to the other.
    ru: Меняете двоих местами на ночь, можно и себя. Ходы на одного достанутся другому.
  abilities:
    - {do: swap, allow_self: true}

lightning_rod:
  name: {en: Lightning Rod, ru: Громоотвод}
  about:
    en: Once in a game, draw all of the night's orders to yourself, good and bad.
    ru: Раз за игру притягиваете к себе все ночные ходы, и добрые, и злые.
  abilities:
    - {do: attract, hits: self, charges: 1}

gun_owner:
  name: {en: Paranoid Gun Owner, ru: Параноик с ружьём}
  about:
    en: You shoot everyone who visits you at night, friends too. Their orders still work.
    ru: Вы стреляете в каждого ночного гостя, даже в друга. Сделать свой ход он успевает.
  triggers:
    - {on: visited, do: slay}

veteran:
  name: {en: Veteran, ru: Ветеран}
  about:
    en: Twice in a game, go on alert. That night no attack kills you, and you kill every visitor.
    ru: Дважды за игру встаёте в караул. В эту ночь вас не убить, а все ваши гости погибнут.
  abilities:
    - {do: armour, command: alert, hits: self, charges: 2}
    - {do: slay, command: alert, hits: visitors}

loved:
  name: {en: Beloved, ru: Любимец}
  about:
    en: It takes one vote more to hang you.
    ru: Чтобы вас повесить, нужно на один голос больше.
  hang_margin: 1

hated:
  name: {en: Outcast, ru: Изгой}
  about:
    en: It takes one vote fewer to hang you. Be charming.
    ru: Чтобы вас повесить, хватит на один голос меньше. Будьте обаятельны.
  hang_margin: -1

magistrate:
  name: {en: Magistrate, ru: Судья}
  about:
    en: Once, by day, type !reveal in the channel. All learn your role, and your vote then weighs 3.
    ru: Раз за игру напишите днём в канале !открыться. Все узнают роль, а ваш голос пойдёт за три.
  marks:
    in_robes: {vote_weight: 3}
  abilities:
    - {do: reveal, when: day, openly: true, charges: 1}
    - {do: mark, command: reveal, hits: self, gives: [in_robes]}

gunslinger:
  name: {en: Gunslinger, ru: Стрелок}
  about:
    en: Once, by day, type !fire N in the channel. That player dies at once, whatever their defences.
    ru: Раз за игру напишите днём в канале !огонь N. Этот игрок умрёт сразу, и ничто его не спасёт.
  abilities:
    - {do: slay, command: fire, cause: execution, when: day, openly: true, charges: 1}

resurrector:
  name: {en: Resurrector, ru: Воскреситель}
  about:
    en: Once in a game, bring a dead player of the town back to life at dawn.
    ru: Раз за игру возвращаете к жизни погибшего мирного. Он очнётся на рассвете.
  abilities:
    - {do: revive, among: [town], charges: 1}

# The mafia.

strongman:
  name: {en: Strongman, ru: Силач}
  about:
    en: Mafia. Name the victim and the shot is yours. No heal, guard or spare life stops it.
    ru: Мафия. Назовёте жертву — пойдёте сами, и её не спасут ни врач, ни охрана, ни вторая жизнь.
  side: mafia
  shooter_rank: 2
  pierces: [heal, guard, item, life]

shadow:
  name: {en: Shadow, ru: Тень}
  about:
    en: Mafia. Name the victim and the shot is yours. Trackers and watchers never see you.
    ru: Мафия. Назовёте жертву — пойдёте сами. Ни следопыт, ни наблюдатель вас не заметят.
  side: mafia
  shooter_rank: 1
  unseen: true

janitor:
  name: {en: Janitor, ru: Чистильщик}
  about:
    en: Mafia. Twice in a game, pick a player. If they die that night, only you learn their role.
    ru: Мафия. Дважды за игру выбираете игрока. Умрёт он этой ночью — его роль узнаете только вы.
  side: mafia
  marks:
    cleaned: {hides_death: true}
  abilities:
    - {do: mark, command: clean, gives: [cleaned], lasts: now, charges: 2}
  triggers:
    - {on: other_died, of: [my_cleaned], do: check, reveals: role}

# Those who play for themselves.

survivor:
  name: {en: Survivor, ru: Выживальщик}
  about:
    en: You win if you are alive at the end, whoever else does.
    ru: Вы победите, если доживёте до конца, кто бы ни выиграл.
  side: neutral

amnesiac:
  name: {en: Amnesiac, ru: Беспамятный}
  about:
    en: Once, at night, remember that you are like one of the dead, and take their role and side.
    ru: Раз за игру ночью вспоминаете, кто вы, и берёте роль и сторону одного из погибших.
  side: neutral
  abilities:
    - {do: copy, command: remember, on_dead: true, among: [anyone], charges: 1}

jester:
  name: {en: Jester, ru: Шут}
  about:
    en: You win only if you are hanged. Look guilty, but not too keen.
    ru: Вы победите, только если вас повесят. Будьте подозрительны, но не переигрывайте.
  side: neutral
  goal: hanged

executioner:
  name: {en: Executioner, ru: Палач}
  about:
    en: You win if your target is hanged while you live. If they die otherwise, you become a jester.
    ru: Вы победите, если при вашей жизни повесят вашу цель. Умрёт она иначе — станете шутом.
  side: neutral
  goal: {kind: hanged, of: [my_target]}
  copied_as: jester
  marks:
    target: {tells: [setter]}
  triggers:
    - {on: deal, do: mark, gives: [target], hits: random, only: [town]}
    - {on: other_died, of: [my_target], fates: [killed, quit], do: convert, role: jester, hits: self}

witch:
  name: {en: Witch, ru: Ведьма}
  about:
    en: At night, turn one player's order on another. You win if you live to see the town lose.
    ru: Ночью направляете ход одного игрока на другого. Победите, если доживёте до поражения города.
  side: neutral
  goal: {kind: loses, of: [town]}
  abilities:
    - {do: control}

arsonist:
  name: {en: Arsonist, ru: Поджигатель}
  about:
    en: You play alone. Each night douse one player, or ignite, and all the doused die.
    ru: Вы играете один. За ночь либо обливаете одного бензином, либо поджигаете всех облитых.
  side: loner
  marks:
    doused: {cleared_by_death: true}
  abilities:
    - {do: mark, command: douse, gives: [doused]}
    - {do: slay, command: ignite, cause: fire, hits: everyone, only: [doused], allow_self: true}

cult_leader:
  name: {en: Cult Leader, ru: Глава культа}
  about:
    en: Recruit one town or neutral player a night. The cult wins once it is as many as all others.
    ru: За ночь обращаете одного мирного или нейтрала. Культ победит, сравнявшись с остальными.
  side: cult
  team: &cult {cult: true, name: {en: the cult, ru: культ}}
  abilities:
    - {do: convert, command: recruit, role: cultist, only: [town, neutral], spares: [own_goal]}

cultist:
  name: {en: Cultist, ru: Сектант}
  about:
    en: You win with the cult, once it is as many as all others. At night I pass on your words to it.
    ru: Вы победите с культом, когда он сравняется с остальными. Ночью я передам ему ваши слова.
  side: cult
  team: *cult
  needs: [cult_leader]
