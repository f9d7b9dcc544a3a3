"""Rate limits that take bounded memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

MOST_KEYS = 10_000


class RateLimit:
    """For each key: so many at once, then one every so many seconds."""

    def __init__(self, clock: Callable[[], float], burst: int, gap: float) -> None:
        self._clock = clock
        self._gap = gap
        self._slack = (burst - 1) * gap
        self._rested_at: OrderedDict[Hashable, float] = OrderedDict()

    def allows(self, key: Hashable) -> bool:
        return self._rested_at.get(key, 0) - self._slack <= self._clock() + 1e-9

    def take(self, key: Hashable) -> bool:
        if not self.allows(key):
            return False
        now, keys = self._clock(), self._rested_at
        keys[key] = max(keys.pop(key, now), now) + self._gap
        while len(keys) > MOST_KEYS or next(iter(keys.values())) <= now:
            keys.popitem(last=False)
        return True

    def forgive(self, key: Hashable) -> None:
        if key in self._rested_at:
            self._rested_at[key] -= self._gap
