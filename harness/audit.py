"""Compares what a channel saw with what the bot recorded. Each check yields what is wrong."""

import re
from collections import Counter

from harness import phrases
from ircmafia.game import events

WELCOME_BONUS = 100
SECRETS = ("events.role", "events.role_seen", "lists.ally", "prompt.night")
TURNS = ("events.phase.night", "events.phase.speech", "events.phase.defence")


def game_problems(party, bot):
    """Of the bot's only game, which it should have hosted with no trouble."""
    (record,) = bot.records().values()
    yield from record_problems(party, record)
    yield from bot_troubles(party, bot)


def bot_troubles(party, bot):
    if party.keeper.lines(f"^:{party.bot}!\\S+ QUIT "):
        yield "the bot was disconnected"
    if "Traceback" in bot.log:
        yield "the bot logged a failure"


def record_problems(party, record):
    yield from lost_seats(record)
    yield from lost_orders(party.players, record)
    yield from lost_votes(party.players, record)
    yield from leaks(party, record)


def lost_seats(record):
    for player in record.players:
        if player.fate in ("idle", "quit"):
            yield f"{player.nick} lost a seat: {player.fate}"


def wrong_payments(bot):
    """Each balance is the sum of its ledger, and each game paid what it announced, once."""
    sums = "SELECT login, money, (SELECT sum(amount) FROM ledger WHERE account = accounts.id) FROM accounts"
    for login, money, posted in bot.query(sums):
        if money != posted:
            yield f"{login} has {money}, but the ledger says {posted}"
    records = bot.records()
    rows = bot.query("SELECT reason, account, amount FROM ledger WHERE reason LIKE 'game %'")
    paid = {(int(reason.split()[1]), account): amount for reason, account, amount in rows}
    if len(paid) != len(rows) or not {number for number, _ in paid} <= records.keys():
        yield f"a game was paid twice, or never recorded: {rows}"
    if len({(record.channel, record.started) for record in records.values()}) != len(records):
        yield "a game was recorded twice"
    for number, record in records.items():
        earned = _earnings(record)
        for seat, player in enumerate(record.players, 1):
            got = paid.get((number, player.account), 0)
            # The dead aren't told what they lost or gained by theft, so then only the bounds are known.
            due, leeway = (earned[seat], _at_stake(record)) if record.counts and player.counted else (0, 0)
            if abs(got - due) > leeway:
                yield f"game {number} paid {player.nick} {got}, not {due}"


def _earnings(record):
    earned = Counter()
    for event in record.events:
        if isinstance(event, events.Rewarded):
            earned[event.seat] += event.coins
        elif isinstance(event, events.CoinsChanged):
            earned[event.to[0]] += event.coins
    return earned


def _at_stake(record):
    thefts = [
        e for e in record.events if isinstance(e, events.OrderResult) and e.ability in ("steal", "drain")
    ]
    contracts = [event.coins for event in record.events if isinstance(event, events.ContractOffered)]
    return 50 * len(thefts) + sum(contracts)


def wrong_voices(keeper):
    """While each night or speech lasted, the right people had the floor. The modes may follow the news."""
    moderated, voiced = False, set()
    awaited = None  # the speakers that the present turn should have, until it has them
    for line in keeper.transcript:
        text = phrases.plain(line.text)
        if mode := re.match(rf"\S+ MODE {keeper.channel} :?(\S+)(.*)", text):
            for is_set, letter, nick in _mode_changes(*mode.groups()):
                if letter == "m":
                    moderated = is_set
                elif letter == "v":
                    voiced = voiced | {nick} if is_set else voiced - {nick}
        for turn in phrases.find(text, *TURNS):
            if awaited:
                yield f"{sorted(awaited)} never had the floor, before: {text}"
            awaited = set(phrases.nicks(turn.values.get("seats", ""))) or {turn.values["whom"]}
        if moderated and voiced == awaited:
            awaited = None
    if moderated or voiced:
        yield f"left moderated: {moderated}, voiced: {sorted(voiced)}"


def _mode_changes(letters, arguments):
    nicks = iter(arguments.replace(":", "").split())
    for sign, run in re.findall(r"([+-])(\w+)", letters):
        for letter in run:
            yield sign == "+", letter, next(nicks) if letter in "ov" else None


def _by_night(record):
    """Each event, with the number of the last night to have begun."""
    night = 0
    for event in record.events:
        if isinstance(event, events.TurnBegan) and event.style == "night":
            night = event.round
        yield night, event


def lost_orders(players, record):
    """Each acknowledged night order is in the record, in the night for which it was given."""
    nicks = dict(enumerate((player.nick for player in record.players), 1))
    ordered, resolved, woken = set(), set(), set()
    for night, event in _by_night(record):
        if isinstance(event, events.Ordered):
            ordered.add((night, nicks[event.seat], tuple(map(nicks.get, event.targets))))
        elif isinstance(event, events.OrderResult):
            # A family's shot stands for all who named that target.
            actors = nicks.values() if event.ability == "kill" else [nicks[event.actor]]
            targets = tuple(map(nicks.get, event.named or event.targets))
            resolved |= {(night, nick, targets) for nick in actors}
        elif isinstance(event, events.Woken):  # what the woken choose is no visit, and has no result
            woken.add((night, nicks[event.to[0]]))
    for player in players:
        for order in player.acknowledged:
            key = order.night, player.nick, order.targets
            if key not in ordered:
                yield f"{player.nick}'s {order} is not in the record"
            elif order.targets and key not in resolved and key[:2] not in woken:
                yield f"{player.nick}'s {order} was never carried out"


def lost_votes(players, record):
    """Each acknowledged vote is in the record, in the day on which it was cast."""
    nicks = dict(enumerate((player.nick for player in record.players), 1))
    cast = set()
    for night, event in _by_night(record):
        if isinstance(event, events.Voted):
            cast.add((nicks[event.voter], night, nicks.get(event.target)))
        elif isinstance(event, events.Judged) and event.yes:
            cast.add((nicks[event.voter], night, "yes"))
    for player in players:
        for vote in player.acknowledged_votes:
            if (player.nick, *vote) not in cast:
                yield f"{player.nick}'s {vote} is not in the record"


def leaks(party, record):
    """The channel read no secret, and each player only those that the game addressed to their seat."""
    for line in party.keeper.public + party.keeper.private:
        if phrases.find(line, *SECRETS):
            yield f"the channel's operator read: {line}"
    seats = {player.nick: seat for seat, player in enumerate(record.players, 1)}
    for player in party.players:
        theirs = [event for event in record.events if seats[player.nick] in event.to]
        roles = {
            name
            for event in theirs
            if isinstance(event, events.RoleTold | events.NewRole)
            for name in record.names[f"role.{event.role}"].values()
        }
        told = {phrase.values["role"] for phrase in player.heard("events.role")}
        if not told or not told <= roles:
            yield f"{player.nick} was dealt {sorted(roles)}, and told {sorted(told)}"
        subjects = [phrase.values["whom"] for phrase in player.heard("events.role_seen")]
        for family in player.heard("lists.ally"):
            subjects += phrases.members(family.values["list"])
        known = {event.about for event in theirs if isinstance(event, events.Fact)}
        if strays := [nick for nick in subjects if seats.get(nick) not in known]:
            yield f"{player.nick} learnt the role of {strays}"
