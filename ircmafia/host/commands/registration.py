"""Commands for gathering a game."""

import random

from ...chat.parser import choose
from ...game.moves import Refusal
from ...net.wire import Priority
from ..lobby import Lobby
from ..request import Request
from ..saved import Sitter
from ..table import Table
from .hosting import is_banned, is_host

EXTENSION, MOST_EXTENSIONS = 60, 3
COMFORTABLE_TABLE = 8  # what a bare !bots fills up to


def _free_table(request: Request) -> Table:
    if request.table.match:
        raise Refusal("game_on")
    if is_banned(request):
        raise Refusal("banned")
    return request.table


def _registered(request: Request) -> tuple[Lobby, Sitter]:
    if not (lobby := request.table.lobby):
        raise Refusal("game_on" if request.table.match else "no_lobby")
    if not (sitter := lobby.sitter_of(request.user)):
        raise Refusal("not_registered")
    return lobby, sitter


def start(request: Request) -> None:
    if _free_table(request).lobby:
        raise Refusal("lobby_open")
    Lobby.open(request.table, None)


def reg(request: Request) -> None:
    bot, user, table = request.bot, request.user, _free_table(request)
    account, seat = bot.desk.account_id(user), bot.seat_of(user)
    if seat and seat[0] is table.lobby:
        raise Refusal("registered")
    if channel := seat[0].table.name if seat else bot.desk.table_of(account):
        raise Refusal("playing_elsewhere", channel=channel)
    sitter = Sitter(user.nick, user.mask, account, bot.visitor(user).language)
    if lobby := table.lobby:
        if len(lobby.humans) >= lobby.rules.players.max:
            raise Refusal("full")
        with lobby.changing():
            lobby.sitters.append(sitter)
    else:
        lobby = Lobby.open(table, sitter)
    lobby.bind(sitter, user)
    count, items = len(lobby.sitters), lobby.rules.items
    owned = holder.items if account and (holder := bot.store.accounts.get(account)) else []
    luxury = next(
        (table.translator.pick(items[item].name) for item in owned if item in items and items[item].luxury),
        "",
    )
    table.announce(
        "lobby.luxury" if luxury else "lobby.joined", Priority.ACK, nick=user.nick, count=count, item=luxury
    )
    if count == lobby.rules.players.min:
        table.announce("lobby.enough", Priority.ACK)
    _call_the_waiting(table, lobby)
    lobby.start_if_ready()


def _call_the_waiting(table: Table, lobby: Lobby) -> None:
    count = len(lobby.humans)
    for user in [user for user, wanted in table.calls.items() if wanted <= count]:
        del table.calls[user]
        if not lobby.sitter_of(user):
            text = table.bot.translator(user, table)("lobby.call", channel=table.name, count=count)
            table.bot.wire.say(user, text, Priority.REPLY, table.name)


def unreg(request: Request) -> None:
    lobby, sitter = _registered(request)
    lobby.unseat(lobby.number(sitter))


def go(request: Request) -> None:
    lobby, sitter = _registered(request)
    rules = lobby.rules
    if len(lobby.sitters) < rules.players.min:
        raise Refusal(
            "too_few",
            rules=request.translator.pick(rules.name),
            min=rules.players.min,
            count=len(lobby.sitters),
        )
    with lobby.changing():
        sitter.eager = True
    count, needed = sum(other.eager for other in lobby.sitters), len(lobby.humans) // 2 + 1
    if count < needed:
        request.table.announce("lobby.go", Priority.ACK, nick=sitter.nick, count=count, needed=needed)
    lobby.start_if_ready()


def extend(request: Request) -> None:
    lobby, _ = _registered(request)
    if lobby.progress.extensions >= MOST_EXTENSIONS:
        raise Refusal("extended")
    with lobby.changing():
        lobby.progress.extensions += 1
        lobby.countdown.set(lobby.countdown.left + EXTENSION)
    request.table.announce(
        "lobby.extended", Priority.ACK, time=request.table.translator.duration(lobby.countdown.left)
    )


def mode(request: Request) -> None:
    table, translator = request.table, request.open_translator
    if not request.rest:
        entries = (
            translator(
                "lobby.mode_entry",
                name=translator.pick(rules.name),
                min=rules.players.min,
                max=rules.players.max,
            )
            for rules in table.rulesets.values()
        )
        request.answer(translator("lobby.modes", list=", ".join(entries)))
        return
    lobby, sitter = _registered(request)
    chosen = choose(request.rest, {key: rules.name for key, rules in table.rulesets.items()})
    if len(chosen) != 1:
        raise Refusal("choice", options=", ".join(table.rulesets))
    with lobby.changing():
        sitter.mode = chosen[0]
    choice, leader = (table.translator.pick(rules.name) for rules in (table.rulesets[chosen[0]], lobby.rules))
    table.announce("lobby.mode", Priority.ACK, nick=sitter.nick, choice=choice, rules=leader)


def bots(request: Request) -> None:
    table = request.table
    if not table.settings.bots:
        raise Refusal("no_bots")
    lobby = table.lobby if table.lobby and is_host(request) else _registered(request)[0]
    players, humans = lobby.rules.players, lobby.humans
    room = max(0, players.max - len(humans))
    comfortable = min(room, max(1, max(players.min, COMFORTABLE_TABLE) - len(humans)))
    count = request.number(0, room, comfortable) if request.rest else comfortable
    seat_computers(lobby, count)
    lobby.start_if_ready()


def computer_names(table: Table, count: int) -> list[str]:
    taken = {user.nick.casefold() for user in table.bot.wire.members(table.name)}
    names = [name for name in table.translator("computer_names").split() if name.casefold() not in taken]
    random.shuffle(names)
    return [*names, *(f"Bot{number}" for number in range(1, count + 1))][:count]


def seat_computers(lobby: Lobby, count: int) -> None:
    table = lobby.table
    names = computer_names(table, count)
    with lobby.changing():
        lobby.progress.sitters = lobby.humans + [Sitter(name) for name in names]
    listed = ", ".join(names) or table.translator("nobody")
    table.announce("lobby.bots", Priority.ACK, list=listed, count=len(lobby.sitters))
    if len(lobby.sitters) >= lobby.rules.players.min and lobby.humans:
        table.announce("lobby.enough", Priority.ACK)


def notify(request: Request) -> None:
    table = request.table
    if request.rest == "0" or request.bot.house.parser.meaning(request.rest) == "off":
        table.calls.pop(request.user, None)
        request.whisper(request.translator("lobby.notify_off"))
        return
    count = table.calls[request.user] = request.number(
        1, max(r.players.max for r in table.rulesets.values()), 4
    )
    request.whisper(request.translator("lobby.notify_on", channel=table.name, count=count))
    if table.lobby:
        _call_the_waiting(table, table.lobby)


COMMANDS = {command.__name__: command for command in (start, reg, unreg, go, extend, mode, bots, notify)}
