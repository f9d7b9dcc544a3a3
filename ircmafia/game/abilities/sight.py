"""Abilities that find things out. Results come at dawn, and only from those who live to see it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from .. import events
from ..events import CHANNEL, Audience, Event
from ..spec import Count, Percent, Who
from .base import Ability

if TYPE_CHECKING:
    from ..acts import Act
    from ..resolver import Resolver


def apparent_role(night: Resolver, seat: int, *, mistaken: bool = False) -> str:
    board = night.board
    role, truth = board.role(seat), board.seats[seat].role
    if seat in night.disguises and not mistaken:
        return night.disguises[seat]
    if mistaken or role.shapeshifts:
        return board.dice.choice([other for other in board.rules.roles if other != truth] or [truth])
    return role.reads_as if role.reads_as and (not role.dormant or board.is_dormant(seat)) else truth


def _listeners(night: Resolver, actor: int) -> Audience:
    board = night.board
    return (
        actor,
        *(s for s in board.others(actor) if (who := board.role(s).shares) and board.matches(actor, who)),
    )


class Check(Ability):
    """Learns the target's side or role, as far as lies and disguises let it."""

    reveals: Literal["side", "role"] = "side"  # a side is town, mafia, loner or neutral
    looks_for: str | None = None  # learns only whether the target has this label
    until_found: bool = False  # can't be used again after a match
    accuracy: Percent = 100  # otherwise it sees a false role
    public: bool = False  # the channel gets the result
    reports_to: dict[str, Who] = {}  # they get the result instead; of several entries, the player names one
    fee: Count = 0  # from the bank, when someone receives the result

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.reports_to) if len(self.reports_to) > 1 else ()

    def conclude(self, night: Resolver, act: Act) -> None:
        board, target = night.board, act.target
        seen = apparent_role(night, target, mistaken=board.dice.chance(100 - self.accuracy))
        kind: type[events.Exposed | events.TipOff | events.RoleSeen]
        event: Event
        if self.public:
            to, kind = CHANNEL, events.Exposed
            night.quoted.add(act.command)
        elif self.reports_to:
            who = self.reports_to.get(act.command.word) or next(iter(self.reports_to.values()))
            to, kind = board.find(who), events.TipOff
        else:
            to, kind = _listeners(night, act.actor), events.RoleSeen
        if self.looks_for:
            found = board.rules.matches(seen, (self.looks_for,))
            event = events.LabelSeen(to, target, self.looks_for, found)
            if found and self.until_found and act.power:
                act.power.charges = 0
        elif self.reveals == "side":
            event = events.SideSeen(to, target, board.rules.roles[seen].camp)
        else:
            event = kind(to, target, seen)
        board.post(event, act.actor, self.fee)
        if self.public and act.command.text:
            board.post(events.Quoted(CHANNEL, act.command.text), act.actor)


class Compare(Ability):
    """Learns whether two targets seem to be on the same side."""

    default_step: ClassVar[str] = "check"
    target_count: ClassVar[int] = 2

    def conclude(self, night: Resolver, act: Act) -> None:
        first, second = act.command.targets
        one, other = (night.board.rules.roles[apparent_role(night, seat)].side for seat in (first, second))
        same = one == other != "loner"
        night.board.post(events.Compared(_listeners(night, act.actor), first, second, same), act.actor)


class Track(Ability):
    """Learns whom the target visited first."""

    default_step: ClassVar[str] = "check"

    def conclude(self, night: Resolver, act: Act) -> None:
        trips = [a for a in night.acts if a.actor == act.target and a.visits and a.trip.holds]
        host = min(trips, key=lambda a: a.rank).visits[0] if trips else 0
        night.board.post(events.WentTo((act.actor,), act.target, host), act.actor)


class Watch(Ability):
    """Learns who came to the target."""

    # the first visitor, any attackers, or the killer
    sees: Literal["visitor", "attacker", "killer"] = "visitor"

    default_step: ClassVar[str] = "check"
    concludes_last: ClassVar[bool] = True

    def conclude(self, night: Resolver, act: Act) -> None:
        board, target, to = night.board, act.target, _listeners(night, act.actor)
        if self.sees == "visitor":
            first = next((v.actor for v in night.visits_to(target, ignoring=act.actor) if v.trip.holds), 0)
            board.post(events.VisitedBy(to, target, (first,) if first else ()), act.actor)
        elif self.sees == "killer":
            if (death := night.night.deaths.get(target)) and death.by:
                board.post(events.KilledBy(to, target, death.by, death.cause), act.actor)
        elif foes := tuple(sorted({attack.by for attack in night.attacks if attack.victim == target})):
            board.post(events.AttackedBy(to, target, foes), act.actor)
        else:
            board.post(events.Undisturbed(to, target), act.actor)


class Introduce(Ability):
    """The target learns the owner's role."""

    def conclude(self, night: Resolver, act: Act) -> None:
        night.board.post(events.Met((act.target,), act.actor, night.board.seats[act.actor].role))
