"""When a deadline counts against a player.

Only if their prompt was delivered, the link was alive up to the deadline, and the store could take their
order. Trouble that touches everyone stops the clock, and trouble that touches one player excuses them.
"""

import logging
from collections.abc import Callable, Hashable

from ..store.connection import StoreError
from .countdown import Countdown
from .jobs import Jobs, Work
from .room import Room
from .saved import Participant
from .seating import Seating

log = logging.getLogger(__name__)
LEAST_AFTER_TROUBLE = 10  # seconds in which to send again what was lost or refused
QUIET_FAILURES = 2  # refused writes of which the table isn't told: an operator's command may hold the lock
REMINDER_EVERY = 60  # refused writes


class Deadline:
    def __init__(self, room: Room, seating: Seating, countdown: Countdown, jobs: Jobs) -> None:
        self.excused: set[Participant] = set()  # for this turn
        self._room = room
        self._seating = seating
        self._countdown = countdown
        self._jobs = jobs
        self._store_failures = 0
        self._table_knows_of_store = False

    def begin_turn(self, seconds: float) -> None:
        """The clock waits for `lines_delivered`."""
        self.excused = set(self._seating.vacant)
        self._store_failures = 0
        self._countdown.hold("delivery")
        self._countdown.set(seconds)

    def lines_delivered(self) -> None:
        self._countdown.release("delivery")

    def excuse(self, participant: Participant) -> None:
        """They missed a line, were out of the channel, or had a command refused by the store."""
        self.excused.add(participant)

    def end_turn(self, work: Work) -> None:
        self.enforce("expire", work, lambda: not self._countdown.left and not self._countdown.holds)

    def enforce(self, key: Hashable, work: Work, is_still_due: Callable[[], bool]) -> None:
        """Do the work once the server answers a PING, since whatever players sent in time comes first."""

        def if_still_due() -> None:
            if is_still_due():
                work()

        self._room.services.wire.when_alive(lambda: self._jobs.retry_until_saved(key, if_still_due))

    def link_lost(self, silence: float) -> None:
        """The link may have been dead for all the time that the server was silent."""
        if not self._countdown.holds:
            self._countdown.rewind(silence)
        self._countdown.hold("link")
        self.excused.update(self._seating.people)

    def link_back(self) -> None:
        self._leave_time_to_act()
        self._countdown.release("link")

    def store_failed(self, error: StoreError) -> None:
        self._countdown.hold("store")
        self._store_failures += 1
        if self._store_failures % REMINDER_EVERY == QUIET_FAILURES + 1:
            log.error("%s: the clock stands: %s", self._room.name, error)
            self._room.announce("table.store_trouble", problem=self._room.services.describe(error))
            self._table_knows_of_store = True

    def store_works(self) -> None:
        if "store" not in self._countdown.holds:
            return
        self._leave_time_to_act()
        self._countdown.release("store")
        if self._table_knows_of_store:
            self._table_knows_of_store = False
            self._room.announce("table.store_back", time=self._room.duration(self._countdown.left))

    def _leave_time_to_act(self) -> None:
        self._countdown.extend_to(LEAST_AFTER_TROUBLE)
