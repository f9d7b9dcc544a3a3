"""What a registration and a game have in common: people on seats, a clock, and surviving an outage."""

import logging
import random
from abc import ABC, abstractmethod
from collections.abc import Callable

from ..net.wire import Priority, User
from ..store.connection import StoreError
from .countdown import Countdown
from .deadline import Deadline
from .jobs import Jobs
from .room import Room
from .saved import Participant, Progress
from .seating import Seating
from .snapshots import Snapshots

log = logging.getLogger(__name__)


class Session(ABC):
    def __init__(self, room: Room, progress: Progress, clear_table: Callable[[], None]) -> None:
        self.room = room
        self.services = services = room.services
        self.progress = progress
        self.clear_table = clear_table  # deletes what is saved of this session, and ends it
        self.seating = Seating(progress.participants, services.visitors, services.wire.fold)
        self.jobs = Jobs(services.timers, self._store_failed, self._abandon)
        self.countdown = Countdown(services.timers, self.warn, self._time_is_up, self.clock_resumed)
        self.deadline = Deadline(room, self.seating, self.countdown, self.jobs)
        self.snapshots = Snapshots(room, progress, self.countdown)

    @abstractmethod
    def warn(self) -> None:
        """Time is nearly up."""

    @abstractmethod
    def expire(self) -> None:
        """Time is up."""

    @abstractmethod
    def stop(self) -> None:
        """End now, with nothing settled."""

    @abstractmethod
    def carry_on(self, *, too_old: bool) -> None:
        """The bot is back in the channel, and has found whom it could."""

    @abstractmethod
    def lose(self, participant: Participant, *, netsplit: bool) -> None:
        """Someone has left the channel, and their seat is vacant."""

    @abstractmethod
    def unseat(self, participant: Participant) -> None:
        """Take someone out for good."""

    def welcome_back(self, participant: Participant, user: User) -> None:
        self.seating.bind(participant, user)

    def clock_resumed(self) -> None:  # noqa: B027 (a registration has nothing to do)
        """Nothing holds the clock any longer."""

    def suspend(self, silence: float = 0) -> None:
        """The bot is out of the channel, or about to be, and hasn't heard the server for so long."""
        self.deadline.link_lost(silence)
        self.progress.stalled_at = self.progress.stalled_at or self.services.wall_clock()
        self.snapshots.try_save()

    def resume(self, unseated: list[User]) -> None:
        """The bot is in the channel again, among these users."""
        now = self.services.wall_clock()
        absence = now - (self.progress.stalled_at or now)
        self.progress.stalled_at = None
        for participant, user in self.seating.returning(unseated):
            self.seating.bind(participant, user)
        self.unmute()
        self.carry_on(too_old=absence > self.services.loaded.config.resume_within)
        self.deadline.link_back()

    def mute(self, reason: str) -> None:
        """The bot can't speak in the channel."""
        self.countdown.hold("muted")
        self.jobs.later("muted", self.services.loaded.config.resume_within, self.stop)
        self.snapshots.try_save()
        log.warning("%s: the bot can't speak (%s), so the game is paused", self.room.name, reason)
        users = [*self.seating.users.values()]
        random.shuffle(users)
        for user in users:
            text = self.room.translator_for(user)("table.muted", channel=self.room.name, reason=reason)
            self.services.wire.say(user, text, Priority.GAME, "")

    def unmute(self) -> None:
        self.jobs.cancel("muted")
        self.countdown.release("muted")

    def finish(self) -> None:
        """The table has moved on."""
        self.snapshots.is_closed = True
        self.countdown.finish()
        self.jobs.finish()

    def _time_is_up(self) -> None:
        self.deadline.end_turn(self.expire)

    def _store_failed(self, error: StoreError) -> None:
        self.deadline.store_failed(error)

    def _abandon(self) -> None:
        """After a fault of the bot's own, nothing that the session holds can be trusted."""
        if "over" not in self.countdown.holds:
            self.countdown.finish()
            self.jobs.cancel_all()
            self.jobs.retry_until_saved("clear", self.clear_table)
            self.room.announce("table.broken")
