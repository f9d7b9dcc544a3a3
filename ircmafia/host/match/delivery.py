"""How much of a game's log the server has confirmed. The rest is said again after an outage."""

from collections.abc import Callable

from ..jobs import Jobs
from ..room import Room
from ..snapshots import Snapshots
from .saved_game import SavedGame

SAVE_AFTER = 1  # seconds, by when the next command's commit has most likely carried the mark


class Delivery:
    def __init__(self, room: Room, saved: SavedGame, snapshots: Snapshots, jobs: Jobs) -> None:
        self._room = room
        self._saved = saved
        self._snapshots = snapshots
        self._jobs = jobs
        self._is_asking = False

    def when_delivered(self, then: Callable[[], object]) -> None:
        """Find out at once, since the game is waiting for it."""
        told = len(self._saved.log)

        def delivered() -> None:
            self._mark(told)
            self._jobs.retry_until_saved("delivered", then)

        self._room.services.wire.when_delivered(self._room.name, delivered, hurry=True)

    def confirm_at_leisure(self) -> None:
        """Find out when there is a line to spare."""
        told = len(self._saved.log)

        def delivered() -> None:
            self._is_asking = False
            self._mark(told)
            if told < len(self._saved.log):
                self.confirm_at_leisure()

        if not self._is_asking:
            self._is_asking = True
            self._room.services.wire.when_delivered(self._room.name, delivered, hurry=False)

    def committed(self) -> None:
        """The mark was saved with a move."""
        self._jobs.cancel("mark")

    def reconnected(self) -> None:
        """What was asked before the outage is never answered."""
        self._is_asking = False

    def _mark(self, told: int) -> None:
        progress = self._saved.progress
        progress.delivered = max(progress.delivered, told)
        self._jobs.later("mark", SAVE_AFTER, self._snapshots.try_save)
