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
  password_seen: "The whole channel saw that, so I ignored it. Choose another password, and send it by /msg {bot}."
  banned: You are banned from the games here.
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
  not_admin: Only an admin of the bot can do that.
  bad_config: "The old config stays. {problem}"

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
  top: "!top [rating|wins|money]: the best players."
  remove: "!remove NICK: take a player out of the registration or the game."
  ban: "!ban WHO: keep a nick, a login or a mask out of the games."
  unban: "!unban WHO: lift a ban."
  reload: "!reload: read the config again."
