"""Who has won, if anyone."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .board import Board

DRAW = "draw"
Side = str | int  # a loner's side is its seat


def side_of(board: Board, seat: int) -> Side:
    side = board.role(seat).side
    return seat if side == "loner" else side


def winner(board: Board, living: tuple[int, ...]) -> Side | None:
    """The result if just these were alive."""
    if not living:
        return DRAW
    threats: dict[Side, list[int]] = {}
    for seat in living:
        if board.role(seat).camp in ("mafia", "loner"):
            threats.setdefault(side_of(board, seat), []).append(seat)
    return (_classic if board.rules.victory.rule == "classic" else _parity)(board, living, threats)


def is_stalemate(board: Board) -> bool:
    """Whether it is a draw if this half-day ends without blood."""
    return board.state.half - board.state.last_blood >= 2 * board.rules.victory.quiet_rounds


def _can_kill(board: Board, seat: int) -> bool:
    return any(power.charges != 0 and board.ability(power).can_kill for power in board.powers(seat))


def _classic(board: Board, living: tuple[int, ...], threats: dict[Side, list[int]]) -> Side | None:
    if not threats:
        return living[0] if all(board.role(seat).outlaw for seat in living) else "town"
    for side, members in threats.items():
        if len(living) - len(members) <= 1:
            outside = [seat for seat in living if seat not in members]
            if not outside or (
                any(_can_kill(board, m) for m in members) and not _can_kill(board, outside[0])
            ):
                return side
    return DRAW if len(living) == 2 and all(_can_kill(board, seat) for seat in living) else None


def _parity(board: Board, living: tuple[int, ...], threats: dict[Side, list[int]]) -> Side | None:
    families = [side for side in threats if isinstance(side, str)]
    if families:
        strong = [side for side in families if 2 * len(threats[side]) >= len(living)]
        return strong[0] if len(strong) == 1 else None
    loners_matter = board.rules.victory.loners_matter
    if len(threats) == 1 and len(living) <= (2 if loners_matter else 1):
        return next(iter(threats))
    return None if threats and loners_matter else "town"
