site:
  title: Mafia
  tagline: The town falls asleep. The records don't.
  intro: Mafia is a game of bluff, played here in IRC chat with a bot for a host.
  meet_in: "We meet in {channel} on {network}, and newcomers are welcome."
  footer: Finished games only.
  written: "This page was written on"
  play: Play
  leaders: Leaders
  games: Games
  players: Players
  roles: Roles
  rules: Rules

  how_to_play: How to play
  the_game: >-
    Each player gets a secret role. By night the mafia kill, and the detective looks for them. By day everyone
    argues, and votes a suspect out. The town wins by finding all the killers before they take it over.
  the_host: "The bot, {bot}, deals the roles and tells you in private what to type at every turn."
  step_connect: 1. Come to the channel
  connect_with_web_chat: The web chat needs only a nick. Any IRC client will do too.
  connect_with_client: You need an IRC client, such as HexChat, Halloy or Goguma.
  open_web_chat: Open the web chat
  open_client: Open in an IRC client
  network: Network
  server: Server
  port: Port
  with_tls: with TLS
  without_tls: without TLS
  encoding: Encoding
  channel: Channel
  bot: Bot
  step_type: 2. Type there
  first_commands:
    reg: Join the next game.
    bots: Ask for computer players, if too few people are about.
    go: Start, once there are enough of you.
    help: Find out what you can do just now.
  account_optional: "Anyone can play as a guest. To earn coins and a rating, open an account in private:"
  account_needed: "You need an account first. Open one in private:"
  login_and_password: LOGIN PASSWORD
  channels: Channels
  pace: "Joining takes {registration}, and a night {night} at most."
  other_modes: "With !mode, also:"
  language: "Language: {name}."
  own_prefix: "Commands here are typed as !reg."
  accounts_only: Players need an account.
  needs_key: You need the channel's key; ask its operators.

  games_played: game played|games played
  rated_players: rated player|rated players
  by_rating: By rating
  among_people: Rating among people
  ladder: Against computers
  about_ladder: Games with computer players have a rating of their own, and never move the rating among people.
  seasons: Seasons
  season: "Season: {month}"
  standings: Standings
  points: Points
  about_seasons: >-
    A season is a calendar month of games among people. A win scores {win}, and any other game played to the end
    scores {game}.
  no_season: Nobody has scored in this season.
  champions: Champions
  champion: champion
  no_champions: The first champion is named when the month ends.
  achievements: Achievements
  about_achievements: Any account can earn these. A player's page shows those that they have.
  by_month: By month
  page: "page {n}"
  most_wins: Most wins
  richest: Richest
  recent_games: Recent games
  all_games: All games
  no_games: No games yet. Type !reg in the channel to start one.
  no_leaders: Nobody is rated yet. Log in to your account and finish a game.
  no_players: No player's login starts with this.
  no_rates: Win rates appear after the first rated game.
  about_rating: >-
    Everyone starts at 1000. Beating a stronger side gains more, and losing to a weaker one costs more.
    Practice and stopped games don't count.

  player: Player
  rating: Rating
  win_rate: Win rate
  rating_unit: rating
  games_unit: game|games
  wins_unit: win|wins
  coins_unit: coin|coins
  n_players: "{n:player|players}"
  n_coins: "{n:coin|coins}"
  wins_of: "{wins} of {n}"
  rating_line: "Rating over {n:recent game|recent games}"
  ladder_line: "Rating over {n:recent game|recent games} against computers"
  ladder_standing: "rating {rating}, won {wins} of {n}."
  streak: "Wins in a row: {best} at best, {n} now."
  rating_range: "From {low} to {high}"
  by_side: Wins by side
  by_role: Wins by role
  belongings: Belongings
  win: win
  loss: loss
  draw: draw
  unrated: unrated

  game: "Game {id}"
  damaged: The record of this game is damaged, so its story can't be told.
  older: Earlier
  newer: Later
  minutes: "{n:minute|minutes}"
  practice: practice
  ladder_game: against computers
  computer: computer player
  cast: At the table
  winner: winner
  story: How it went
  talk: "Talk and notes ({n})"
  chart:
    vote: against
    verdict: verdict
    choice: chooses
    jailed: jailed
    released: released
    revived: revived
    swipe: Scroll the chart for later days
    failed: an order that failed
  stopped: Stopped
  won: "{name} wins"
  won_by_town: The town wins
  won_by_mafia: The mafia win
  won_by_cult: The cult wins
  won_by_lovers: The lovers win
  won_by_draw: A draw
  side_town: Town
  side_mafia: Mafia
  side_loner: Loners
  side_neutral: Neutrals
  side_cult: The cult
  side_draw: Draw
  survived: survived
  died: killed
  fate_hanged: hanged
  fate_quit: quit
  fate_idle: overslept

  win_rates: Who wins
  about_rates: Rated games only. A player who changed roles counts under the last one.
  played_in: "Played in {channels}."
  differs_in: "It differs in {channels}."
  not_offered: No channel offers these rules at present.
  host_explains: "The host explains:"
  table_size: "From {min} to {max:player|players}."
  table_size_one_size: "For {max:player|players}."
  rewards: Rewards
  reward_game: For playing to the end
  reward_win: More for a win
  reward_survival: More for surviving
  shop: Shop
  item_saves: "{n}% chance to stop an attack"
  item_explodes: kills the attacker
  item_defuses: survives an explosion
  item_prevents: protects once from a slow death
  item_luxury: for showing off; can't be stolen
