"""The roles that may still be among the players whose roles nobody has been shown."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import fsum
from typing import NamedTuple, Self

MOST_LAYOUTS = 24  # beyond these, the least likely are forgotten


class Pile(NamedTuple):
    """So many of these cards were dealt, each with the same chance."""

    dealt: int
    cards: tuple[str, ...]

    def expected(self, role: str) -> float:
        return self.dealt * self.cards.count(role) / len(self.cards)

    def without(self, role: str) -> "Pile":
        at = self.cards.index(role)
        return Pile(self.dealt - 1, self.cards[:at] + self.cards[at + 1 :])

    def only(self, roles: set[str]) -> "Pile":
        cards = tuple(role for role in self.cards if role in roles)
        return Pile(self.dealt, cards) if len(cards) >= self.dealt else self


Layout = tuple[Pile, ...]


class Deck:
    """Never changes: taking a card out gives another deck."""

    def __init__(self, layouts: Mapping[Layout, float]) -> None:
        likeliest = sorted(layouts.items(), key=lambda item: -item[1])[:MOST_LAYOUTS]
        total = sum(weight for _, weight in likeliest)
        self.layouts = {layout: weight / total for layout, weight in likeliest}
        self._smaller: dict[str, Deck] = {}
        self._ruled_out: dict[frozenset[str], frozenset[str]] = {}
        self._room: dict[tuple[frozenset[str], frozenset[str]], float] = {}

    @classmethod
    def of(
        cls, setups: Sequence[Mapping[str, int]], pools: Mapping[str, Sequence[str]], filler: str, size: int
    ) -> Self:
        layouts: dict[Layout, float] = defaultdict(float)
        for setup in setups:
            piles = [Pile(count, (name,) * count) for name, count in setup.items() if name not in pools]
            for name, pool in pools.items():
                piles.append(Pile(min(setup.get(name, 0), len(pool)), tuple(pool)))
            rest = size - sum(pile.dealt for pile in piles)
            piles.append(Pile(rest, (filler,) * rest))
            layouts[tuple(pile for pile in piles if pile.dealt > 0)] += 1
        return cls(layouts)

    @cached_property
    def expected(self) -> dict[str, float]:
        """How many of each role it holds, on average. It has no key for a role that can't be there."""
        counts: dict[str, float] = defaultdict(float)
        for layout, chance in self.layouts.items():
            for pile in layout:
                for role in pile.cards:
                    counts[role] += chance * pile.dealt / len(pile.cards)
        return dict(counts)

    def count(self, roles: Iterable[str]) -> float:
        return fsum([self.expected.get(role, 0.0) for role in roles])  # the same in any order

    def without(self, role: str) -> "Deck":
        """What is left once a player has proved to have this role, which must be in the deck."""
        if role not in self._smaller:
            layouts: dict[Layout, float] = defaultdict(float)
            for layout, chance in self.layouts.items():
                for at, pile in enumerate(layout):
                    if role in pile.cards:
                        rest = (pile.without(role),) if pile.dealt > 1 else ()
                        layouts[layout[:at] + rest + layout[at + 1 :]] += chance * pile.expected(role)
            self._smaller[role] = Deck(layouts)
        return self._smaller[role]

    def only(self, roles: Iterable[str]) -> "Deck":
        """With the other roles thrown out of each pile that has enough cards without them."""
        kept = set(roles)
        if kept.issuperset(self.expected):
            return self
        layouts: dict[Layout, float] = defaultdict(float)
        for layout, chance in self.layouts.items():
            layouts[tuple(pile.only(kept) for pile in layout)] += chance
        return Deck(layouts)

    def room(self, first: frozenset[str], second: frozenset[str]) -> float:
        """The factor on the chance of one of the second roles, once one of the first is taken."""
        if (first, second) not in self._room:
            taken = [role for role in sorted(first) if role in self.expected]
            together = sum(self.expected[role] * self.without(role).count(second) for role in taken)
            apart = self.count(first) * self.count(second)
            self._room[first, second] = together / apart if apart else 1.0
        return self._room[first, second]

    def ruled_out_by(self, roles: frozenset[str]) -> frozenset[str]:
        """The roles that it has no room for, once one of these is taken."""
        if roles not in self._ruled_out:
            left = [self.without(role).expected for role in roles if role in self.expected]
            self._ruled_out[roles] = frozenset(self.expected).difference(*left) if left else frozenset()
        return self._ruled_out[roles]

    def mixes(self, group_of: Mapping[str, int], groups: int) -> dict[tuple[int, ...], float]:
        """The chance of each way that the cards may fall into groups: so many of the first, and so on."""
        mixes: dict[tuple[int, ...], float] = defaultdict(float)
        for layout, chance in self.layouts.items():
            so_far = {(0,) * groups: chance}
            for pile in layout:
                so_far = _deal_pile(so_far, pile.dealt, [group_of[role] for role in pile.cards])
            for mix, weight in so_far.items():
                mixes[mix] += weight
        return mixes


def _deal_pile(
    mixes: Mapping[tuple[int, ...], float], dealt: int, cards: list[int]
) -> dict[tuple[int, ...], float]:
    """Add to each mix every hand of so many of these cards, which are given by their groups."""
    groups = sorted(set(cards))
    hands: dict[tuple[int, ...], float] = {(): 1.0}
    for drawn in range(dealt):
        longer: dict[tuple[int, ...], float] = defaultdict(float)
        for hand, chance in hands.items():
            for group in groups:
                if left := cards.count(group) - hand.count(group):
                    longer[tuple(sorted((*hand, group)))] += chance * left / (len(cards) - drawn)
        hands = longer
    larger: dict[tuple[int, ...], float] = defaultdict(float)
    for mix, weight in mixes.items():
        for hand, chance in hands.items():
            larger[tuple(count + hand.count(group) for group, count in enumerate(mix))] += weight * chance
    return larger
