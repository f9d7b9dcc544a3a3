"""Phases in which those who have just died have the floor, each in turn."""

from typing import ClassVar

from .. import events
from ..board import Board
from ..moves import Command, Move
from ..schedule import BestMoveRules
from .base import Phase

SUSPECTS = 3  # in a best move


class LastWordPhase(Phase):
    allows_abilities: ClassVar[bool] = False

    @property
    def style(self) -> events.TurnStyle:
        return "last_word"

    def open(self) -> bool:
        return self._call_first_of(self.state.fallen)

    def moves(self, seat: int) -> list[Move]:
        return [Move("all", owed=True)] if seat in self.state.awaited else []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        self.state.awaited = []

    def close(self) -> bool:
        return self._call_first_of(self.state.queue[1:])

    def _call_first_of(self, seats: list[int]) -> bool:
        self.state.queue, self.state.awaited = seats.copy(), seats[:1]
        if seats:
            self.announce(subject=seats[0], seats=self._listed(seats[0]))
        return bool(seats)

    def _listed(self, speaker: int) -> tuple[int, ...]:
        return ()

    def speakers(self) -> tuple[int, ...]:
        return tuple(self.state.awaited)


class BestMovePhase(LastWordPhase):
    def __init__(self, board: Board, rules: BestMoveRules) -> None:
        super().__init__(board, rules)
        self.pays = rules.pays

    @property
    def style(self) -> events.TurnStyle:
        return "best_move"

    def open(self) -> bool:
        is_first_night = self.board.is_night and self.state.round == 1
        return is_first_night and len(self.board.seats) > SUSPECTS and super().open()

    def _listed(self, speaker: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.board.seats if seat != speaker)

    def moves(self, seat: int) -> list[Move]:
        finish = super().moves(seat)
        return [Move("best", self._listed(seat), SUSPECTS, owed=True, openly=True), *finish] if finish else []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        board = self.board
        if command.targets:
            board.emit(events.BestMoveNamed(events.CHANNEL, seat, command.targets))
            hits = sum(board.role(suspect).camp == "mafia" for suspect in command.targets)
            board.seats[seat].bonus = self.pays.get(hits, 0) if board.role(seat).camp == "town" else 0
        super().apply(seat, command, move)
