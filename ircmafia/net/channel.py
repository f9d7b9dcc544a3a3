"""One channel: who is in it, with what rank, and the modes that the game wants."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from ircmafia.net.wire import ChannelModes, User

OP_RANKS = frozenset("qao")
MODERATOR_RANKS = OP_RANKS | {"h"}
MAX_MODE_BYTES = 300  # of nicks, leaving room for the prefix with which the line is relayed
MAX_FORMER_NAMES = 8
MAX_EARLY_LINES = 100


@dataclass(slots=True)
class Member:
    ranks: set[str] = field(default_factory=set)
    former_names: tuple[str, ...] = ()  # as nick!user@host, so that a voice returns after a nick change
    voiced_by_others: bool | None = None  # the last word on their voice from anyone but the bot


class IncomingLine(NamedTuple):
    user: User
    channel: str | None
    text: str
    action: bool


class ModeChange(NamedTuple):
    user: User | None  # whose voice; None stands for +m
    adding: bool


class ChannelState:
    def __init__(self, name: str, key: str | None, *, is_visit: bool = False) -> None:
        self.name = name
        self.key = key
        self.is_visit = is_visit
        self.is_left = False  # the visit is over, though its last lines may be on their way
        self.join_refusal: str | None = None  # the server's words, while it keeps the bot out
        self.reset()

    def reset(self) -> None:
        self.joined = False
        self.modes_known = False
        self.entered = False  # every member's mask is known too
        self.flags: set[str] = set()  # the modes that take no argument
        self.own_ranks: set[str] = set()
        self.members: dict[User, Member] = {}  # the bot is not among them
        self.early_lines = deque[IncomingLine](maxlen=MAX_EARLY_LINES)  # kept until `entered`
        self.muted: str | None = None  # the reason that the listener was given
        self.refuses_styles = False
        self.unconfirmed: dict[User | None, bool] = {}  # changes that are sent and not yet echoed
        self._speakers: dict[User, None] | None = None
        self._restoring: tuple[ChannelModes, Callable[[], None]] | None = None

    @property
    def is_reported(self) -> bool:
        """Whether the listener hears what happens here."""
        return self.entered and not self.is_visit

    @property
    def is_silenced(self) -> bool:
        return "m" in self.flags and not self.own_ranks

    @property
    def is_plain(self) -> bool:
        return "c" in self.flags or self.refuses_styles

    @property
    def can_moderate(self) -> bool:
        return self.entered and not MODERATOR_RANKS.isdisjoint(self.own_ranks)

    @property
    def is_restoring(self) -> bool:
        return self._restoring is not None

    @property
    def modes(self) -> ChannelModes:
        if self._restoring:
            moderated, voiced = self._wanted()
        else:
            moderated = "m" in self.flags
            voiced = [user for user, member in self.members.items() if "v" in member.ranks]
        return ChannelModes(moderated, tuple(user.full_name for user in voiced))

    def set_speakers(self, speakers: Collection[User]) -> None:
        self._speakers, self._restoring = dict.fromkeys(speakers), None

    def restore(self, found: ChannelModes, then: Callable[[], None]) -> None:
        self._speakers, self._restoring = None, (found, then)

    def finish_restoring(self) -> Callable[[], None] | None:
        """If the server has confirmed all of it, leave the modes alone, and return the callback."""
        if not (self._restoring and self.entered) or self.unconfirmed or self._changes():
            return None
        (_, then), self._restoring = self._restoring, None
        return then

    def remove(self, user: User) -> None:
        del self.members[user]
        self.unconfirmed.pop(user, None)

    def remember_name(self, user: User) -> None:
        """Call before their nick or mask changes."""
        member = self.members[user]
        member.former_names = (*member.former_names, user.full_name)[-MAX_FORMER_NAMES:]

    def confirm(self, change: ModeChange) -> None:
        if self.unconfirmed.get(change.user) == change.adding:
            del self.unconfirmed[change.user]

    def next_mode_line(self, max_modes: int) -> str | None:
        """The next step toward the wanted modes, which then counts as taken."""
        if not self.can_moderate or (self._speakers is None and not self._restoring):
            return None
        letters, nicks, sign = "", "", ""
        for user, adding in self._changes()[:max_modes]:  # InspIRCd counts the m too
            nick = f" {user.nick}" if user else ""
            if nicks and len((nicks + nick).encode()) > MAX_MODE_BYTES:
                break
            self.unconfirmed[user] = adding
            if sign != (new_sign := "+" if adding else "-"):
                sign = new_sign
                letters += sign
            letters += "v" if user else "m"
            nicks += nick
        return f"MODE {self.name} {letters}{nicks}" if letters else None

    def _wanted(self) -> tuple[bool, list[User]]:
        """Whether the channel should be moderated, and who should have a voice."""
        if not self._restoring:
            return True, [user for user in self._speakers or () if user in self.members]
        found, _ = self._restoring
        names, voiced = set(found.voiced), []
        for user, member in self.members.items():
            had_voice = not names.isdisjoint((user.full_name, *member.former_names))
            if had_voice if member.voiced_by_others is None else member.voiced_by_others:
                voiced.append(user)
        return found.moderated, voiced

    def _changes(self) -> list[ModeChange]:
        """What is left to send. Those who may speak come first, so that slow modes silence none of them."""
        moderated, speakers = self._wanted()
        voiced = [
            user for user, member in self.members.items() if self.unconfirmed.get(user, "v" in member.ranks)
        ]
        has_voice, needs_voice = set(voiced), set(speakers)
        give = [ModeChange(user, True) for user in speakers if user not in has_voice]
        take = [ModeChange(user, False) for user in voiced if user not in needs_voice]
        if self.unconfirmed.get(None, "m" in self.flags) == moderated:
            return give + take
        switch = ModeChange(None, moderated)
        return [*give, switch, *take] if moderated else [switch, *give, *take]
