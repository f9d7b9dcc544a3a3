"""Phases for talking: all at once, or in turn."""

from .. import events
from ..board import Board
from ..events import CHANNEL
from ..moves import Command, Move
from ..schedule import SpeechRules
from .base import Phase


class TalkPhase(Phase):
    @property
    def style(self) -> events.TurnStyle:
        return "huddle" if self.relay else "talk"

    def open(self) -> bool:
        board = self.board
        self.announce(seats=board.living)
        talkers = [seat for seat in board.living if board.role(seat).membership.talks] if self.relay else []
        if mafia := tuple(seat for seat in talkers if board.role(seat).camp == "mafia"):
            board.emit(events.Huddle(mafia))
        return True

    def is_done(self) -> bool:
        return False


class SpeechPhase(Phase):
    def __init__(self, board: Board, rules: SpeechRules) -> None:
        super().__init__(board, rules)
        self.rules = rules

    @property
    def style(self) -> events.TurnStyle:
        if self.rules.of == "everyone":
            return "speech"
        return "trial" if self.rules.court else "defence"

    @property
    def in_court(self) -> bool:
        return self.rules.court

    def open(self) -> bool:
        everyone = sorted(self.board.living, key=lambda seat: (seat < self.state.opener, seat))
        if self.rules.nominate_all:
            self.nominate(everyone)
            return False
        return self._call_first_of(everyone if self.rules.of == "everyone" else list(self.candidates()))

    def skip(self) -> None:
        if self.rules.nominate_all:
            self.open()

    def moves(self, seat: int) -> list[Move]:
        if seat not in self.state.awaited:
            return []
        day, finish = self.state.day, Move("all", owed=True)
        if self.rules.of != "everyone" or seat in day.nominators:
            return [finish]
        free = tuple([other for other in self.board.others(seat) if other not in day.nominees])
        return [Move("nominate", free, 1), finish] if free else [finish]

    def apply(self, seat: int, command: Command, move: Move) -> None:
        if command.targets:
            self.state.day.nominators.append(seat)
            self.nominate(list(command.targets))
            self.board.emit(events.Nominated(CHANNEL, seat, command.targets[0]))
        else:
            self.state.awaited = []

    def revise(self) -> None:
        self.state.awaited = self._able_to_speak(self.state.awaited)

    def close(self) -> bool:
        return self._call_first_of(self.state.queue[1:])

    def _able_to_speak(self, seats: list[int]) -> list[int]:
        silent = self.board.marked("silent")
        return [seat for seat in seats if seat in self.board.living and seat not in silent]

    def _call_first_of(self, seats: list[int]) -> bool:
        state = self.state
        state.queue = self._able_to_speak(seats)
        state.awaited = state.queue[:1]
        if state.queue:
            self.announce(subject=state.queue[0])
        elif self.rules.of == "everyone" and not self.candidates():
            self.board.emit(events.NoResult(CHANNEL, "nominees"))
        return bool(state.queue)

    def speakers(self) -> tuple[int, ...]:
        return tuple(self.state.awaited) if self.rules.hush else self.board.living
