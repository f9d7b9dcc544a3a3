"""A player's opinions of the others, on which all its choices rest."""

from collections.abc import Iterable
from random import Random

from .beliefs import suspicions
from .memory import SEEN, Knowledge, Memory

Scores = dict[int, float]
BLUFF, COVER, CHATTER, GAMBLE = 1001, 1002, 1003, 1004  # topics of luck, apart from seats


class Mind:
    def __init__(self, memory: Memory, seed: int) -> None:
        self.memory, self.lore, self.seed = memory, memory.lore, seed
        self._views: dict[int, tuple[int, Scores]] = {}

    @property
    def is_threat(self) -> bool:
        return self.lore.is_threat(self.memory.role)

    @property
    def suspicion(self) -> Scores:
        return self._view(self.memory.own)

    @property
    def reputation(self) -> Scores:
        """Suspicion as a bystander would have it."""
        return self._view(self.memory.common)

    def _view(self, knowledge: Knowledge) -> Scores:
        news, scores = self._views.get(id(knowledge), (-1, {}))
        if news != self.memory.news:
            scores = suspicions(self.memory, knowledge)
            self._views[id(knowledge)] = self.memory.news, scores
        return scores

    def luck(self, *topic: int) -> float:
        """From 0 to 1, and the same all round: asking again, or after a restart, changes no choice."""
        return chance(self.seed, self.memory.seat, self.memory.phase.round, *topic)

    def whims(self) -> Random:
        """The same for one turn."""
        return Random(hash((self.seed, self.memory.seat, self.memory.turn)))

    def best(self, scores: Scores) -> int:
        return max(scores, key=scores.__getitem__)

    def blame(self, seats: Iterable[int]) -> Scores:
        """How much it wants each of these hanged. A threat goes by what the town can be made to believe."""
        if not self.is_threat:
            view = self.suspicion
            return {seat: view[seat] + self.luck(seat) for seat in seats}
        view, rivals, allies = self.reputation, self.memory.own.evidence, self.memory.allies
        scores = {seat: view[seat] + self.luck(seat) + (rivals.get(seat, 0) >= SEEN) for seat in seats}
        for ally in allies.intersection(scores):
            scores[ally] -= 3 if view[ally] >= SEEN else 20  # a lost cause isn't worth being seen with
        return scores

    def fame(self, seat: int) -> float:
        """How much the killers must want this player dead, going by what the whole table knows."""
        role, heat = self.memory.claims.get(seat), self.reputation[seat]
        return (self.worth(role) if role and heat < SEEN else 0) - 0.3 * max(heat, -SEEN)

    def worth(self, role: str) -> float:
        return max(3 * self.lore.sight(role), 1.5 if self.lore.rules.roles[role].abilities else 0)


def chance(*numbers: int) -> float:
    """From 0 to 1. Hashes of numbers are the same in every process; the second one evens the first out."""
    first = hash(numbers)
    return hash((first >> 29, first)) % 1_000_003 / 1_000_003
