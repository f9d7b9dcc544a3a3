"""How fast a server lets the bot talk, and the bot's own account of that."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

RESERVE = 0.6  # the part of the burst that is kept for the game's own lines
LONG_STRETCH = 7.0  # seconds in which the allowance is never full


@dataclass(frozen=True)
class Pace:
    """A short line takes 1 / `rate` seconds of allowance. The costs are further seconds."""

    burst: float  # short lines that may go at once
    rate: float  # short lines a second after that
    targets: int = 1  # recipients that one line may have; none of them sees the others
    command_costs: Mapping[bytes, float] = field(default_factory=dict)
    length_cost: float = 0  # for each whole `length_step` bytes
    length_step: int = 100
    target_cost: float = 0  # for each recipient after the first
    mode_cost: float = 0  # for each change in a MODE line
    bytes_per_second: float = math.inf  # for a server that drops a client whose unread lines pile up
    stretch_cost: float = 0  # once in a long stretch, in which the two accounts may have drifted apart
    starts_spent: bool = False  # the lines that log in count too

    def __str__(self) -> str:
        if not self.is_throttled:
            return "no flood limit"
        then = f"{self.rate:.2g} a second" if self.rate > 0.9 else f"one in {1 / self.rate:.2g} s"
        return f"{int(self.burst)} lines at once, then {then}"

    @cached_property
    def is_throttled(self) -> bool:
        return self.rate != math.inf

    @cached_property
    def reserve(self) -> float:
        """Lines that can wait go only while this many are left."""
        return max(1, self.burst * RESERVE)

    def cost(self, line: bytes) -> float:
        """The seconds of allowance that the line takes."""
        command, _, rest = line.partition(b" ")
        targets, _, rest = rest.partition(b" ")
        seconds = 1 / self.rate + self.command_costs.get(command, 0)
        seconds += len(line) // self.length_step * self.length_cost
        if command == b"PRIVMSG":
            seconds += targets.count(b",") * self.target_cost
        elif command == b"MODE":
            letters = rest.partition(b" ")[0].translate(None, b"+-")
            seconds += len(letters) * self.mode_cost
        return seconds

    def slower(self) -> "Pace":
        return replace(self, burst=max(2, min(self.burst, 10) / 2), rate=max(0.2, min(self.rate, 2) * 0.7))


UNTHROTTLED = Pace(math.inf, math.inf)


class Allowance:
    """What the server would take now without making the bot wait."""

    def __init__(self, pace: Pace, now: float) -> None:
        self.pace = pace
        self._full_at = now + pace.burst / pace.rate if pace.starts_spent else -math.inf
        self._read_by = -math.inf
        self._stretch_cost_due = math.inf

    def due(self, lines: float) -> float:
        """The time from which that many short lines may go."""
        if not self.pace.is_throttled:
            return -math.inf
        if lines > self.pace.burst:
            return math.inf
        return max(self._read_by, self._full_at - (self.pace.burst - lines) / self.pace.rate)

    def spend(self, line: bytes, now: float) -> None:
        if not self.pace.is_throttled:
            return
        if self._full_at <= now:
            self._full_at, self._stretch_cost_due = now, now + LONG_STRETCH
        elif self._stretch_cost_due <= now:
            self._full_at += self.pace.stretch_cost
            self._stretch_cost_due = math.inf
        self._full_at += self.pace.cost(line)
        self._read_by = now + len(line) / self.pace.bytes_per_second
