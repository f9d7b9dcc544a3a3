# Chiefs. The commissar is in common.yaml.

reviver:
  name: {en: Reviver, ru: Реанимирующий комиссар}
  about:
    en: Learn one player's side each night; that night they can't be killed.
    ru: Ночью узнаёте сторону игрока, и этой ночью его не убьют.
  tags: [chief]
  abilities:
    - {do: check, step: heal}
    - {do: heal, command: check, cures: false}

jailer:
  name: {en: Jailer, ru: Тюремщик}
  about:
    en: Check a player; anyone not with the town stays in jail while you live.
    ru: Проверяете игрока. Не мирный — сидит в тюрьме, пока вы живы.
  tags: [chief]
  abilities:
    - {do: check}
    - {do: jail, command: check}

priest:
  name: {en: Priest, ru: Священник}
  about:
    en: Hear a confession and learn that player's side. They learn who you are.
    ru: На исповеди узнаёте сторону игрока, а он узнаёт, кто вы.
  tags: [chief]
  abilities:
    - {do: check}
    - {do: introduce, command: check}

journalist:
  name: {en: Journalist, ru: Журналист}
  about:
    en: Each night, learn whether two players are on the same side.
    ru: Ночью узнаёте, на одной ли стороне двое игроков.
  tags: [chief]
  abilities:
    - {do: compare}

recruiter:
  name: {en: Recruiter, ru: Вербовщик}
  about:
    en: Learn a player's side. One of the town gets a check for the next night.
    ru: Узнаёте сторону игрока. Мирный получает проверку на следующую ночь.
  tags: [chief]
  abilities:
    - {do: check}
    - {do: lend, command: check, only: [town]}

inspector:
  name: {en: Inspector Kattani, ru: Комиссар Каттани}
  about:
    en: Learn a player's side, and their killer if they die that night. Dying, you fire once.
    ru: Узнаёте сторону игрока, а если он убит — и убийцу. Умирая, стреляете.
  tags: [chief]
  revenge: dead
  abilities:
    - {do: check}
    - {do: watch, command: check, sees: killer}

blade:
  name: {en: Blade, ru: Блейд}
  about:
    en: Hunt by night, safe from attack. Your third town victim kills you; hanged, you take your first accuser.
    ru: Ночью убиваете, а вас не убить. Третий убитый мирный погубит вас. С эшафота заберёте первого обвинителя.
  tags: [chief]
  immune: [anyone]
  takes_accuser: true
  abilities:
    - {do: kill, remorse: 3}

# The rest of the town.

bodyguard:
  name: {en: Bodyguard, ru: Телохранитель}
  about:
    en: The player you guard survives the night, and one attacker doesn't.
    ru: Ваш подопечный переживёт ночь, а один из нападавших — нет.
  abilities:
    - {do: guard, strikes_back: true, never_strikes: [chief]}

samurai:
  name: {en: Samurai, ru: Самурай}
  about:
    en: If the player you guard is attacked, you die instead, and take an attacker along.
    ru: Если на подопечного нападут, вы погибнете за него и заберёте нападавшего.
  abilities:
    - {do: guard, sacrifice: true, strikes_back: true}

escort:
  name: {en: Escort, ru: Стерва}
  about:
    en: You are with the town. Whoever you block does nothing that night.
    ru: Вы за город. Тот, кого вы заблокируете, пропустит ночь.
  abilities:
    - {do: block}

vigilante:
  name: {en: Vigilante, ru: Шериф}
  about:
    en: You are the town's own gun. Aim with care.
    ru: Вы стреляете за город. Смотрите не попадите в своих.
  abilities:
    - {do: kill}

witness:
  name: {en: Witness, ru: Свидетель}
  about:
    en: Watch a player, and see who attacks them.
    ru: Следите за игроком и видите, кто на него напал.
  abilities:
    - {do: watch, sees: attacker}

elder:
  name: {en: Elder, ru: Старейшина}
  about:
    en: You are with the town, and can't be hanged or jailed.
    ru: Вы за город. Вас нельзя ни повесить, ни посадить.
  above_law: true

