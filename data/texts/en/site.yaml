site:
  title: Mafia
  tagline: The town falls asleep. The records don't.
  footer: Finished games only. Times are in UTC.
  leaders: Leaders
  games: Games
  players: Players
  roles: Roles
  rules: Rules

  games_played: game played|games played
  rated_players: rated player|rated players
  by_rating: By rating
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
  n_games: "{n:game|games}"
  n_players: "{n:player|players}"
  n_coins: "{n:coin|coins}"
  wins_of: "{wins} of {n}"
  rating_line: "Rating over {n:recent game|recent games}"
  rating_range: "From {low} to {high}"
  by_side: Wins by side
  by_role: Wins by role
  belongings: Belongings
  win: win
  loss: loss
  draw: draw
  unrated: unrated

  game: "Game {id}"
  game_range: "Games {first}–{last}"
  older: Earlier
  newer: Later
  minutes: "{n:minute|minutes}"
  practice: practice
  computer: computer
  cast: At the table
  winner: winner
  story: How it went
  stopped: Stopped
  won: "{name} wins"
  won_by_town: The town wins
  won_by_mafia: The mafia win
  won_by_draw: A draw
  side_town: Town
  side_mafia: Mafia
  side_loner: Loners
  side_neutral: Neutrals
  side_draw: Draw
  survived: survived
  died: died
  fate_hanged: hanged
  fate_quit: quit
  fate_idle: overslept

  win_rates: Who wins
  about_rates: Rated games only. A player who changed roles counts under the last one.
  host_explains: "The host explains:"
  table_size: "From {least} to {n:player|players}."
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
