"""Commands for gathering a game."""

from ...chat.arguments import choose
from ...chat.hints import with_table_size
from ...game.moves import Refusal
from ...net.wire import Priority
from .. import admission
from ..lobby import gate
from ..lobby.lobby import Lobby
from ..request import Request
from ..saved import Participant
from .registry import command

EXTENSION = 60  # seconds
MOST_EXTENSIONS = 3
USUAL_CALL = 3  # players, for a bare !notify


def registered(request: Request) -> tuple[Lobby, Participant]:
    if not (lobby := request.table.lobby):
        raise Refusal("game_on" if request.table.match else "no_lobby")
    if not (participant := lobby.seating.participant_of(request.user)):
        raise Refusal("not_registered")
    return lobby, participant


@command("reg", "lobby")
def register(request: Request) -> None:
    table = request.table
    if table.match:
        gate.check(table.room, request.user)
        request.services.visitors[request.user].queued_for = table.name
        request.whisper(request.translator("lobby.queued", count=len(admission.queue_of(table))))
        return
    admission.admit(request.tables, table, request.user)
    admission.admit_the_queue(request.tables, table)  # which calls the waiting, and starts a full table


@command("unreg", "lobby")
def unregister(request: Request) -> None:
    visitor = request.services.visitors[request.user]
    if visitor.queued_for == request.table.name:
        visitor.queued_for = None
        request.whisper(request.translator("lobby.unqueued"))
        return
    lobby, participant = registered(request)
    lobby.unseat(participant)


@command("start", "lobby")
def start(request: Request) -> None:
    table = request.table
    if table.ongoing:
        raise Refusal("game_on" if table.match else "lobby_open")
    gate.check(table.room, request.user)
    table.open_lobby(None)
    admission.admit_the_queue(request.tables, table)


@command("go", "lobby")
def go(request: Request) -> None:
    lobby, participant = registered(request)
    room, rules, people = lobby.room, lobby.rules, lobby.seating.people
    if lobby.size < rules.players.min and not room.settings.bots:
        name = request.translator.pick(rules.name)
        raise Refusal("too_few", rules=name, min=rules.players.min, count=lobby.size)
    with lobby.changing():
        participant.eager = True
    count, needed = sum(person.eager for person in people), len(people) // 2 + 1
    if lobby.size < rules.players.min:
        figures = {"count": lobby.size, "min": rules.players.min}
        if count == 1:
            request.answer(request.open_translator("lobby.offer_bots", **figures))
        else:  # the channel has heard the offer
            request.whisper(request.translator("lobby.offer_bots", **figures))
    elif count < needed:
        room.announce("lobby.go", Priority.ACK, nick=participant.nick, count=count, needed=needed)
    lobby.start_if_ready()


@command("extend", "lobby")
def extend(request: Request) -> None:
    lobby, _ = registered(request)
    if lobby.progress.extensions >= MOST_EXTENSIONS:
        raise Refusal("extended")
    with lobby.changing():
        lobby.progress.extensions += 1
        lobby.countdown.set(lobby.countdown.left + EXTENSION)
    lobby.room.announce("lobby.extended", Priority.ACK, time=lobby.room.duration(lobby.countdown.left))


@command("mode", "lobby", arguments=2)
def mode(request: Request) -> None:
    room = request.table.room
    if not request.rest:
        _list_modes(request)
        return
    lobby, participant = registered(request)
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
        with_table_size(translator, "lobby.mode_entry", rules.players, name=translator.pick(rules.name))
        for rules in request.table.room.rulesets.values()
    ]
    request.answer(translator("lobby.modes", list=", ".join(entries)))


@command("notify", "lobby", arguments=2)
def notify(request: Request) -> None:
    table, services, words = request.table, request.services, request.rest.split()
    visitor, meaning = services.visitors[request.user], services.loaded.parser.meaning
    if request.rest == "0" or meaning(request.rest) == "off":
        if visitor.account:
            services.store.calls.clear(table.name, visitor.account)
        visitor.calls.pop(table.name, None)
        request.whisper(request.translator("lobby.notify_off"))
        return
    request.rest = " ".join(word for word in words if meaning(word) != "always")
    lasts = len(request.rest.split()) < len(words)
    largest = max(rules.players.max for rules in table.room.rulesets.values())
    count = request.number(1, largest, USUAL_CALL) if request.rest else USUAL_CALL
    if lasts:
        services.store.calls.set(table.name, request.logins.account(request.user).id, count)
    else:
        visitor.calls[table.name] = count
    key = "lobby.notify_always" if lasts else "lobby.notify_on"
    request.whisper(request.translator(key, channel=table.name, count=count))
    if table.lobby:
        admission.call_the_waiting(request.tables, table.lobby)
