"""Abilities that change where orders go."""

from typing import ClassVar

from .base import Ability, Intent


class Meddling(Ability):
    is_nightly: ClassVar[bool] = True

    @property
    def intent(self) -> Intent:
        return "redirects"


class Redirection(Meddling):
    default_step: ClassVar[str] = "redirect"
    is_redirection: ClassVar[bool] = True


class Swap(Redirection):
    """Orders aimed at the first target go to the second, and the other way round."""

    arity: ClassVar[int] = 2


class Deflect(Redirection):
    """Orders aimed at the first target go to the second."""

    arity: ClassVar[int] = 2


class Control(Redirection):
    """The first target's orders go to the second. Only the first is visited."""

    arity: ClassVar[int] = 2
    visit_count: ClassVar[int] = 1
    targets_may_repeat: ClassVar[bool] = True


class Attract(Redirection):
    """All orders go to the target."""


class Reflect(Redirection):
    """Orders aimed at the target go back to their givers."""


class Double(Meddling):
    """The first target's own order also hits the second, and the first has no vote the next day."""

    arity: ClassVar[int] = 2
    visit_count: ClassVar[int] = 1


class Swindle(Meddling):
    """The first target's own order, if it has one target, fails; the owner carries it out on the second."""

    arity: ClassVar[int] = 2
    visit_count: ClassVar[int] = 1
    targets_may_repeat: ClassVar[bool] = True
