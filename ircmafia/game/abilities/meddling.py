"""Abilities that change what other players are, or can do."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from .. import events
from ..knots import Link
from ..state import Power, Status, Wake
from .base import Ability
from .sight import apparent_role

if TYPE_CHECKING:
    from ..acts import Act
    from ..resolver import Resolver


class Mark(Ability):
    """Gives the target statuses, until the end of the next day (or, given by day, of the coming night)."""

    gives: tuple[Status, ...] = ()  # see the table of statuses
    by_day: bool = False  # may be used by day instead, once a round in all

    def wire(self, night: Resolver, act: Act) -> None:
        if "frozen" in self.gives:
            night.blocks[act.target].append(night.link(Link([act], cause="freeze", by=act.actor)))

    def conclude(self, night: Resolver, act: Act) -> None:
        for status in self.gives:
            night.board.give(act.target, status)
        if "silent" in self.gives:  # the one status that the channel hears of
            night.quote(act, act.target, late=True)


class Frame(Ability, kw_only=True):
    """Tonight's checks see the target as another role."""

    role: str  # what they see

    def perform(self, night: Resolver, act: Act) -> None:
        night.disguises[act.target] = self.role


class Jail(Ability):
    """A target who doesn't read as town is out of play from dawn, until the owner dies."""

    def conclude(self, night: Resolver, act: Act) -> None:
        if night.board.rules.roles[apparent_role(night, act.target)].camp != "town":
            night.night.jailings.setdefault(act.target, act.actor)
            if not night.board.role(act.target).above_law:
                night.quote(act, act.target, late=True)


class Bond(Ability):
    """If the owner is hanged, jailed or killed, the latest target goes the same way."""

    def perform(self, night: Resolver, act: Act) -> None:
        night.board.seats[act.actor].bond = act.target


class Lend(Ability):
    """The target gets one use, for the next night only, of the first ability of this command."""

    def conclude(self, night: Resolver, act: Act) -> None:
        board, verb = night.board, self.verb
        lender = next(
            role for role, commands in board.rules.commands.items() if self in commands.get(verb, ())
        )
        board.seats[act.target].powers.insert(
            0, Power(lender, verb, 1, source="lent", expires=board.state.half + 2)
        )
        board.post(events.PowerGained((act.target,), verb, "lent"))


class Loot(Ability):
    """The owner is woken, and may take one use of the abilities of someone about to die."""

    target_count: ClassVar[int] = 0
    concludes_last: ClassVar[bool] = True

    def conclude(self, night: Resolver, act: Act) -> None:
        if dying := sorted(night.night.deaths.keys() - {act.actor}):
            night.board.state.wakes.append(Wake(act.actor, "loot", dying))


class Double(Ability):
    """The first target's own order also hits the second, and the first has no vote the next day."""

    target_count: ClassVar[int] = 2
    visit_count: ClassVar[int] = 1

    def spawn(self, night: Resolver, act: Act) -> None:
        board, (doubled, extra) = night.board, act.command.targets
        if any(isinstance(board.ability(power), Double) for power in board.powers(doubled)):
            act.applies = False
        order = night.own_order(doubled)
        if (
            act.applies
            and order
            and order.power
            and len(order.command.targets) == 1
            and order.target != extra
        ):
            # Two doublers who name the same pair make one copy.
            twins = [a.trip for a in night.acts if order.trip in a.trip.needs and a.target == extra]
            command = replace(order.command, targets=(extra,), text="")
            night.add(
                doubled, board.abilities(order.power), command, [act, order.trip]
            ).trip.stoppers += twins

    def conclude(self, night: Resolver, act: Act) -> None:
        night.board.give(act.target, "doubled")


class Swindle(Ability):
    """The first target's own order, if it has one target, fails; the owner carries it out on the second."""

    target_count: ClassVar[int] = 2
    visit_count: ClassVar[int] = 1
    targets_may_repeat: ClassVar[bool] = True

    def spawn(self, night: Resolver, act: Act) -> None:
        order = night.own_order(act.target)
        if act.applies and order and order.power and len(order.command.targets) == 1:
            order.trip.stoppers.append(act)
            command = replace(order.command, targets=act.command.targets[1:], text="")
            night.add(act.actor, night.board.abilities(order.power), command, [act]).visits = ()
        else:
            act.applies = False