sergeant:
  name: {en: Sergeant, ru: Сержант}
  about:
    en: You know the town's chief, see his results, and take over if he dies.
    ru: Знаете главного сыщика, видите его проверки, а погибнет он — займёте его место.
  needs: [chief]
  knows: [chief]
  shares: [chief]
  succession: {after: [chief]}

admirer:
  name: {en: Admirer, ru: Поклонница}
  about:
    en: You are with the town. Check one player a night until you find its chief.
    ru: Вы за город. По ночам ищете главного сыщика, пока не найдёте.
  needs: [chief]
  abilities:
    - {do: check, looks_for: chief, until_found: true}

spy:
  name: {en: Spy, ru: Шпион}
  about:
    en: Check a player's side. The result goes to the town's chief, not to you.
    ru: Проверяете сторону игрока, но ответ получает главный сыщик, а не вы.
  needs: [chief]
  abilities:
    - {do: check, reports_to: {chief: [chief]}}

kum:
  name: {en: Kum, ru: Кум}
  about:
    en: You are with the town. If you die or are jailed, your last chosen kinsman follows.
    ru: Вы за город. С кем породнились последним, тот уйдёт за вами в могилу или тюрьму.
  abilities:
    - {do: bond}

avenger:
  name: {en: Avenger, ru: Мститель}
  about:
    en: You are with the town. If it hangs you, take anyone along.
    ru: Вы за город. Если вас повесят, сможете забрать с собой любого.
  revenge: hanged
  revenge_waits: heal

prosecutor:
  name: {en: Prosecutor, ru: Прокурор}
  about:
    en: You are with the town, and your vote counts twice.
    ru: Вы за город, и ваш голос считается за два.
  vote_weight: 2

foundling:
  name: {en: Foundling, ru: Подкидыш}
  about:
    en: Believes he is a citizen. The mafia can't kill him, and he joins them when the godfather dies.
    ru: Считает себя мирным. Мафии его не убить, а после смерти крёстного отца он сам станет мафией.
  needs: [godfather]
  told_as: citizen
  immune: [mafia]
  succession: {after: [godfather], becomes: mafia}

sleeper:
  name: {en: Sleeper, ru: Спящий}
  about:
    en: Believes he is a citizen, and joins the mafia when one of them dies.
    ru: Считает себя мирным, но после первой же потери мафии становится мафиози.
  needs: [mafia]
  told_as: citizen
  succession: {after: [mafia], becomes: mafia}

heir:
  name: {en: Heir, ru: Наследник}
  about:
    en: Believes he is a citizen, and takes the role of the first active townsman to die.
    ru: Считает себя мирным, но наследует роль первого погибшего мирного с ночным ходом.
  told_as: citizen
  succession: {after: [town], active_only: true}

# The mafia.

burglar:
  name: {en: Burglar, ru: Вор}
  about:
    en: Mafia. Whoever you block does nothing that night.
    ru: Вы мафия. Тот, кого вы заблокируете, пропустит ночь.
  side: mafia
  abilities:
    - {do: block}

blackmailer:
  name: {en: Blackmailer, ru: Шантажист}
  about:
    en: Mafia. Block a player for the night; it works on the town only.
    ru: Вы мафия. Блокируете игрока на ночь, но только мирного.
  side: mafia
  abilities:
    - {do: block, only: [town]}

gunman:
  name: {en: Gunman, ru: Киллер}
  about:
    en: Mafia, with a shot of your own beside the family's.
    ru: Вы мафия, и кроме общего выстрела у вас есть свой.
  side: mafia
  abilities:
    - {do: kill, command: shoot}

consigliere:
  name: {en: Consigliere, ru: Адвокат}
  about:
    en: Mafia. Learn a role each night. You shoot only as the last of your family.
    ru: Вы мафия. Ночью узнаёте роль игрока, а стреляете, лишь оставшись без семьи.
  side: mafia
  shoots_last: true
  abilities:
    - {do: check, reveals: role}

