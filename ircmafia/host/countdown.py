"""The clock of a registration or a turn. It runs only while nothing holds it."""

from collections.abc import Callable
from typing import Literal

from ..net.timers import Timers

Hold = Literal["delivery", "link", "muted", "pause", "split", "over"]
WARNING, SHORTEST_WARNED = 20, 45  # seconds


class Countdown:
    def __init__(self, timers: Timers, warn: Callable[[], None], expire: Callable[[], None]) -> None:
        self._timers = timers
        self._warn = warn
        self._expire = expire
        self._left = 0.0
        self._since: float | None = None
        self._warned = True
        self.holds: set[Hold] = set()

    @property
    def left(self) -> float:
        return (
            self._left if self._since is None else max(0, self._left - (self._timers.clock() - self._since))
        )

    def set(self, seconds: float) -> None:
        self.stop()
        self._left, self._warned = seconds, seconds < SHORTEST_WARNED
        self._run()

    def hold(self, reason: Hold) -> None:
        self.holds.add(reason)
        self.stop()

    def finish(self) -> None:
        self.hold("over")
        self._warn = self._expire = lambda: None  # lets go of its owner

    def release(self, reason: Hold) -> None:
        if reason in self.holds:
            self.holds.remove(reason)
            self._run()

    def stop(self) -> None:
        self._left, self._since = self.left, None
        self._timers.cancel((self, "warn"))
        self._timers.cancel((self, "expire"))

    def _run(self) -> None:
        if self.holds:
            return
        self._since = self._timers.clock()
        self._timers.set((self, "expire"), self._left, self._expire)
        if not self._warned and self._left > WARNING:
            self._timers.set((self, "warn"), self._left - WARNING, self._give_warning)

    def _give_warning(self) -> None:
        self._warned = True
        self._warn()
