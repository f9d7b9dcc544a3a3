"""Commands of a game's host: a channel operator or an admin, who isn't playing."""

from ...chat.nicks import SHOWN
from ...files.typed import parse_seconds
from ...game.machine import Game
from ...game.moves import Refusal
from .. import access
from ..lobby import gate
from ..request import Request
from .registry import command

LONGEST_TIMER = 3600  # seconds


def _seat_named(request: Request, token: str) -> int:
    match = request.match
    if not token:
        raise Refusal("choice", options=match.announcer.cast.numbered(match.game.living))
    return request.services.loaded.parser.find_seat(token, match.seating.nicks, match.game.living)


@command("next", "hosting")
def next_turn(request: Request) -> None:
    """Players have this command too, by majority."""
    if request.seat:
        request.match.move_on(request.seat)
    elif request.table and not request.is_host:
        raise Refusal("not_host")
    elif lobby := request.table.lobby:
        lobby.expire()
    else:
        request.match.referee.play(Game.skip)


@command("timer", "hosting", who="host", arguments=1)
def timer(request: Request) -> None:
    session, seconds = request.table.lobby or request.match, parse_seconds(request.rest)
    if not seconds or seconds > LONGEST_TIMER:
        seconds = request.number(1, LONGEST_TIMER, 60)
    session.countdown.set(seconds)
    session.snapshots.try_save()
    session.room.announce("table.timer", time=session.room.duration(seconds))


@command("opener", "hosting", who="host", arguments=1)
def opener(request: Request) -> None:
    seat = _seat_named(request, request.rest)
    request.match.referee.play(lambda game: game.set_opener(seat))


@command("pause", "hosting", who="host")
def pause(request: Request) -> None:
    pauses = request.match.pauses
    if "pause" in pauses:
        raise Refusal("paused")
    if not pauses.begin("pause"):
        raise Refusal("no_more_pauses")


@command("resume", "hosting", who="host")
def resume(request: Request) -> None:
    pauses = request.match.pauses
    if "pause" not in pauses:
        raise Refusal("not_paused")
    pauses.end("pause")


@command("stop", "hosting", who="host")
def stop(request: Request) -> None:
    table = request.table
    if not table.ongoing and request.services.wire.modes(table.name).moderated:
        table.room.moderation.lift()
        request.whisper(request.translator("table.lifted", channel=table.name))
    else:
        (table.lobby or request.match).stop()


@command("sub", "hosting", who="host", arguments=2)
def substitute(request: Request) -> None:
    match, words = request.match, request.rest.split()
    if len(words) != 2:
        raise Refusal("sub_usage")
    seat, user = _seat_named(request, words[0]), access.find_user(request.services, words[1])
    if not user or request.table not in request.tables.visited_by(user):
        raise Refusal("not_here", text=words[1][:SHOWN])
    person = match.seating[seat]
    if person not in match.seating.vacant or match.game.seats[seat].fate or request.tables.seat_of(user):
        raise Refusal("sub_usage")
    if gate.objection(match.room, user, access.identity(request.services, user), gate.bans_in(match.room)):
        raise Refusal("may_not_play", nick=user.nick)
    match.absences.substitute(person, user)
