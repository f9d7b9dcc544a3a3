"""Unsent texts, indexed so that no question about them takes a scan."""

from collections import Counter, OrderedDict, deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from ircmafia.net.wire import Priority, User

type Target = User | str

# The first figure is for REPLY and ACK together, the second for HELP. GAME has no limit.
MAX_TEXTS = (2000, 300)
MAX_BYTES_PER_TARGET = (4000, 8000)


@dataclass(eq=False, slots=True)
class Text:
    target: Target | None  # None stands for the lane's mode changes
    data: bytes
    priority: Priority
    lane: str
    number: int  # rises in the order of saying
    own_line: bool = False
    refusals: int = 0
    charged_to: tuple[str, bool] | None = None


class Groups[K: Hashable](OrderedDict[K, OrderedDict[Text, None]]):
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


class Backlog:
    def __init__(self) -> None:
        self.turns = [Groups[str]() for _ in range(4)]  # by lane, without those that are held
        self.owed = Groups[str]()  # by lane, all but HELP
        self.alike = Groups[bytes]()  # private texts, by content
        self.held: set[Target] = set()
        self._queues: dict[tuple[Target, bool], deque[Text]] = {}  # HELP apart: it may be overtaken
        self._texts = [0, 0]
        self._bytes = Counter[tuple[str, bool]]()

    def __len__(self) -> int:
        """The fewest lines that all of it could take, if none is shared."""
        return len(self._queues)

    def __iter__(self) -> Iterator[Text]:
        return (text for queue in self._queues.values() for text in queue)

    def queue(self, target: Target) -> Iterable[Text]:
        """What the target is to get next."""
        return self._queues.get((target, False)) or self._queues.get((target, True)) or ()

    def admit(self, text: Text, name: str) -> bool:
        """Count a text against the limits. By name, since a stranger is a new User each time."""
        is_help = text.priority is Priority.HELP
        if self._texts[is_help] >= MAX_TEXTS[is_help]:
            return False
        if self._bytes[name, is_help] >= MAX_BYTES_PER_TARGET[is_help]:
            return False
        text.charged_to = name, is_help
        self._texts[is_help] += 1
        self._bytes[text.charged_to] += len(text.data)
        return True

    def add(self, text: Text, *, in_turn: bool = True, in_front: bool = False) -> None:
        is_help = text.priority is Priority.HELP
        if text.target is not None:
            queue = self._queues.setdefault((text.target, is_help), deque())
            queue.insert(0 if in_front else len(queue), text)
        if not is_help:
            self.owed.add(text.lane, text)
            self.owed[text.lane].move_to_end(text, last=not in_front)
        if isinstance(text.target, User):
            self.alike.add(text.data, text)
        if in_turn and text.target not in self.held:
            self.turns[text.priority].add(text.lane, text)

    def remove(self, text: Text) -> None:
        if text.target is not None:
            key = text.target, text.priority is Priority.HELP
            self._queues[key].remove(text)
            if not self._queues[key]:
                del self._queues[key]
        self.turns[text.priority].discard(text.lane, text)
        self.owed.discard(text.lane, text)
        self.alike.discard(text.data, text)
        if text.charged_to:
            self._texts[text.charged_to[1]] -= 1
            self._refund(text.charged_to, len(text.data))

    def shorten(self, text: Text, rest: bytes) -> None:
        if text.charged_to:
            self._refund(text.charged_to, len(text.data) - len(rest))
        self.alike.discard(text.data, text)
        text.data, text.own_line = rest, False
        if isinstance(text.target, User):
            self.alike.add(rest, text)

    def hold(self, target: Target) -> None:
        self.held.add(target)
        for text in self._all_for(target):
            self.turns[text.priority].discard(text.lane, text)

    def release(self, target: Target) -> None:
        self.held.discard(target)
        for text in self._all_for(target):
            self.turns[text.priority].add(text.lane, text)

    def _all_for(self, target: Target) -> list[Text]:
        return [*self._queues.get((target, False), ()), *self._queues.get((target, True), ())]

    def _refund(self, key: tuple[str, bool], size: int) -> None:
        self._bytes[key] -= size
        if self._bytes[key] <= 0:
            del self._bytes[key]
