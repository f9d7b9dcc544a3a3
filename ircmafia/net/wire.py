"""What the host and the network know of each other."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol


@dataclass(eq=False, slots=True, weakref_slot=True)
class User:
    """One person's presence: the same object through nick changes, a new one after a quit."""

    nick: str
    mask: str  # user@host
    services_account: str | None = None

    @property
    def host(self) -> str:
        return self.mask.partition("@")[2]


class Priority(IntEnum):
    GAME = 0  # roles, prompts, reports; never dropped
    REPLY = 1  # a short answer to one command
    ACK = 2  # "ann joins", "bob votes": may linger a moment to share a line
    HELP = 3  # long answers and small talk; dropped first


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

    def set_speakers(self, channel: str, speakers: Collection[User] | None) -> None:
        """Moderate the channel and voice just these, whenever the bot is opped. None opens it again."""

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        """Call back once the server has taken all but HELP of what the lane holds now.

        Never, if the bot drops out of the channel first. Without `hurry`, no line is spent on finding
        out until there is one to spare.
        """


class Listener(Protocol):
    """The host, as the network uses it. Channels are named as the config spells them."""

    def heard(self, user: User, channel: str | None, text: str) -> None: ...

    def entered(self, channel: str) -> None:
        """The bot is in the channel and knows every member's mask."""

    def exited(self, channel: str) -> None:
        """The bot was kicked, or the link is down. The lane's queued lines are forgotten."""

    def muted(self, channel: str, is_muted: bool) -> None:
        """The channel is moderated, the bot has no voice and ChanServ didn't help; or that is over."""

    def joined(self, user: User, channel: str) -> None: ...

    def left(self, user: User, channel: str, *, netsplit: bool) -> None: ...

    def changed(self, user: User) -> None:
        """Their nick, mask or services account is new."""

    def bounced(self, user: User) -> None:
        """The server refuses to pass them private messages (+g, +R, or retries ran out)."""
