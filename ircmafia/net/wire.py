"""What the host and the network know of each other."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from msgspec import Struct


@dataclass(eq=False, slots=True, weakref_slot=True)
class User:
    """One person's presence: the same object through nick and host changes, a new one after a quit."""

    nick: str
    mask: str  # user@host
    services_account: str | None = None
    away: bool = False

    @property
    def host(self) -> str:
        return self.mask.partition("@")[2]

    @property
    def full_name(self) -> str:
        return f"{self.nick}!{self.mask}"


class Priority(IntEnum):
    """The first three are awaited by `when_delivered`. The rest use spare allowance, and may be dropped."""

    GAME = 0  # roles, prompts, reports; never dropped
    REPLY = 1  # a short answer to a player's move or question
    ACK = 2  # "ann joins", "bob votes": may linger a moment to share a line
    HELP = 3  # a long answer to a player
    SPECTATOR = 4  # any answer to someone with no seat; leaves recipient slots for the players
    CHATTER = 5  # computer players' talk: at most a third of the allowance, and dropped after 20 s


class Bounce(Struct, frozen=True):
    """Why the server won't pass on a private message."""

    own_setting: bool  # the user's +g or +R; otherwise a limit or filter of the server's
    words: str  # the server's


class ChannelModes(Struct, frozen=True):
    """The modes that a game changes."""

    moderated: bool = False
    voiced: tuple[str, ...] = ()  # each as nick!user@host


class Wire(Protocol):
    """The network, as the host uses it. A lane is a channel's name, or "" for no game's business."""

    @property
    def nick(self) -> str: ...

    def fold(self, name: str) -> str:
        """A nick or channel in the form by which this server compares them."""

    def members(self, channel: str) -> Collection[User]: ...

    def is_op(self, channel: str, user: User) -> bool: ...

    def say(self, target: User | str, text: str, priority: Priority, lane: str) -> None:
        """Queue text for a user (under the nick they have when it is sent) or a channel."""

    def has_chatter(self, channel: str) -> bool:
        """Whether a CHATTER text for the channel is still waiting, and may yet be sent."""

    def set_speakers(self, channel: str, speakers: Collection[User]) -> None:
        """Moderate the channel and voice just these, whenever the bot is opped."""

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        """Call back once the lane's present GAME, REPLY and ACK lines have all arrived or bounced.

        Never, if the bot drops out of the channel first. Without `hurry`, no line is spent on finding
        out until there is one to spare.
        """

    @property
    def silence(self) -> float:
        """Seconds since the server was last heard. It still holds during `exited`."""

    def when_alive(self, callback: Callable[[], None]) -> None:
        """Call back once a PING sent after this call is answered. Never, if the link drops first."""

    def modes(self, channel: str) -> ChannelModes:
        """The channel's modes now or, during `restore_modes`, what they are about to be."""

    def restore_modes(self, channel: str, found: ChannelModes, then: Callable[[], None]) -> None:
        """Put the modes back, as soon as the bot is opped, and call `then` once the server confirms it.

        Voices that other people have given or taken since are kept. `then` is never called if the bot
        drops out of the channel first, or if `set_speakers` or `restore_modes` is called again.
        """

    def visit(self, channel: str) -> None:
        """Join a channel that isn't in the config. The listener hears only `entered` and `exited` of it."""

    def leave(self, channel: str) -> None:
        """End a visit, once the lane's lines are delivered. The listener hears no more of the channel."""

    def deal_time(self, channel: str, players: int) -> float:
        """The expected seconds until that many people have their roles, under the server's limits."""


class Listener(Protocol):
    """The host, as the network uses it. Channels are named as the config spells them."""

    def heard(self, user: User, channel: str | None, text: str, *, action: bool) -> None:
        """`action` is true for a /me line. Lines that a channel replays from its history aren't heard."""

    def entered(self, channel: str) -> None:
        """The bot is in the channel and knows every member's mask."""

    def exited(self, channel: str) -> None:
        """The bot was kicked, or the link is down. The lane's queued lines are forgotten."""

    def muted(self, channel: str, reason: str | None) -> None:
        """The bot can't speak in the channel, and keeps its lines for later. None means that it can again.

        The reason is "+m" for a moderated channel, and otherwise the server's own words.
        """

    def delayed(self, channel: str, seconds: float, *, writing_first_helps: bool) -> None:
        """The limit on recipients will hold up the lane's private GAME lines for about so long.

        It is repeated every few seconds. On some servers, whoever writes to the bot gets their line at once.
        """

    def joined(self, user: User, channel: str) -> None: ...

    def left(self, user: User, channel: str, *, netsplit: bool) -> None: ...

    def changed(self, user: User) -> None:
        """Their nick, mask or services account is new."""

    def bounced(self, user: User, bounce: Bounce) -> None:
        """A private line to them is refused for good. This comes before `when_delivered` calls back."""
