"""Abilities that stop other orders."""

from typing import ClassVar, Literal

from .base import Ability, Intent, Reach


class Obstacle(Ability):
    """It stands at the target's door."""

    is_nightly: ClassVar[bool] = True

    @property
    def intent(self) -> Intent:
        return "protects"


class Block(Ability):
    """The target stays at home, and is told so. A visitor whom it hits is stopped at the door."""

    shot_only: bool = False  # the target loses only the vote on the family's orders

    is_nightly: ClassVar[bool] = True

    @property
    def intent(self) -> Intent:
        return "hinders"


class Trap(Obstacle):
    """Stays on the target until it stops a first visitor. A new one replaces the owner's old one."""


class Croc(Obstacle):
    """Stops the target's first visitor tonight.

    On one of the owner's family it also attacks that visitor, unless `tame`, and blocks the target if
    nobody comes.
    """

    @property
    def words(self) -> tuple[str, ...]:
        return ("", "tame")


class Hide(Obstacle):
    """Others' orders aimed at its owner fail, though their givers do visit. It can `hit` a target instead."""

    stops: Literal["all", "attacks", "others"] = "all"  # which orders: `others` are all but attacks

    default_hits: ClassVar[Reach] = "self"


class Shield(Obstacle):
    """Others' abilities aimed at the target fail, attacks excepted.

    The owner gains one use of the first one stopped, if the town and the mafia both hold it.
    """
