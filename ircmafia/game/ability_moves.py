"""The moves that a seat's powers give it."""

from . import powers
from .board import Board
from .effects import ACTS
from .moves import Move
from .night import targeting


def ability_moves(board: Board, seat: int, *, by_day: bool = False) -> list[Move]:
    """Its ready powers that have someone to be used on."""
    if not (board.seats[seat].powers or board.role(seat).team_id):
        return []
    ready = powers.ready(board, seat, by_day=by_day)
    if not ready:
        return []
    away = set() if by_day else board.marked("away")
    if seat in away:
        return []
    given, now = board.state.night.orders.get(seat, {}), board.state.round
    moves = []
    for verb, power in ready.items():
        abilities = powers.abilities(board, power)
        terms = abilities[0]
        count = terms.target_count
        targets = targeting.legal_targets(board, ACTS, seat, terms) if count else ()
        if away or power.resting:
            targets = tuple(
                target for target in targets if target not in away and power.resting.get(target, 0) <= now
            )
        if count > len(targets) > 0 and all(ability.arity < 2 for ability in abilities):
            count = len(targets)  # it hits each alone, so the last few will do
        if count <= len(targets):
            owed = not (by_day or terms.optional or power.slot in given)
            moves.append(
                Move(verb, targets, count, terms.words, None, owed, abilities, power, openly=terms.openly)
            )
    return moves
