"""Roles and items, as their YAML describes them.

A `Who` is a list of labels, and matches a role that has any of them: its id, one of its tags, its
camp (town, mafia, loner, neutral), its family (such as `yakuza_family`), or `anyone`.
"""

from functools import cached_property
from typing import Literal

from .abilities import AnyAbility
from .spec import Count, Percent, Spec, Translations, Who

CAMPS = ("town", "mafia", "loner", "neutral")  # any other side is one more mafia family


class Foresight(Spec):
    share: Percent  # of the players, rounded half up, at least one
    fails: Percent = 0  # chance to learn nothing


class Succession(Spec):
    after: Who  # whose death sets it off
    # the dead one's role, or the first dead ally's abilities
    takes: Literal["role", "ally_abilities"] = "role"
    becomes: str | None = None  # a role to take in place of the dead one's
    active_only: bool = False  # only a role with a night order, and only if nobody else claims it


class Role(Spec, dict=True):
    name: Translations  # in each language
    about: Translations  # what its player is told, in each language
    side: str = "town"  # town, loner, neutral, or the id of a mafia family
    tags: tuple[str, ...] = ()  # more labels, for others to refer to
    abilities: tuple[
        AnyAbility, ...
    ] = ()  # those that share a command act together; the first sets the terms
    needs: Who = ()  # drawn from a pool only if one of these has been dealt
    knows: Who = ()  # learns who these are at the deal
    shares: Who = ()  # gets these players' check results too
    foresight: Foresight | None = None  # learns some true roles at the deal
    told_as: str | None = None  # the role that its player is told
    reads_as: str | None = None  # the role that checks see (while dormant, if it ever is)
    shapeshifts: bool = False  # every check sees a random false role
    dormant: Literal["while_mafia_live", "until_tried"] | None = None  # has no orders so long
    shoots_last: bool = False  # has no part in the family's orders until alone in it
    immune: Who = ()  # survives night attacks by these
    retaliates: Who = ()  # attacked by these, is woken and may kill
    spare_lives: Count = 0  # attacks that it survives
    above_law: bool = False  # can't be hanged or jailed
    revenge: Literal["hanged", "dead"] | None = None  # is then woken and may kill
    revenge_waits: str | None = None  # a victim with an order at this step or earlier lives until dawn
    takes_accuser: bool = False  # if hanged, takes along the earliest voter against it
    succession: Succession | None = None  # changes when someone dies
    vote_weight: Count = 1  # in every vote
    verdict_share: Percent = 0  # of the players dealt: added to its weight in a verdict
    takes_bribes: bool = False  # is shown bribes, and paid for a matching verdict vote
    outlaw: bool = False  # a neutral who doesn't count as good, and wins when left alone
    reward_factor: Count = 1  # multiplies its reward

    @cached_property
    def camp(self) -> str:
        return self.side if self.side in CAMPS else "mafia"


class Item(Spec):
    name: Translations  # in each language
    price: Count  # in the shop
    saves: Percent = 0  # chance to stop an attack, and then to break
    explodes: bool = False  # when it saves, it kills the attacker
    defuses: bool = False  # its owner survives an explosion
    prevents: str | None = None  # the slow death that it stops, once
    luxury: bool = False  # can't be stolen, and is shown off on joining
