"""Abilities that change what players are, or what they have."""

from typing import ClassVar, Literal

from ..spec import Count, Percent
from .base import Ability, Intent


class Gift(Ability):
    @property
    def intent(self) -> Intent:
        return "helps"


class Grant(Gift, kw_only=True):
    """The target gains the abilities of a role."""

    role: str  # whose abilities
    uses: Count = 1  # of each


class Lend(Gift):
    """The target gets one use, for the next night only, of the first ability of this command."""

    is_nightly: ClassVar[bool] = True


class Loot(Ability):
    """The owner is woken, and may take one use of the abilities of someone about to die."""

    arity: ClassVar[int] = 0
    is_nightly: ClassVar[bool] = True


class Convert(Ability, kw_only=True):
    """The target takes another role at dawn, if both are alive then."""

    role: str  # the new one
    outlives: bool = False  # it works even if the owner has died

    @property
    def intent(self) -> Intent:
        return "converts"


class Copy(Ability):
    """At dawn its owner, if alive, takes the target's role and side, with fresh charges."""

    # or one use of one of its `abilities`; `ally_abilities` are those of the first of one's side to die
    takes: Literal["role", "abilities", "ally_abilities"] = "role"


class Revive(Ability):
    """A dead player who didn't quit is back at dawn, even if the owner has died.

    Only a player's first three deaths put off the draw of `quiet_rounds`.
    """

    @property
    def intent(self) -> Intent:
        return "revives"

    @property
    def names_the_dead(self) -> bool:
        return True


class Drain(Ability):
    """The target loses money, and nobody gets it."""

    share: Percent = 10  # of the target's money, rounded down
    most: Count = 50  # coins


class Steal(Drain):
    """Takes the target's cheapest item or, with none to take, money. A guest takes nothing."""

    risks: dict[
        str, Percent
    ] = {}  # `{label: percent}`: by target, the chance that the owner is killed instead
