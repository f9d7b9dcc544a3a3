"""!bots: asking the table for computer players."""

from msgspec.structs import replace

from ...ai.levels import DEFAULT_LEVEL, LEVELS
from ...game.moves import Refusal
from ...net.wire import Priority
from ..lobby.computer_seats import COMFORTABLE_TABLE, pending_request
from ..lobby.lobby import Lobby
from ..request import Request
from ..saved import Participant, Proposal
from .registration import registered
from .registry import command

LARGEST_SHARED_TABLE = 12  # that a few people may fill with computers while others wait: more is a long game


@command("bots", "lobby", arguments=2)
def bots(request: Request) -> None:
    table = request.table
    if not table.room.settings.bots:
        raise Refusal("no_bots")
    if (lobby := table.lobby) and request.is_host and not lobby.seating.participant_of(request.user):
        _grant(lobby, replace(_proposal(request, lobby), by_host=True))
        return
    lobby, participant = registered(request)
    _vote(lobby, participant, _proposal(request, lobby))


def _proposal(request: Request, lobby: Lobby) -> Proposal:
    """A bare !bots seconds what somebody has asked for, if anybody has."""
    words, meaning = request.rest.split(), request.services.loaded.parser.meaning
    if not words and (pending := pending_request(lobby.progress)[0]):
        return pending
    level = next((level for word in words for level in LEVELS if meaning(word) == level), DEFAULT_LEVEL)
    request.rest = " ".join(word for word in words if meaning(word) not in LEVELS)
    limits, people = lobby.rules.players, len(lobby.seating.people)
    largest = limits.max
    if lobby.has_onlookers and not request.is_host:
        largest = min(largest, max(limits.min, LARGEST_SHARED_TABLE, 2 * people))
    free_seats = max(0, largest - people)
    count = min(free_seats, max(1, max(limits.min, COMFORTABLE_TABLE) - people))
    if request.rest:
        count = 0 if meaning(request.rest) == "off" else request.number(0, free_seats, count)
    return Proposal(count, level if count else DEFAULT_LEVEL)


def _vote(lobby: Lobby, participant: Participant, proposal: Proposal) -> None:
    room, people = lobby.room, lobby.seating.people
    is_repeated = participant.asks_for == proposal
    with lobby.changing():
        participant.asks_for = proposal
    votes, needed = sum(person.asks_for == proposal for person in people), len(people) // 2 + 1
    if votes >= needed:
        _grant(lobby, proposal)
        return
    if is_repeated:
        raise Refusal("asked_already", count=votes, needed=needed)
    key = "lobby.bots_vote" if proposal.count else "lobby.no_bots_vote"
    room.announce(key, Priority.ACK, nick=participant.nick, bots=proposal.count, count=votes, needed=needed)
    if level := room.translator.optional(f"lobby.level.{proposal.level}"):
        room.say(level, Priority.ACK)


def _grant(lobby: Lobby, proposal: Proposal) -> None:
    lobby.grant(proposal)
    people = lobby.seating.people
    if people and lobby.size >= lobby.rules.players.min and not any(person.eager for person in people):
        lobby.room.announce("lobby.enough", Priority.ACK)
    lobby.start_if_ready()
