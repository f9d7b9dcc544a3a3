"""Commands for gathering a game."""

from ...chat.parser import choose
from ...game.moves import Refusal
from ...net.wire import Priority
from ..lobby.computer_seats import COMFORTABLE_TABLE, seat_computers
from ..lobby.lobby import Lobby
from ..request import Request
from ..saved import Participant
from ..table import Table
from .admin import is_banned
from .registry import command

EXTENSION = 60  # seconds
MOST_EXTENSIONS = 3


def _free_table(request: Request) -> Table:
    if request.table.match:
        raise Refusal("game_on")
    if is_banned(request):
        raise Refusal("banned")
    return request.table


def _registered(request: Request) -> tuple[Lobby, Participant]:
    if not (lobby := request.table.lobby):
        raise Refusal("game_on" if request.table.match else "no_lobby")
    if not (participant := lobby.seating.participant_of(request.user)):
        raise Refusal("not_registered")
    return lobby, participant


@command("reg", "lobby")
def register(request: Request) -> None:
    user, table = request.user, _free_table(request)
    account, seated = request.logins.account_id(user), request.tables.seat_of(user)
    if seated and seated.table is table:
        raise Refusal("registered")
    if channel := seated.table.name if seated else request.tables.channel_of(account):
        raise Refusal("playing_elsewhere", channel=channel)
    participant = Participant(user.nick, user.mask, account, request.services.visitors[user].language)
    if lobby := table.lobby:
        if len(lobby.seating.people) >= lobby.rules.players.max:
            raise Refusal("full")
        with lobby.changing():
            lobby.seating.participants.append(participant)
    else:
        lobby = table.open_lobby(participant)
    lobby.seating.bind(participant, user)
    _announce_arrival(lobby, participant)
    _call_the_waiting(table, lobby)
    lobby.start_if_ready()


def _announce_arrival(lobby: Lobby, participant: Participant) -> None:
    room, items = lobby.room, lobby.rules.items
    account = lobby.services.store.accounts.get(participant.account) if participant.account else None
    owned = [items[item] for item in account.items if item in items] if account else []
    luxury = next((room.translator.pick(item.name) for item in owned if item.luxury), "")
    key = "lobby.luxury" if luxury else "lobby.joined"
    room.announce(key, Priority.ACK, nick=participant.nick, count=lobby.size, item=luxury)
    if lobby.size == lobby.rules.players.min:
        room.announce("lobby.enough", Priority.ACK)


def _call_the_waiting(table: Table, lobby: Lobby) -> None:
    count = len(lobby.seating.people)
    for user in [user for user, wanted in table.calls.items() if wanted <= count]:
        del table.calls[user]
        if not lobby.seating.participant_of(user):
            text = table.room.translator_for(user)("lobby.call", channel=table.name, count=count)
            table.room.whisper(user, text, Priority.REPLY)


@command("unreg", "lobby")
def unregister(request: Request) -> None:
    lobby, participant = _registered(request)
    lobby.unseat(participant)


@command("start", "lobby")
def start(request: Request) -> None:
    if _free_table(request).lobby:
        raise Refusal("lobby_open")
    request.table.open_lobby(None)


@command("go", "lobby")
def go(request: Request) -> None:
    lobby, participant = _registered(request)
    rules, people = lobby.rules, lobby.seating.people
    if lobby.size < rules.players.min:
        raise Refusal(
            "too_few", rules=request.translator.pick(rules.name), min=rules.players.min, count=lobby.size
        )
    with lobby.changing():
        participant.eager = True
    count, needed = sum(person.eager for person in people), len(people) // 2 + 1
    if count < needed:
        lobby.room.announce("lobby.go", Priority.ACK, nick=participant.nick, count=count, needed=needed)
    lobby.start_if_ready()


@command("extend", "lobby")
def extend(request: Request) -> None:
    lobby, _ = _registered(request)
    if lobby.progress.extensions >= MOST_EXTENSIONS:
        raise Refusal("extended")
    with lobby.changing():
        lobby.progress.extensions += 1
        lobby.countdown.set(lobby.countdown.left + EXTENSION)
    lobby.room.announce("lobby.extended", Priority.ACK, time=lobby.room.duration(lobby.countdown.left))


@command("mode", "lobby")
def mode(request: Request) -> None:
    room = request.table.room
    if not request.rest:
        _list_modes(request)
        return
    lobby, participant = _registered(request)
    chosen = choose(request.rest, {key: rules.name for key, rules in room.rulesets.items()})
    if len(chosen) != 1:
        raise Refusal("choice", options=", ".join(room.rulesets))
    with lobby.changing():
        participant.mode = chosen[0]
    choice, leader = (room.translator.pick(rules.name) for rules in (room.rulesets[chosen[0]], lobby.rules))
    room.announce("lobby.mode", Priority.ACK, nick=participant.nick, choice=choice, rules=leader)


def _list_modes(request: Request) -> None:
    translator = request.open_translator
    entries = [
        translator(
            "lobby.mode_entry", name=translator.pick(rules.name), min=rules.players.min, max=rules.players.max
        )
        for rules in request.table.room.rulesets.values()
    ]
    request.answer(translator("lobby.modes", list=", ".join(entries)))


@command("bots", "lobby")
def bots(request: Request) -> None:
    table = request.table
    if not table.room.settings.bots:
        raise Refusal("no_bots")
    lobby = table.lobby if table.lobby and request.is_host else _registered(request)[0]
    limits, people = lobby.rules.players, len(lobby.seating.people)
    free_seats = max(0, limits.max - people)
    comfortable = min(free_seats, max(1, max(limits.min, COMFORTABLE_TABLE) - people))
    seat_computers(lobby, request.number(0, free_seats, comfortable) if request.rest else comfortable)
    lobby.start_if_ready()


@command("notify", "lobby")
def notify(request: Request) -> None:
    table = request.table
    if request.rest == "0" or request.services.loaded.parser.meaning(request.rest) == "off":
        table.calls.pop(request.user, None)
        request.whisper(request.translator("lobby.notify_off"))
        return
    largest = max(rules.players.max for rules in table.room.rulesets.values())
    count = table.calls[request.user] = request.number(1, largest, 4)
    request.whisper(request.translator("lobby.notify_on", channel=table.name, count=count))
    if table.lobby:
        _call_the_waiting(table, table.lobby)
