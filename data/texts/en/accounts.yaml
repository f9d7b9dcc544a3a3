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
  ended: Your account has changed, so you are logged out. !ide LOGIN PASSWORD logs you in again.
  link_ended: "Its link to {name} has ended too; !link makes a new one."
  balance: "You have {money:coin|coins}."
  before_game: That is without the game that you are in.
  top:
    rating: "Top by rating: {list}."
    wins: "Top by wins: {list}."
    money: "Top by money: {list}."
    ladder: "Top against computer players: {list}."
    season: "Season of {month}, by points: {list}."
    champion: "Champion of {month}: <b>{login}</>."
    empty: nobody yet

admin:
  reloaded: The config is reloaded, and holds from the next game on.
  restart_needed: "Changes to these need a restart: {list}."
  removed: "{nick} is removed."

refusal:
  password_seen: "The whole channel saw that, so I ignored it. Choose another password, and send it by /msg {bot}."
  ide_usage: "Type !ide LOGIN PASSWORD. A login is up to 30 Latin letters and digits, and a new one opens an account."
  passwd_usage: Type !passwd OLD NEW.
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
  not_admin: Only an admin of the bot can do that.
  bad_config: "The old config stays. {problem}"
  weak_password: "A new password is {least} to {most} characters, with no spaces."
  login_reserved: "The login {login} is reserved; choose another."
  login_typo: "There is no account {login}. Did you mean {existing}? To open a new account, send the same line again."
  no_achievement: "There is no achievement “{text}”."

commands:
  ide: "!ide LOGIN PASSWORD: log in, or open an account."
  unide: "!unide: log out."
  passwd: "!passwd OLD NEW: change your password."
  link: "!link [off]: be logged in whenever the network's services know you."
  lang: "!lang LANGUAGE: the language of your private messages."
  shop: "!shop: what is for sale."
  buy: "!buy ITEM: by number or name, between games."
  mystat: "!mystat: your record."
  stat: "!stat NICK: a player's record."
  top: "!top [rating|wins|money|ladder|season]: the best players."
  remove: "!remove NICK: take a player out of the registration or the game."
  reload: "!reload: read the config again."
  balance: "!balance: your coins and items."
  profile: "!profile [NICK]: rating, season, ladder, streaks and achievements."
  achievements: "!achievements [NAME]: yours and the nearest ones, or how to earn one."
  season: "!season: this month's table, at 3 points for a win and 1 for any other game played out."
