"""Decides which line goes next, and when. It has no socket.

Within a lane, GAME texts go in the order of saying. They are never sorted by recipient or by
content, so that the moment at which a role arrives tells nothing about any other seat.
"""

import math
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from operator import attrgetter

from ircmafia.net.addressing import Addressing
from ircmafia.net.backlog import Backlog, Target, Text
from ircmafia.net.composer import Composer, Packed
from ircmafia.net.pace import Allowance
from ircmafia.net.protocol import MAX_LINE
from ircmafia.net.receipts import Receipts, SentLine, Waiter
from ircmafia.net.roster import Roster
from ircmafia.net.text import Charset, without_styles
from ircmafia.net.wire import Priority, User

ANSWERS = (Priority.REPLY, Priority.ACK)
GAME_STREAK = 3  # game lines before a waiting answer gets one
CHATTER_SHARE = 1 / 3  # of the allowance

# In seconds:
LINGER = 1.0  # after an ACK, in which more for that target are gathered
THRIFT = 1.5  # of quiet, after which an ACK or a PING goes, however little allowance is left
HURRIED_PING_WAIT = 5.0  # after which a PING that a clock waits for goes before game lines
AWAITED_PING_WAIT = 0.1  # this and the next keep a PING off the heels of every reply
IDLE_PING_WAIT = 2.0
LONGEST_PING_WAIT = 15.0  # after which any PING goes before the priorities that aren't awaited
GAME_MEMORY = 300.0  # after a GAME text, in which spectators get only a spare recipient slot
STALE_AFTER = {Priority.SPECTATOR: 120.0, Priority.CHATTER: 20.0}


