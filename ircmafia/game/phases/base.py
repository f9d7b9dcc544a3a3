"""What the machine asks of a phase."""

from typing import ClassVar

from .. import labels
from ..board import Board
from ..events import CHANNEL, TurnBegan, TurnStyle
from ..moves import Command, Move
from ..schedule import PhaseRules
from ..state import Poll, SeatMark


class Phase:
    """All that must be saved is in the game's state."""

    is_day: ClassVar[bool] = True
    allows_abilities: ClassVar[bool] = True  # those that are used by day

    def __init__(self, board: Board, rules: PhaseRules) -> None:
        self.board = board
        self.state = board.state
        self.relay = rules.relay
        self.after_tie = rules.after_tie

    @property
    def style(self) -> TurnStyle:
        raise NotImplementedError

    @property
    def in_court(self) -> bool:
        return False

    @property
    def can_change_vote(self) -> bool:
        return False

    def open(self) -> bool:
        """Begin, or return False if there is nothing to do."""
        return True

    def skip(self) -> None:
        """Its timer is 0."""

    def moves(self, seat: int) -> list[Move]:
        return []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        """Carry out one of its moves."""

    def revise(self) -> None:
        """Someone has left, or what players can do has changed."""

    def abandon(self) -> None:
        """What has been voted so far won't be counted."""

    def is_done(self) -> bool:
        return not self.state.awaited

    def close(self) -> bool:
        """End this turn. Returns True if the phase has begun another."""
        return False

    def speakers(self) -> tuple[int, ...]:
        return self.board.living

    def voters(self) -> list[int]:
        return []

    def poll(self) -> Poll | None:
        """What may be shown of the vote that is under way."""
        return None

    # For phases to build on.

    def candidates(self) -> tuple[int, ...]:
        day = self.state.day
        return tuple(
            seat for seat in (day.tied if self.after_tie else day.nominees) if seat in self.board.living
        )

    def announce(
        self,
        style: TurnStyle | None = None,
        *,
        subject: int = 0,
        seats: tuple[int, ...] = (),
        needed: int = 0,
    ) -> None:
        """Tell the channel what is on, and start the clock anew."""
        state = self.state
        state.turn += 1
        seconds = round(self.board.rules.timers[state.phase])
        style = style or self.style
        self.board.emit(TurnBegan(CHANNEL, state.phase, style, state.round, seconds, subject, seats, needed))

    def stop_waiting(self, seat: int) -> None:
        if seat in self.state.awaited:
            self.state.awaited.remove(seat)

    def nominate(self, seats: list[int]) -> None:
        self.state.day.nominees += [seat for seat in seats if seat not in self.state.day.nominees]
        for seat in seats:
            self.board.give(seat, SeatMark(labels.TRIED))


class NoPhase(Phase):
    """Before the first phase and after the last."""

    is_day = allows_abilities = False

    def __init__(self) -> None:
        self.relay = self.after_tie = False  # and no board, so that a finished game is freed at once

    def is_done(self) -> bool:
        return False
