"""What a registration and a game have in common: people on seats, a clock, and surviving an outage."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..net.wire import User
from ..store.database import StoreError
from .countdown import Countdown
from .saved import Progress, Sitter, encode

if TYPE_CHECKING:
    from .table import Table

log = logging.getLogger(__name__)
RETRY = 5  # seconds, after the database refuses what a timer did


class Sitting(ABC):
    def __init__(self, table: Table, progress: Progress) -> None:
        self.table = table
        self.bot = table.bot
        self.progress = progress
        self.users: dict[Sitter, User] = {}
        self.countdown = Countdown(self.bot.timers, self.warn, lambda: self.insist("expire", self.expire))
        self._timers: set[object] = set()
        self._stuck = False

    @abstractmethod
    def warn(self) -> None: ...

    @abstractmethod
    def expire(self) -> None: ...

    @abstractmethod
    def carry_on(self, *, too_old: bool) -> None:
        """The bot is back in the channel, and has found whom it could."""

    @abstractmethod
    def lose(self, sitter: Sitter, *, netsplit: bool) -> None: ...

    @abstractmethod
    def unseat(self, place: int) -> None: ...

    def number(self, sitter: Sitter) -> int:
        return self.sitters.index(sitter) + 1

    @property
    def sitters(self) -> list[Sitter]:
        return self.progress.sitters

    def sitter_of(self, user: User) -> Sitter | None:
        return next((sitter for sitter, holder in self.users.items() if holder is user), None)

    def vacant(self) -> list[Sitter]:
        return [sitter for sitter in self.sitters if not sitter.is_computer and sitter not in self.users]

    def bind(self, sitter: Sitter, user: User) -> None:
        self.users[sitter] = user
        sitter.nick, sitter.mask, sitter.split = user.nick, user.mask, False
        visitor = self.bot.visitor(user)
        sitter.language = visitor.language = visitor.language or sitter.language

    def find_seat(self, user: User) -> Sitter | None:
        """The seat that this user may take back: by account, or else by user@host. A nick proves nothing."""
        if self.bot.seat_of(user):
            return None
        account = self.bot.desk.account_id(user)
        if account and (own := next((sitter for sitter in self.sitters if sitter.account == account), None)):
            return own
        seats = [seat for seat in self.vacant() if seat.mask == user.mask and not (account and seat.account)]
        fold = self.bot.wire.fold
        seats = [seat for seat in seats if fold(seat.nick) == fold(user.nick)] or seats
        return seats[0] if len(seats) == 1 else None

    def welcome_back(self, user: User) -> None:
        if sitter := self.find_seat(user):
            self.bind(sitter, user)

    def stall(self) -> None:
        """The bot is out of the channel, or about to be."""
        self.countdown.hold("link")
        self.progress.stalled_at = self.progress.stalled_at or self.bot.wall_clock()
        self.note()

    def resume(self) -> None:
        away = self.bot.wall_clock() - (self.progress.stalled_at or self.bot.wall_clock())
        self.progress.stalled_at = None
        self.users.clear()
        members = self.bot.wire.members(self.table.name)
        namesakes = {(sitter.nick, sitter.mask) for sitter in self.sitters}
        # Those who are just as they were go first; the others must be alone on their user@host.
        for user in sorted(members, key=lambda user: (user.nick, user.mask) not in namesakes):
            rivals = [u for u in members if u.mask == user.mask and u is not user and not self.sitter_of(u)]
            if ((user.nick, user.mask) in namesakes or not rivals) and (sitter := self.find_seat(user)):
                self.bind(sitter, user)
        self.countdown.release("muted")
        self.carry_on(too_old=away > self.bot.house.config.resume_within)
        self.countdown.release("link")

    def snapshot(self, left: float | None = None) -> bytes:
        """With `left`, for a turn whose clock hasn't started."""
        progress = self.progress
        progress.saved_at, progress.ticking = self.bot.wall_clock(), left is None and not self.countdown.holds
        progress.left = self.countdown.left if left is None else left
        return encode(progress)

    def save(self) -> None:
        if self.table.sitting is self:
            self.bot.store.running.save(self.table.name, self.snapshot())

    def note(self) -> None:
        """Save what nobody was promised: if that fails now, it goes with the next save."""
        try:
            self.save()
        except StoreError as error:
            log.warning("%s", error)

    def later(self, key: object, delay: float, callback: Callable[[], object]) -> None:
        self._timers.add(key)
        self.bot.timers.set((self, key), delay, callback)

    def is_set(self, key: object) -> bool:
        return (self, key) in self.bot.timers

    def cancel(self, key: object) -> None:
        self.bot.timers.cancel((self, key))

    def insist(self, key: object, action: Callable[[], object]) -> None:
        """Do what no player is waiting to be refused, until the database takes it."""
        try:
            action()
            self._stuck = False
        except StoreError as error:
            log.error("%s", error)
            if not self._stuck:
                self.table.announce("table.store_trouble", problem=self.bot.describe(error))
            self._stuck = True
            self.later(key, RETRY, lambda: self.insist(key, action))

    def stop_timers(self) -> None:
        self.countdown.finish()
        for key in self._timers:
            self.cancel(key)
