"""Who is who, and where."""

from collections.abc import Iterable
from weakref import WeakSet

from irc.client import is_channel

from ircmafia.net.channel import ChannelState, Member
from ircmafia.net.protocol import Dialect
from ircmafia.net.wire import User

LONGEST_MASK = "?" * 75  # stands in for the bot's own until the server shows it


class Roster:
    """It lasts for one connection."""

    def __init__(self, nick: str, dialect: Dialect, channels: Iterable[ChannelState]) -> None:
        self.me = User(nick, LONGEST_MASK)
        self._dialect = dialect
        self._channels = {self.key(channel.name): channel for channel in channels}
        self._users: dict[str, User] = {}
        self._whereabouts: dict[User, list[ChannelState]] = {}
        self._strangers = WeakSet[User]()

    @property
    def channels(self) -> list[ChannelState]:
        return list(self._channels.values())

    def key(self, name: str) -> str:
        """A nick or channel in the form by which the server's answers are matched to it."""
        # Russian networks fold Cyrillic in channel names without saying so, and answer in their own spelling.
        folded = self._dialect.fold(name)
        return folded.lower() if is_channel(name) else folded

    def add_channel(self, channel: ChannelState) -> None:
        self._channels[self.key(channel.name)] = channel

    def remove_channel(self, channel: ChannelState) -> None:
        self._channels.pop(self.key(channel.name), None)

    def channel(self, name: str) -> ChannelState | None:
        return self._channels.get(self.key(name))

    def is_me(self, nick: str) -> bool:
        return self._dialect.fold(nick) == self._dialect.fold(self.me.nick)

    def user(self, nick: str) -> User | None:
        return self._users.get(self._dialect.fold(nick))

    def channels_of(self, user: User) -> list[ChannelState]:
        return list(self._whereabouts.get(user, ()))

    def stranger(self, nick: str, mask: str, account: str | None) -> User:
        """Someone in no shared channel: they can be answered, but not followed."""
        user = User(nick, mask, account)
        self._strangers.add(user)
        return user

    def add(self, nick: str, channel: ChannelState) -> User:
        user = self._users.setdefault(self._dialect.fold(nick), User(nick, ""))
        if user not in channel.members:
            channel.members[user] = Member()
            self._whereabouts.setdefault(user, []).append(channel)
        return user

    def remove(self, user: User, channel: ChannelState) -> None:
        channel.remove(user)
        self._whereabouts[user].remove(channel)
        if not self._whereabouts[user]:
            del self._whereabouts[user], self._users[self._dialect.fold(user.nick)]

    def rename(self, user: User, nick: str) -> None:
        self._remember_name(user)
        del self._users[self._dialect.fold(user.nick)]
        user.nick = nick
        self._users[self._dialect.fold(nick)] = user

    def set_mask(self, user: User, mask: str) -> None:
        if user.mask and mask != user.mask:
            self._remember_name(user)
        user.mask = mask

    def is_reachable(self, user: User) -> bool:
        if user in self._whereabouts:
            return True
        holder = self.user(user.nick)
        return user in self._strangers and (holder is None or holder.mask == user.mask)

    def next_mode_line(self, lane: str) -> str | None:
        channel = self.channel(lane)
        return channel.next_mode_line(self._dialect.max_modes) if channel else None

    def _remember_name(self, user: User) -> None:
        for channel in self.channels_of(user):
            channel.remember_name(user)
