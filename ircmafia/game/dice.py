"""Randomness that can be saved with a game and can't be predicted from its results."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal

from msgspec import Struct

Luck = Literal["always", "never"]


class Dice(Struct, omit_defaults=True):
    seed: int
    draws: int = 0
    luck: Luck | None = None  # scenarios fix every roll, and pick the lowest seats

    def below(self, limit: int) -> int:
        self.draws += 1
        digest = blake2b(b"%d %d" % (self.seed, self.draws), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def chance(self, percent: int) -> bool:
        if not 0 < percent < 100:
            return percent > 0
        return self.luck == "always" if self.luck else self.below(100) < percent

    def choice[T](self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample[T](self, options: Sequence[T], count: int) -> list[T]:
        rest = list(options)
        return [rest.pop(0 if self.luck else self.below(len(rest))) for _ in range(min(count, len(rest)))]
