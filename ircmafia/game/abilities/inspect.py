"""Abilities that find things out, or show them."""

from typing import ClassVar, Literal

from ..spec import Count, Percent, Who
from .base import Ability, Intent, Reach


class Inspection(Ability):
    default_step: ClassVar[str] = "check"

    @property
    def intent(self) -> Intent:
        return "informs"


class Check(Inspection):
    """Learns the target's side or role, as far as lies and disguises let it. The dead don't lie."""

    reveals: Literal["side", "role"] = "side"  # a side is town, mafia, cult, loner or neutral
    looks_for: str | None = None  # learns only whether the target has this label
    reversed: bool = False  # with `looks_for`: the answer is always wrong
    until_found: bool = False  # can't be used again after a match
    always_sees: str | None = None  # every target seems to have this role
    accuracy: Percent = 100  # otherwise it sees a false role
    public: bool = False  # the channel gets the result
    # `{word: [labels]}`: they get the result instead; of several entries, the player names one by its word
    reports_to: dict[str, Who] = {}
    fee: Count = 0  # from the bank, when someone receives the result

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.reports_to) if len(self.reports_to) > 1 else ()


class Compare(Inspection):
    """Learns whether two targets seem to be on the same side."""

    arity: ClassVar[int] = 2


class Tally(Inspection, kw_only=True):
    """Learns how many of the players whom it hits seem to have a label, but not which."""

    looks_for: str  # the label
    exact: bool = True  # otherwise it learns only whether any has it
    public: bool = False  # the channel gets the result


class Track(Inspection):
    """Learns where the target went tonight."""

    # whom the target visited first, with which commands, or only whether they went out
    sees: Literal["host", "commands", "motion"] = "host"

    is_nightly: ClassVar[bool] = True


class Watch(Inspection):
    """Learns who came to the target tonight."""

    # the first visitor, all of them, their commands with no names, any attackers, the killer, or only
    # whether anyone came or the target went out
    sees: Literal["visitor", "visitors", "commands", "attacker", "killer", "motion"] = "visitor"

    is_nightly: ClassVar[bool] = True


class Introduce(Ability):
    """The target learns the owner's role."""

    @property
    def intent(self) -> Intent:
        return "helps"


class Reveal(Ability):
    """The channel learns its owner's true role. It can `hit` a target instead."""

    default_hits: ClassVar[Reach] = "self"

    @property
    def intent(self) -> Intent:
        return "informs"


class Announce(Ability):
    """The channel gets the order's comment, unsigned."""

    arity: ClassVar[int] = 0


class Visit(Ability):
    """Only visits the target, who gets the order's comment as any target does.

    A trigger with `on: night` makes a visit that can't be stopped. In any other trigger it does nothing.
    """
