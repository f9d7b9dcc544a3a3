"""One channel: who is in it, with what rank, and the modes that the game wants."""

from collections import deque
from collections.abc import Collection

from ircmafia.net.wire import User

OP_RANKS = frozenset("qao")
MODERATOR_RANKS = OP_RANKS | {"h"}
MAX_MODE_BYTES = 300  # of nicks, leaving room for the prefix with which the line is relayed


class Channel:
    def __init__(self, name: str, key: str | None) -> None:
        self.name = name
        self.key = key
        self._speakers: dict[User, None] | None = None
        self._in_charge = False  # of the modes: from `want` until the channel is open again
        self.reset()

    def reset(self) -> None:
        self.joined = False
        self.entered = False
        self.moderated = False
        self.silenced = False
        self.reported_muted = False
        self.own_ranks: set[str] = set()
        self.members: dict[User, set[str]] = {}  # with their ranks; the bot is not among them
        self.early_lines: deque[tuple[User, str | None, str]] = deque(maxlen=100)  # until `entered`
        self.unconfirmed: dict[User | None, bool] = {}  # voices sent and not yet echoed; None is +m
        self._managed: set[User] = set()

    def want(self, speakers: Collection[User] | None) -> None:
        self._speakers = None if speakers is None else dict.fromkeys(speakers)
        self._in_charge = True

    def remove(self, user: User) -> None:
        del self.members[user]
        self.unconfirmed.pop(user, None)
        self._managed.discard(user)

    def confirm(self, subject: User | None, state: bool) -> None:
        if self.unconfirmed.get(subject) == state:
            del self.unconfirmed[subject]

    def next_mode_line(self, max_modes: int) -> str | None:
        """The next step toward the wanted modes, which then counts as taken."""
        if not (self._in_charge and self.entered and self.own_ranks & MODERATOR_RANKS):
            return None
        voiced = {user for user, ranks in self.members.items() if self.unconfirmed.get(user, "v" in ranks)}
        moderated = self.unconfirmed.get(None, self.moderated)
        locking, speakers = self._speakers is not None, self._speakers or {}
        if locking or moderated:
            self._managed |= voiced
        changes = [(user, False) for user in self.members if user in voiced and user not in speakers]
        changes = [change for change in changes if change[0] in self._managed]
        changes += [(user, True) for user in speakers if user in self.members and user not in voiced]

        letters, nicks, sign = "", "", ""
        if moderated != locking:
            self.unconfirmed[None] = locking
            sign = "+" if locking else "-"
            letters = sign + "m"
        for user, voice in changes[: max_modes - bool(letters)]:  # InspIRCd counts the m too
            if nicks and len(f"{nicks} {user.nick}".encode()) > MAX_MODE_BYTES:
                break
            self.unconfirmed[user] = voice
            self._managed.add(user)
            if sign != ("+" if voice else "-"):
                sign = "+" if voice else "-"
                letters += sign
            letters += "v"
            nicks += f" {user.nick}"
        if not (locking or letters or self.unconfirmed):
            self._in_charge = False
            self._managed.clear()
        return f"MODE {self.name} {letters}{nicks}" if letters else None

    @property
    def is_opening(self) -> bool:
        return self._in_charge and self._speakers is None
