"""How many different people a server lets the bot write to, and the bot's own account of that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

MARGIN = 0.5  # seconds added to each wait, since the server reads a line a little after it is sent
LONGEST_MEMORY = 32  # recipients; more than any server remembers
TRIAL_SLOTS = 2  # taken beyond a limit that may have been lifted; UnrealIRCd can have one to spare
TRIAL_INTERVAL = 3600.0  # seconds after a refusal before the next such trial


@dataclass(frozen=True)
class RecipientLimit:
    """Writing to someone whom the server doesn't remember takes a slot."""

    slots: int
    interval: float  # seconds in which one slot comes back
    remembered: int  # the latest recipients
    reply_places: int = 0  # the last of those, which people take by writing to the bot
    counts_channels: bool = False  # a channel is a recipient too
    waived_by_rank: bool = False  # by op or voice in a channel that the recipient is in
    may_be_lifted: bool = False  # the server eases it for some clients, and doesn't say for which
    is_guess: bool = False  # the server's refusals tell the interval

    @property
    def step(self) -> float:
        """The interval that the bot plans by."""
        return self.interval + MARGIN

    def __str__(self) -> str:
        return f"{self.slots} new recipients at once, then one in {self.interval:g} s"


class Recipients:
    """Recipients are known by their folded names."""

    def __init__(self, limits: Sequence[RecipientLimit], level: int) -> None:
        """`limits` are those that the server may apply, strictest first. A `level` past them means none."""
        self._limits = limits
        self.set_level(level)
        self._latest = [""] * LONGEST_MEMORY
        self._full_at = -math.inf
        self._refused_until = -math.inf
        self._longest_wait = 0.0  # that a refusal has named

    def set_level(self, level: int) -> None:
        self._level = level
        self.limit = self._limits[level] if level < len(self._limits) else None

    def due(self, name: str, *, spare_only: bool = False) -> float:
        """The time from which the bot may write to them. `spare_only` waits until no slot is in use."""
        limit = self.limit
        if not limit or name in self._latest[: limit.remembered]:
            return -math.inf
        if spare_only:
            return self._full_at
        next_slot = self._full_at - (limit.slots - 1) * limit.step
        if not limit.may_be_lifted:
            return next_slot
        next_trial = max(next_slot - TRIAL_SLOTS * limit.step, self._refused_until + TRIAL_INTERVAL)
        return min(next_slot, next_trial)

    def time_to_reach(self, people: int, now: float) -> float:
        """Seconds until that many new recipients have each had a slot."""
        if not (limit := self.limit):
            return 0
        return max(0, self._full_at - now) + (people - limit.slots) * limit.step

    def write_to(self, name: str, now: float) -> bool:
        """Count a line. True if the server would take it only under a looser limit."""
        limit = self.limit
        is_new = limit is not None and name not in self._latest[: limit.remembered]
        self._move(name, 0)
        if not (limit and is_new):
            return False
        self._full_at = max(self._full_at, now) + limit.step
        return self._slots_in_use(limit, now) > limit.slots + TRIAL_SLOTS - 1

    def heard_from(self, name: str) -> None:
        if (limit := self.limit) and limit.reply_places:
            first_place = limit.remembered - limit.reply_places
            if name not in self._latest[:first_place]:
                self._move(name, first_place)

    def end_trial(self, now: float) -> None:
        """Call when a line for which `write_to` was True is settled. With no refusal, the limit eases."""
        stricter = self.limit
        if stricter and now > self._refused_until + TRIAL_INTERVAL:
            in_use = self._slots_in_use(stricter, now)
            self.set_level(self._level + 1)
            self._full_at = now + in_use * (self.limit or stricter).step

    def refused(self, name: str, wait: float | None, now: float) -> None:
        """The server had no slot for them. `wait` is the time to the next one, if it said."""
        if wait and now > self._refused_until:  # the refusals that follow the first name longer waits
            self._longest_wait = interval = max(self._longest_wait, wait)
            self._limits = [replace(one, interval=interval) if one.is_guess else one for one in self._limits]
            self.set_level(self._level)
        limit = self.limit
        was_unexpected = not limit or self._slots_in_use(limit, now) <= limit.slots
        if was_unexpected and now > self._refused_until:
            self.set_level(max(0, self._level - 1))
        limit = self._limits[min(self._level, len(self._limits) - 1)]
        self._refused_until = now + (limit.interval if wait is None else wait) + MARGIN
        self._full_at = self._refused_until + (limit.slots - 1) * limit.step
        self._move(name, LONGEST_MEMORY)

    def _slots_in_use(self, limit: RecipientLimit, now: float) -> float:
        return (self._full_at - now) / limit.step

    def _move(self, name: str, place: int) -> None:
        self._latest.remove(name if name in self._latest else self._latest[-1])
        self._latest.insert(place, name)
