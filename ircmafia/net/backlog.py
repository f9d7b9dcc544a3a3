"""Texts that are waiting to be sent."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from ircmafia.net.wire import Priority, User

type Target = User | str

# GAME has no limit. REPLY and ACK count together, and so does each priority below them.
MAX_ANSWERS, MAX_ANSWER_BYTES_PER_TARGET = 2000, 4000
MAX_EXTRAS, MAX_EXTRA_BYTES_PER_TARGET = 300, 8000


@dataclass(eq=False, slots=True)
class Text:
    target: Target
    data: bytes
    priority: Priority
    lane: str
    number: int  # rises in the order of saying
    said_at: float
    own_line: bool = False  # starts a new line, if there is one to spare
    part: int = 0  # rises along a text that is cut into lines
    refusals: int = 0
    alone: bool = False  # sent with nothing else on its way to the target, to see if it is refused
    counted_under: str | None = None  # the target's name, while the text counts toward the limits
    is_awaited: bool = field(init=False)  # by `when_delivered`
    stream: Priority = field(init=False)  # a target gets the texts of one stream in order

    def __post_init__(self) -> None:
        self.is_awaited = self.priority <= Priority.ACK
        self.stream = Priority.GAME if self.is_awaited else self.priority

    @property
    def turn(self) -> str:
        """Games take turns with each other, and so do the people who ask for long answers."""
        return self.lane if self.is_awaited else self.counted_under or ""


def name_of(target: Target) -> str:
    return target.nick if isinstance(target, User) else target


class TextGroups[K: Hashable](OrderedDict[K, OrderedDict[Text, None]]):
    """Texts in order, by key. A key lasts as long as it has any."""

    def add(self, key: K, text: Text) -> None:
        if key not in self:
            self[key] = OrderedDict()
        self[key][text] = None

    def discard(self, key: K, text: Text) -> None:
        if (group := self.get(key)) is not None:
            group.pop(text, None)
            if not group:
                del self[key]

    def first(self, key: K) -> Text | None:
        return next(iter(self.get(key, ())), None)

    def sort(self, key: K) -> None:
        if key in self:
            self[key] = OrderedDict.fromkeys(sorted(self[key], key=lambda text: (text.number, text.part)))


class Backlog:
    """The same texts under several indexes, so that the outbox's questions take no scan."""

    def __init__(self) -> None:
        self.turns = {priority: TextGroups[str]() for priority in Priority}
        self.streams = {priority: TextGroups[Target]() for priority in Priority}
        self.awaited = TextGroups[str]()  # by lane
        self.alike = TextGroups[bytes]()  # private texts, by content
        self._texts = dict.fromkeys(Priority, 0)  # by stream
        self._bytes: dict[tuple[Priority, str], int] = {}  # by stream and target

    def __iter__(self) -> Iterator[Text]:
        return (text for priority in Priority for text in self.in_turn(priority))

    def __contains__(self, text: Text) -> bool:
        return text in self.streams[text.stream].get(text.target, ())

    def in_turn(self, priority: Priority) -> Iterator[Text]:
        return chain.from_iterable(self.turns[priority].values())

    def stream_of(self, text: Text) -> Iterable[Text]:
        """All that the text's target is to get in the text's stream."""
        return self.streams[text.stream][text.target]

    def add(self, text: Text) -> None:
        """A text that is past the limits is dropped."""
        if text.priority is not Priority.GAME:
            name = name_of(text.target)  # not the User, since a stranger is a new one each time
            max_texts = MAX_ANSWERS if text.is_awaited else MAX_EXTRAS
            max_bytes = MAX_ANSWER_BYTES_PER_TARGET if text.is_awaited else MAX_EXTRA_BYTES_PER_TARGET
            waiting_bytes = self._bytes.get((text.stream, name), 0)
            if self._texts[text.stream] >= max_texts or waiting_bytes >= max_bytes:
                return
            text.counted_under = name
            self._texts[text.stream] += 1
            self._bytes[text.stream, name] = waiting_bytes + len(text.data)
        self._index(text)

    def put_back(self, text: Text) -> None:
        """Return a text that was sent to its old place in the order."""
        self._index(text)
        self.turns[text.priority].sort(text.turn)
        self.streams[text.stream].sort(text.target)
        self.awaited.sort(text.lane)

    def remove(self, text: Text) -> None:
        self.turns[text.priority].discard(text.turn, text)
        self.streams[text.stream].discard(text.target, text)
        self.awaited.discard(text.lane, text)
        self.alike.discard(text.data, text)
        if text.counted_under is not None:
            self._texts[text.stream] -= 1
            self._refund(text, len(text.data))
            text.counted_under = None

    def shorten(self, text: Text, data: bytes) -> None:
        """Give a waiting text new content, in the same place."""
        self._refund(text, len(text.data) - len(data))
        self.alike.discard(text.data, text)
        text.data = data
        if isinstance(text.target, User):
            self.alike.add(data, text)

    def _index(self, text: Text) -> None:
        self.turns[text.priority].add(text.turn, text)
        self.streams[text.stream].add(text.target, text)
        if text.is_awaited:
            self.awaited.add(text.lane, text)
        if isinstance(text.target, User):
            self.alike.add(text.data, text)

    def _refund(self, text: Text, size: int) -> None:
        if text.counted_under is not None:
            key = text.stream, text.counted_under
            if (left := self._bytes.pop(key, 0) - size) > 0:
                self._bytes[key] = left
