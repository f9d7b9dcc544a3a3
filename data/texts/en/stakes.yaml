stakes:
  entry: "{nick} +{coins} ({change})"
  paid:
    people: "Coins (rating): {list}."
    ladder: "Coins (ladder rating): {list}."
  capped:
    people: "The day's limit on deals and theft is reached: {list}."
    ladder: "The day's pay for games with computer players is used up: {list}."
  absent: "Away, so it doesn't count: {list}."
  no_contest: "No real opponent, so no pay or rating: {list}."
  too_quick: "Too many quick games in a row, so this one doesn't count: {list}."
  enough_today: "The day's limit of games that count is reached: {list}."
  guests: "An account would have earned: {list} (/msg {bot} !ide LOGIN PASSWORD)."
  penalties: "Penalty points for leaving: {list}; at {limit} you sit a game out."
  streak: "<b>{wins:win|wins} in a row</>: {list}!"
  achievement: "<b>{name}</> ({list})"
  achievements: "Achievements: {list}."
  many_achievements: "Achievements: {list} and more: !achievements."
  champion: "Champion of {month}: <b>{login}</>, with {points:point|points}! A new !season has begun."

profile:
  season: "This season: {points:point|points}."
  titles: "Seasons won: {count}."
  ladder: "Ladder: {rating}, {wins} of {games} won."
  streaks: "Wins in a row: {wins} (best {best}). Days in a row: {days}."
  achievements: "Achievements: {count} of {total}."
  penalties: "Penalty points: {points}."
  earned: "Achievements, {count} of {total}: {list}."
  none_earned: "No achievements yet, of {total}."
  nearest: "Nearest: {list}"
  goal: "<b>{name}</> ({count}/{total}): {about}"

term:
  minutes: "{count:minute|minutes}"
  hours: "{count:hour|hours}"
  days: "{count:day|days}"
  months: January February March April May June July August September October November December
  typed: # the units of a ban's length, in any channel
    minutes: m min mins minute minutes
    hours: h hr hour hours
    days: d day days
