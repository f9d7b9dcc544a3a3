"""Resolves orders that take place together: who got where, what worked, and who is about to die.

Redirections come first. Then effects tie the orders together by what needs or stops what, `dependencies`
decides which hold, and those are performed step by step. Nothing here knows one ability from another.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from .. import powers, triggers
from ..abilities import Ability
from ..board import Board
from ..moves import Command, Power
from ..state import Doom, Outcome
from ..triggers import Firing
from . import aiming, reasons
from .acts import Act, ActKinds, Scene
from .defences import Defences
from .dependencies import Condition, settle
from .orders import Order
from .shots import Shot


class Resolver:
    """Add what is to happen, then call `resolve_night` or `resolve_now`, once."""

    def __init__(self, board: Board, outcome: Outcome, kinds: ActKinds) -> None:
        self.board = board
        self.outcome = outcome
        self.scene = Scene(board, outcome, kinds)
        self.shots: dict[tuple[str | None, str], Shot] = {}  # by team and command
        self.passive: dict[Order, Firing] = {}  # tonight's triggers, whose charges go only if they act
        self.settled_attacks = 0

    def add_order(self, seat: int, power: Power, command: Command) -> None:
        order = self.scene.add_order(seat, powers.abilities(self.board, power), command)
        order.power, order.kit = power, power.kit

    def add_effect(
        self, owner: int, ability: Ability, targets: Sequence[int], why: str, word: str = ""
    ) -> Order:
        return self.scene.add_order(owner, [ability], Command(ability.verb, tuple(targets), word), why)

    def add_firing(self, firing: Firing) -> Order:
        targets = [firing.other] if firing.other else []
        order = self.add_effect(firing.owner, firing.ability, targets, firing.ability.on or "")
        if firing.ability.charges is not None and firing.ability.on != "last_gone":
            order.charged_trigger = firing.place
        return order

    def resolve_now(self) -> None:
        """Outside the night's orders: nothing stops anything, and nightly effects wait for the night."""
        self._act_at_once(self.scene.orders.copy())
        self._finish([])

    def resolve_night(self, slow_deaths: Iterable[tuple[int, Doom]]) -> None:
        """The slow deaths are read once the cures are in."""
        for order in self.scene.orders:
            if order.is_shared:
                key = self.board.role(order.actor).team_id, order.command.verb
                self.shots.setdefault(key, Shot(self.scene)).add(order)
        self._add_unordered()
        self._wire()
        self._judge(after_step=-1)
        steps: dict[int, list[Act[Any]]] = {}
        for act in sorted(self.scene.acts, key=attrgetter("at_step", "actor")):
            steps.setdefault(act.at_step, []).append(act)
        for step, acts in steps.items():
            self._perform(step, acts)
        for order, firing in self.passive.items():
            if any(act.order is order and act.takes_effect for act in self.scene.acts):
                triggers.spend(self.board, firing)
        self._finish(slow_deaths)

    def _add_unordered(self) -> None:
        board, state = self.board, self.board.state
        for delayed in state.delayed:
            are_there = all(
                (target in board.living) != delayed.ability.names_the_dead for target in delayed.targets
            )
            if delayed.due <= state.half and are_there:
                self.add_effect(delayed.owner, delayed.ability, delayed.targets, "delay", delayed.word)
        state.delayed = [delayed for delayed in state.delayed if delayed.due > state.half]
        for seat in board.with_triggers:
            if seat in board.living:
                for firing in triggers.at(board, seat, "night"):
                    self.passive[self.add_firing(firing)] = firing

    def _wire(self) -> None:
        scene = self.scene
        given = sorted(scene.orders, key=attrgetter("actor"))
        for order in given:
            if order.terms.is_redirection:
                aiming.aim(scene, order)
        for act in scene.acts:
            if not act.futility:
                act.redirect()
        for order in given:
            if not order.terms.is_redirection:
                aiming.aim(scene, order)
        for act in scene.acts.copy():
            if not act.futility:
                act.spawn()
        for order in scene.orders:
            aiming.aim_at_visits(scene, order)
        self._greet_visitors()
        for act in scene.acts.copy():
            if not act.futility:
                act.wire()
        for kind in scene.kinds.values():
            kind.begin_night(scene)
        for order in given:
            for stopper in scene.blocks.get(order.actor, ()):
                order.stop_at_home(stopper)

    def _greet_visitors(self) -> None:
        """A `visited` trigger is an order that takes place if the visit does."""
        board, scene = self.board, self.scene
        for seat in board.with_triggers:
            for armed in triggers.armed(board, seat, "visited") if seat in board.living else ():
                for visit in scene.visits_to(seat, ignoring=seat):
                    firing = armed._replace(other=visit.actor)
                    if triggers.accepts(board, firing, visit.actor, by_family=visit.is_shared):
                        self._greet(firing, visit)

    def _greet(self, firing: Firing, visit: Order) -> None:
        scene, known = self.scene, len(self.scene.acts)
        order = self.add_firing(firing)
        order.rank, order.step = (max(order.rank[0], visit.rank[0]), order.actor), None
        order.arrival.needs.append(visit.arrival)
        if firing.ability.charges is not None:  # one that has charges answers one visitor a night
            order.arrival.stoppers += [
                other for other, twin in self.passive.items() if twin[:2] == firing[:2]
            ]
        self.passive[order] = firing
        aiming.aim(scene, order)
        for act in scene.acts[known:]:
            act.visit = visit

    def _judge(self, after_step: int) -> None:
        # The teams choose once they know who is blocked, and their shots are then judged with the rest.
        scene = self.scene
        shots = [shot for shot in self.shots.values() if shot.step > after_step]
        for shot in shots:
            shot.call_off()
        if shots and (scene.blocks or scene.shot_blocks):
            settle(scene.conditions)
        for shot in shots:
            shot.choose_shooter()
        settle(scene.conditions)
        self.outcome.wards = [ward for act in scene.acts if act.takes_effect and (ward := act.ward())]

    def _perform(self, step: int, acts: list[Act[Any]]) -> None:
        doomed = set(self.outcome.deaths)
        for act in acts if self.board.rules.marks else ():
            aiming.reconsider(act)
        for act in acts:
            if act.takes_effect:
                act.perform()
        self._settle_attacks()
        if fallen := self.outcome.deaths.keys() - doomed:
            self._cut_short(fallen, step)

    def _settle_attacks(self) -> None:
        attacks = self.scene.attacks[self.settled_attacks :]
        if attacks:
            self.settled_attacks += len(attacks)
            firings = Defences(self.board, self.outcome, attacks).settle()
            self._act_at_once([self.add_firing(firing) for firing in firings])

    def _act_at_once(self, orders: list[Order]) -> None:
        scene, known = self.scene, len(self.scene.acts)
        for order in orders:
            order.holds = order.arrival.holds = True
            aiming.aim(scene, order, is_too_late=True)
        for act in scene.acts[known:]:
            act.holds, act.at_step = True, -1
            if act.takes_effect:
                act.perform()
        self._settle_attacks()

    def _cut_short(self, fallen: set[int], step: int) -> None:
        """Those killed at this step don't carry out what they had for a later one."""
        scene, death = self.scene, Condition(cause="death")
        death.holds = True
        orders = [order for order in scene.orders if order.actor in fallen and order.rank[0] > step]
        acts = [act for act in scene.acts if act.actor in fallen and act.at_step > step]
        for order in orders:
            order.stop_at_home(death)
        for act in acts:
            if act.needs_actor and act.order.trigger != "delay":
                act.stoppers.append(death)
        if orders or acts:
            past: set[Condition] = {act for act in scene.acts if act.at_step <= step}
            for order in scene.orders:
                if order.rank[0] <= step:
                    past |= {order, order.arrival}
            scene.conditions = [condition for condition in scene.conditions if condition not in past]
            self._judge(after_step=step)

    def _finish(self, slow_deaths: Iterable[tuple[int, Doom]]) -> None:
        board, scene = self.board, self.scene
        acts = sorted([act for act in scene.acts if act.takes_effect], key=attrgetter("order.rank"))
        for act in acts:
            if not act.concludes_last:
                act.conclude()
        for seat, doom in slow_deaths:
            self.outcome.deaths.setdefault(seat, doom)
        for act in acts:
            if act.concludes_last:
                act.conclude()
        outvoted = {vote for shot in self.shots.values() for vote in shot.outvoted}
        for order in scene.orders:
            is_refunded = order.terms.refund and (not order.holds or order.is_called_off)
            if order.power and order not in outvoted and not is_refunded:
                powers.spend(board, order.actor, order.power, order.command.targets)
        for shot in self.shots.values():
            shot.conclude()
        reasons.record(scene, self.shots.values())
        scene.clear()
