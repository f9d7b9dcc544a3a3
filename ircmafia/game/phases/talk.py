"""Phases for talking: all at once, or in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .. import events
from ..events import CHANNEL
from ..moves import Command, Move
from .base import Phase, announce, nominate

if TYPE_CHECKING:
    from ..board import Board


class Talk(Phase):
    """Everyone talks until the time is up."""

    def open(self, board: Board) -> bool:
        announce(board, "huddle" if self.relay else "talk", seats=board.living)
        if self.relay and (mafia := board.find(("mafia",))):
            board.emit(events.Huddle(mafia))
        return True

    def is_done(self, board: Board) -> bool:
        return False


class Speeches(Phase):
    """One speaker at a time, each with the full timer."""

    # everyone speaks from the day's opener on, and may nominate
    of: Literal["everyone", "nominees"] = "nominees"
    nominate_all: bool = False  # in place of the speeches, everyone is nominated
    hush: bool = True  # only the speaker is voiced
    court: bool = False  # it is a trial, so bribes are taken

    @property
    def in_court(self) -> bool:
        return self.court

    def open(self, board: Board) -> bool:
        opener = board.state.opener
        everyone = sorted(board.living, key=lambda seat: (seat < opener, seat))
        if self.nominate_all:
            nominate(board, everyone)
            return False
        board.state.queue = [0, *(everyone if self.of == "everyone" else self.candidates(board))]
        return self.close(board)

    def skip(self, board: Board) -> None:
        if self.nominate_all:
            self.open(board)

    def moves(self, board: Board, seat: int) -> list[Move]:
        if seat not in board.state.awaited:
            return []
        nominees = board.state.day.nominees
        free = tuple(other for other in board.others(seat) if other not in nominees)
        may_nominate = self.of == "everyone" and free and seat not in board.state.day.nominators
        return (
            [Move("nominate", free, 1), Move("all", owed=True)] if may_nominate else [Move("all", owed=True)]
        )

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        if command.targets:
            board.state.day.nominators.append(seat)
            nominate(board, list(command.targets))
            board.emit(events.Nominated(CHANNEL, seat, command.targets[0]))
        else:
            board.state.awaited = []

    def revise(self, board: Board) -> None:
        board.state.awaited = [seat for seat in board.state.awaited if seat in board.living]

    def close(self, board: Board) -> bool:
        state = board.state
        state.queue = [
            seat for seat in state.queue[1:] if seat in board.living and not board.has(seat, "silent")
        ]
        state.awaited = state.queue[:1]
        if state.queue:
            style: events.TurnStyle = (
                "speech" if self.of == "everyone" else "trial" if self.court else "defence"
            )
            announce(board, style, whom=state.queue[0])
        elif self.of == "everyone" and not self.candidates(board):
            board.emit(events.NoResult(CHANNEL, "nominees"))
        return bool(state.queue)

    def speakers(self, board: Board) -> tuple[int, ...]:
        return tuple(board.state.awaited) if self.hush else board.living
