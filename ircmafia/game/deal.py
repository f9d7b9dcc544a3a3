"""Which roles a game gets, and what each player learns at the start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import events
from .events import RECORD

if TYPE_CHECKING:
    from .board import Board
    from .dice import Dice
    from .rules import Rules


def quotas(rules: Rules, size: int) -> dict[str, int]:
    """How many of each role and pool: every row of the deal up to this size, later over earlier."""
    counts: dict[str, int] = {}
    for start in sorted(rules.deal):
        if start <= size:
            counts |= rules.deal[start]
    return {name: count for name, count in counts.items() if count}


def draw(rules: Rules, size: int, dice: Dice) -> list[str]:
    """Roles in seat order."""
    counts = quotas(rules, size)
    cast = [name for name, count in counts.items() if name not in rules.pools for _ in range(count)]
    for name, pool in rules.pools.items():
        for _ in range(counts.get(name, 0)):
            if left := [
                role for role in pool if cast.count(role) < pool.count(role) and _fits(rules, role, cast)
            ]:
                cast.append(dice.choice(left))
    return dice.sample(cast + [rules.filler] * (size - len(cast)), size)


def _fits(rules: Rules, role: str, cast: list[str]) -> bool:
    needs = rules.roles[role].needs
    return not needs or any(rules.matches(other, needs) for other in cast)


def known_role(board: Board, seat: int) -> str:
    return board.role(seat).told_as or board.seats[seat].role


def brief(board: Board, seat: int, telling: type[events.RoleTold | events.NewRole]) -> None:
    """Tell a player their role, and whom it knows."""
    role, to = board.role(seat), (seat,)
    board.emit(events.RoleAssigned(RECORD, seat, board.seats[seat].role))
    board.emit(telling(to, seat, known_role(board, seat)))
    family = board.family(seat)
    for ally in family if len(family) > 1 else ():
        board.emit(events.Ally(to, ally, board.seats[ally].role))
    for partner in board.find(role.knows):
        if partner != seat:
            board.emit(events.Partner(to, partner, board.seats[partner].role))
    if role.foresight and board.dice.chance(role.foresight.fails):
        board.emit(events.NoVision(to))
    elif role.foresight:
        count = max(1, (len(board.seats) * role.foresight.share + 50) // 100)
        for other in sorted(board.dice.sample(board.others(seat), count)):
            board.emit(events.Vision(to, other, board.seats[other].role))
