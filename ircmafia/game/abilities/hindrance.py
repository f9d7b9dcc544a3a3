"""Abilities that stop other orders."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from .. import events
from ..knots import Link
from ..moves import Command
from ..state import Power
from .base import Ability
from .harm import Bite

if TYPE_CHECKING:
    from ..acts import Act
    from ..board import Board
    from ..resolver import Resolver


class Block(Ability):
    """The target stays at home, and is told so."""

    shot_only: bool = False  # the target loses only the vote on the family's orders

    is_block: ClassVar[bool] = True

    def wire(self, night: Resolver, act: Act) -> None:
        (night.shot_blocks if self.shot_only else night.blocks)[act.target].append(act)


class Trap(Ability):
    """Stays on the target until it stops a first visitor. A new one replaces the owner's old one."""

    replaces_trap: ClassVar[bool] = True

    def wire(self, night: Resolver, act: Act) -> None:
        night.set_trap(act, act.actor, act.target)

    def perform(self, night: Resolver, act: Act) -> None:
        laid = [a for a in night.acts if a.actor == act.actor and a.ability.replaces_trap and a.takes_effect]
        night.board.seats[act.actor].traps = [a.target for a in laid]


class Croc(Ability):
    """Stops the target's first visitor tonight.

    On one of the owner's family it also attacks that visitor, unless `tame`, and blocks the target if
    nobody comes.
    """

    @property
    def words(self) -> tuple[str, ...]:
        return ("", "tame")

    def wire(self, night: Resolver, act: Act) -> None:
        caught = night.snare(act, act.actor, act.target, self.name)
        if act.target not in night.board.family(act.actor):
            return
        lonely = Link([act], [visit.trip for visit in caught], step=act.step, cause="idle_croc", by=act.actor)
        night.blocks[act.target].append(night.link(lonely))
        if not act.command.word:
            for visit, catch in caught.items():
                bite = Command(act.command.verb, (visit.actor,))
                night.follow(act.actor, Bite(), bite, max(act.rank[0], visit.rank[0]), [catch])


class Shield(Ability):
    """Others' abilities aimed at the target fail, attacks excepted.

    The owner gains one use of the first one stopped, if the town and the mafia both hold it.
    """

    def wire(self, night: Resolver, act: Act) -> None:
        for visit in night.visits_to(act.target, ignoring=act.actor):
            if not visit.ability.is_attack:
                visit.stoppers.append(act)

    def conclude(self, night: Resolver, act: Act) -> None:
        visits = night.visits_to(act.target, ignoring=act.actor)
        first = next((visit for visit in visits if visit.trip.holds and act in visit.stoppers), None)
        if first and (model := _mirrored(night.board, first.ability.mirror or first.ability.verb)):
            night.board.seats[act.actor].powers.append(Power(model.role, model.command, 1, source="copied"))
            night.board.post(events.PowerGained((act.actor,), model.command, "copied"))


def _mirrored(board: Board, verb: str) -> Power | None:
    held = [
        (board.role(seat).camp, power)
        for seat in board.living
        for power in board.seats[seat].powers
        if power.source == "role" and verb in (power.command, board.ability(power).mirror)
    ]
    if not {"town", "mafia"} <= {camp for camp, _ in held}:
        return None
    return min((power for _, power in held), key=lambda power: power.command != verb)
