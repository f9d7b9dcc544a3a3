"""What players can do about a griefer when no operator is awake."""

from ...game.moves import Refusal
from ...net.wire import Priority
from ...store.bans import Ban
from .. import access
from ..lobby.petitions import FEWEST_VOTES
from ..request import Request
from ..saved import Participant
from ..session import Session
from .registry import command

TIME_OUT = 600  # seconds for which someone who is voted out can't register again


def participant_named(request: Request) -> tuple[Session, Participant]:
    """Someone who is registered, or alive in the game."""
    session = request.table.lobby or request.match
    nicks = session.seating.nicks
    legal = request.match.game.living if request.table.match else range(1, len(nicks) + 1)
    if not request.rest:
        raise Refusal("choice", options=", ".join(nicks[seat - 1] for seat in legal))
    seat = request.services.loaded.parser.find_seat(request.rest, nicks, legal)
    if seat not in legal:
        raise Refusal("not_at_table", nick=nicks[seat - 1])
    return session, session.seating[seat]


@command("votekick", "lobby", arguments=1)
def vote_to_remove(request: Request) -> None:
    session, target = participant_named(request)
    if target.is_played_by_computer or target is session.seating.participant_of(request.user):
        raise Refusal("votekick_usage")
    if not _sign(request, session, target):
        return
    services, room = request.services, session.room
    now, mask = services.wall_clock(), access.mask_of(services, target.identity)
    reason = room.translator("petition.reason")
    ban = Ban(
        channel=room.name,
        name=target.nick,
        account=target.account,
        mask=mask,
        reason=reason,
        until=now + TIME_OUT,
    )
    services.store.bans.add(ban, now)
    if match := request.table.match:
        room.announce("petition.removed", nick=target.nick)
        target.missed_from = len(match.saved.log)  # what the seat does from here on isn't their doing
        match.absences.expel(target)
        if target.stand_in:
            room.announce("petition.taken_over")
    else:
        session.unseat(target)


@command("votestop", "lobby", who="player")
def vote_to_stop(request: Request) -> None:
    match = request.match
    if _sign(request, match, None):
        match.room.announce("petition.stopped")
        match.stop()


def _sign(request: Request, session: Session, target: Participant | None) -> bool:
    """Whether the vote has passed. The living people who are present have a say, but not its target."""
    seating, match = session.seating, request.table.match
    electorate = [
        person
        for person in seating.users
        if person is not target and (not match or seating.seat_of(person) in match.game.living)
    ]
    voter = seating.participant_of(request.user)
    if voter is None or voter not in electorate:
        raise Refusal("no_say")
    if len(electorate) < FEWEST_VOTES:
        raise Refusal("no_seconder")
    count, needed, is_new = request.table.petitions.sign(target, voter, electorate)
    if count < needed:
        key = "petition.remove" if target else "petition.stop"
        values = {
            "nick": voter.nick,
            "target": target.nick if target else "",
            "count": count,
            "needed": needed,
        }
        if is_new:
            session.room.announce(key, Priority.ACK, **values)
        else:
            request.whisper(request.translator(key, **values))
    return count >= needed
