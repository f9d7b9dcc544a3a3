"""Lines that are sent and not yet confirmed, and the callers who wait for them.

A server answers a PING only after the lines that came before it, and refuses a line before it
answers a later PING. So the lines between two PINGs are settled together, as one batch.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ircmafia.net.backlog import Target, Text
from ircmafia.net.refusals import ServerRefusal


class SentLine(NamedTuple):
    """One recipient's copy of a line."""

    target: Target
    name: str  # as it was addressed, folded
    via: str | None  # the channel that a CPRIVMSG named, folded
    texts: list[Text]
    is_trial: bool  # of whether the recipient limit is looser than the bot thinks


class Waiter(NamedTuple):
    lane: str | None  # None waits for no text, only for an answer to a PING
    number: int  # waits for the lane's texts below this
    callback: Callable[[], None]
    hurry: bool


@dataclass(slots=True)
class Batch:
    token: str = ""  # of the PING that ends it
    lines: list[SentLine] = field(default_factory=list)
    refusals: list[ServerRefusal] = field(default_factory=list)
    waiters: list[Waiter] = field(default_factory=list)
    started_at: float = math.inf
    hurried_at: dict[str | None, float] = field(default_factory=dict)  # by the lane that is waiting, if any


class Receipts:
    def __init__(self, oldest_unsent: Callable[[str], float], clock: Callable[[], float]) -> None:
        """`oldest_unsent` gives the lowest number among what a lane has yet to send."""
        self.open = Batch()  # the next PING ends it
        self._pinged = deque[Batch]()
        self._waiting: dict[str, list[Waiter]] = {}  # for their texts to be sent
        self._oldest_unsent = oldest_unsent
        self._clock = clock
        self._pings = 0

    @property
    def oldest(self) -> Batch:
        """The batch that the server is working on, which any refusal is about."""
        return self._pinged[0] if self._pinged else self.open

    def unconfirmed(self) -> Iterator[SentLine]:
        return (line for batch in (*self._pinged, self.open) for line in batch.lines)

    def add_line(self, line: SentLine) -> None:
        self.open.lines.append(line)
        self._ask_for_ping(hurry=line.is_trial or line.texts[0].alone)

    def add_waiter(self, waiter: Waiter) -> None:
        if waiter.lane is not None and self._oldest_unsent(waiter.lane) < waiter.number:
            self._waiting.setdefault(waiter.lane, []).append(waiter)
            if waiter.hurry:  # the game has moved on, so a PING for its last turn would only delay this one
                self.open.hurried_at.pop(waiter.lane, None)
        else:
            self.open.waiters.append(waiter)
            self._ask_for_ping(waiter.lane, hurry=waiter.hurry)

    def add_refusal(self, refusal: ServerRefusal) -> None:
        self.oldest.refusals.append(refusal)
        if self.open.lines:
            self._ask_for_ping(hurry=True)

    def review(self, lane: str) -> None:
        """Call when something of the lane's has been sent or dropped."""
        for waiter in self._waiting.pop(lane, ()):
            self.add_waiter(waiter)

    def ping(self) -> bytes:
        self._pings += 1
        self.open.token = f"r{self._pings}"
        self._pinged.append(self.open)
        self.open = Batch()
        return b"PING :r%d" % self._pings

    def answered(self, token: str) -> list[Batch]:
        """Take out the batches that a PONG settles."""
        tokens = [batch.token for batch in self._pinged]
        count = tokens.index(token) + 1 if token in tokens else 0
        return [self._pinged.popleft() for _ in range(count)]

    def is_satisfied(self, waiter: Waiter) -> bool:
        """False if a text that they wait for was refused, and is waiting or on its way again."""
        if waiter.lane is None:
            return True
        resent = (text for line in self.unconfirmed() for text in line.texts if text.is_awaited)
        if any(text.lane == waiter.lane and text.number < waiter.number for text in resent):
            return False
        return self._oldest_unsent(waiter.lane) > waiter.number

    def forget(self, channel: str) -> None:
        self._waiting.pop(channel, None)
        for batch in (*self._pinged, self.open):
            batch.waiters = [waiter for waiter in batch.waiters if waiter.lane != channel]
            for line in batch.lines:
                line.texts[:] = [text for text in line.texts if channel not in (text.lane, text.target)]

    def _ask_for_ping(self, lane: str | None = None, *, hurry: bool) -> None:
        now = self._clock()
        self.open.started_at = min(self.open.started_at, now)
        if hurry:
            self.open.hurried_at.setdefault(lane, now)
