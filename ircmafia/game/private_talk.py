"""Who gets what a player writes to the bot: a cage, the dead, a team."""

from . import events, powers
from .board import Board
from .events import Event
from .phases.base import Phase


def deliveries(board: Board, phase: Phase, seat: int, text: str) -> list[Event]:
    """This seat's private text, as those who may hear it now get it."""
    cages = [choice for choice in board.state.choices if choice.talks]
    if to := tuple(prisoner for cage in cages if cage.seat == seat for prisoner in cage.targets):
        return [events.JailerTalk(to, text)]
    if to := tuple(cage.seat for cage in cages if seat in cage.targets):
        return [events.PrisonerTalk(to, text)]
    if phase.relay and (circle := confidants(board, seat)):
        return _among_confidants(board, seat, circle, text)
    seance = _seance(board, phase)
    to = tuple(other for other in seance if other != seat)
    return [events.GhostTalk(to, text, seat)] if to and seat in seance else []


def _among_confidants(board: Board, seat: int, circle: tuple[int, ...], text: str) -> list[Event]:
    kind = events.FamilyTalk if set(circle) <= set(board.family(seat)) else events.TeamTalk
    talk = kind(tuple(ally for ally in circle if ally != seat), text, seat)
    outsiders = (other for other in board.living if other not in circle)
    spies = tuple(other for other in outsiders if board.matches(seat, board.traits(other).overhears, other))
    return [talk, events.Overheard(spies, text)] if spies else [talk]


def _seance(board: Board, phase: Phase) -> list[int]:
    # The dead know much, so one who still has a part to play keeps out of their talk.
    dead = [grave for grave in board.state.graves if not has_a_part_left(board, grave)]
    if not dead or phase.style != "night":
        return dead
    return dead + [seat for seat in board.living if board.traits(seat).medium]


def confidants(board: Board, seat: int) -> tuple[int, ...]:
    """Who gets this living seat's private talk while there is a relay, the seat included.

    A team comes before a mark that lets its holders talk: one line never reaches two circles.
    """
    if seat not in board.living:
        return ()
    team = [ally for ally in board.team(seat) if board.role(ally).membership.talks]
    if seat in team and len(team) > 1:
        return tuple(team)
    for name in (name for name, kind in board.rules.marks.items() if kind.talks):
        for setter in (seat, *(mark.by for mark in board.seats[seat].marks if mark.name == name)):
            circle = {setter, *board.holders(name, setter)}.intersection(board.living)
            if len(circle) > 1:
                return tuple(sorted(circle))
    return ()


def has_a_part_left(board: Board, grave: int) -> bool:
    """Whether this dead player still has a choice to make, a last word, or an ability."""
    seat, rules = board.seats[grave], board.rules
    if seat.fate == "quit":
        return False
    if any(choice.seat == grave for choice in board.state.choices):
        return True
    if grave in board.state.fallen and any(phase.follows_deaths for phase in rules.phases.values()):
        return True
    return any(power.charges != 0 and powers.terms(board, power).while_dead for power in seat.powers)
