"""Whom an ability can be aimed at, and whom it hits."""

from ..abilities import Ability
from ..board import Board
from .acts import ActKinds
from .orders import Order


def legal_targets(board: Board, kinds: ActKinds, seat: int, ability: Ability) -> tuple[int, ...]:
    if ability.names_the_dead:
        targets = tuple(grave for grave in sorted(board.state.graves) if grave != seat or ability.allow_self)
    else:
        targets = board.living if ability.allow_self else board.others(seat)
    if ability.among:
        targets = tuple(target for target in targets if _seems(board, target, ability.among, seat))
    if ability.not_among:
        targets = tuple(target for target in targets if not _seems(board, target, ability.not_among, seat))
    return kinds[type(ability)].narrow(board, seat, ability, targets)


def _seems(board: Board, target: int, who: tuple[str, ...], asker: int) -> bool:
    seat = board.seats[target]
    if seat.fate:
        return seat.shown is not None and board.rules.matches(seat.shown, who)
    return board.matches(target, who, asker)


def suits(board: Board, ability: Ability, owner: int, target: int) -> bool:
    """Its `only` and `spares`."""
    if ability.only and not board.matches(target, ability.only, owner):
        return False
    return not (ability.spares and board.matches(target, ability.spares, owner))


def hit_by(board: Board, order: Order, ability: Ability) -> list[tuple[int, ...]]:
    """The targets of each act, for an ability that doesn't follow visits."""
    reach = ability.reach
    if reach == "chosen" or not ability.arity:
        return [()]
    if reach == "target" and ability.arity > 1:
        return [order.targets]
    if reach == "target":
        return [(target,) for target in order.targets[: order.terms.visit_count]]
    if reach == "self":
        return [(order.actor,)]
    if reach == "everyone":  # whom it suits is known only at its step
        return [(seat,) for seat in _candidates(board, order.actor, ability)]
    seats = [
        seat for seat in _candidates(board, order.actor, ability) if suits(board, ability, order.actor, seat)
    ]
    match reach:
        case "random":
            seats = board.dice.sample(seats, ability.picks)
        case "first_voter":
            seats = seats[:1]
        case "last_voter":
            seats = seats[-1:]
    return [(order.actor, seat) if ability.arity > 1 else (seat,) for seat in seats]


def _candidates(board: Board, owner: int, ability: Ability) -> list[int]:
    others = board.others(owner)
    if ability.reach == "neighbours":
        round_the_table = sorted(others, key=lambda seat: (seat < owner, seat))
        return sorted({*round_the_table[:1], *round_the_table[-1:]})
    if ability.reach in ("voters", "first_voter", "last_voter"):
        return [
            voter for voter, target in board.state.day.votes.items() if target == owner and voter in others
        ]
    if ability.names_the_dead:
        return sorted(board.state.graves)
    return list(board.living if ability.allow_self else others)
