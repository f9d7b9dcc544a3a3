"""Abilities that leave a mark."""

from typing import ClassVar, Literal

from ..marks import STATUSES
from .base import Ability, Intent

KIND_STATUSES = frozenset({"pardoned", "cursed"})


class Mark(Ability):
    """Gives the target marks: the game's statuses, or those that a role declares under `marks`."""

    gives: tuple[str, ...] = ()  # see the table of statuses
    # `now` is this night or day; `round` is that and the next; `tomorrow` is until the next day is over.
    # By default `round` for a status, else `game`
    lasts: Literal["now", "round", "tomorrow", "game"] | None = None
    moves: bool = False  # it is taken off whoever had it from this owner before
    by_day: bool = False  # the same as `when: either`

    @property
    def is_used_by_day(self) -> bool:
        return self.by_day or self.when != "night"

    @property
    def intent(self) -> Intent:
        statuses = STATUSES.keys() & self.gives
        if not statuses:
            return "none"
        return "helps" if statuses <= KIND_STATUSES else "hinders"


class Unmark(Ability):
    """Takes marks off the target."""

    removes: tuple[str, ...] = ()  # which ones

    default_step: ClassVar[str] = "mark"

    @property
    def intent(self) -> Intent:
        return "helps"


class Frame(Ability, kw_only=True):
    """Tonight's checks see the target as another role."""

    role: str  # what they see

    is_nightly: ClassVar[bool] = True

    @property
    def intent(self) -> Intent:
        return "hinders"


class Jail(Ability):
    """A target who doesn't read as town is out of play from dawn, until the owner dies."""

    @property
    def intent(self) -> Intent:
        return "hinders"


class Bond(Ability):
    """If the owner is hanged, jailed or killed, the latest target goes the same way."""

    @property
    def intent(self) -> Intent:
        return "hinders"
