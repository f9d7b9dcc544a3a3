# The village.

hunter:
  name: {en: Hunter, ru: Охотник}
  about:
    en: You have one bullet, for any night that you choose. Make it count.
    ru: У вас одна пуля на всю игру. Стрелять можно в любую ночь, только не промахнитесь.
  abilities:
    - {do: kill, charges: 1}

harlot:
  name: {en: Harlot, ru: Блудница}
  about:
    en: Spend the night out, and attacks on you miss. You die if your host is a wolf, or their victim.
    ru: Пока вы ночуете в гостях, дома вас не застать. Но в гостях у волка или его жертвы вы погибнете.
  marks:
    hosting: {}
  abilities:
    - {do: visit}
    - {do: hide, command: visit, stops: attacks}
    - {do: slay, command: visit, hits: self, if_target: [mafia]}
    - {do: mark, command: visit, gives: [hosting], lasts: now}
  triggers:
    - {on: other_died, of: [my_hosting], by: [family_shot], do: slay, hits: self}

lycan:
  name: {en: Lycan, ru: Ликан}
  about:
    en: You are a villager, until the wolves bite. Then you don't die, but wake up as one of them.
    ru: Вы за деревню, пока вас не укусят волки. Тогда вы не умрёте, а проснётесь одним из них.
  triggers:
    - {on: would_die, by: [family_shot], do: convert, role: mafia, hits: self}

matchmaker:
  name: {en: Matchmaker, ru: Сваха}
  about:
    en: On the first night, make two players lovers, yourself if you like. They will die together.
    ru: В первую ночь сводите двоих, можно и себя. Влюблённые узнают друг друга и умрут в один день.
  marks:
    lover: {name: {en: the lovers, ru: влюблённые}, tells: [each_other], linked: true, wins_as: lovers}
  abilities:
    - {do: mark, command: match, gives: [lover], targets: 2, allow_self: true, nights: [1]}

clone:
  name: {en: Clone, ru: Двойник}
  about:
    en: On the first night, choose a player. When they die, their role and side become yours.
    ru: В первую ночь выбираете игрока. Когда он умрёт, его роль и сторона станут вашими.
  marks:
    model: {}
  abilities:
    - {do: mark, command: clone, gives: [model], nights: [1]}
  triggers:
    - {on: other_died, of: [my_model], do: copy}

mad_scientist:
  name: {en: Mad Scientist, ru: Безумный учёный}
  about:
    en: When you die, your potions go off, and kill the nearest living player on each side of you.
    ru: Когда вы умрёте, ваши склянки рванут и убьют ближайших живых соседей слева и справа.
  triggers:
    - {on: died, do: slay, cause: blast, hits: neighbours}

ghost:
  name: {en: Ghost, ru: Призрак}
  about:
    en: Death isn't the end. On any night after it, you can haunt one player to death, once.
    ru: Смерть — не конец. В любую ночь после неё вы сможете один раз явиться к игроку и убить его.
  abilities:
    - {do: kill, command: haunt, while_dead: true, charges: 1}

# The pack.

traitor:
  name: {en: Traitor, ru: Предатель}
  about:
    en: You are with the wolves, but don't hunt, and pass for a villager. When they are gone, you turn.
    ru: Вы за волков, но не охотитесь и сходите за крестьянина. Когда их не станет, обернётесь сами.
  side: mafia
  reads_as: citizen
  shoots: false
  triggers:
    - {on: last_gone, of: [fellow_shooter], do: convert, role: mafia}

hag:
  name: {en: Hag, ru: Карга}
  about:
    en: You hunt with the wolves, and hex one player a night. Their order fails on the night after.
    ru: Вы охотитесь с волками и за ночь наводите порчу на одного. Следующей ночью его ход сорвётся.
  side: mafia
  abilities:
    - {do: block, command: hex, delay: 1}

# Those who play for themselves. The jester is in forum.yaml.

fool:
  name: {en: Fool, ru: Дурачок}
  about:
    en: Get yourself hanged. Then the game ends, and you alone win.
    ru: Добейтесь, чтобы вас повесили. Тогда игра кончится, и победите вы один.
  side: neutral
  goal: {kind: hanged, ends_game: true}

piper:
  name: {en: Piper, ru: Дудочник}
  about:
    en: Charm two players a night. You alone win once every other living player is charmed.
    ru: За ночь очаровываете двоих. Когда очарованы все живые, побеждаете вы один.
  side: neutral
  goal: {kind: mark_all, of: [charmed], ends_game: true}
  marks:
    charmed: {tells: [holder]}
  abilities:
    - {do: mark, command: charm, gives: [charmed], targets: 2, not_among: [charmed]}
