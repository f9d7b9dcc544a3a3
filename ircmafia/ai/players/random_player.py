"""A player who leaves everything to chance: the yardstick for the one who thinks."""

from collections.abc import Sequence
from random import Random

from ...game import events
from ...game.moves import Command, Move
from ..knowledge.profiles import is_optional
from .base import Action, Contestant


class RandomPlayer(Contestant):
    """Names someone whenever it can, each with the same chance, and answers yes or no by a coin.

    It serves the simulator alone, so it needn't choose the same way when asked twice.
    """

    reconsiders = False

    def __init__(self, seat: int, seed: int) -> None:
        self.seat = seat
        self.random = Random(hash((seed, seat)))
        self.considered: set[str] = set()  # the optional moves of this turn

    def observe(self, event: events.Event) -> None:
        if isinstance(event, events.TurnBegan):
            self.considered.clear()

    def act(self, moves: Sequence[Move]) -> Action | None:
        for move in moves:
            is_call = move.verb == "yes" and len(moves) == 1
            is_free = is_call or move.verb == "nominate" or is_optional(move)
            if is_free and move.verb not in self.considered:
                self.considered.add(move.verb)
                if move.verb == "nominate" or self.random.random() < 0.5:
                    return self._fill(move)
        owed = [move for move in moves if move.owed]
        real = [move for move in owed if move.count or move.ability] or owed
        return self._fill(self.random.choice(real)) if real else None

    def _fill(self, move: Move) -> Action:
        targets = tuple(self.random.sample(move.targets, min(move.count, len(move.targets))))
        word = self.random.choice(move.words) if move.words else ""
        return Action(self.seat, Command(move.verb, targets, word))
