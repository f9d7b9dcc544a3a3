"""After a night is resolved: tells those who were stopped, passes comments on, and records why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import events
from .events import RECORD

if TYPE_CHECKING:
    from .acts import Act
    from .resolver import Resolver

UNTOLD = ("freeze", "death", "shield")


def record(night: Resolver) -> None:
    board = night.board
    for seat in sorted({*night.blocks, *night.shot_blocks}):
        links = night.blocks[seat] + night.shot_blocks[seat]
        if any(link.holds and link.cause not in UNTOLD for link in links):
            board.post(events.OrderStopped((seat,), "block"))
    for act in sorted(night.acts, key=lambda act: act.rank):
        if not act.power and not act.visits and not (act.holds and act.ability.is_attack):
            continue
        outcome, by = _outcome(night, act)
        if outcome in ("moot", ""):
            continue
        board.emit(
            events.OrderResult(
                RECORD, act.actor, act.ability.name, act.command.verb, act.command.targets, outcome, by
            )
        )
        if outcome in ("trap", "swindle") or (outcome == "croc" and not act.ability.is_block):
            board.post(events.OrderStopped((act.actor,), outcome))
        if act.power and act.command.text:
            board.emit(events.NoteWritten(RECORD, act.actor, act.command.text))
        if act.holds and act.visits and act.command.text and act.command not in night.quoted:
            board.post(events.NoteLeft(act.visits[:1], act.command.text))
    for attack in night.attacks:
        board.emit(attack.reason())


def _outcome(night: Resolver, act: Act) -> tuple[str, int]:
    """What became of an act, and through whom."""
    if act.holds:
        foiled = [link.by for link in act.trip.stoppers if link.cause == "block"]
        return ("wasted", 0) if not act.applies else ("freed", foiled[0]) if foiled else ("worked", 0)
    stopper = act.stopper() if act.trip.holds else act.trip.stopper()
    if stopper:
        return stopper.cause, stopper.by
    if act.trip.holds:
        return "ring", 0
    if not act.power:
        return "moot", 0  # a copy of an order that was never made
    if stopper := night.kept_from_shot(act.actor):
        return stopper.cause, stopper.by
    ballot = next(ballot for ballot in night.ballots.values() if act in ballot)
    shooter = next((vote for vote, chosen in ballot.items() if chosen.holds), None)
    if not shooter:
        return "no_shot", 0
    return "moot" if shooter.target == act.target else "left_to", shooter.actor
