"""Leaving play, by death or by jail, together with those whose fate is tied to one's own."""

from collections.abc import Iterable, Iterator

from . import events, goals
from .board import Board
from .events import CHANNEL, RECORD
from .state import Doom, Outcome

BOND = "bonded to"  # the mark of one who goes the way of its setter; no role's mark has a space
# The town sees only a body: how it came about would give roles away.
UNSEEN_CAUSES = {"kill", "hunt", "tie", "bite", "counter", "sacrifice", "execution"}
TELLTALE_CAUSES = {"remorse"}  # these would give away a role that is to stay hidden
MOST_EXITS = 3


def bury(board: Board, outcome: Outcome, deaths: dict[int, Doom]) -> dict[int, Doom]:
    """Announce these deaths, and those tied to them. Returns all who have died, in order."""
    buried: dict[int, Doom] = {}
    while deaths := {seat: doom for seat, doom in deaths.items() if not board.seats[seat].fate}:
        goals.note_deaths(board, deaths)
        for seat, doom in deaths.items():
            _announce(board, outcome, seat, doom)
        board.count_heads()
        buried |= deaths
        deaths = dict(pair for seat, doom in deaths.items() for pair in _followers(board, seat, doom))
    _open_jails(board)
    return buried


def _announce(board: Board, outcome: Outcome, number: int, doom: Doom) -> None:
    seat, state = board.seats[number], board.state
    seat.fate, seat.jailer, seat.shown = doom.cause, 0, _shown_role(board, number)
    state.graves.append(number)
    _count_exit(board, number)
    if doom.cause not in ("quit", "idle"):
        state.fallen.append(number)
    cause = doom.cause
    if cause in UNSEEN_CAUSES or (cause in TELLTALE_CAUSES and seat.shown != seat.role):
        cause = "killed" if board.is_night else "shot"
    board.emit(events.Death(CHANNEL, number, cause, seat.shown))
    board.emit(events.CauseOfDeath(RECORD, number, doom.cause, doom.by, doom.command))
    quote(board, outcome.quotes.pop(number, ()))
    for mark, kind in board.declared_marks(number):
        if kind.cleared_by_death:
            board.take(number, mark.name)


def _count_exit(board: Board, seat: int) -> None:
    """It puts off the draw, though not for ever, or a reviver and a killer could keep a game going."""
    board.seats[seat].exits += 1
    if board.seats[seat].exits <= MOST_EXITS:
        board.state.last_blood = board.state.half


def _shown_role(board: Board, seat: int) -> str | None:
    kinds = [kind for _, kind in board.declared_marks(seat)]
    if board.rules.hidden_deaths or any(kind.hides_death for kind in kinds):
        return None
    return next((kind.dies_as for kind in kinds if kind.dies_as), board.seats[seat].role)


def _followers(board: Board, dead: int, doom: Doom) -> Iterator[tuple[int, Doom]]:
    if doom.cause == "quit":
        return
    for seat in board.holders(BOND, dead):
        if seat in board.living and not (doom.on_the_gallows and board.traits(seat).above_law):
            yield seat, Doom("bond", dead, on_the_gallows=doom.on_the_gallows)
    for mark, kind in board.declared_marks(dead):
        for seat in board.holders(mark.name, mark.by) if kind.linked else ():
            yield seat, Doom("heartbreak", dead)


def due(board: Board) -> Iterator[tuple[int, Doom]]:
    """The slow deaths that this half-day ends with."""
    for seat in board.state.seats:
        if seat.dying and not seat.fate:
            yield from [(seat.number, doom) for doom in seat.dying if doom.due <= board.state.half][:1]


def quote(board: Board, comments: Iterable[str]) -> None:
    for text in sorted(comments):  # the order of their authors' seats would be a clue
        board.emit(events.Quoted(CHANNEL, text))


def jail(board: Board, outcome: Outcome, seat: int, warden: int) -> None:
    if seat in board.living and seat != warden and not board.traits(seat).above_law:
        board.seats[seat].jailer = warden
        _count_exit(board, seat)
        board.count_heads()
        board.emit(events.Jailed(CHANNEL, seat))
        quote(board, outcome.late_quotes.pop(seat, ()))
        for follower in board.holders(BOND, seat):
            jail(board, outcome, follower, warden)


def _open_jails(board: Board) -> None:
    for seat in board.state.seats:
        if seat.jailer and board.seats[seat.jailer].fate:
            seat.jailer = 0
            board.count_heads()
            board.emit(events.Released(CHANNEL, seat.number))