class Outbox:
    def __init__(
        self,
        roster: Roster,
        addressing: Addressing,
        allowance: Allowance,
        charset: Charset,
        clock: Callable[[], float],
    ) -> None:
        self.allowance = allowance
        self.backlog = Backlog()
        self.receipts = Receipts(self._oldest_unsent, clock)
        self.next_drain = math.inf  # nothing that the last `drain` left may go before this time
        self.held: dict[Target, float] = {}  # until when
        self.in_doubt: set[Target] = set()  # get nothing until the lines on their way are settled
        self._roster = roster
        self._addressing = addressing
        self._charset = charset
        self._composer = Composer(self.backlog, roster, addressing, charset)
        self._clock = clock
        self._numbers = count()
        self._commands = deque[bytes]()
        self._mode_work = OrderedDict[str, int]()  # channels whose modes may need a line, with numbers
        self._modes_first = False
        self._lingering: dict[Target, float] = {}  # until when
        self._streak = 0
        self._last_line_at = self._last_game_text_at = self._next_chatter_at = -math.inf

    @property
    def is_rested(self) -> bool:
        return self.allowance.due(self.allowance.pace.burst) <= self._clock()

    def has_chatter(self, channel: str) -> bool:
        texts = self.backlog.streams[Priority.CHATTER].get(channel, ())
        return not all(_is_stale(text, self._clock()) for text in texts)

    def command(self, line: str, *, first: bool = False) -> None:
        """Queue a raw line ahead of all text."""
        if (data := self._charset.encode(line)[:MAX_LINE]) not in self._commands:
            self._commands.insert(0 if first else len(self._commands), data)

    def say(self, target: Target, words: str, priority: Priority, lane: str) -> None:
        now, data = self._clock(), self._charset.encode(words)
        if isinstance(target, str) and (channel := self._roster.channel(target)) and channel.is_plain:
            data = without_styles(data)
        if priority is Priority.GAME:
            self._last_game_text_at = now
        if data := data.strip(b" "):
            self.backlog.add(Text(target, data, priority, lane, next(self._numbers), now, words[0] == "\n"))

    def review_modes(self, channel: str) -> None:
        self._mode_work.setdefault(channel, next(self._numbers))

    def wait(self, lane: str | None, callback: Callable[[], None], *, hurry: bool) -> None:
        self.receipts.add_waiter(Waiter(lane, next(self._numbers), callback, hurry))

    def drop(self, texts: Iterable[Text]) -> None:
        for text in list(texts):
            self.backlog.remove(text)
            self.receipts.review(text.lane)

    def forget(self, channel: str) -> None:
        self.receipts.forget(channel)
        self._mode_work.pop(channel, None)
        self.held.pop(channel, None)
        self.drop(text for text in self.backlog if channel in (text.lane, text.target))

    def wind_down(self) -> None:
        """With little time left, modes matter most, and then what the channels are told."""
        self._modes_first = True
        self.drop(text for text in self.backlog if not text.is_awaited)
        for lane in self.backlog.turns[Priority.GAME].values():
            for text in [text for text in lane if isinstance(text.target, User)]:
                lane.move_to_end(text)

    def drain(self) -> list[bytes]:
        """The lines that may go now."""
        now = self._clock()
        lines: list[bytes] = []
        if self._lingering:
            self._lingering = {target: until for target, until in self._lingering.items() if until > now}
        while True:
            self.next_drain, ready = self._survey(now)
            if self.next_drain > now:
                return lines
            if line := self._next_line(ready, now):
                self.allowance.spend(line, now)
                self._last_line_at = now
                lines.append(line)

    # When each thing may go.

    def _survey(self, now: float) -> tuple[float, dict[Priority, Text]]:
        """When the next line may go; and for each priority, the text that may go now."""
        soonest = self.allowance.due(1) if self._commands or self._mode_work else self._ping_due(now)
        ready = {}
        for priority, turns in self.backlog.turns.items():
            if turns:
                due, text = self._next_text(priority, now)
                soonest = min(soonest, due)
                if text:
                    ready[priority] = text
        return soonest, ready

    def _ping_due(self, now: float) -> float:
        batch = self.receipts.open
        if batch.hurried_at:
            return self._thrifty_due()
        earliest = batch.started_at + (AWAITED_PING_WAIT if batch.waiters else IDLE_PING_WAIT)
        if earliest > now:
            return earliest
        when_rested = self.allowance.due(self.allowance.pace.burst)
        at_the_latest = max(batch.started_at + LONGEST_PING_WAIT, self._spare_due())
        return min(when_rested, at_the_latest)

    def _spare_due(self, lines: int = 0) -> float:
        return self.allowance.due(self.allowance.pace.reserve + lines)

    def _thrifty_due(self) -> float:
        """With little allowance left, hold back: the game's next line may do this one's work too."""
        return max(self.allowance.due(1), min(self._spare_due(), self._last_line_at + THRIFT))

    def _priority_due(self, priority: Priority) -> float:
        match priority:
            case Priority.GAME | Priority.REPLY:
                return self.allowance.due(1)
            case Priority.ACK:
                return self._thrifty_due()
            case Priority.CHATTER:
                return max(self._spare_due(), self._next_chatter_at)
            case _:
                return self._spare_due()

    def _text_due(self, text: Text, now: float) -> float:
        """When its target may be written to."""
        if text.target in self.in_doubt:
            return math.inf
        spare_only = text.priority is Priority.SPECTATOR and now < self._last_game_text_at + GAME_MEMORY
        due = max(self.held.get(text.target, now), self._addressing.due(text.target, spare_only=spare_only))
        return max(due, self._lingering.get(text.target, now)) if text.priority is Priority.ACK else due

    def _next_text(self, priority: Priority, now: float) -> tuple[float, Text | None]:
        """The time at which a text of this priority may go; and the text, if that time has come."""
        allowed_at, soonest = max(now, self._priority_due(priority)), math.inf
        for text in self.backlog.in_turn(priority):
            due = self._text_due(text, now)
            if due <= allowed_at:
                return allowed_at, text if allowed_at <= now else None
            soonest = min(soonest, due)
        return soonest, None

    def _oldest_unsent(self, lane: str) -> float:
        text = self.backlog.awaited.first(lane)
        return min(text.number if text else math.inf, self._mode_work.get(lane, math.inf))

    # Which goes first.

    def _next_line(self, ready: dict[Priority, Text], now: float) -> bytes | None:
        """None if what was next turned out to need no line."""
        if self._commands:
            return self._commands.popleft()
        hurried_at = self.receipts.open.hurried_at.values()
        if hurried_at and min(self._spare_due(), min(hurried_at) + HURRIED_PING_WAIT) <= now:
            return self.receipts.ping()

        game = ready.get(Priority.GAME)
        channel = self._channel_for_modes(game, now)
        answers = [ready[each] for each in ANSWERS if each in ready]
        if game:  # a scarce slot goes to a role before an answer
            answers = [text for text in answers if not self._addressing.needs_slot(text.target)]
        if answers and (self._streak >= GAME_STREAK or not (game or channel)):
            self._streak = 0
            return self._text_line(min(answers, key=attrgetter("number")), now)
        if channel and (game or not hurried_at):
            return self._mode_line(channel)
        if game and (reply := self._earlier_reply(game, now)):
            return self._text_line(reply, now)
        if game:
            self._streak += 1
            return self._game_line(game, now)

        # Modes are left here only by a hurried PING, whose answer may free game text that comes before them.
        if channel or self._ping_due(now) <= now:
            return self.receipts.ping()
        return self._text_line(ready[min(ready)], now)

    def _channel_for_modes(self, game: Text | None, now: float) -> str | None:
        """Modes go before their channel's game text only if that delays none of it."""
        if not self._mode_work:
            return None
        lines_waiting = len(self.backlog.streams[Priority.GAME])
        is_free = not self.allowance.pace.mode_cost and self.allowance.due(lines_waiting + 2) <= now
        if self._modes_first or is_free or not game:
            return next(iter(self._mode_work))
        if self._streak < GAME_STREAK:
            return None
        game_lanes = self.backlog.turns[Priority.GAME]  # one channel's deal mustn't starve another's modes
        return next((channel for channel in self._mode_work if channel not in game_lanes), None)

    def _mode_line(self, channel: str) -> bytes | None:
        if line := self._roster.next_mode_line(channel):
            self._mode_work.move_to_end(channel)
            self._streak += GAME_STREAK if self.allowance.pace.mode_cost else 1  # answers get their turn
            return self._charset.encode(line)
        del self._mode_work[channel]
        self.receipts.review(channel)
        return None

    def _earlier_reply(self, game: Text, now: float) -> Text | None:
        """A channel's news waits for these, or an order's receipt would come after the morning."""
        if isinstance(game.target, User):
            return None
        for reply in self.backlog.turns[Priority.REPLY].get(game.lane, ()):
            is_ready = self._text_due(reply, now) <= now and not self._addressing.needs_slot(reply.target)
            if reply.number < game.number and is_ready:
                return reply
        return None

    def _game_line(self, text: Text, now: float) -> bytes | None:
        """Talk from before a game line would be out of date after it, so it goes first or never."""
        talk = self.backlog.streams[Priority.CHATTER].first(text.target)
        if not talk or talk.number > text.number:
            return self._text_line(text, now)
        if self._has_lines_to_spare(now) and self._next_chatter_at <= now:
            return self._text_line(talk, now)
        self.drop([talk])
        return None

    def _text_line(self, text: Text, now: float) -> bytes | None:
        self.backlog.turns[text.priority].move_to_end(text.turn)
        if isinstance(text.target, User) and not self._roster.is_reachable(text.target):
            self.drop(self.backlog.stream_of(text))
            return None
        if _is_stale(text, now):
            self.drop([text])
            return None
        line = self._composer.line(
            text,
            max_targets=self.allowance.pace.targets,
            lines_to_spare=self._has_lines_to_spare(now),
            is_ready=lambda twin: self._text_due(twin, now) <= now,
            take=lambda copy: self._mark_sent(copy, now),
        )
        if text.priority is Priority.CHATTER:
            self._next_chatter_at = now + self.allowance.pace.cost(line) / CHATTER_SHARE
        return line

    def _has_lines_to_spare(self, now: float) -> bool:
        return self._spare_due(len(self.backlog.streams[Priority.GAME])) <= now

    def _mark_sent(self, packed: Packed, now: float) -> None:
        texts = list(packed.whole)
        if cut := packed.cut:
            texts.append(replace(cut, data=packed.head, counted_under=None))
            self.backlog.shorten(cut, packed.rest)
            cut.own_line = False
            cut.part += 1
        target = texts[0].target
        key, channel = self._addressing.key(target), self._addressing.via(target)
        via = self._roster.key(channel.name) if channel else None
        is_trial = self._addressing.write_to(target, key, now)
        self.receipts.add_line(SentLine(target, key, via, texts, is_trial))
        self.drop(packed.whole)
        self.held.pop(target, None)
        if texts[0].alone:
            self.in_doubt.add(target)
        if self.allowance.pace.is_throttled and any(text.priority is Priority.ACK for text in texts):
            self._lingering.setdefault(target, now + LINGER)


def _is_stale(text: Text, now: float) -> bool:
    return now > text.said_at + STALE_AFTER.get(text.priority, math.inf)
