"""Traits that a role has for good, or that a mark lends to its holder."""

from typing import Annotated, Literal

from msgspec import Meta

from .spec import Spec, Who

Defence = Literal["immunity", "heal", "guard", "item", "life"]


class Traits(Spec, kw_only=True):
    immune: Who = ()  # survives attacks by these
    resists: tuple[str, ...] = ()  # abilities of others, by their `do`, that have no effect on this player
    pierces: tuple[Defence, ...] = ()  # defences that all its attacks ignore, the family's shot included
    unseen: bool = False  # trackers and watchers don't see its visits
    above_law: bool = False  # can't be hanged or jailed
    hang_margin: Annotated[int, Meta(ge=-100, le=100)] = 0  # it takes so much more weight to hang it
    medium: bool = False  # has a part in the talk of the dead, at night
    overhears: Who = ()  # gets these players' private talk with their teams, unsigned

    def plus(self, other: "Traits") -> "Traits":
        return Traits(
            immune=self.immune + other.immune,
            resists=self.resists + other.resists,
            pierces=self.pierces + other.pierces,
            unseen=self.unseen or other.unseen,
            above_law=self.above_law or other.above_law,
            hang_margin=self.hang_margin + other.hang_margin,
            medium=self.medium or other.medium,
            overhears=self.overhears + other.overhears,
        )
