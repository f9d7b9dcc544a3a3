"""The real bot with no network and a virtual clock, for scenarios and tests."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ..game.moves import Refusal
from ..host.bot import Bot
from ..host.loaded_config import LoadedConfig
from ..host.services import Services
from ..net.timers import Timers
from ..net.wire import ChannelModes, Priority, User
from ..store.database import MEMORY, Store

EPOCH = 1_750_000_000  # where the virtual wall clock starts


class TranscriptLine(NamedTuple):
    sender: str
    target: str
    text: str


class FakeNetwork:
    """A `Wire` that delivers at once, into a transcript."""

    nick = "Mafiozi"

    def __init__(self, loaded: LoadedConfig, store: Store | None = None) -> None:
        self.now = 0.0
        self.silence = 0.0
        self.transcript: list[TranscriptLine] = []
        self.channels: dict[str, list[User]] = {channel.name: [] for channel in loaded.config.channels}
        self.channel_modes = dict.fromkeys(self.channels, ChannelModes())
        self.ops: set[User] = set()
        self.unanswered: list[Callable[[], None]] = []  # what waits for the server's next word
        self.store = store or Store(MEMORY)
        self.start(loaded)

    def start(self, loaded: LoadedConfig) -> None:
        """Bring up a new bot on the same store, as after a crash."""
        self.unanswered.clear()
        self.services = Services(
            loaded,
            self.store,
            self,
            Timers(lambda: self.now),
            defer=lambda work, done: done(work),
            read_config=lambda: loaded,
            wall_clock=lambda: EPOCH + self.now,
        )
        self.bot = Bot(self.services)
        self.bot.restore()
        for channel in loaded.config.channels:
            self.bot.entered(channel.name)
        self.deliver()

    def join(self, user: User, channel: str) -> User:
        self.channels[channel].append(user)
        self.bot.joined(user, channel)
        self.deliver()
        return user

    def type(self, user: User, channel: str | None, text: str, *, action: bool = False) -> Refusal | None:
        self.transcript.append(TranscriptLine(user.nick, channel or self.nick, text))
        self.bot.dispatcher.last_refusal = None
        self.bot.heard(user, channel, text, action=action)
        self.deliver()
        self.wait(0)  # the line may have left a turn with no time
        return self.bot.dispatcher.last_refusal

    def wait(self, seconds: float) -> None:
        end, timers = self.now + seconds, self.services.timers
        while timers.due <= end:
            self.now = max(self.now, timers.due)
            timers.run(self.now)
            self.deliver()
        self.now = end

    def deliver(self) -> None:
        while self.unanswered:
            self.unanswered.pop(0)()

    # The bot's side: see `Wire`.

    def fold(self, name: str) -> str:
        return name.lower()

    def members(self, channel: str) -> Collection[User]:
        return self.channels[channel]

    def is_op(self, channel: str, user: User) -> bool:
        return user in self.ops

    def say(self, target: User | str, text: str, priority: Priority, lane: str) -> None:
        name = target.nick if isinstance(target, User) else target
        self.transcript.append(TranscriptLine(self.nick, name, text.strip()))

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        self.unanswered.append(callback)

    def when_alive(self, callback: Callable[[], None]) -> None:
        self.unanswered.append(callback)

    def modes(self, channel: str) -> ChannelModes:
        return self.channel_modes[channel]

    def set_speakers(self, channel: str, speakers: Collection[User]) -> None:
        voiced = tuple(f"{user.nick}!{user.mask}" for user in speakers)
        self.channel_modes[channel] = ChannelModes(moderated=True, voiced=voiced)

    def restore_modes(self, channel: str, found: ChannelModes, then: Callable[[], None]) -> None:
        def confirmed() -> None:
            if self.channel_modes[channel] is found:
                then()

        self.channel_modes[channel] = found
        self.unanswered.append(confirmed)

    def visit(self, channel: str) -> None:
        self.unanswered.append(lambda: self.bot.entered(channel))

    def leave(self, channel: str) -> None:
        del self.channels[channel]

    def has_chatter(self, channel: str) -> bool:
        return False

    def deal_time(self, channel: str, players: int) -> float:
        return 0
