"""Deadlines on the monotonic clock, and a guard for callbacks."""

import logging
import math
import time
from collections.abc import Callable, Hashable

log = logging.getLogger(__name__)


def safely[**P](callback: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    try:
        callback(*args, **kwargs)
    except Exception:
        log.exception("A handler failed")  # without its arguments, which may hold a password


class Timers:
    """Setting a key again replaces its timer. There are only ever a few."""

    def __init__(self) -> None:
        self._timers: dict[Hashable, tuple[float, Callable[[], None]]] = {}
        self.due = math.inf  # never later than the first deadline

    def set(self, key: Hashable, delay: float, callback: Callable[[], None]) -> None:
        deadline = time.monotonic() + delay
        self._timers[key] = deadline, callback
        self.due = min(self.due, deadline)

    def cancel(self, key: Hashable) -> None:
        self._timers.pop(key, None)

    def clear(self) -> None:
        self._timers.clear()

    def run(self, now: float) -> None:
        if now < self.due:
            return
        for key, timer in list(self._timers.items()):
            if timer[0] <= now and self._timers.get(key) is timer:
                del self._timers[key]
                timer[1]()
        self.due = min((deadline for deadline, _ in self._timers.values()), default=math.inf)
