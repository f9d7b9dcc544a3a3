"""Stopping a game's clock for a host, or for a netsplit. All of a game's pauses share one limit."""

from typing import Literal

from ..countdown import Countdown
from ..jobs import Jobs
from ..room import Room
from ..saved import Progress
from ..snapshots import Snapshots

LONGEST_PAUSE = 600  # seconds
PAUSES_IN_ALL = 1200  # seconds, for one game

type Reason = Literal["pause", "split"]


class Pauses:
    def __init__(
        self, room: Room, progress: Progress, countdown: Countdown, snapshots: Snapshots, jobs: Jobs
    ) -> None:
        self._room = room
        self._progress = progress
        self._countdown = countdown
        self._snapshots = snapshots
        self._jobs = jobs
        self._ends: dict[Reason, float] = {}  # when each is due to end by itself

    def __contains__(self, reason: Reason) -> bool:
        return reason in self._ends

    def begin(self, reason: Reason) -> bool:
        """False if the game has no time left for pauses."""
        if reason in self:
            return True
        seconds = min(LONGEST_PAUSE, PAUSES_IN_ALL - self._progress.paused_for)
        if seconds < 1:
            return False
        self._ends[reason] = self._room.services.timers.clock() + seconds
        self._progress.paused_for += seconds  # in advance, so that it is saved; `end` returns what is unused
        self._progress.paused = "pause" in self
        self._countdown.hold(reason)
        self._jobs.later(reason, seconds, lambda: self.end(reason))
        self._snapshots.try_save()
        self._room.announce("table.paused", time=self._room.duration(seconds))
        return True

    def end(self, reason: Reason) -> None:
        unused = self._ends.pop(reason) - self._room.services.timers.clock()
        self._progress.paused_for -= max(0, unused)
        self._progress.paused = "pause" in self
        self._jobs.cancel(reason)
        self._countdown.release(reason)
        self._snapshots.try_save()
        if not self._ends:
            self._room.announce("table.unpaused", time=self._room.duration(self._countdown.left))

    def after_restart(self) -> None:
        """A host's pause goes on."""
        if self._progress.paused and "pause" not in self:
            self._progress.paused = False
            self.begin("pause")