jealous:
  name: {en: Jealous Lover, ru: Ревнивец}
  about:
    en: Mafia. Find the escort, or whoever she is with, and both die.
    ru: Вы мафия. Найдёте стерву или того, с кем она ночует, — убьёте обоих.
  side: mafia
  needs: [escort]
  abilities:
    - {do: hunt, quarry: [escort], with_host: true}

slanderer:
  name: {en: Slanderer, ru: Баламут}
  about:
    en: Mafia. That night's checks see the player you frame as mafia.
    ru: Вы мафия. Кого оговорите, того проверка этой ночью сочтёт мафией.
  side: mafia
  abilities:
    - {do: frame, role: mafia}

ninja:
  name: {en: Ninja, ru: Ниндзя}
  about:
    en: Mafia, but every check sees a citizen.
    ru: Вы мафия, но любая проверка видит мирного гражданина.
  side: mafia
  reads_as: citizen

kamikaze:
  name: {en: Kamikaze, ru: Камикадзе}
  about:
    en: Mafia. Hunt the town's chief; find him, and you both go up.
    ru: Вы мафия. Ищете главного сыщика, а найдя, взрываетесь вместе с ним.
  side: mafia
  needs: [chief]
  abilities:
    - {do: hunt, quarry: [chief], suicide: true}

godfather:
  name: {en: Godfather, ru: Крёстный отец}
  about:
    en: Mafia. Once a round, by night or day, secretly freeze a player's order and votes.
    ru: Вы мафия. Раз в сутки, ночью или днём, тайно лишаете игрока хода и голоса.
  side: mafia
  abilities:
    - {do: mark, command: freeze, step: block, gives: [frozen, weightless], by_day: true}

# Loners.

poisoner:
  name: {en: Poisoner, ru: Отравитель}
  about:
    en: You play alone. Your victim dies a night later, unless healed.
    ru: Играете за себя. Жертва умрёт через ночь, если её не вылечат.
  side: loner
  abilities:
    - {do: poison}

werewolf:
  name: {en: Werewolf, ru: Оборотень}
  about:
    en: You play alone. Pass for a citizen while the mafia live; then kill.
    ru: Играете за себя. Пока жива мафия, вы с виду мирный, а потом убиваете.
  side: loner
  needs: [mafia]
  reads_as: citizen
  dormant: while_mafia_live
  abilities:
    - {do: kill}

psychopath:
  name: {en: Psychopath, ru: Психопат}
  about:
    en: You play alone. Once you have stood trial, you kill by night.
    ru: Играете за себя. Побывав под судом, начнёте убивать по ночам.
  side: loner
  dormant: until_tried
  abilities:
    - {do: kill}

thug:
  name: {en: Thug, ru: Отморозок}
  about:
    en: You play alone, and kill anyone but plain citizens.
    ru: Играете за себя. Убиваете всех, кроме простых мирных граждан.
  side: loner
  abilities:
    - {do: kill, spares: [citizen]}

# Neutrals. The hacker is in common.yaml.

swindler:
  name: {en: Swindler, ru: Жулик}
  about:
    en: Steal the first player's order and use it on the second. Survive to win.
    ru: Крадёте ход у первого игрока и применяете ко второму. Цель — выжить.
  side: neutral
  abilities:
    - {do: swindle}

brute:
  name: {en: Brute, ru: Громила}
  about:
    en: Whoever you beat spends the day in hospital, with no voice or vote. Survive to win.
    ru: Избитый вами проведёт день в больнице, без слова и голоса. Цель — выжить.
  side: neutral
  abilities:
    - {do: mark, command: beat, gives: [silent, voteless]}

marauder:
  name: {en: Marauder, ru: Мародёр}
  about:
    en: Go looting, and take one use of a dying player's abilities. Survive to win.
    ru: Выходите на промысел и забираете у умирающего способность на один раз. Цель — выжить.
  side: neutral
  abilities:
    - {do: loot}
