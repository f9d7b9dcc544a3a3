"""How fast a server lets the bot talk."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ircmafia.net.protocol import Dialect
from ircmafia.net.settings import Flood, Rate


@dataclass(frozen=True)
class Pace:
    """A plain short line costs 1."""

    burst: float
    rate: float  # per second
    targets: int = 1  # recipients for the price of one, none of whom sees the others
    costs: Mapping[bytes, float] = field(default_factory=dict)  # of the dearer commands
    byte_cost: float = 0

    def __str__(self) -> str:
        if self.rate == math.inf:
            return "no flood limit"
        return f"{self.burst:g} lines at once, then {self.rate:g} a second"

    def slower(self) -> "Pace":
        return replace(self, burst=max(2, min(self.burst, 10) / 2), rate=max(0.2, min(self.rate, 2) * 0.7))


UNTHROTTLED = Pace(math.inf, math.inf)
CAUTIOUS = Pace(4, 0.5)
_BY_NETWORK = {"libera.chat": CAUTIOUS, "ircnet": replace(CAUTIOUS, byte_cost=1 / 200)}
_BY_SOFTWARE = {
    # It takes 10 at once and one more on each whole second; an eleventh waits there for that tick.
    "inspircd": Pace(11, 1, targets=20, costs={b"JOIN": 2, b"NICK": 5}),
    "ngircd": Pace(3, 3, costs={b"MODE": 3, b"WHO": 3, b"NICK": 6}, byte_cost=1 / 2000),
    "solanum": Pace(5, 2, targets=4, costs={b"WHO": 2}),
    "unrealircd": Pace(9, 1, targets=4, costs={b"JOIN": 2, b"MODE": 2, b"NICK": 4}, byte_cost=1 / 90),
    "ergo": Pace(5, 2, targets=4),
    "miniircd": UNTHROTTLED,
    "2.1": _BY_NETWORK["ircnet"],  # IRCnet's ircd gives only its version
    "rusnet": _BY_NETWORK["ircnet"],
}


def choose_pace(flood: Flood, dialect: Dialect, times_flooded: int) -> Pace:
    software = dialect.software.lower()
    pace = next((pace for name, pace in _BY_SOFTWARE.items() if software.startswith(name)), CAUTIOUS)
    pace = _BY_NETWORK.get(dialect.network.lower(), pace)
    if flood == "none":
        pace = UNTHROTTLED
    elif isinstance(flood, Rate):
        pace = Pace(flood.burst, flood.rate, pace.targets)
    for _ in range(times_flooded):
        pace = pace.slower()
    return replace(pace, targets=min(pace.targets, dialect.max_targets))


class Allowance:
    """The bot's own account of what the server would take now."""

    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self.throttled = pace.rate != math.inf
        self.reserve = max(1, pace.burst * 0.6)  # kept for the game: luxuries need more than this
        self._full_at = -math.inf

    def due(self, lines: float) -> float:
        """The time from which so many lines may go."""
        if not self.throttled:
            return -math.inf
        if lines > self.pace.burst:
            return math.inf
        return self._full_at - (self.pace.burst - lines) / self.pace.rate

    def spend(self, line: bytes, now: float) -> None:
        if self.throttled:
            cost = self.pace.costs.get(line.partition(b" ")[0], 1) + len(line) * self.pace.byte_cost
            self._full_at = max(self._full_at, now) + cost / self.pace.rate
