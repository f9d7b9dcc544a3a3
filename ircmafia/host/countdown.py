"""The clock of a registration or a turn. It runs only while nothing holds it."""

from collections.abc import Callable
from typing import Literal

from ..net.timers import Timers

type Hold = Literal[
    "delivery",  # the turn's lines haven't all arrived
    "link",  # the bot is out of the channel
    "muted",  # it can't speak there
    "store",  # the database takes no writes
    "pause",  # a host has paused the game
    "split",  # a netsplit has taken most of the players
    "over",
]
WARNING = 20  # seconds before the end
SHORTEST_WARNED = 45  # a shorter turn gets no warning


class Countdown:
    def __init__(
        self,
        timers: Timers,
        warn: Callable[[], None],
        expire: Callable[[], None],
        resumed: Callable[[], None],
    ) -> None:
        self.holds: set[Hold] = set()
        self._timers = timers
        self._warn = warn
        self._expire = expire
        self._resumed = resumed
        self._length = 0.0
        self._cuts: dict[str, float] = {}  # earlier ends, by their reason
        self._spent = 0.0  # before the present run
        self._running_since: float | None = None
        self._needs_warning = False

    @property
    def left(self) -> float:
        return max(0, self._end - self._elapsed)

    @property
    def uncut(self) -> float:
        """The time that would be left without any cut."""
        return max(0, self._length - self._elapsed)

    @property
    def _end(self) -> float:
        return min([self._length, *self._cuts.values()])

    @property
    def _elapsed(self) -> float:
        if self._running_since is None:
            return self._spent
        return self._spent + (self._timers.clock() - self._running_since)

    def set(self, seconds: float) -> None:
        self._length, self._spent, self._running_since = seconds, 0, None
        self._cuts.clear()
        self._needs_warning = seconds >= SHORTEST_WARNED
        self._update()

    def cut(self, reason: str, seconds: float) -> bool:
        """Leave at most so many seconds. Returns whether that shortened the turn."""
        if reason in self._cuts:
            return False
        shortens = seconds < self.left
        self._cuts[reason] = self._elapsed + seconds
        self._update()
        return shortens

    def undo_cut(self, reason: str) -> bool:
        """Returns whether that gave time back."""
        end = self._cuts.pop(reason, None)
        if end is None:
            return False
        self._update()
        return end < self._end

    def rewind(self, seconds: float) -> None:
        """Give back time that ran while players couldn't use it."""
        self._spent, self._running_since = max(0, self._elapsed - seconds), None
        self._update()

    def extend_to(self, seconds: float) -> None:
        """Leave at least so many seconds."""
        end = self._elapsed + seconds
        self._length = max(self._length, end)
        self._cuts = {reason: max(cut, end) for reason, cut in self._cuts.items()}
        self._update()

    def hold(self, reason: Hold) -> None:
        self.holds.add(reason)
        self._update()

    def release(self, reason: Hold) -> None:
        if reason in self.holds:
            self.holds.remove(reason)
            self._update()
            if not self.holds:
                self._resumed()

    def finish(self) -> None:
        self.hold("over")
        self._warn = self._expire = self._resumed = lambda: None  # so that a finished game is freed at once

    def _update(self) -> None:
        self._spent, self._running_since = self._elapsed, None
        self._timers.cancel((self, "warn"))
        self._timers.cancel((self, "expire"))
        if self.holds:
            return
        left = self.left
        self._running_since = self._timers.clock()
        self._timers.set((self, "expire"), left, self._run_out)
        if self._needs_warning and left > WARNING:
            self._timers.set((self, "warn"), left - WARNING, self._give_warning)

    def _run_out(self) -> None:
        # Exactly the end, or rounding might leave a sliver of time.
        self._spent, self._running_since = self._end, self._timers.clock()
        self._expire()

    def _give_warning(self) -> None:
        self._needs_warning = False
        self._warn()
