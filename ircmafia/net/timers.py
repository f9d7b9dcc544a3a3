"""Deadlines on the monotonic clock, and a guard for callbacks."""

import heapq
import logging
import math
import time
from collections.abc import Callable, Hashable
from itertools import count

log = logging.getLogger(__name__)


def safely[**P](callback: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    try:
        callback(*args, **kwargs)
    except Exception:
        log.exception("A handler failed")  # without its arguments, which may hold a password


class Timers:
    """Setting a key again replaces its timer."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._live: dict[Hashable, tuple[int, Callable[[], object]]] = {}
        self._heap: list[tuple[float, int, Hashable]] = []  # cancelled ones stay until they surface
        self._numbers = count()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._live

    @property
    def due(self) -> float:
        while self._heap:
            due, number, key = self._heap[0]
            if self._is_live(key, number):
                return due
            heapq.heappop(self._heap)
        return math.inf

    def set(self, key: Hashable, delay: float, callback: Callable[[], object]) -> None:
        number = next(self._numbers)
        self._live[key] = number, callback
        heapq.heappush(self._heap, (self.clock() + delay, number, key))
        if len(self._heap) > 2 * len(self._live) + 64:
            self._heap = [entry for entry in self._heap if self._is_live(entry[2], entry[1])]
            heapq.heapify(self._heap)

    def cancel(self, key: Hashable) -> None:
        self._live.pop(key, None)

    def clear(self) -> None:
        self._live.clear()

    def run(self, now: float) -> None:
        """What a callback sets waits for the next run, so that none can starve the loop."""
        ripe = []
        while self._heap and self._heap[0][0] <= now:
            ripe.append(heapq.heappop(self._heap))
        for _, number, key in ripe:
            if self._is_live(key, number):
                safely(self._live.pop(key)[1])

    def _is_live(self, key: Hashable, number: int) -> bool:
        return key in self._live and self._live[key][0] == number
