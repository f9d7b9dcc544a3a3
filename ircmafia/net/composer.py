"""Makes one line out of waiting texts: as many of them as fit, for as many people as can share it."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from ircmafia.net.addressing import Addressing
from ircmafia.net.backlog import Backlog, Text, name_of
from ircmafia.net.protocol import MAX_LINE
from ircmafia.net.roster import Roster
from ircmafia.net.text import Charset
from ircmafia.net.wire import User

SHORT_NICK = 12  # bytes; shorter nicks count as this, so that a text is cut alike for them and can be shared
MAX_TWINS = 100  # texts looked at for sharing one line
LEAST_ROOM = 100  # bytes for text, however long the names are


class Packed(NamedTuple):
    """The start of one target's stream."""

    data: bytes
    whole: list[Text]
    cut: Text | None = None  # the text that ends the line, if only its head fits
    head: bytes = b""
    rest: bytes = b""

    @property
    def texts(self) -> list[Text]:
        return [*self.whole, self.cut] if self.cut else self.whole


class Composer:
    def __init__(self, backlog: Backlog, roster: Roster, addressing: Addressing, charset: Charset) -> None:
        self._backlog = backlog
        self._roster = roster
        self._addressing = addressing
        self._charset = charset

    def line(
        self,
        text: Text,
        *,
        max_targets: int,
        lines_to_spare: bool,
        is_ready: Callable[[Text], bool],
        take: Callable[[Packed], None],
    ) -> bytes:
        """The next line of the text's stream.

        `take` is called for each recipient before `is_ready` is asked about the next, since each
        may use up the last recipient slot.
        """
        command, names, via = b"PRIVMSG", self._name(text), self._addressing.via(text.target)
        via_name = self._charset.encode(via.name) if via else b""
        packed = self._pack(text, self._room(text, names, via_name), lines_to_spare)
        twins = self._twins(text, packed) if max_targets > 1 else []
        if via:
            command, names = b"CPRIVMSG", names + b" " + via_name
        take(packed)

        served = {text.target}
        for twin in twins:
            if len(served) == max_targets:
                break
            name = self._name(twin)
            more_names = names + b"," + name
            fits = len(b"PRIVMSG %b :%b" % (more_names, packed.data)) <= MAX_LINE
            if fits and twin.target not in served and is_ready(twin):
                theirs = self._pack(twin, self._room(twin, name), lines_to_spare)
                if theirs.data == packed.data:
                    take(theirs)
                    served.add(twin.target)
                    names = more_names
        return b"%b %b :%b" % (command, names, packed.data)

    def _twins(self, text: Text, packed: Packed) -> list[Text]:
        """Other people's texts that may make the same line."""
        # An answer can bring its asker's role forward. Others' roles mustn't come along with it.
        if text not in packed.texts or not self._can_share(text):
            return []
        alike = islice(self._backlog.alike[packed.texts[0].data], MAX_TWINS)
        return [twin for twin in alike if twin is not text and self._can_share(twin)]

    def _can_share(self, text: Text) -> bool:
        user = text.target
        return isinstance(user, User) and self._roster.is_reachable(user) and not self._addressing.via(user)

    def _pack(self, first: Text, room: int, lines_to_spare: bool) -> Packed:
        data = b""
        whole: list[Text] = []
        for text in self._backlog.stream_of(first):
            if whole and (text.alone or whole[0].alone or (text.own_line and lines_to_spare)):
                break
            start = data + b" " if whole else b""
            left = room - len(start)
            if len(text.data) > left:
                if len(text.data) <= room or left < room // 4:
                    break  # it reads better whole, on the next line
                head, rest = self._charset.cut(text.data, left)
                if rest:
                    return Packed(start + head, whole, text, head, rest)
                return Packed(start + head, [*whole, text])
            data = start + text.data
            whole.append(text)
        return Packed(data, whole)

    def _room(self, text: Text, name: bytes, via: bytes = b"") -> int:
        """The line must fit both as it is sent and as it is relayed, with the bot's name in front."""
        name_size = max(len(name), SHORT_NICK) if isinstance(text.target, User) else len(name)
        extra_size = max(len(self._charset.encode(self._roster.me.full_name)), len(via))
        return max(LEAST_ROOM, MAX_LINE - len(": PRIVMSG  :") - extra_size - name_size)

    def _name(self, text: Text) -> bytes:
        return self._charset.encode(name_of(text.target))
