# Copy this to config.yaml, or let `ircmafia init` write a shorter one.
# `ircmafia check -c config.yaml` finds mistakes. Every key is in docs/config.md.

server:
  host: irc.example.org
  port: 6697
  tls: true                 # the certificate is verified
  encoding: utf-8           # Russian networks also use cp1251 and koi8-r
  # "${NAME}" reads an environment variable, and keeps the secret out of this file.
  # password: "${IRC_SERVER_PASSWORD}"
  # sasl: {account: Mafiozi, password: "${IRC_PASSWORD}"}
  # nickserv: {account: Mafiozi, password: "${IRC_PASSWORD}"}   # where there is no SASL
  # certificate: bot.pem    # a client certificate; with `sasl: external`, it logs the bot in
  # ident: mafia
  # realname: Mafia game host

nick: Mafiozi
database: mafia.db          # relative to this file, as are all paths
language: en                # of the bot's own texts, en, ru or one of yours; commands work in all
colour: true
flood: auto                 # or none, or {burst: 5, rate: 0.5} in lines and lines a second

channels:                   # each has its own game; op the bot, so that it can keep the dead quiet
  - name: "#mafia"          # the quotes matter: YAML reads # as a comment
    rules: mafiozi          # or blitz, club, carnival, workshop, sport, forum, wolves
    modes: [mafiozi, blitz, carnival]   # what players may vote for with !mode; leave out for all
    bots: true              # !bots may fill seats with computer players
    # bots_count: false     # such games count for nothing; left out, they pay less and have their own ladder
    accounts_only: false    # guests may play too
    prefix: "!"             # what commands start with
    disabled: []            # commands to ignore here, such as [top, stat] if another bot has them
    moderate: always        # or night, or never: when, in a game, only the living may speak
    takeover: with_bots     # or always, or never: a computer player takes a dropped person's seat
    set:                    # changes to the ruleset
      timers: {registration: 60, night: 1:30}

  # - name: "#клуб"
  #   key: "${CLUB_KEY}"
  #   language: ru
  #   colour: false
  #   rules: club
  #   set: {voting: count, nomination: all}

# Who may !reload, !remove and !ban. A nick alone won't do.
# admins:
#   accounts: [alice]                 # services accounts
#   masks: ["*!*@staff.example.org"]

# custom: my-rules          # a folder of your own roles, rulesets, items, aliases and texts
# site: public              # a folder in which the bot keeps a site up to date; docs/site.md has more keys
# backups: {folder: backups, hours: 24, keep: 7}   # copies of the database, and how many stay
# stakes: {ladder_share: 50, ladder_daily: 200}    # what games with computer players pay
# penalties: {days: 7}                             # how long walking out of a game counts against a player
