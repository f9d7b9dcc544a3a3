"""A player who leaves everything to chance: the yardstick for the one who thinks."""

from random import Random

from ..game import events
from ..game.events import Event
from ..game.moves import Command, Move
from ..game.rules import Rules


class RandomPlayer:
    """Names someone whenever it can, each with the same chance, and answers yes or no by a coin."""

    def __init__(self, rules: Rules, seat: int, size: int, seed: int) -> None:
        self.random = Random(f"{seed} {seat}")
        self.turn = 0
        self.offered: dict[str, int] = {}  # the turn at which each optional move was last considered

    def observe(self, event: Event) -> None:
        if isinstance(event, events.TurnBegan):
            self.turn += 1

    def has_line(self) -> bool:
        return False

    def speak(self, moves: list[Move]) -> Command | None:
        return None

    def act(self, moves: list[Move]) -> Command | None:
        for move in moves:
            is_call = move.verb == "yes" and len(moves) == 1
            optional = is_call or move.verb == "nominate" or (move.ability and move.ability.optional)
            if optional and self.offered.get(move.verb) != self.turn:
                self.offered[move.verb] = self.turn
                if move.verb == "nominate" or self.random.random() < 0.5:
                    return self._fill(move)
        owed = [move for move in moves if move.owed]
        real = [move for move in owed if move.count or move.ability] or owed
        return self._fill(self.random.choice(real)) if real else None

    def _fill(self, move: Move) -> Command:
        targets = tuple(self.random.sample(move.targets, move.count))
        return Command(move.verb, targets, self.random.choice(move.words) if move.words else "")
