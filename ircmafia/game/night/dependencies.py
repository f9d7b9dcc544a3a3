"""Decides which of a night's happenings take place, when each can need or stop others."""

from __future__ import annotations

from collections.abc import Sequence


class Condition:
    """Holds if all that it needs holds, and nothing that stops it does."""

    def __init__(
        self,
        needs: Sequence[Condition] = (),
        stoppers: Sequence[Condition] = (),
        *,
        step: int | None = None,
        cause: str = "",
        by: int = 0,
        notice: str = "",
    ) -> None:
        self.needs = [*needs]
        self.stoppers = [*stoppers]
        self.step = step  # orders have one, and settle rings by it
        self.cause = cause  # what to call it when it stops something
        self.by = by
        self.notice = notice  # what the one whom it stops is told, if anything
        self.holds: bool | None = None

    def stopper(self) -> Condition | None:
        return next((condition for condition in self.stoppers if condition.holds), None)

    def deduce(self) -> bool | None:
        verdict: bool | None = True
        for condition in self.needs:
            if condition.holds is False:
                return False
            if condition.holds is None:
                verdict = None
        for condition in self.stoppers:
            if condition.holds:
                return False
            if condition.holds is None:
                verdict = None
        return verdict


def settle(conditions: Sequence[Condition]) -> None:
    """Decide these conditions anew."""
    for condition in conditions:
        condition.holds = None
    while conditions:
        for condition in conditions:
            condition.holds = condition.deduce()
        undecided = [condition for condition in conditions if condition.holds is None]
        if len(undecided) == len(conditions):
            # The condition that waits on the fewest is in a ring that waits on nothing outside itself.
            _break(min(map(_waits_on, undecided), key=len))
        conditions = [condition for condition in undecided if condition.holds is None]


def _waits_on(start: Condition) -> set[Condition]:
    found, rest = {start}, [start]
    while rest:
        condition = rest.pop()
        fresh = {other for other in condition.needs + condition.stoppers if other.holds is None} - found
        found |= fresh
        rest += fresh
    return found


def _break(ring: set[Condition]) -> None:
    """The earliest order of a ring works; if several are that early, they all fail."""
    earliest = min((condition.step for condition in ring if condition.step is not None), default=None)
    first = [condition for condition in ring if condition.step == earliest]
    if len(first) == 1 and earliest is not None:
        _make_hold(first[0])
    else:
        for condition in first:
            condition.holds = False


def _make_hold(condition: Condition) -> None:
    condition.holds = True
    for need in condition.needs:
        if need.holds is None:
            _make_hold(need)
