"""The phase in which two tied players throw rock, paper and scissors."""

from typing import ClassVar

from .. import aftermath, events
from ..effects import ACTS
from ..events import CHANNEL, RECORD
from ..moves import Command, Move
from ..night.defences import Attack
from ..night.resolver import Resolver
from ..state import PendingDuel
from .base import Phase

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
THROWS_TO_WIN, MOST_THROWS = 2, 9


class DuelPhase(Phase):
    is_day: ClassVar[bool] = False

    @property
    def style(self) -> events.TurnStyle:
        return "duel"

    @property
    def duels(self) -> list[PendingDuel]:
        return [pending for pending in self.state.interludes if isinstance(pending, PendingDuel)]

    def _is_on(self, duel: PendingDuel) -> bool:
        return set(duel.pair) <= set(self.board.living)

    def _next_duel(self) -> PendingDuel | None:
        for duel in self.duels:
            if self._is_on(duel):
                return duel
            self.state.interludes.remove(duel)
        return None

    def open(self) -> bool:
        if not (duel := self._next_duel()):
            return False
        duel.throws, self.state.awaited = {}, list(duel.pair)
        self.announce("throw" if duel.wins else "duel", seats=duel.pair)
        self.board.emit(events.Prompted(duel.pair, "duel"))
        return True

    def skip(self) -> None:
        while duel := self._next_duel():
            self._end(duel)

    def moves(self, seat: int) -> list[Move]:
        is_in_it = seat in self.duels[0].pair
        return [Move(throw, owed=seat in self.state.awaited) for throw in BEATS] if is_in_it else []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        self.duels[0].throws[seat] = command.verb
        self.board.emit(events.Ordered((seat,), seat, command.verb))
        self.stop_waiting(seat)

    def is_done(self) -> bool:
        return not self.state.awaited or not self._is_on(self.duels[0])

    def close(self) -> bool:
        if self._is_on(duel := self.duels[0]):
            self._judge_throw(duel)
        return self.open()

    def _judge_throw(self, duel: PendingDuel) -> None:
        board, winner = self.board, 0
        throws = {seat: duel.throws.get(seat, "missed") for seat in duel.pair}
        for seat, other in (duel.pair, duel.pair[::-1]):
            board.emit(events.Threw(CHANNEL, seat, throws[seat]))
            if throws[seat] in BEATS and throws[other] in (BEATS[throws[seat]], "missed"):
                winner = seat
        duel.wins.append(winner)
        board.emit(events.ThrowWon(CHANNEL, winner, duel.pair))
        if winner and duel.wins.count(winner) == THROWS_TO_WIN:
            self._end(duel, loser=sum(duel.pair) - winner)
        elif len(duel.wins) == MOST_THROWS:
            board.emit(events.CoinTossed(CHANNEL))
            self._end(duel)

    def _end(self, duel: PendingDuel, loser: int = 0) -> None:
        """With no loser, one is drawn."""
        board, outcome, by_lot = self.board, self.state.night.outcome, not loser
        loser = loser or board.dice.sample(sorted(duel.pair), 1)[0]
        self.state.interludes.remove(duel)
        board.emit(events.DuelEnded(RECORD, duel.by, sum(duel.pair) - loser, loser, by_lot))
        resolver = Resolver(board, outcome, ACTS)
        resolver.scene.attacks.append(Attack(duel.by, loser, "tie"))
        resolver.resolve_now()
        aftermath.settle(board, outcome)

    def speakers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.board.living if seat not in self.duels[0].pair)
