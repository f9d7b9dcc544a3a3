"""An effect at work, and the scene that it shares with the other effects of its moment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ..abilities import Ability
from ..board import Board
from ..events import CHANNEL, Event, Quoted
from ..moves import OWN, Command
from ..state import Deferred, Doom, Letter, Outcome, Ward
from ..traits import Defence
from . import defences
from .defences import Attack
from .dependencies import Condition
from .orders import Order

type ActKinds = Mapping[type[Ability], type[Act[Any]]]


class Act[A: Ability](Condition):
    """One ability of an order, on one target. An effect overrides the hooks that it needs.

    They are called in the order in which they stand here.
    """

    needs_actor: ClassVar[bool] = True  # it comes to nothing if its owner is killed at an earlier step
    concludes_last: ClassVar[bool] = False

    def __init__(self, scene: Scene, order: Order, ability: A, targets: tuple[int, ...], step: int) -> None:
        super().__init__([order], cause=ability.name, by=order.actor)
        self.scene = scene
        self.board = scene.board
        self.order = order
        self.actor = order.actor
        self.ability = ability
        self.targets = targets
        self.target = targets[0] if targets else 0
        self.at_step = step
        self.visit: Order | None = None  # the one that it answers, if it hits a visitor
        self.futility = ""  # why it has no effect, even if its order works
        self.is_recorded = True

    @property
    def takes_effect(self) -> bool:
        return bool(self.holds) and not self.futility

    @classmethod
    def narrow(cls, board: Board, seat: int, ability: A, targets: tuple[int, ...]) -> tuple[int, ...]:
        """Of the targets that its terms allow, those that can be named."""
        return targets

    @classmethod
    def begin_night(cls, scene: Scene) -> None:
        """Bring in what earlier uses have left behind. Called every night, whoever acts."""

    def redirect(self) -> None:
        """Move orders. Only a redirection is asked."""

    def spawn(self) -> None:
        """Add the orders that this one may bring about."""

    def wire(self) -> None:
        """Say what it would stop. All possible visits are known by now."""

    def ward(self) -> Ward | None:
        """The protection that it gives, whatever the step of the attack."""
        return None

    def perform(self) -> None:
        """It works, and its step has come."""

    def conclude(self) -> None:
        """It worked, and all steps are over."""

    @classmethod
    def come_true(cls, board: Board, outcome: Outcome, ability: A, change: Deferred) -> None:
        """The deaths have been announced. Called for an act that asked for it with `after_the_deaths`."""

    # For the hooks to build on.

    def after_the_deaths(self, *more_seats: int) -> None:
        self.scene.outcome.changes.append(Deferred(self.actor, self.ability, self.targets + more_seats))

    def tell(self, event: Event) -> None:
        self.scene.outcome.mail.append(Letter(event))

    def report(self, event: Event, fee: int = 0) -> None:
        """A finding, which is lost if its finder dies before the report."""
        self.scene.outcome.mail.append(
            Letter(event, self.actor if self.actor in self.board.living else 0, fee)
        )

    def quote(self, about: int, *, late: bool = False) -> None:
        """Put the order's comment into the report, beside the news of this player."""
        order, outcome = self.order, self.scene.outcome
        if order.command.text and not order.is_quoted:
            order.is_quoted = True
            quotes = outcome.late_quotes if late else outcome.quotes
            quotes.setdefault(about, []).append(order.command.text)

    def publish_comment(self) -> None:
        """Give the channel the order's comment, with the findings."""
        if self.order.command.text and not self.order.is_quoted:
            self.order.is_quoted = True
            self.report(Quoted(CHANNEL, self.order.command.text))

    def fellows(self) -> list[Act[A]]:
        """This, and the other acts of the same ability and order that take effect."""
        same = (act for act in self.scene.acts if act.order is self.order and act.ability is self.ability)
        return [act for act in same if act.takes_effect]

    def attack(self, victim: int, pierces: tuple[Defence, ...] = ()) -> Attack:
        pierces += self.board.traits(self.actor).pierces
        attack = Attack(
            self.actor, victim, self.cause, self.order.command.verb, pierces, self.order.is_shared
        )
        if victim in self.board.living:
            self.scene.attacks.append(attack)
            self.quote(victim)
        return attack

    def doom(self, seat: int, cause: str, by: int = 0) -> None:
        defences.doom(self.board, self.scene.outcome, seat, Doom(cause, by, command=self.ability.verb))

    def keep_at_home(self, stopper: Condition) -> None:
        """Stop the target's orders. One who is already at the door is stopped there."""
        if self.visit and self.visit.actor == self.target:
            self.visit.stop_at_door(stopper)
        else:
            self.scene.blocks[self.target].append(stopper)


class Scene:
    def __init__(self, board: Board, outcome: Outcome, kinds: ActKinds) -> None:
        self.board = board
        self.outcome = outcome
        self.kinds = kinds
        self.orders: list[Order] = []
        self.acts: list[Act[Any]] = []
        self.conditions: list[Condition] = []  # all that is still open to judgement
        self.blocks: dict[int, list[Condition]] = defaultdict(list)  # what would keep a seat at home
        self.shot_blocks: dict[int, list[Condition]] = defaultdict(list)  # the same, for its team's orders
        self.attacks: list[Attack] = []

    def clear(self) -> None:
        """Acts refer back to their scene, which would leave them all to the garbage collector."""
        for held in (self.acts, self.conditions, self.blocks, self.shot_blocks):
            held.clear()

    def add[C: Condition](self, condition: C) -> C:
        self.conditions.append(condition)
        return condition

    def add_order(
        self, actor: int, abilities: Sequence[Ability], command: Command, trigger: str = ""
    ) -> Order:
        order = Order(actor, abilities, command, self.board.rules.step(abilities[0].step_name), trigger)
        self.orders.append(order)
        self.conditions += (order.arrival, order)
        return order

    def add_act[T: Act[Any]](self, act: T) -> T:
        self.acts.append(act)
        self.conditions.append(act)
        return act

    def acts_of[T: Act[Any]](self, kind: type[T]) -> list[T]:
        return [act for act in self.acts if isinstance(act, kind)]

    def own_order(self, seat: int) -> Order | None:
        given = (order for order in self.orders if order.actor == seat and order.power)
        return next((order for order in given if order.power and order.power.slot == OWN), None)

    def visits_to(self, seat: int, ignoring: int) -> list[Order]:
        """Who may come, first visitor first. Each came if its arrival holds."""
        visits = [order for order in self.orders if seat in order.visits and order.actor != ignoring]
        return sorted(visits, key=lambda order: order.rank)

    def visits_by(self, seat: int) -> list[Order]:
        visits = [order for order in self.orders if order.actor == seat and order.visits]
        return sorted(visits, key=lambda order: order.rank)

    def first_of(self, visits: Iterable[Order], given: Condition) -> dict[Order, Condition]:
        """For each of these visits, a condition that holds if the given one does, and it is the first."""
        firsts: dict[Order, Condition] = {}
        for visit in visits:
            earlier = [other.arrival for other in firsts]
            firsts[visit] = self.add(Condition([given, visit.arrival], earlier))
        return firsts
