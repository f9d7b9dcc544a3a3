"""A player who leaves everything to chance: the yardstick for the one who thinks."""

from collections.abc import Sequence
from random import Random

from ...game.moves import Command, Move
from ..knowledge.profiles import is_optional
from .base import Action, Contestant


class RandomPlayer(Contestant):
    """Names someone whenever it can, each with the same chance, and answers yes or no by a coin.

    It serves the simulator alone, so it needn't choose the same way when asked twice.
    """

    reconsiders = False

    def __init__(self, seat: int, random: Random) -> None:
        self.seat = seat
        self.random = random
        self.considered: set[str] = set()  # the optional moves of this turn

    def begin_turn(self) -> None:
        self.considered.clear()

    def act(self, moves: Sequence[Move]) -> Action | None:
        owed = []
        for move in moves:
            if move.owed:
                owed.append(move)
            elif self._takes(move, is_alone=len(moves) == 1):
                return self._fill(move)
        real = [move for move in owed if move.count or move.abilities] or owed
        return self._fill(self._pick(real)) if real else None

    def _takes(self, move: Move, *, is_alone: bool) -> bool:
        """Of a move that isn't owed: a nomination always, a roll call or an optional order by a coin."""
        if move.verb in self.considered:
            return False
        self.considered.add(move.verb)
        is_open = (move.verb == "yes" and is_alone) or is_optional(move)
        return move.verb == "nominate" or (is_open and self.random.random() < 0.5)

    def _pick[T](self, options: Sequence[T]) -> T:
        return options[int(self.random.random() * len(options))]

    def _fill(self, move: Move) -> Action:
        targets: tuple[int, ...] = ()
        if move.count == 1 and move.targets:  # the usual case, for which `sample` is slow
            targets = (self._pick(move.targets),)
        elif move.count:
            targets = tuple(self.random.sample(move.targets, min(move.count, len(move.targets))))
        word = self._pick(move.words) if move.words else ""
        return Action(self.seat, Command(move.verb, targets, word))
