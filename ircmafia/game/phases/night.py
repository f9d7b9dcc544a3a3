"""The night: secret orders are collected, then resolved together."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from .. import events, money, state
from ..events import CHANNEL
from ..moves import Command, Move
from ..resolver import Resolver
from .base import Phase, announce, stop_waiting

if TYPE_CHECKING:
    from ..board import Board

PASS = Command("pass")


def power_moves(board: Board, seat: int) -> list[Move]:
    """The seat's ready abilities that have someone to be used on."""
    if not (powers := board.ready_powers(seat)) or board.has(seat, "away"):
        return []
    given, now = board.state.night.orders.get(seat, {}), board.state.round
    away = [s.number for s in board.state.seats if s.statuses and board.has(s.number, "away")]
    moves = []
    for verb, power in powers.items():
        ability = board.ability(power)
        targets = ability.targets(board, seat) if ability.target_count else ()
        if away or power.resting:
            targets = tuple(t for t in targets if t not in away and power.resting.get(t, 0) <= now)
        if len(targets) >= ability.target_count:
            owed = not ability.optional and power.slot not in given
            moves.append(Move(verb, targets, ability.target_count, ability.words, None, owed, ability, power))
    return moves


class Night(Phase):
    """Secret orders. Ends when all have given theirs."""

    idle_dies: bool = False  # whoever owes an order and sends nothing dies at dawn

    is_day: ClassVar[bool] = False

    def open(self, board: Board) -> bool:
        night = board.state.night = state.Night()
        if board.rules.banners:
            board.emit(events.Dusk(CHANNEL, board.state.round))
        announce(board, "night", seats=board.living)
        money.post_bank_contracts(board)
        self.revise(board)
        night.idle = board.state.awaited.copy() if self.idle_dies else []
        return True

    def skip(self, board: Board) -> None:
        board.state.night = state.Night()
        self.close(board)

    def moves(self, board: Board, seat: int) -> list[Move]:
        moves = power_moves(board, seat) if seat in board.living else []
        return [*moves, Move(PASS.verb, owed=seat in board.state.awaited)] if moves else []

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        night = board.state.night
        owed = {other.power.slot for other in power_moves(board, seat) if other.power and other.owed}
        orders = night.orders.setdefault(seat, {})
        if move.power:
            orders[move.power.slot] = command
        else:  # a pass fills what is left or, with nothing left, takes everything back
            orders |= dict.fromkeys(owed or orders, PASS)
        if seat in night.idle:
            night.idle.remove(seat)
        shared = self.relay and (not move.power or move.power.slot != state.OWN)
        to = (board.family(seat) if shared else ()) or (seat,)
        board.emit(events.Ordered(to, seat, command.verb, command.targets, command.word, shared=len(to) > 1))
        if owed - orders.keys():
            board.emit(events.Prompted((seat,), "more"))
        else:
            stop_waiting(board, seat)

    def revise(self, board: Board) -> None:
        night, awaited = board.state.night, []
        for seat in board.living:
            moves = power_moves(board, seat)
            if orders := night.orders.get(seat):
                legal = {move.verb: set(move.targets) for move in moves} | {PASS.verb: set()}
                for slot, order in list(orders.items()):
                    if order.verb not in legal or not legal[order.verb].issuperset(order.targets):
                        del orders[slot]
                        board.emit(events.OrderVoid((seat,)))
                moves = power_moves(board, seat)
            if any(move.owed for move in moves):
                awaited.append(seat)
        if fresh := tuple(seat for seat in awaited if seat not in board.state.awaited):
            board.emit(events.Prompted(fresh, "night" if not self.idle_dies else "night_or_die"))
        night.idle = [seat for seat in night.idle if seat in awaited]
        board.state.awaited = awaited

    def close(self, board: Board) -> bool:
        Resolver(board).run()
        return False
