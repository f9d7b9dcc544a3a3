"""One ability at work on one night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .knots import Link

if TYPE_CHECKING:
    from .abilities.base import Ability
    from .moves import Command
    from .state import Power


class Act(Link):
    """Holds if it works. Its `trip` holds if the actor got as far as the target."""

    __slots__ = ("ability", "actor", "applies", "command", "power", "rank", "trip", "visits")

    def __init__(self, actor: int, ability: Ability, command: Command, step: int, trip: Link) -> None:
        super().__init__([trip], step=step, cause=ability.name, by=actor)
        self.actor = actor
        self.ability = ability
        self.command = command
        self.rank = (step, actor)  # the first visitor is the one of lowest rank
        self.trip = trip
        self.visits: tuple[int, ...] = ()
        self.power: Power | None = None  # set on an order as given, not on what follows from it
        self.applies = True  # False where it works, but is wasted on this target

    @property
    def target(self) -> int:
        return self.command.targets[0]

    @property
    def takes_effect(self) -> bool:
        return bool(self.holds) and self.applies
