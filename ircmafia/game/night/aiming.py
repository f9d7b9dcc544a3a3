"""Turns an order into acts: one for each of its abilities, on each player whom that hits."""

from typing import Any

from msgspec.structs import replace

from .. import triggers
from ..abilities import Ability
from ..board import Board
from ..state import Deferred, PendingChoice
from . import targeting
from .acts import Act, Scene
from .dependencies import Condition
from .orders import Order

BAD_LUCK = "bad_luck"
FOLLOWS_VISITS = ("visitors", "first_visitor", "hosts")


def landing(ability: Ability) -> Ability:
    """The bare effect, for when its conditions have been met and its targets found."""
    return replace(
        ability, hits="target", picks=1, delay=0, chance=100, if_target=(), unless_target=(), if_self=(),
        unless_self=(), if_alive=(), unless_alive=(),
    )  # fmt: skip


class DelayedAct(Act[Ability]):
    """Stands in for an effect that lands on a later night."""

    def conclude(self) -> None:
        board, delay = self.board, self.ability.delay
        due = board.state.half + (2 * delay if board.is_night else 2 * delay - 1)
        word = self.order.command.word
        board.state.delayed.append(Deferred(self.actor, landing(self.ability), self.targets, due, word))


class ChoiceAct(Act[Ability]):
    """Stands in for an effect whose owner is woken to choose the target."""

    def conclude(self) -> None:
        board, ability = self.board, self.ability
        choice = replace(landing(ability), delay=ability.delay, on=None)
        reason = "choose"
        if ability.intent == "kills" and ability.on in ("attacked", "died", "hanged"):
            reason = "retaliate" if ability.on == "attacked" else "revenge"
        is_awake = any((other.seat, other.ability) == (self.actor, choice) for other in board.state.choices)
        targets = targeting.legal_targets(board, self.scene.kinds, self.actor, choice)
        trigger = self.order.charged_trigger
        if targets and not is_awake:
            board.state.interludes.append(
                PendingChoice(self.actor, reason, choice, list(targets), trigger=trigger)
            )
        else:
            triggers.refund(board, self.actor, trigger)


def aim(scene: Scene, order: Order, *, is_too_late: bool = False) -> None:
    """Add the acts whose targets are known. If it is too late for tonight, nightly ones wait for the next."""
    for ability in order.abilities:
        if ability.reach not in FOLLOWS_VISITS:
            for targets in targeting.hit_by(scene.board, order, ability):
                _add(scene, order, ability, targets, order.rank[0], is_too_late=is_too_late)


def aim_at_visits(scene: Scene, order: Order) -> None:
    """Add the acts that hit whoever comes, or is come to. Each holds only if that visit takes place."""
    for ability in order.abilities:
        if ability.reach in FOLLOWS_VISITS:
            for place in order.targets or (order.actor,):
                _follow_visits(scene, order, ability, place)


def _follow_visits(scene: Scene, order: Order, ability: Ability, place: int) -> None:
    are_hosts = ability.reach == "hosts"
    visits = scene.visits_by(place) if are_hosts else scene.visits_to(place, ignoring=order.actor)
    happened: dict[Order, Condition] = {visit: visit.arrival for visit in visits}
    if ability.reach == "first_visitor":
        happened = scene.first_of(visits, order)
    own_step = scene.board.rules.step(ability.step_name)
    for visit in visits:
        for seat in visit.visits if are_hosts else (visit.actor,):
            act = _add(scene, order, ability, (seat,), max(own_step, order.rank[0], visit.rank[0]))
            act.needs.append(happened[visit])
            act.visit = visit


def _add(
    scene: Scene,
    order: Order,
    ability: Ability,
    targets: tuple[int, ...],
    step: int,
    *,
    is_too_late: bool = False,
) -> Act[Any]:
    kind: type[Act[Any]] = scene.kinds[type(ability)]
    if ability.reach == "chosen":
        kind = ChoiceAct
    elif ability.delay or (is_too_late and ability.is_nightly):
        kind = DelayedAct
    act = scene.add_act(kind(scene, order, ability, targets, step))
    act.futility = _misfit(scene.board, act) or _luck(act)
    return act


def reconsider(act: Act[Any]) -> None:
    """Earlier steps may have changed the marks that it tests. A nightly effect is in place already."""
    if act.ability.is_nightly or act.futility == BAD_LUCK:
        return
    if misfit := _misfit(act.board, act):
        act.futility = misfit
    elif act.futility:
        act.futility = _luck(act)


def _luck(act: Act[Any]) -> str:
    return "" if act.board.dice.chance(act.ability.chance) else BAD_LUCK


def _misfit(board: Board, act: Act[Any]) -> str:
    ability = act.ability
    if not (ability.is_conditional or ability.name in board.rules.resisted):
        return ""
    named = act.order.targets[0] if act.order.targets else 0
    if not triggers.conditions_hold(board, ability, act.actor, named):
        return "condition"
    is_drawn = ability.reach == "random"  # from those who suit it
    if act.target and not is_drawn and not targeting.suits(board, ability, act.actor, act.target):
        return "wrong_target"
    others = (target for target in act.targets[: ability.visit_count] if target != act.actor)
    return "wrong_target" if any(ability.name in board.traits(target).resists for target in others) else ""
