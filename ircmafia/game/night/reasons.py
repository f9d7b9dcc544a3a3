"""Once orders are resolved: tells those who were stopped, passes comments on, and records why."""

from collections.abc import Iterable
from typing import Any

from .. import events
from ..events import RECORD
from ..state import Letter
from .acts import Act, Scene
from .orders import Order
from .shots import Shot, kept_from_shot

WORKED = "worked"


def record(scene: Scene, shots: Iterable[Shot]) -> None:
    board, mail = scene.board, scene.outcome.mail
    for seat in sorted({*scene.blocks, *scene.shot_blocks}):
        given = [order for order in scene.orders if order.actor == seat and order.power]
        if given and all(order.terms.unstoppable for order in given):
            continue
        if any(stopper.holds and stopper.notice for stopper in scene.blocks[seat] + scene.shot_blocks[seat]):
            mail.append(Letter(events.OrderStopped((seat,), "block")))
    shot_of = {vote: shot for shot in shots for vote in shot.chosen}
    acts_of: dict[Order, list[Act[Any]]] = {order: [] for order in scene.orders}
    for act in scene.acts:
        acts_of[act.order].append(act)
    for order in sorted(scene.orders, key=lambda order: order.rank):
        if not order.trigger:
            _record_order(scene, order, acts_of[order], shot_of.get(order))
        _record_sequels(scene, order, acts_of[order])
    for attack in scene.attacks:
        board.emit(attack.for_the_record())


def _record_order(scene: Scene, order: Order, acts: list[Act[Any]], shot: Shot | None) -> None:
    board, mail, command = scene.board, scene.outcome.mail, order.command
    if not order.power and not all(need.holds for need in order.arrival.needs):
        return  # a copy of an order that was never made
    outcome, by = _success(order, acts) if order.holds else _failure(scene, order, shot)
    is_moved = order.targets != command.targets and bool(order.arrival.holds)
    targets = order.targets if is_moved else command.targets
    if order.terms.reach in ("self", "everyone", "random", "neighbours") and not targets:
        hits = [act for act in acts if act.ability is order.terms and act.futility != "wrong_target"]
        targets = tuple(act.target for act in hits if act.target)
    moved = (command.targets, order.moved_by) if is_moved else ((), 0)
    board.emit(
        events.OrderResult(RECORD, order.actor, order.terms.name, command.verb, targets, outcome, by, *moved)
    )
    stopper = order.stopper() if order.arrival.holds else order.arrival.stopper()
    if stopper and stopper.notice and stopper not in scene.blocks.get(order.actor, ()):
        mail.append(Letter(events.OrderStopped((order.actor,), stopper.notice)))
    if command.text:
        board.emit(events.NoteWritten(RECORD, order.actor, command.text))
        if order.holds and order.visits and not order.is_quoted:
            mail.append(Letter(events.NoteLeft(order.visits[:1], command.text)))


def _record_sequels(scene: Scene, order: Order, acts: list[Act[Any]]) -> None:
    """What nobody typed: a trigger's effects, and those that an order had on others than its target."""
    for act in acts:
        is_sequel = order.trigger or act.visit or not any(act.ability is own for own in order.abilities)
        if is_sequel and act.is_recorded and act.takes_effect and act.targets and order.trigger != "choice":
            result = events.OrderResult(
                RECORD, act.actor, act.cause, act.ability.verb, act.targets, WORKED, trigger=order.trigger
            )
            scene.board.emit(result)


def _success(order: Order, acts: list[Act[Any]]) -> tuple[str, int]:
    """What became of an order that nothing stopped, and through whom."""
    main = [act for act in acts if act.ability is order.terms]
    if order.terms.reach == "everyone":
        main = [act for act in main if act.futility != "wrong_target"]
    if not any(act.takes_effect for act in main):
        fallback = "wrong_target" if any(isinstance(act.stopper(), Act) for act in main) else "nobody_there"
        return next((act.futility for act in main if act.futility), fallback), 0
    foiled = [stopper.by for stopper in order.arrival.stoppers if stopper.cause == "block"]
    return ("freed", foiled[0]) if foiled else (WORKED, 0)


def _failure(scene: Scene, order: Order, shot: Shot | None) -> tuple[str, int]:
    stopper = order.stopper() if order.arrival.holds else order.arrival.stopper()
    if shot and not stopper:
        stopper = kept_from_shot(scene, order.actor)
    if stopper:
        return stopper.cause, stopper.by
    if order.arrival.holds or not shot:
        return "ring", 0
    if not (shooter := shot.shooter):
        return "no_shot", 0
    return "joined" if shooter.command.targets == order.command.targets else "left_to", shooter.actor
