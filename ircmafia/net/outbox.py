"""Decides which line goes next, and fits as much into it as it can. It has no socket and no clock."""

import math
from collections import OrderedDict, deque
from collections.abc import Callable
from itertools import count, islice
from typing import NamedTuple, Protocol

from ircmafia.net.backlog import Backlog, Target, Text
from ircmafia.net.pace import CAUTIOUS, Allowance
from ircmafia.net.protocol import MAX_LINE
from ircmafia.net.receipts import Receipts, Request
from ircmafia.net.text import Charset
from ircmafia.net.wire import Priority, User

GAME_STREAK = 3  # game lines before a waiting answer gets one
LINGER = 1.0  # seconds after an ACK in which more for that target are gathered
THRIFT = 1.5  # seconds of quiet after which an ACK or a PING goes, however little allowance is left
LONGEST_UNCONFIRMED = 15.0  # seconds after which a PING that a clock waits for goes before game lines
IDLE_PING_GAP = 0.1  # seconds; unthrottled, this keeps a PING off the heels of every reply
REFUSAL_WINDOW = 10.0  # seconds; a refusal doesn't say which line it means
MAX_REFUSALS = 5


class World(Protocol):
    """What the outbox looks up at the last moment."""

    def is_reachable(self, user: User) -> bool: ...

    def own_prefix(self) -> str: ...

    def next_mode_line(self, lane: str) -> str | None: ...


class Packed(NamedTuple):
    data: bytes
    texts: list[Text]
    rest: bytes  # of the last text


class Sent(NamedTuple):
    time: float
    nick: str
    text: Text


