"""Abilities that protect."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ..spec import Who
from ..state import Wake, Ward
from .base import Ability
from .harm import Kill

if TYPE_CHECKING:
    from ..acts import Act
    from ..resolver import Resolver


class Protection(Ability):
    def conclude(self, night: Resolver, act: Act) -> None:
        if night.night.sheltered.get(act.target) == act.actor:
            night.quote(act, act.target)


class Heal(Protection):
    """The target survives tonight's attacks."""

    cures: bool = True  # it also cures poison and infection

    def ward(self, night: Resolver, act: Act) -> Ward:
        return Ward(act.target, act.actor, "heal", cures=self.cures)


class Guard(Protection):
    """The target survives tonight's attacks, unless a heal has seen to that, and there is a fight."""

    sacrifice: bool = False  # the guard dies instead
    strikes_back: bool = False  # the attacker in the lowest seat dies
    never_strikes: Who = ()  # attackers who are left unharmed

    def ward(self, night: Resolver, act: Act) -> Ward:
        return Ward(
            act.target, act.actor, "guard", False, self.sacrifice, self.strikes_back, self.never_strikes
        )


class Cage(Ability):
    """The target survives tonight's attacks. The owner is woken to talk, then executes or spares."""

    def ward(self, night: Resolver, act: Act) -> Ward:
        return Ward(act.target, act.actor, "cage")

    def conclude(self, night: Resolver, act: Act) -> None:
        wakes = night.board.state.wakes
        cage = next((wake for wake in wakes if wake.seat == act.actor and wake.kind == "cage"), None)
        if cage is None:
            wakes.append(Wake(act.actor, "cage", [act.target]))
        else:
            cage.targets.append(act.target)
            cage.quota = len(cage.targets) // 2


class Saw(Protection):
    """A heal if anyone else visits the target tonight; otherwise an attack, at the step of kills."""

    default_step: ClassVar[str] = "heal"

    def wire(self, night: Resolver, act: Act) -> None:
        kill = night.follow(act.actor, Kill(), act.command, night.board.rules.step("kill"), [act])
        kill.trip.stoppers += [visit.trip for visit in night.visits_to(act.target, ignoring=act.actor)]

    def ward(self, night: Resolver, act: Act) -> Ward | None:
        visited = any(visit.trip.holds for visit in night.visits_to(act.target, ignoring=act.actor))
        return Ward(act.target, act.actor, "heal", cures=True) if visited else None
