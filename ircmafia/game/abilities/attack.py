"""Abilities that kill."""

from typing import ClassVar, Literal

from ..spec import Count, Who
from ..traits import Defence
from .base import Ability, Intent


class Deadly(Ability):
    @property
    def intent(self) -> Intent:
        return "kills"


class Kill(Deadly):
    """Attacks the target, who can't be of the owner's family."""

    pierces: tuple[Defence, ...] = ()  # defences that it ignores: immunity, heal, guard, item, life
    allow_family: bool = False  # the target may be of the owner's family after all
    # only under contract; with none open at dusk, the bank posts one of this size
    contract: Count | None = None
    remorse: Count | None = None  # its owner dies with this many victims from the town

    is_attack: ClassVar[bool] = True

    @property
    def can_kill(self) -> bool:
        return True


class Slay(Deadly):
    """The target dies, whatever their defences. It is no attack."""

    # what the report calls it. At night, the first three show only a body
    cause: Literal["counter", "sacrifice", "execution", "revenge", "heartbreak", "fire", "blast"] = "counter"
    waits: str | None = None  # by day: a victim with an order at this step or earlier lives until dawn

    default_step: ClassVar[str] = "kill"

    @property
    def can_kill(self) -> bool:
        return self.reach != "self"


class Hunt(Deadly):
    """Attacks the target only if that is the quarry."""

    quarry: Who = ()  # whom it looks for
    with_host: bool = False  # the player whom the quarry visits is found too, and both are attacked
    suicide: bool = False  # its owner dies on finding the quarry

    default_step: ClassVar[str] = "kill"
    is_attack: ClassVar[bool] = True


class Poison(Deadly):
    """The target dies later, whatever their defences, unless a heal comes first."""

    cause: Literal["poison", "infection"] = "poison"  # what the report calls it, and what an item may prevent
    dies: Literal["evening", "next_dawn"] = "next_dawn"  # the next evening, or the dawn after that
    armed: bool = True  # counts as "can kill" for victory

    @property
    def can_kill(self) -> bool:
        return self.armed


class Tie(Deadly):
    """Two targets duel after the report, and the loser is attacked.

    A heal or cage on either stops it. If another attack hits either, the owner is woken to attack one.
    """

    default_step: ClassVar[str] = "kill"
    arity: ClassVar[int] = 2
    is_attack: ClassVar[bool] = True
    is_nightly: ClassVar[bool] = True
