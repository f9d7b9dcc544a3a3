"""The abilities in players' hands: which are ready, and what using one costs."""

from collections.abc import Sequence

from .abilities import Ability
from .board import Board
from .moves import Power


def fresh(board: Board, kit: str) -> list[Power]:
    return [
        Power(kit, verb, first.charges, extra=first.extra)
        for verb, (first, *_) in board.rules.commands[kit].items()
    ]


def abilities(board: Board, power: Power) -> Sequence[Ability]:
    group = board.rules.commands[power.kit][power.command]
    return group[:1] if power.source == "lent" else group


def terms(board: Board, power: Power) -> Ability:
    return board.rules.commands[power.kit][power.command][0]


def held(board: Board, seat: int) -> list[Power]:
    """All that a seat holds, its own and its team's, whether or not it is ready."""
    role = board.role(seat)
    if role.dormant and board.is_dormant(seat):
        return []
    own = board.seats[seat].powers
    if not role.team_id or not role.shoots or (role.shoots_last and len(board.team(seat)) > 1):
        return own
    return own + board.state.team_powers.get(role.team_id, [])


def ready(board: Board, seat: int, *, by_day: bool = False) -> dict[str, Power]:
    """By command."""
    found: dict[str, Power] = {}
    for power in held(board, seat):
        if not hindrance(board, seat, power, by_day=by_day):
            found.setdefault(power.command, power)
    return found


def hindrance(board: Board, seat: int, power: Power, *, by_day: bool) -> str:
    """Why the power can't be used now, as the name of a refusal. Empty if it can."""
    ability, holder = terms(board, power), board.seats[seat]
    if holder.jailer:
        return "jailed"
    if holder.fate and (holder.fate == "quit" or not ability.while_dead):
        return "dead"
    if ability.while_dead and not holder.fate:
        return "dead_only"
    if power.charges == 0:
        return "no_charges"
    if by_day and not ability.is_used_by_day:
        return "night_only"
    if not by_day and ability.when == "day":
        return "day_only"
    if ability.nights and not ability.is_in_season(board.state.round):
        return "wrong_night"
    return "cooldown" if power.ready > board.state.round else ""


def spend(board: Board, seat: int, power: Power, targets: tuple[int, ...]) -> None:
    ability, holder, now = terms(board, power), board.seats[seat], board.state.round
    power.ready = now + 1 + ability.cooldown
    if ability.target_cooldown:
        power.resting |= dict.fromkeys(targets, now + 1 + ability.target_cooldown)
    if power.charges:
        power.charges -= 1
    if power.source == "looted":  # one use of one of them
        holder.powers = [other for other in holder.powers if other.source != "looted"]
    elif power.source != "role" and not power.charges:
        holder.powers = [other for other in holder.powers if other is not power]
