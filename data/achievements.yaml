# Each is earned once `count` reaches `at_least`, which is 1 unless given. docs/accounts.md lists the keys.

# Games
first_game:
  name: {en: Fresh Face, ru: Новое лицо}
  about: {en: Play a game., ru: Сыграть партию.}
  count: games
regular:
  name: {en: Regular, ru: Завсегдатай}
  about: {en: Play 25 games., ru: Сыграть 25 партий.}
  count: games
  at_least: 25
old_hand:
  name: {en: Old Hand, ru: Старожил}
  about: {en: Play 100 games., ru: Сыграть 100 партий.}
  count: games
  at_least: 100
furniture:
  name: {en: Part of the Furniture, ru: Легенда канала}
  about: {en: Play 500 games., ru: Сыграть 500 партий.}
  count: games
  at_least: 500
full_house:
  name: {en: Full House, ru: Аншлаг}
  about: {en: Play at a table of 12 or more., ru: Сыграть за столом от 12 игроков.}
  count: big_games

# Wins
first_win:
  name: {en: First Win, ru: Почин}
  about: {en: Win a game., ru: Победить.}
  count: wins
winner:
  name: {en: Winning Habit, ru: Вкус победы}
  about: {en: Win 10 games., ru: Победить 10 раз.}
  count: wins
  at_least: 10
authority:
  name: {en: Big Shot, ru: Авторитет}
  about: {en: Win 100 games., ru: Победить 100 раз.}
  count: wins
  at_least: 100
pillar:
  name: {en: Pillar of Society, ru: Опора города}
  about: {en: Win 20 games with the town., ru: Победить 20 раз за город.}
  count: wins
  at_least: 20
  camps: [town]
made_man:
  name: {en: Made Man, ru: Свой человек}
  about: {en: Win with the mafia., ru: Победить за мафию.}
  count: wins
  camps: [mafia]
godfather:
  name: {en: Godfather, ru: Крёстный отец}
  about: {en: Win 20 games with the mafia., ru: Победить 20 раз за мафию.}
  count: wins
  at_least: 20
  camps: [mafia]
lone_wolf:
  name: {en: Lone Wolf, ru: Один в поле воин}
  about: {en: Win as a lone killer., ru: Победить за убийцу-одиночку.}
  count: wins
  camps: [loner]
own_game:
  name: {en: A Game of My Own, ru: Себе на уме}
  about: {en: Win 5 games as a neutral., ru: Победить 5 раз за нейтральную роль.}
  count: wins
  at_least: 5
  camps: [neutral]
plain_citizen:
  name: {en: Just a Citizen, ru: Я просто мирный}
  about: {en: Win 10 games as a plain citizen., ru: Победить 10 раз простым мирным.}
  count: wins
  at_least: 10
  roles: [citizen]
actor:
  name: {en: Character Actor, ru: Артист}
  about: {en: Win in 10 different roles., ru: Победить в 10 разных ролях.}
  count: roles
  at_least: 10
traveller:
  name: {en: On Tour, ru: Гастролёр}
  about: {en: Win under 4 different rulesets., ru: Победить в 4 разных режимах.}
  count: rulesets
  at_least: 4
clean_job:
  name: {en: Clean Job, ru: Всухую}
  about: {en: Win with a mafia family that lost nobody., ru: "Победить за мафию, не потеряв ни одного из своих."}
  count: flawless_wins
  camps: [mafia]
last_one:
  name: {en: Last One Standing, ru: Последний герой}
  about: {en: Win as the only survivor., ru: "Победить, оставшись в живых в одиночку."}
  count: last_standing
martyr:
  name: {en: Not in Vain, ru: Посмертно}
  about: {en: Win 10 games from the grave., ru: "Победить 10 раз, не дожив до конца."}
  count: posthumous_wins
  at_least: 10

# Life and death
survivor:
  name: {en: Survivor, ru: Живучесть}
  about: {en: Live to the end of 20 games., ru: Дожить до конца в 20 партиях.}
  count: survivals
  at_least: 20
close_call:
  name: {en: Close Call, ru: В рубашке}
  about: {en: Live through an attack., ru: Пережить нападение.}
  count: escapes
nine_lives:
  name: {en: Nine Lives, ru: Девять жизней}
  about: {en: Live through 9 attacks., ru: Пережить 9 нападений.}
  count: escapes
  at_least: 9
