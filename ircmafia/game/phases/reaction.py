"""The phase in which the woken choose whom their effects hit."""

from typing import ClassVar

from .. import aftermath, events, triggers
from ..effects import ACTS
from ..moves import Command, Move
from ..night.resolver import Resolver
from ..state import Outcome, PendingChoice
from .base import Phase


class ReactionPhase(Phase):
    is_day: ClassVar[bool] = False

    @property
    def style(self) -> events.TurnStyle:
        return "reaction"

    def open(self) -> bool:
        self._drop_the_gone()
        if not self.state.awaited:
            return self.close()
        self.announce()
        self._wake(self.state.awaited)
        return True

    def _wake(self, seats: list[int]) -> None:
        board = self.board
        for choice in self.state.choices:
            if choice.seat in seats and choice.quota and choice.targets:
                board.emit(events.Woken((choice.seat,), choice.reason, tuple(choice.targets), choice.quota))
                if choice.talks:
                    board.emit(events.Caged(tuple(choice.targets)))
        board.emit(events.Prompted(tuple(seats), "reaction"))

    def skip(self) -> None:
        self.close()

    def _pending(self, seat: int) -> list[PendingChoice]:
        return [
            choice for choice in self.state.choices if choice.seat == seat and choice.quota and choice.targets
        ]

    def moves(self, seat: int) -> list[Move]:
        """Of choices that share a command, the earliest comes first."""
        moves: dict[str, Move] = {}
        for choice in self._pending(seat):
            verb, targets = choice.ability.verb, tuple(choice.targets)
            moves.setdefault(verb, Move(verb, targets, 1, owed=True, one_at_a_time=choice.talks))
            moves.setdefault(choice.decline, Move(choice.decline, owed=True))
        return list(moves.values())

    def apply(self, seat: int, command: Command, move: Move) -> None:
        board = self.board
        choice = next(own for own in self._pending(seat) if command.verb in (own.ability.verb, own.decline))
        choice.chosen += command.targets
        choice.targets = [target for target in choice.targets if target not in choice.chosen]
        choice.quota = choice.quota - 1 if command.targets else 0
        if command.text and command.targets and choice.ability.intent == "kills":
            self.state.night.outcome.quotes.setdefault(command.targets[0], []).append(command.text)
            board.emit(events.NoteWritten(events.RECORD, seat, command.text))
        board.emit(events.Ordered((seat,), seat, command.verb, command.targets))
        if self._pending(seat):
            board.emit(events.Prompted((seat,), "more"))
        else:
            self.stop_waiting(seat)

    def revise(self) -> None:
        """A departure may set off a trigger that gives someone else a choice."""
        awake = self.state.awaited
        self._drop_the_gone()
        if fresh := [seat for seat in self.state.awaited if seat not in awake]:
            self._wake(fresh)

    def _drop_the_gone(self) -> None:
        board = self.board
        for choice in self.state.choices:
            if board.seats[choice.seat].fate == "quit":
                self.state.interludes.remove(choice)
            choice.targets = [target for target in choice.targets if self._is_there(choice, target)]
        self.state.awaited = [seat for seat in board.seats if self._pending(seat)]

    def _is_there(self, choice: PendingChoice, target: int) -> bool:
        return target in (self.state.graves if choice.ability.names_the_dead else self.board.living)

    def close(self) -> bool:
        board, state, night = self.board, self.state, self.state.night
        choices = state.choices
        state.interludes = [pending for pending in state.interludes if not isinstance(pending, PendingChoice)]
        outcome = night.outcome if night.report_due else Outcome(quotes=night.outcome.quotes)
        resolver = Resolver(board, outcome, ACTS)
        for choice in choices:
            chosen = choice.chosen or (board.dice.sample(choice.targets, 1) if choice.by_lot else [])
            if not chosen:
                triggers.refund(board, choice.seat, choice.trigger)
            for target in chosen:
                if self._is_there(choice, target):
                    board.emit(events.ChoiceMade(events.RECORD, choice.seat, choice.reason, target))
                    resolver.add_effect(choice.seat, choice.ability, [target], "choice")
        resolver.resolve_now()
        if not night.report_due:
            aftermath.settle(board, outcome)
            night.outcome.quotes = {}
        return False
