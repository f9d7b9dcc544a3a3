"""Effects that stop other orders."""

from typing import ClassVar

from .. import events, powers
from ..abilities import Ability, Block, Croc, Hide, Kill, Shield, Trap
from ..board import Board
from ..moves import Command, Power
from ..night.acts import Act, Scene
from ..night.dependencies import Condition
from ..night.orders import Order
from ..state import SeatMark
from .attack import KillAct

TRAP = "laid trap"  # the mark of one that is still waiting; no role's mark has a space


def snare(scene: Scene, source: Condition, owner: int, place: int, cause: str) -> dict[Order, Condition]:
    """Stop the first visitor. Returns, for each who might be that, the condition that holds if it is."""
    caught = scene.first_of(scene.visits_to(place, ignoring=owner), source)
    for visit, catch in caught.items():
        catch.cause, catch.by, catch.notice = cause, owner, cause
        visit.stop_at_door(catch)
    return caught


class BlockAct(Act[Block]):
    def wire(self) -> None:
        self.notice = "block"
        if self.ability.shot_only:
            self.scene.shot_blocks[self.target].append(self)
        else:
            self.keep_at_home(self)


class TrapAct(Act[Trap]):
    """A trap that catches nobody stays as a mark, and is set again each night."""

    @classmethod
    def begin_night(cls, scene: Scene) -> None:
        laid = [
            (seat.number, mark.by)
            for seat in scene.board.state.seats
            for mark in seat.marks
            if mark.name == TRAP
        ]
        new = [act for act in scene.acts_of(cls) if not act.futility] if laid else []
        for place, owner in laid:
            scene.board.take(place, TRAP, owner)
            order = scene.add_order(owner, [Trap()], Command("trap", (place,)), "delay")
            old = scene.add_act(cls(scene, order, Trap(), order.targets, order.rank[0]))
            old.stoppers += [act for act in new if act.actor == owner]
            old.is_recorded = False
            old.wire()

    def wire(self) -> None:
        self.catches = snare(self.scene, self, self.actor, self.target, self.cause)

    def conclude(self) -> None:
        if not any(catch.holds for catch in self.catches.values()):
            self.board.give(self.target, SeatMark(TRAP, self.actor))


class BiteAct(KillAct):
    """What a croc does to a visitor."""

    needs_actor: ClassVar[bool] = False

    def quote(self, about: int, *, late: bool = False) -> None:
        """The comment was for the croc's host."""


class CrocAct(Act[Croc]):
    def wire(self) -> None:
        scene = self.scene
        caught = snare(scene, self, self.actor, self.target, self.cause)
        for visit, catch in caught.items():
            if isinstance(visit.terms, Block):
                catch.notice = ""
        if self.target not in self.board.family(self.actor):
            return
        arrivals = [visit.arrival for visit in caught]
        idle = Condition(
            [self], arrivals, step=self.at_step, cause="idle_croc", by=self.actor, notice="block"
        )
        scene.blocks[self.target].append(scene.add(idle))
        for visit, catch in caught.items() if self.order.command.word != "tame" else ():
            step = max(self.at_step, visit.rank[0])
            bite = scene.add_act(BiteAct(scene, self.order, Kill(), (visit.actor,), step))
            bite.needs.append(catch)
            bite.cause = "bite"


class DoorAct[A: Ability](Act[A]):
    def turn_away(self, *, attacks: bool, others: bool) -> None:
        for visit in self.scene.visits_to(self.target, ignoring=self.actor):
            if attacks if visit.terms.is_attack else others:
                visit.stop_at_door(self)


class HideAct(DoorAct[Hide]):
    def wire(self) -> None:
        self.turn_away(attacks=self.ability.stops != "others", others=self.ability.stops != "attacks")


class ShieldAct(DoorAct[Shield]):
    def wire(self) -> None:
        self.turn_away(attacks=False, others=True)

    def conclude(self) -> None:
        visits = self.scene.visits_to(self.target, ignoring=self.actor)
        first = next((visit for visit in visits if visit.arrival.holds and self in visit.stoppers), None)
        if first and (model := _mirrored(self.board, first.terms.mirror or first.terms.verb)):
            self.board.seats[self.actor].powers.append(Power(model.kit, model.command, 1, source="copied"))
            self.tell(events.PowerGained((self.actor,), model.command, "copied"))


def _mirrored(board: Board, verb: str) -> Power | None:
    held = [
        (board.role(seat).camp, power)
        for seat in board.living
        for power in board.seats[seat].powers
        if power.source == "role" and verb in (power.command, powers.terms(board, power).mirror)
    ]
    if not {"town", "mafia"} <= {camp for camp, _ in held}:
        return None
    return min((power for _, power in held), key=lambda power: power.command != verb)