class Outbox:
    def __init__(self, charset: Charset, world: World) -> None:
        self.allowance = Allowance(CAUTIOUS)
        self.backlog = Backlog()
        self.receipts = Receipts(self.backlog)
        self._charset = charset
        self._world = world
        self._numbers = count()
        self._commands: deque[bytes] = deque()
        self._modes: dict[str, Text] = {}
        self._lingering: OrderedDict[Target, float] = OrderedDict()
        self._recent: deque[Sent] = deque(maxlen=100)  # private lines, in case of refusal
        self._streak = 0
        self._last_line_at = -math.inf

    def command(self, line: str) -> None:
        """Queue a raw line ahead of all text."""
        if (data := self._charset.encode(line)) not in self._commands:
            self._commands.append(data)

    def say(self, target: Target, words: str, priority: Priority, lane: str) -> None:
        data = self._charset.encode(words).strip(b" ")
        text = Text(target, data, priority, lane, next(self._numbers), words.startswith("\n"))
        if data and (priority is Priority.GAME or self.backlog.admit(text, _name(target))):
            self.backlog.add(text, in_turn=priority is not Priority.ACK or target not in self._lingering)

    def review_modes(self, lane: str) -> None:
        if lane not in self._modes:
            self._modes[lane] = Text(None, b"", Priority.GAME, lane, next(self._numbers))
            self.backlog.add(self._modes[lane])

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        self.receipts.add(Request(lane, next(self._numbers), callback, hurry))

    def forget(self, channel: str) -> None:
        self.receipts.forget(channel)
        if channel in self._modes:
            self.backlog.remove(self._modes.pop(channel))
        self._remove([text for text in self.backlog if channel in (text.lane, text.target)])
        self.backlog.release(channel)

    def take_back(self, user: User, now: float) -> bool:
        """Queue the user's latest lines again, on hold. False if they were refused too often."""
        refused = [
            each for each in self._recent if each.text.target is user and each.time > now - REFUSAL_WINDOW
        ]
        for each in refused:
            self._recent.remove(each)
        if any(text.refusals >= MAX_REFUSALS for *_, text in refused):
            return False
        self.backlog.hold(user)
        for *_, text in reversed(refused):
            text.refusals += 1
            self.backlog.add(text, in_front=True)
        return True

    def readdress(self, nick: str, now: float) -> None:
        """The server knows no such nick: send again to whoever has just changed from it."""
        for user in {each.text.target for each in self._recent if each.nick == nick}:
            if isinstance(user, User) and user.nick != nick and self.take_back(user, now):
                self.backlog.release(user)

    def drain(self, now: float) -> list[bytes]:
        """The lines that may go now."""
        while self._lingering and next(iter(self._lingering.values())) <= now:
            target, _ = self._lingering.popitem(last=False)
            if target not in self.backlog.held:
                self.backlog.release(target)
        lines = []
        while self._next_line_at() <= now:
            if line := self._next_line(now):
                self.allowance.spend(line, now)
                self._last_line_at = now
                lines.append(line)
        return lines

    def due(self) -> float:
        """When `drain` may next have something."""
        return min(self._next_line_at(), next(iter(self._lingering.values()), math.inf))

    def _next_line_at(self) -> float:
        game, replies, acks, helps = self.backlog.turns
        if game or replies or self._commands:
            return self.allowance.due(1)
        if acks or self.receipts.urgent:
            # With little allowance left, these hold back in case the game's next lines make them free.
            thrifty = min(self.allowance.due(self.allowance.reserve), self._last_line_at + THRIFT)
            return max(self.allowance.due(1), thrifty)
        if helps:
            return self.allowance.due(self.allowance.reserve)
        if self.receipts.wanted:
            return max(self.allowance.due(self.allowance.pace.burst), self.receipts.last_ping + IDLE_PING_GAP)
        return math.inf

    def _next_line(self, now: float) -> bytes | None:
        """None if what was next turned out to need no line."""
        if self._commands:
            return self._commands.popleft()
        game, replies, acks, helps = self.backlog.turns
        can_spare = self.allowance.due(self.allowance.reserve) <= now
        overdue = self.receipts.urgent and (can_spare or now - self.receipts.last_ping > LONGEST_UNCONFIRMED)
        if overdue or (self.receipts.wanted and not (game or replies or acks)):
            return self.receipts.ping(now)
        answers = [next(iter(next(iter(lanes.values())))) for lanes in (replies, acks) if lanes]
        if answers and (not game or self._streak >= GAME_STREAK):
            text = min(answers, key=lambda answer: answer.number)
        else:
            text = next(iter(next(iter((game or helps).values()))))
        self.backlog.turns[text.priority].move_to_end(text.lane)
        line = self._mode_line(text.lane) if text.target is None else self._text_line(text.target, now)
        if line:
            self._streak = self._streak + 1 if text.priority is Priority.GAME else 0
        return line

    def _mode_line(self, lane: str) -> bytes | None:
        if line := self._world.next_mode_line(lane):
            return self._charset.encode(line)
        self._remove([self._modes.pop(lane)])
        return None

    def _text_line(self, target: Target, now: float) -> bytes | None:
        if isinstance(target, User) and not self._world.is_reachable(target):
            self._remove(list(self.backlog.queue(target)))
            return None
        lines_to_spare = self.allowance.due(self.allowance.reserve + len(self.backlog)) <= now
        packed = self._pack(target, lines_to_spare)
        if (lane := self._awaited_modes(packed)) is not None:
            return self._mode_line(lane)
        names = self._charset.encode(_name(target))
        shares = {target: packed}
        if self.allowance.pace.targets > 1:
            for twin in islice(self.backlog.alike.get(packed.texts[0].data, ()), 100):
                if len(shares) == self.allowance.pace.targets or not isinstance(target, User):
                    break
                user = twin.target
                if not isinstance(user, User) or user in shares or user in self.backlog.held:
                    continue
                theirs = self._pack(user, lines_to_spare)
                more_names = names + b"," + self._charset.encode(user.nick)
                if (
                    theirs.data == packed.data
                    and len(b"PRIVMSG  :" + more_names + packed.data) <= MAX_LINE
                    and self._awaited_modes(theirs) is None
                    and self._world.is_reachable(user)
                ):
                    names, shares[user] = more_names, theirs
        for recipient, share in shares.items():
            self._mark_sent(recipient, share, now)
        return b"PRIVMSG %b :%b" % (names, packed.data)

    def _pack(self, target: Target, lines_to_spare: bool) -> Packed:
        # Short nicks count alike, so that a long text is cut alike for them and can be shared.
        name_size = max(len(self._charset.encode(_name(target))), 12 if isinstance(target, User) else 0)
        prefix_size = len(self._charset.encode(self._world.own_prefix()))
        room = max(100, MAX_LINE - len(": PRIVMSG  :") - prefix_size - name_size)
        data, texts = b"", list[Text]()
        for text in self.backlog.queue(target):
            if texts and text.own_line and lines_to_spare:
                break
            start = data + b" " if texts else b""
            left = room - len(start)
            if len(text.data) > left:
                if len(text.data) <= room or left < room // 4:
                    break  # better whole, on the next line
                head, rest = self._charset.cut(text.data, left)
                return Packed(start + head, [*texts, text], rest)
            data = start + text.data
            texts.append(text)
        return Packed(data, texts, b"")

    def _awaited_modes(self, packed: Packed) -> str | None:
        lanes = (text.lane for text in packed.texts if text.priority is Priority.GAME)
        return next((lane for lane in lanes if lane in self._modes), None) if self._modes else None

    def _mark_sent(self, target: Target, packed: Packed, now: float) -> None:
        if packed.rest:
            self.backlog.shorten(packed.texts[-1], packed.rest)
        self._remove(packed.texts[:-1] if packed.rest else packed.texts)
        if self.allowance.throttled and any(text.priority is Priority.ACK for text in packed.texts):
            self._lingering.setdefault(target, now + LINGER)
        if isinstance(target, User):
            main = min(packed.texts, key=lambda text: text.priority)
            copy = Text(target, packed.data, main.priority, main.lane, main.number, refusals=main.refusals)
            self._recent.append(Sent(now, target.nick, copy))

    def _remove(self, texts: list[Text]) -> None:
        for text in texts:
            self.backlog.remove(text)
            self.receipts.review(text.lane)


def _name(target: Target) -> str:
    return target.nick if isinstance(target, User) else target
