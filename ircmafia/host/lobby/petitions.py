"""The players' votes to put someone out, or to stop the game. They last only as long as their session."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ..saved import Participant

LIFETIME = 180  # seconds for which a vote stands
FEWEST_VOTES = 2


class Signatures(NamedTuple):
    count_so_far: int
    needed: int
    is_new: bool  # the last one wasn't there already


class Petitions:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._signed: dict[tuple[Participant | None, Participant], float] = {}

    def sign(
        self, target: Participant | None, voter: Participant, electorate: Collection[Participant]
    ) -> Signatures:
        """With no target, to stop the game. It takes over two thirds, so that no one side does it alone."""
        now = self._clock()
        self._signed = {key: time for key, time in self._signed.items() if now - time < LIFETIME}
        is_new = (target, voter) not in self._signed
        self._signed[target, voter] = now
        count = sum((target, person) in self._signed for person in electorate)
        return Signatures(count, max(FEWEST_VOTES, 2 * len(electorate) // 3 + 1), is_new)
