"""Decides which of a night's happenings take place, when each can need or stop others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


class Link:
    """Holds if all that it needs holds, and nothing that stops it does."""

    __slots__ = ("by", "cause", "holds", "needs", "step", "stoppers")

    def __init__(
        self,
        needs: Iterable[Link] = (),
        stoppers: Iterable[Link] = (),
        *,
        step: int | None = None,
        cause: str = "",
        by: int = 0,
    ) -> None:
        self.needs = list(needs)
        self.stoppers = list(stoppers)
        self.step = step  # orders have one, and settle rings by it
        self.cause = cause  # what to call it when it stops something
        self.by = by
        self.holds: bool | None = None

    def stopper(self) -> Link | None:
        return next((link for link in self.stoppers if link.holds), None)

    def deduce(self) -> bool | None:
        verdict: bool | None = True
        for link in self.needs:
            if link.holds is False:
                return False
            if link.holds is None:
                verdict = None
        for link in self.stoppers:
            if link.holds:
                return False
            if link.holds is None:
                verdict = None
        return verdict


def settle(links: Sequence[Link]) -> None:
    """Decide these links anew."""
    for link in links:
        link.holds = None
    while links:
        for link in links:
            link.holds = link.deduce()
        undecided = [link for link in links if link.holds is None]
        if len(undecided) == len(links):
            # The link that waits on the fewest is in a ring that waits on nothing outside itself.
            _break(min(map(_waits_on, undecided), key=len))
        links = [link for link in undecided if link.holds is None]


def _waits_on(start: Link) -> set[Link]:
    found, rest = {start}, [start]
    while rest:
        link = rest.pop()
        fresh = {other for other in link.needs + link.stoppers if other.holds is None} - found
        found |= fresh
        rest += fresh
    return found


def _break(ring: set[Link]) -> None:
    """The earliest order of a ring works; if several are that early, they all fail."""
    earliest = min(link.step for link in ring if link.step is not None)
    first = [link for link in ring if link.step == earliest]
    if len(first) == 1:
        _insist(first[0])
    else:
        for link in first:
            link.holds = False


def _insist(link: Link) -> None:
    link.holds = True
    for need in link.needs:
        if need.holds is None:
            _insist(need)
