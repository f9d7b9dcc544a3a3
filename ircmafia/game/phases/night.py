"""The night: secret orders are collected, then resolved together."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from .. import deaths, events, money
from ..ability_moves import ability_moves
from ..board import Board
from ..effects import ACTS
from ..moves import Command, Move
from ..night.resolver import Resolver
from ..schedule import NightRules
from ..state import Doom, Tonight
from .base import Phase

PASS = Command("pass")


class NightPhase(Phase):
    is_day: ClassVar[bool] = False

    def __init__(self, board: Board, rules: NightRules) -> None:
        super().__init__(board, rules)
        self.idle_dies = rules.idle_dies
        self._known_moves: dict[int, list[Move]] = {}  # by seat; they are asked for more than they change

    @property
    def style(self) -> events.TurnStyle:
        return "night"

    def open(self) -> bool:
        board, state = self.board, self.state
        state.night = Tonight(report_due=True)
        if board.rules.banners:
            board.emit(events.Dusk(events.CHANNEL, state.round))
        self.announce(seats=board.living)
        money.post_bank_contracts(board)
        self.revise()
        if self.idle_dies:
            state.night.idle = [seat for seat in state.awaited if seat in board.living]
        return True

    def skip(self) -> None:
        self.state.night = Tonight(report_due=True)
        self.close()

    def _ability_moves(self, seat: int) -> list[Move]:
        if seat not in self._known_moves:
            self._known_moves[seat] = ability_moves(self.board, seat)
        return self._known_moves[seat]

    def moves(self, seat: int) -> list[Move]:
        moves = self._ability_moves(seat)
        return [*moves, Move(PASS.verb, owed=seat in self.state.awaited)] if moves else []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        board, night = self.board, self.state.night
        known = self._ability_moves(seat)
        owed = {place: other.power.slot for place, other in enumerate(known) if other.power and other.owed}
        orders = night.orders.setdefault(seat, {})
        if move.power:
            orders[move.power.slot] = command
        else:  # a pass fills what is left or, with nothing left, takes everything back
            orders |= dict.fromkeys(owed.values() or orders, PASS)
        filled = [place for place, slot in owed.items() if slot in orders]
        for place in filled:
            known[place] = replace(known[place], owed=False)
        if seat in night.idle:
            night.idle.remove(seat)
        to = self._onlookers(seat, move)
        board.emit(events.Ordered(to, seat, command.verb, command.targets, command.word, shared=len(to) > 1))
        if len(filled) < len(owed):
            board.emit(events.Prompted((seat,), "more"))
        else:
            self.stop_waiting(seat)

    def _onlookers(self, seat: int, move: Move) -> tuple[int, ...]:
        """With a relay, a team that has orders in common sees its members' votes on them."""
        board = self.board
        is_personal = move.power is not None and not move.power.is_shared
        if not self.relay or is_personal or board.rules.shared_kit(board.role(seat)) is None:
            return (seat,)
        team = tuple(ally for ally in board.team(seat) if board.role(ally).membership.talks)
        return team if seat in team else (seat,)

    def revise(self) -> None:
        board, state, awaited = self.board, self.state, []
        self._known_moves.clear()
        for seat in board.seats:
            if seat in state.night.orders:
                self._drop_void_orders(seat)
            if any(move.owed for move in self._ability_moves(seat)):
                awaited.append(seat)
        if fresh := tuple(seat for seat in awaited if seat not in state.awaited):
            board.emit(events.Prompted(fresh, "night_or_die" if self.idle_dies else "night"))
        state.night.idle = [seat for seat in state.night.idle if seat in awaited]
        state.awaited = awaited

    def _drop_void_orders(self, seat: int) -> None:
        board, orders = self.board, self.state.night.orders[seat]
        legal = {move.verb: set(move.targets) for move in self._ability_moves(seat)} | {PASS.verb: set()}
        for slot, order in list(orders.items()):
            if order.verb not in legal or not legal[order.verb].issuperset(order.targets):
                del orders[slot]
                self._known_moves.pop(seat, None)
                target_left = any(board.seats[target].fate == "quit" for target in order.targets)
                if board.seats[seat].fate != "quit":
                    board.emit(events.OrderVoid((seat,), order.verb, order.targets, target_left))

    def close(self) -> bool:
        board, night = self.board, self.state.night
        resolver = Resolver(board, night.outcome, ACTS)
        for seat, orders in sorted(night.orders.items()):
            ready = {move.verb: move.power for move in self._ability_moves(seat)}
            for _, command in sorted(orders.items()):
                if power := ready.get(command.verb):
                    resolver.add_order(seat, power, command)
        resolver.resolve_night(self._slow_deaths())
        return False

    def _slow_deaths(self) -> Iterator[tuple[int, Doom]]:
        yield from deaths.due(self.board)
        for seat in self.state.night.idle:
            yield seat, Doom("idle")