why_me:
  name: {en: "Why Always Me?", ru: "Почему всегда я?"}
  about: {en: Be the first victim 5 times., ru: Стать первой жертвой 5 раз.}
  count: first_victim
  at_least: 5
scapegoat:
  name: {en: Scapegoat, ru: Судебная ошибка}
  about: {en: Be hanged 5 times while on the town's side., ru: "Попасть на виселицу 5 раз, играя за город."}
  count: hanged
  at_least: 5
  camps: [town]
silver_tongue:
  name: {en: Silver Tongue, ru: Сухим из воды}
  about: {en: Be acquitted while in the mafia., ru: "Добиться оправдания, играя за мафию."}
  count: acquittals
  camps: [mafia]
new_life:
  name: {en: A New Life, ru: Новая жизнь}
  about: {en: End a game in another role than you were dealt., ru: "Закончить партию не в той роли, что досталась."}
  count: role_changes

# Trades
first_blood:
  name: {en: First Blood, ru: Первая кровь}
  about: {en: Kill someone., ru: Кого-нибудь убить.}
  count: kills
undertaker:
  name: {en: The Undertaker's Friend, ru: Друг гробовщика}
  about: {en: Kill 50 times., ru: Убить 50 раз.}
  count: kills
  at_least: 50
first_aid:
  name: {en: First Aid, ru: Скорая помощь}
  about: {en: Save someone from an attack., ru: Спасти кого-нибудь от нападения.}
  count: saves
guardian:
  name: {en: Guardian Angel, ru: Ангел-хранитель}
  about: {en: Save others from 15 attacks., ru: Спасти других от 15 нападений.}
  count: saves
  at_least: 15
nose:
  name: {en: A Nose for It, ru: Чуйка}
  about: {en: Check an enemy killer., ru: Проверить убийцу с чужой стороны.}
  count: finds
sleuth:
  name: {en: Sleuth, ru: Гроза мафии}
  about: {en: Check enemy killers 25 times., ru: Проверить убийц с чужой стороны 25 раз.}
  count: finds
  at_least: 25
juror:
  name: {en: Voice of the People, ru: Глас народа}
  about: {en: Vote for 20 killers who are then hanged., ru: "Отдать голос против 20 убийц, которых затем повесят."}
  count: convictions
  at_least: 20
  camps: [town]
light_fingers:
  name: {en: Light Fingers, ru: Ловкость рук}
  about: {en: Steal 5 times., ru: Украсть 5 раз.}
  count: thefts
  at_least: 5

# Streaks, ratings and seasons
hat_trick:
  name: {en: Hat Trick, ru: Хет-трик}
  about: {en: Win 3 games in a row., ru: Победить 3 раза подряд.}
  count: win_streak
  at_least: 3
unstoppable:
  name: {en: Unstoppable, ru: В ударе}
  about: {en: Win 7 games in a row., ru: Победить 7 раз подряд.}
  count: win_streak
  at_least: 7
three_nights:
  name: {en: Three Nights Running, ru: Три ночи подряд}
  about: {en: Play on 3 days in a row., ru: Играть 3 дня подряд.}
  count: day_streak
  at_least: 3
insomnia:
  name: {en: The City Never Sleeps, ru: Город не спит}
  about: {en: Play on 7 days in a row., ru: Играть 7 дней подряд.}
  count: day_streak
  at_least: 7
master:
  name: {en: Master, ru: Мастер}
  about: {en: Reach a rating of 1300 among people., ru: Набрать рейтинг 1300 в играх с людьми.}
  count: rating
  at_least: 1300
  against: people
luddite:
  name: {en: Luddite, ru: Луддит}
  about: {en: Win 10 games on the ladder against computer players., ru: Победить 10 раз в зачёте с ботами.}
  count: wins
  at_least: 10
  against: computers
turing:
  name: {en: Turing Test, ru: Тест Тьюринга}
  about: {en: Reach a rating of 1200 on the ladder., ru: Набрать рейтинг 1200 в зачёте с ботами.}
  count: rating
  at_least: 1200
  against: computers
champion:
  name: {en: Champion, ru: Чемпион}
  about: {en: Win a monthly season., ru: Выиграть сезон.}
  count: titles
