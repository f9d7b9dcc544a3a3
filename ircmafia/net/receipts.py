"""Proof of delivery: a server answers a PING only after the lines that came before it."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ircmafia.net.backlog import Backlog


class Request(NamedTuple):
    lane: str
    number: int  # covers the lane's texts below this
    callback: Callable[[], None]
    hurry: bool


class Receipts:
    def __init__(self, backlog: Backlog) -> None:
        self.wanted: list[Request] = []  # their texts have gone, and a PING is to follow
        self.urgent = False
        self.last_ping = -math.inf
        self._backlog = backlog
        self._waiting: dict[str, deque[Request]] = {}  # for their texts to go
        self._asked: dict[str, list[Request]] = {}  # by the PING's token
        self._pings = 0

    def add(self, request: Request) -> None:
        self._waiting.setdefault(request.lane, deque()).append(request)
        self.review(request.lane)

    def review(self, lane: str) -> None:
        """Call when some of the lane's texts have left the backlog."""
        waiting = self._waiting.get(lane)
        while waiting and self._is_sent(waiting[0]):
            self.urgent |= waiting[0].hurry
            self.wanted.append(waiting.popleft())
            if not waiting:
                del self._waiting[lane]

    def ping(self, now: float) -> bytes:
        self._pings += 1
        self._asked[f"r{self._pings}"] = self.wanted
        self.wanted, self.urgent, self.last_ping = [], False, now
        return b"PING :r%d" % self._pings

    def answered(self, token: str) -> list[Callable[[], None]]:
        requests = self._asked.pop(token, [])
        for request in reversed(requests):
            if not self._is_sent(request):  # refused, and queued again
                self._waiting.setdefault(request.lane, deque()).appendleft(request)
        return [request.callback for request in requests if self._is_sent(request)]

    def forget(self, lane: str) -> None:
        self._waiting.pop(lane, None)
        for requests in (self.wanted, *self._asked.values()):
            requests[:] = [request for request in requests if request.lane != lane]
        self.urgent = any(request.hurry for request in self.wanted)

    def _is_sent(self, request: Request) -> bool:
        oldest = self._backlog.owed.first(request.lane)
        return oldest is None or oldest.number > request.number
