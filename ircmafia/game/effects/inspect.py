"""Effects that find things out. Results come with the report, and only from those who live to see it."""

from collections.abc import Iterable
from typing import ClassVar

from .. import events
from ..abilities import (
    Ability,
    Announce,
    Check,
    Compare,
    Frame,
    Introduce,
    Reveal,
    Tally,
    Track,
    Visit,
    Watch,
)
from ..board import Board
from ..events import CHANNEL, Audience
from ..night.acts import Act, Scene
from ..night.orders import Order


class FrameAct(Act[Frame]):
    """It has no more to do than take effect: checks look for it."""


def apparent_role(scene: Scene, seat: int) -> str:
    board = scene.board
    role, truth = board.role(seat), board.seats[seat].role
    if board.seats[seat].fate:
        return truth
    if frames := [act for act in scene.acts_of(FrameAct) if act.target == seat and act.takes_effect]:
        return max(frames, key=lambda act: act.order.rank).ability.role
    for _, kind in board.declared_marks(seat):
        if kind.reads_as:
            return kind.reads_as
    if role.shapeshifts:
        return _false_role(board, seat)
    return role.reads_as if role.reads_as and (not role.dormant or board.is_dormant(seat)) else truth


def _false_role(board: Board, seat: int) -> str:
    truth = board.seats[seat].role
    return board.dice.choice([other for other in board.rules.roles if other != truth] or [truth])


class InspectionAct[A: Ability](Act[A]):
    @property
    def listeners(self) -> Audience:
        board = self.board
        sharers = [seat for seat in board.others(self.actor) if board.role(seat).shares]
        return self.actor, *(
            seat for seat in sharers if board.matches(self.actor, board.role(seat).shares, seat)
        )

    @property
    def named(self) -> int:
        """A result goes under the name that was typed, wherever the order was moved."""
        is_moved = self.order.moved_by and self.ability.reach == "target"
        return self.order.command.targets[0] if is_moved else self.target

    def seems_to_have(self, label: str, seat: int, apparent: str) -> bool:
        """A disguise hides the labels of a role, and no others, such as marks."""
        board = self.board
        if any(label in labels for labels in board.rules.labels.values()):
            return board.rules.matches(apparent, (label,))
        return board.matches(seat, (label,), self.actor)

    def seen(self, visits: Iterable[Order]) -> list[Order]:
        made = [visit for visit in visits if visit.arrival.holds]
        return [visit for visit in made if not (visit.terms.unseen or self.board.traits(visit.actor).unseen)]


class CheckAct(InspectionAct[Check]):
    def conclude(self) -> None:
        self.report(self._finding(self._audience()), self.ability.fee)
        if self.ability.public:
            self.publish_comment()

    def _audience(self) -> Audience:
        reports_to = self.ability.reports_to
        if self.ability.public:
            return CHANNEL
        if reports_to:
            who = reports_to.get(self.order.command.word) or next(iter(reports_to.values()))
            return self.board.find(who, self.actor)
        return self.listeners

    def _finding(self, to: Audience) -> events.Event:
        board, check = self.board, self.ability
        if board.dice.chance(100 - check.accuracy):
            role = _false_role(board, self.target)
        else:
            role = check.always_sees or apparent_role(self.scene, self.target)
        if check.looks_for:
            return events.LabelSeen(to, self.named, check.looks_for, self._finds(role, check.looks_for))
        if check.reveals == "side":
            return events.SideSeen(to, self.named, board.rules.roles[role].camp)
        if check.public:
            return events.Exposed(to, self.named, role)
        if check.reports_to:
            return events.TipOff(to, self.named, role)
        return (events.BodySearched if board.seats[self.target].fate else events.RoleSeen)(
            to, self.named, role
        )

    def _finds(self, role: str, label: str) -> bool:
        found = self.seems_to_have(label, self.target, role) != self.ability.reversed
        if found and self.ability.until_found and self.order.power:
            self.order.power.charges = 0
        return found


class CompareAct(InspectionAct[Compare]):
    def conclude(self) -> None:
        first, second = self.targets
        one, other = (self.board.rules.roles[apparent_role(self.scene, seat)].side for seat in self.targets)
        self.report(events.Compared(self.listeners, first, second, same=one == other != "loner"))


class TallyAct(InspectionAct[Tally]):
    def conclude(self) -> None:
        tally, fellows = self.ability, self.fellows()
        if self is not fellows[0]:
            return
        seats = {act.target for act in fellows}
        count = sum(
            self.seems_to_have(tally.looks_for, seat, apparent_role(self.scene, seat))
            for seat in sorted(seats)
        )
        to = CHANNEL if tally.public else self.listeners
        self.report(events.Tallied(to, tally.looks_for, count if tally.exact else min(count, 1), tally.exact))


class TrackAct(InspectionAct[Track]):
    def conclude(self) -> None:
        visits, to = self.seen(self.scene.visits_by(self.target)), (self.actor,)
        if self.ability.sees == "commands":
            self.report(events.CommandsSeen(to, self.named, _commands(visits), by_seat=True))
        elif self.ability.sees == "motion":
            self.report(events.MotionSeen(to, self.named, bool(visits), by_seat=True))
        else:
            self.report(events.WentTo(to, self.named, visits[0].visits[0] if visits else 0))


class WatchAct(InspectionAct[Watch]):
    concludes_last: ClassVar[bool] = True

    def conclude(self) -> None:
        scene, to, about = self.scene, self.listeners, self.named
        visits = self.seen(scene.visits_to(self.target, ignoring=self.actor))
        match self.ability.sees:
            case "visitor":
                self.report(events.VisitedBy(to, about, tuple(visit.actor for visit in visits[:1])))
            case "visitors":
                visitors = tuple(sorted({visit.actor for visit in visits}))
                self.report(events.VisitedBy(to, about, visitors, first_only=False))
            case "commands":
                self.report(events.CommandsSeen(to, about, _commands(visits)))
            case "motion":
                self.report(
                    events.MotionSeen(to, about, bool(visits or self.seen(scene.visits_by(self.target))))
                )
            case "killer":
                if (death := scene.outcome.deaths.get(self.target)) and death.by:
                    self.report(events.KilledBy(to, about, death.by, death.cause))
            case "attacker":
                foes = tuple(sorted({attack.by for attack in scene.attacks if attack.victim == self.target}))
                self.report(events.AttackedBy(to, about, foes) if foes else events.Undisturbed(to, about))


def _commands(visits: list[Order]) -> tuple[str, ...]:
    return tuple(sorted({visit.command.verb for visit in visits}))


class IntroduceAct(Act[Introduce]):
    def conclude(self) -> None:
        if self.target != self.actor:
            self.tell(events.Met((self.target,), self.actor, self.board.seats[self.actor].role))


class RevealAct(Act[Reveal]):
    def conclude(self) -> None:
        self.tell(events.Revealed(CHANNEL, self.target, self.board.seats[self.target].role))


class AnnounceAct(Act[Announce]):
    def conclude(self) -> None:
        self.publish_comment()


class VisitAct(Act[Visit]):
    def spawn(self) -> None:
        """This is the one trigger that leaves home."""
        if self.order.trigger == "night" and self.target != self.actor:
            self.order.targets += self.targets
            self.order.is_visit = True
