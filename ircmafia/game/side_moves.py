"""What players may do beside the phase's own business: talk, pay, act by day."""

from . import aftermath, events, money, powers
from .ability_moves import ability_moves
from .board import Board
from .effects import ACTS
from .events import CHANNEL, Event
from .moves import Command, Move
from .night.resolver import Resolver
from .phases.base import Phase
from .state import Outcome

SPEECH = ("claim", "accuse", "vouch")  # statements that computer players understand
GROUNDS = ("", "checked")


def moves(board: Board, phase: Phase, seat: int) -> list[Move]:
    found = [Move("say")] if _talk(board, phase, seat, "") else []
    if not board.seats[seat].fate:
        found.append(Move("killme"))
    if seat in board.living:
        found += money.moves(board, seat, in_court=phase.in_court)
    if not phase.is_day:
        return found
    has_the_floor = seat in phase.speakers() and not board.has(seat, "silent")
    if phase.allows_abilities:
        usable = ability_moves(board, seat, by_day=True)
        found += [move for move in usable if has_the_floor or not move.abilities[0].openly]
    if has_the_floor:
        others = board.others(seat)
        found.append(Move("claim", words=tuple(board.rules.roles)))
        found += [Move("accuse", others, 1, GROUNDS), Move("vouch", others, 1, GROUNDS)] if others else []
    return found


def apply(board: Board, phase: Phase, seat: int, command: Command, move: Move) -> None:
    if move.power:
        terms, outcome = move.abilities[0], Outcome()
        if terms.openly:
            board.emit(events.UsedOpenly(CHANNEL, seat, command.verb, terms.name, command.targets))
        else:
            board.emit(events.Ordered((seat,), seat, command.verb, command.targets, command.word))
        resolver = Resolver(board, outcome, ACTS)
        resolver.add_order(seat, move.power, command)
        resolver.resolve_now()
        aftermath.settle(board, outcome)
    elif move.amounts:
        money.offer(board, seat, command)
    elif command.verb == "claim":
        board.emit(events.Claimed(CHANNEL, seat, command.word))
    elif command.verb in SPEECH:
        statement = events.Accused if command.verb == "accuse" else events.Vouched
        board.emit(statement(CHANNEL, seat, command.targets[0], checked=bool(command.word)))
    elif talk := _talk(board, phase, seat, command.text):
        board.emit(talk)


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


def _talk(board: Board, phase: Phase, seat: int, text: str) -> Event | None:
    """This seat's private text, as whoever may hear it now gets it."""
    cages = [choice for choice in board.state.choices if choice.talks]
    if to := tuple(prisoner for cage in cages if cage.seat == seat for prisoner in cage.targets):
        return events.JailerTalk(to, text)
    if to := tuple(cage.seat for cage in cages if seat in cage.targets):
        return events.PrisonerTalk(to, text)
    if board.seats[seat].fate:
        # The dead know much, so one who still has a part to play keeps out of their talk.
        dead = [grave for grave in board.state.graves if not has_a_part_left(board, grave)]
        to = tuple(grave for grave in dead if grave != seat) if seat in dead else ()
        return events.GhostTalk(to, text, seat) if to else None
    circle = confidants(board, seat) if phase.relay else ()
    if to := tuple(ally for ally in circle if ally != seat):
        is_family = set(circle) <= set(board.family(seat))
        return (events.FamilyTalk if is_family else events.TeamTalk)(to, text, seat)
    return None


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
