"""A computer player. It knows the rules, and the events that reached its seat."""

from ..game.events import Event
from ..game.moves import Command, Move
from ..game.rules import Rules
from . import day, night, speech
from .lore import Lore
from .memory import Memory
from .mind import Mind


class Player:
    """Only `observe` changes it, so replaying its events rebuilds it exactly."""

    def __init__(self, rules: Rules, seat: int, size: int, seed: int) -> None:
        self._memory = Memory(Lore(rules, size), seat, size)
        self._mind = Mind(self._memory, seed)

    def observe(self, event: Event) -> None:
        self._memory.note(event)

    def act(self, moves: list[Move]) -> Command | None:
        """Its next command among the phase's moves, or None once it has no more."""
        if not moves:
            return None
        if self._memory.phase.style == "reaction":
            return night.react(self._mind, *moves)
        if self._memory.seat not in self._memory.living and moves[0].ability:
            return Command(moves[0].verb, moves[0].targets[: moves[0].count]) if moves[0].owed else None
        if any(move.ability for move in moves):
            return night.order(self._mind, moves)
        return day.choose(self._mind, moves)

    def has_line(self) -> bool:
        """Whether it would speak if it had the floor."""
        return speech.line(self._mind) is not None

    def speak(self, moves: list[Move]) -> Command | None:
        """A claim, an accusation or a word in someone's favour, if it may speak and has reason to."""
        return speech.line(self._mind) if any(move.verb == "claim" for move in moves) else None
