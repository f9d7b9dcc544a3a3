"""One order at work."""

from collections.abc import Sequence

from ..abilities import Ability
from ..moves import Command, Power
from .dependencies import Condition


class Order(Condition):
    """Holds if it works. Its `arrival` holds if the actor got as far as the target.

    What a trigger or a delay sets off is an order too, but one that visits nobody and can't be stopped.
    """

    def __init__(
        self, actor: int, abilities: Sequence[Ability], command: Command, step: int, trigger: str = ""
    ) -> None:
        self.arrival = Condition()
        super().__init__([self.arrival], step=step)
        self.actor = actor
        self.abilities = abilities
        self.terms = abilities[0]
        self.command = command  # as it was typed
        self.targets = command.targets  # as redirections have left them
        self.moved_by = 0
        self.rank = (step, actor)  # the first visitor is the one of lowest rank
        self.trigger = trigger
        self.is_stoppable = not (trigger or self.terms.is_redirection or self.terms.unstoppable)
        self.is_visit = not trigger and not self.terms.names_the_dead
        self.power: Power | None = None  # set on an order as given, not on what follows from it
        self.charged_trigger: int | None = None  # its place among the role's, if it has charges
        self.kit = ""  # whose abilities these are
        self.is_quoted = False  # its comment goes into the report
        self.is_called_off = False  # it came to nothing, though nothing stopped it

    @property
    def visits(self) -> tuple[int, ...]:
        return self.targets[: self.terms.visit_count] if self.is_visit else ()

    @property
    def is_shared(self) -> bool:
        return self.power is not None and self.power.is_shared

    @property
    def is_movable(self) -> bool:
        return self.is_stoppable and self.is_visit and len(self.targets) == 1

    def stop_at_door(self, stopper: Condition) -> None:
        if self.is_stoppable:
            self.stoppers.append(stopper)

    def stop_at_home(self, stopper: Condition) -> None:
        if self.is_stoppable:
            self.arrival.stoppers.append(stopper)
