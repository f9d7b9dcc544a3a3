"""The real bot with no network and a virtual clock, for scenarios and tests."""

from collections.abc import Callable, Collection
from typing import Any

from ..game.moves import Refusal
from ..net.timers import Timers
from ..net.wire import Priority, User
from ..store.database import MEMORY, Store
from .bot import Bot
from .house import House
from .request import Request

EPOCH = 1_750_000_000  # where the virtual wall clock starts


class _WatchedBot(Bot):
    refusal: Refusal | None = None

    def refuse(self, request: Request, refusal: Refusal) -> None:
        self.refusal = refusal
        super().refuse(request, refusal)


class Stage:
    """A `Wire` that delivers at once, into a transcript."""

    nick = "Mafiozi"

    def __init__(self, house: House, store: Store | None = None) -> None:
        self.now = 0.0
        self.transcript: list[tuple[str, str, str]] = []  # from, to, text
        self.channels: dict[str, list[User]] = {channel.name: [] for channel in house.config.channels}
        self.ops: set[User] = set()
        self.speakers: dict[str, Collection[User] | None] = {}
        self.receipts: list[Callable[[], None]] = []
        self.store = store or Store(MEMORY)
        self.start(house)

    def start(self, house: House) -> None:
        """Bring up a new bot on the same store, as after a crash."""
        self.receipts.clear()
        self.bot = _WatchedBot(house, self.store, self, Timers(lambda: self.now), self._defer)
        self.bot.wall_clock = lambda: EPOCH + self.now
        self.bot.restore()
        for channel in self.channels:
            self.bot.entered(channel)
        self.deliver()

    def join(self, user: User, channel: str) -> User:
        self.channels[channel].append(user)
        self.bot.joined(user, channel)
        self.deliver()
        return user

    def type(self, user: User, channel: str | None, text: str) -> Refusal | None:
        self.transcript.append((user.nick, channel or self.nick, text))
        self.bot.refusal = None
        self.bot.heard(user, channel, text)
        self.deliver()
        return self.bot.refusal

    def wait(self, seconds: float) -> None:
        end = self.now + seconds
        while self.bot.timers.due <= end:
            self.now = max(self.now, self.bot.timers.due)
            self.bot.timers.run(self.now)
            self.deliver()
        self.now = end

    def deliver(self) -> None:
        while self.receipts:
            self.receipts.pop(0)()

    def _defer(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        done(work)

    def fold(self, name: str) -> str:
        return name.lower()

    def members(self, channel: str) -> Collection[User]:
        return self.channels[channel]

    def is_op(self, channel: str, user: User) -> bool:
        return user in self.ops

    def say(self, target: User | str, text: str, priority: Priority, lane: str) -> None:
        self.transcript.append((self.nick, target.nick if isinstance(target, User) else target, text.strip()))

    def set_speakers(self, channel: str, speakers: Collection[User] | None) -> None:
        self.speakers[channel] = speakers

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        self.receipts.append(callback)
