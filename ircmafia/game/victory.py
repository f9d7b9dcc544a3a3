"""Who has won, if anyone."""

from typing import NamedTuple

from . import goals, powers
from .board import Board, Side
from .events import Ending

DRAW = "draw"
DESERTIONS = ("quit", "idle")  # fates that forfeit the win and the reward


class Conclusion(NamedTuple):
    ending: Ending
    winner: str  # a side, a role or "draw"
    victors: list[int]
    is_exclusive: bool = False  # only goals that are met already win beside it


def conclusion(board: Board, living: tuple[int, ...]) -> Conclusion | None:
    """The result if just these were alive."""
    for seat, role in goals.reached(board, living).items():
        goal = board.rules.roles[role].goal
        if goal and goal.ends_game:
            return Conclusion("loner", role, [seat], is_exclusive=True)
    if not living:
        return Conclusion("draw", DRAW, [])
    result = _by_sides(board, living)
    if result and (seat := goals.usurper(board, living)):
        return Conclusion("loner", board.seats[seat].role, [seat], is_exclusive=True)
    return result


def _by_sides(board: Board, living: tuple[int, ...]) -> Conclusion | None:
    if couple := _couple(board, living):
        return Conclusion("pair", couple, list(living), is_exclusive=True)
    side = _winning_side(board, living)
    if side is None:
        return None
    if side == DRAW:
        return Conclusion("draw", DRAW, [])
    if isinstance(side, int):
        return Conclusion("loner", board.seats[side].role, [side])
    members = [seat for seat in board.seats if board.side(seat) == side]
    return Conclusion("town" if side == "town" else "family", side, members)


def winners(board: Board, result: Conclusion) -> tuple[int, ...]:
    if result.ending in ("draw", "stalemate"):
        return ()
    found = {*result.victors, *goals.reached(board, board.living)}
    if not result.is_exclusive:
        neutrals = [seat for seat in board.seats if board.role(seat).camp == "neutral"]
        found |= {seat for seat in neutrals if goals.holds_at_the_end(board, seat, result.victors)}
    return tuple(seat for seat in sorted(found) if board.seats[seat].fate not in DESERTIONS)


def is_stalemate(board: Board) -> bool:
    """Whether it is a draw if this half-day ends without blood."""
    return board.state.half - board.state.last_blood >= 2 * board.rules.victory.quiet_rounds


def ends_without(board: Board, seat: int) -> bool:
    return conclusion(board, board.others(seat)) is not None


def _couple(board: Board, living: tuple[int, ...]) -> str | None:
    for mark, kind in board.declared_marks(living[0]):
        is_everyone = kind.wins_as and set(living) <= set(board.holders(mark.name, mark.by))
        if is_everyone and len({board.side(seat) for seat in living}) > 1:
            return kind.wins_as
    return None


def _winning_side(board: Board, living: tuple[int, ...]) -> Side | None:
    threats: dict[Side, list[int]] = {}
    for seat, side in board.threats.items():
        if seat in living:
            threats.setdefault(side, []).append(seat)
    return (_classic if board.rules.victory.rule == "classic" else _parity)(board, living, threats)


def _can_kill(board: Board, seat: int) -> bool:
    return any(
        power.charges != 0 and powers.terms(board, power).can_kill for power in powers.held(board, seat)
    )


def _classic(board: Board, living: tuple[int, ...], threats: dict[Side, list[int]]) -> Side | None:
    if not threats:
        return living[0] if all(board.role(seat).outlaw for seat in living) else "town"
    for side, members in threats.items():
        if len(members) == len(living):
            return side
        if len(members) == len(living) - 1:
            [outsider] = set(living) - set(members)
            if any(_can_kill(board, member) for member in members) and not _can_kill(board, outsider):
                return side
    return DRAW if len(living) == 2 and all(_can_kill(board, seat) for seat in living) else None


def _parity(board: Board, living: tuple[int, ...], threats: dict[Side, list[int]]) -> Side | None:
    factions = [side for side in threats if isinstance(side, str)]
    if factions:
        strong = [side for side in factions if 2 * len(threats[side]) >= len(living)]
        return strong[0] if len(strong) == 1 else None
    loners_matter = board.rules.victory.loners_matter
    if len(threats) == 1 and len(living) <= (2 if loners_matter else 1):
        return next(iter(threats))
    return None if threats and loners_matter else "town"
