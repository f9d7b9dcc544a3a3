"""Phases that come only when something calls for them: the woken choose, the tied duel."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from .. import dawn, events, fate
from ..defence import Attack, doom, strike
from ..events import CHANNEL, RECORD
from ..moves import Command, Move
from ..state import OWN, Doom, Power, Wake
from .base import Phase, announce, stop_waiting

if TYPE_CHECKING:
    from ..board import Board

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
THROWS_TO_WIN, MOST_THROWS = 2, 9


class Reaction(Phase):
    is_day: ClassVar[bool] = False

    def open(self, board: Board) -> bool:
        self.revise(board)
        announce(board, "reaction")
        for wake in board.state.wakes:
            board.emit(events.Woken((wake.seat,), wake.kind, tuple(wake.targets), wake.quota))
            if wake.kind == "cage":
                board.emit(events.Caged(tuple(wake.targets)))
        board.emit(events.Prompted(tuple(board.state.awaited), "reaction"))
        return True

    def skip(self, board: Board) -> None:
        self.close(board)

    def _pending(self, board: Board, seat: int) -> Wake | None:
        return next(
            (wake for wake in board.state.wakes if wake.seat == seat and wake.quota and wake.targets), None
        )

    def moves(self, board: Board, seat: int) -> list[Move]:
        if not (wake := self._pending(board, seat)):
            return []
        choose, decline = {"cage": ("execute", "spare"), "loot": ("loot", "pass")}.get(
            wake.kind, ("kill", "pass")
        )
        choice = Move(choose, tuple(wake.targets), 1, owed=True, one_at_a_time=wake.kind == "cage")
        return [choice, Move(decline, owed=True)]

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        if wake := self._pending(board, seat):
            wake.chosen += command.targets
            wake.targets = [target for target in wake.targets if target not in wake.chosen]
            wake.quota = wake.quota - 1 if command.targets else 0
            if command.text and command.targets and wake.kind != "loot":
                board.state.night.quotes.setdefault(command.targets[0], []).append(command.text)
                board.emit(events.NoteWritten(RECORD, seat, command.text))
        board.emit(events.Ordered((seat,), seat, command.verb, command.targets))
        if self._pending(board, seat):
            board.emit(events.Prompted((seat,), "more"))
        else:
            stop_waiting(board, seat)

    def revise(self, board: Board) -> None:
        state = board.state
        state.wakes = [wake for wake in state.wakes if board.seats[wake.seat].fate != "quit"]
        for wake in state.wakes:
            wake.targets = [target for target in wake.targets if target in board.living]
        state.awaited = [seat for seat in board.seats if self._pending(board, seat)]

    def close(self, board: Board) -> bool:
        wakes, board.state.wakes = board.state.wakes, []
        avenged: dict[int, Doom] = {}
        for wake in wakes:
            if wake.kind == "curse" and not wake.chosen:
                wake.chosen = board.dice.sample(wake.targets, 1)
            for target in (seat for seat in wake.chosen if seat in board.living):
                board.emit(events.ChoiceMade(RECORD, wake.seat, wake.kind, target))
                match wake.kind:
                    case "loot":
                        _loot(board, wake.seat, target)
                    case "strike":
                        _attack(board, Attack(wake.seat, target))
                    case "cage" | "retaliate":
                        doom(board, target, "execution" if wake.kind == "cage" else "counter", wake.seat)
                    case _ if _plays_first(board, wake.seat, target):
                        board.seats[target].dying.append(Doom("revenge", wake.seat, board.state.half + 1))
                    case _:
                        avenged[target] = Doom("revenge", wake.seat)
        fate.bury(board, avenged)
        return False


def _attack(board: Board, attack: Attack) -> None:
    strike(board, [attack])
    board.emit(attack.reason())


def _loot(board: Board, looter: int, victim: int) -> None:
    seat, role = board.seats[looter], board.seats[victim].role
    kept = [power for power in seat.powers if power.source != "looted"]
    taken = [Power(role, verb, 1, source="looted") for verb in board.rules.commands[role]]
    seat.powers = kept + taken
    for power in taken:
        board.post(events.PowerGained((looter,), power.command, "looted"))
    if not taken:
        board.post(events.EmptyHanded((looter,)))


def _plays_first(board: Board, avenger: int, victim: int) -> bool:
    last_step = board.role(avenger).revenge_waits
    own = [board.ability(power) for power in board.ready_powers(victim).values() if power.slot == OWN]
    return bool(last_step) and any(
        board.rules.step(a.step_name) <= board.rules.step(last_step or "") for a in own
    )


class Duel(Phase):
    is_day: ClassVar[bool] = False

    def open(self, board: Board) -> bool:
        state = board.state
        if not self._any_left(board):
            return False
        duel = state.duels[0]
        duel.throws, state.awaited = {}, list(duel.pair)
        announce(board, "throw" if duel.wins else "duel", seats=duel.pair)
        board.emit(events.Prompted(duel.pair, "duel"))
        return True

    def skip(self, board: Board) -> None:
        while self._any_left(board):
            self._lose(board, board.dice.sample(sorted(board.state.duels[0].pair), 1)[0])

    def _any_left(self, board: Board) -> bool:
        board.state.duels = [duel for duel in board.state.duels if set(duel.pair) <= set(board.living)]
        return bool(board.state.duels)

    def moves(self, board: Board, seat: int) -> list[Move]:
        in_it = seat in board.state.duels[0].pair
        return [Move(throw, owed=seat in board.state.awaited) for throw in BEATS] if in_it else []

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        board.state.duels[0].throws[seat] = command.verb
        board.emit(events.Ordered((seat,), seat, command.verb))
        stop_waiting(board, seat)

    def is_done(self, board: Board) -> bool:
        return not board.state.awaited or not set(board.state.duels[0].pair) <= set(board.living)

    def close(self, board: Board) -> bool:
        duel = board.state.duels[0]
        if set(duel.pair) <= set(board.living):
            throws = {seat: duel.throws.get(seat, "missed") for seat in duel.pair}
            winner = 0
            for seat, other in (duel.pair, duel.pair[::-1]):
                board.emit(events.Threw(CHANNEL, seat, throws[seat]))
                if throws[seat] in BEATS and throws[other] in (BEATS[throws[seat]], "missed"):
                    winner = seat
            duel.wins.append(winner)
            board.emit(events.ThrowWon(CHANNEL, winner))
            if winner and duel.wins.count(winner) == THROWS_TO_WIN:
                self._lose(board, sum(duel.pair) - winner)
            elif len(duel.wins) == MOST_THROWS:
                board.emit(events.CoinTossed(CHANNEL))
                self._lose(board, board.dice.sample(sorted(duel.pair), 1)[0])
        return self.open(board)

    def _lose(self, board: Board, loser: int) -> None:
        _attack(board, Attack(board.state.duels.pop(0).by, loser, "tie"))
        dawn.count_losses(board)

    def speakers(self, board: Board) -> tuple[int, ...]:
        return tuple(seat for seat in board.living if seat not in board.state.duels[0].pair)
