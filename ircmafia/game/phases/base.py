"""What the machine asks of a phase."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from .. import events
from ..events import CHANNEL
from ..spec import Spec

if TYPE_CHECKING:
    from ..board import Board
    from ..moves import Command, Move


class Phase(Spec, tag_field="kind", tag=str.lower):
    once: bool = False  # only in the first round
    relay: bool = False  # a family can talk through the bot, and sees its members' orders
    after_tie: bool = False  # only after a tied vote, among the tied

    is_day: ClassVar[bool] = True

    def open(self, board: Board) -> bool:
        """Begin, or return False if there is nothing to do."""
        return True

    def skip(self, board: Board) -> None:
        """Its timer is 0."""

    def moves(self, board: Board, seat: int) -> list[Move]:
        return []

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        """Carry out one of its moves."""

    def revise(self, board: Board) -> None:
        """Someone has left, or what players can do has changed."""

    def is_done(self, board: Board) -> bool:
        return not board.state.awaited

    def close(self, board: Board) -> bool:
        """End this turn. Returns True if the phase has begun another."""
        return False

    def speakers(self, board: Board) -> tuple[int, ...]:
        return board.living

    @property
    def in_court(self) -> bool:
        return False

    def candidates(self, board: Board) -> tuple[int, ...]:
        day = board.state.day
        return tuple(seat for seat in (day.tied if self.after_tie else day.nominees) if seat in board.living)


def announce(board: Board, style: events.TurnStyle, *, whom: int = 0, seats: tuple[int, ...] = ()) -> None:
    """Tell the channel what is on, and start the clock anew."""
    state = board.state
    state.turn += 1
    seconds = round(board.rules.timers[state.phase])
    board.emit(events.TurnBegan(CHANNEL, state.phase, style, state.round, seconds, whom, seats))


def stop_waiting(board: Board, seat: int) -> None:
    if seat in board.state.awaited:
        board.state.awaited.remove(seat)


def nominate(board: Board, seats: list[int]) -> None:
    board.state.day.nominees += seats
    for seat in seats:
        board.seats[seat].tried = True
