"""Abilities that protect."""

from typing import ClassVar, Literal

from ..spec import Who
from .base import Ability, Intent


class Protection(Ability):
    is_nightly: ClassVar[bool] = True

    @property
    def intent(self) -> Intent:
        return "protects"


class Heal(Protection):
    """The target survives tonight's attacks."""

    saves: bool = True  # otherwise it only cures
    cures: bool = True  # it also cures poison and infection


class Armour(Protection):
    """The target is immune to tonight's attacks, even to those that pierce a heal."""

    default_step: ClassVar[str] = "heal"


class Rescue(Ability):
    """Its owner is woken before the report, is shown whom tonight's attacks have killed, and may save one.

    It is a trigger, with `on: night` and `hits: chosen`.
    """

    shot_only: bool = False  # only the victim of a team's shot

    @property
    def intent(self) -> Intent:
        return "protects"


class Guard(Protection):
    """The target survives tonight's attacks, unless a heal has seen to that, and there is a fight."""

    sacrifice: bool = False  # the guard dies instead
    strikes_back: bool = False  # the attacker in the lowest seat dies
    never_strikes: Who = ()  # attackers who are left unharmed


class Cage(Protection):
    """The target survives tonight's attacks. The owner is woken to talk, then executes or spares."""

    @property
    def intent(self) -> Intent:
        return "kills"


class Saw(Protection):
    """A heal if anyone else visits the target tonight; otherwise an attack, at the step of kills."""

    heals_if: Literal["visited", "attacked"] = "visited"  # with `attacked`, only an attacker's visit counts

    default_step: ClassVar[str] = "heal"

    @property
    def intent(self) -> Intent:
        return "kills"
