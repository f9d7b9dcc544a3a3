"""Giving a player a role, at the deal or later, and telling them what goes with it."""

from . import events, powers
from .board import Board
from .events import RECORD


def cast(board: Board, seat: int) -> None:
    board.seats[seat].powers = powers.fresh(board, board.seats[seat].role)
    board.emit(events.RoleAssigned(RECORD, seat, board.seats[seat].role))
    _brief(board, seat, events.RoleTold)


def recast(board: Board, number: int, role: str, why: str, by: int) -> None:
    seat = board.seats[number]
    seat.first_role = seat.first_role or seat.role
    seat.role, seat.lives_lost, seat.fired = role, 0, []
    board.read_roles()
    gifts = [power for power in seat.powers if power.source in ("lent", "granted")]
    seat.powers = gifts + powers.fresh(board, role)
    board.emit(events.RoleAssigned(RECORD, number, role, why, by))
    _brief(board, number, events.NewRole)
    if allies := tuple(ally for ally in board.team(number) if ally != number and board.knows(ally, number)):
        board.emit(_ally(board, allies, number))


def _ally(board: Board, to: events.Audience, ally: int) -> events.Ally:
    kind = events.Ally if board.role(ally).camp == "mafia" else events.Teammate
    return kind(to, ally, known_role(board, ally) if to == (ally,) else board.seats[ally].role)


def known_role(board: Board, seat: int) -> str:
    return board.role(seat).told_as or board.seats[seat].role


def _brief(board: Board, seat: int, telling: type[events.RoleTold | events.NewRole]) -> None:
    role, to = board.role(seat), (seat,)
    board.emit(telling(to, seat, known_role(board, seat)))
    team = [ally for ally in board.team(seat) if board.knows(seat, ally)]
    for ally in team if len(team) > 1 else ():
        board.emit(_ally(board, to, ally))
    for partner in board.find(role.knows, seat):
        if partner != seat:
            board.emit(events.Partner(to, partner, board.seats[partner].role))
    if role.foresight and board.dice.chance(role.foresight.fails):
        board.emit(events.NoVision(to))
    elif role.foresight:
        count = max(1, (len(board.seats) * role.foresight.share + 50) // 100)
        for other in sorted(board.dice.sample(board.others(seat), count)):
            board.emit(events.Vision(to, other, board.seats[other].role))
