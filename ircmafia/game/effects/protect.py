"""Effects that protect."""

from ..abilities import Ability, Armour, Cage, Guard, Heal, Kill, Rescue, Saw, Slay
from ..board import Board
from ..events import RECORD, AttackResult
from ..night.acts import Act
from ..night.dependencies import Condition
from ..state import PendingChoice, Ward
from .attack import KillAct


class ProtectionAct[A: Ability](Act[A]):
    def offer(self, ward: Ward) -> Ward | None:
        return None if self.board.has(self.target, "unprotected") else ward

    def conclude(self) -> None:
        outcome, patient = self.scene.outcome, self.board.seats[self.target]
        if outcome.sheltered.get(self.target) == self.actor:
            self.quote(self.target)
        if (ward := self.ward()) and ward.cures:
            for death in patient.dying:
                if death.curable:
                    self.board.emit(AttackResult(RECORD, death.by, self.target, "heal", self.actor))
            patient.dying = [death for death in patient.dying if not death.curable]


class HealAct(ProtectionAct[Heal]):
    def ward(self) -> Ward | None:
        return self.offer(
            Ward(self.target, self.actor, "heal", cures=self.ability.cures, saves=self.ability.saves)
        )


class ArmourAct(ProtectionAct[Armour]):
    def ward(self) -> Ward:
        return Ward(self.target, self.actor, "immune")


class RescueAct(Act[Rescue]):
    @classmethod
    def narrow(cls, board: Board, seat: int, ability: Rescue, targets: tuple[int, ...]) -> tuple[int, ...]:
        deaths = board.state.night.outcome.deaths
        victims = [target for target in targets if target in deaths and deaths[target].by_attack]
        return tuple(victim for victim in victims if deaths[victim].by_family or not ability.shot_only)

    def perform(self) -> None:
        outcome = self.scene.outcome
        if death := outcome.deaths.pop(self.target, None):
            outcome.saved.append(self.target)
            self.board.emit(AttackResult(RECORD, death.by, self.target, "heal", self.actor))


class GuardAct(ProtectionAct[Guard]):
    def ward(self) -> Ward | None:
        guard = self.ability
        ward = Ward(self.target, self.actor, "guard", sacrifice=guard.sacrifice)
        ward.strikes_back, ward.never_strikes = guard.strikes_back, guard.never_strikes
        return self.offer(ward)


class CageAct(ProtectionAct[Cage]):
    def ward(self) -> Ward | None:
        return self.offer(Ward(self.target, self.actor, "cage"))

    def conclude(self) -> None:
        state = self.board.state
        cage = next(
            (choice for choice in state.choices if (choice.seat, choice.reason) == (self.actor, "cage")), None
        )
        if cage is None:
            execution = Slay(command="execute", cause="execution")
            cage = PendingChoice(self.actor, "cage", execution, [], decline="spare", talks=True)
            state.interludes.append(cage)
        if self.target not in cage.targets:
            cage.targets.append(self.target)
        cage.quota = max(1, len(cage.targets) // 2)


class SawAct(ProtectionAct[Saw]):
    def wire(self) -> None:
        step = max(self.at_step, self.board.rules.step("kill"))
        kill = self.scene.add_act(KillAct(self.scene, self.order, Kill(), self.targets, step))
        kill.needs.append(self)
        kill.stoppers += self._arrivals()

    def ward(self) -> Ward | None:
        if any(arrival.holds for arrival in self._arrivals()):
            return self.offer(Ward(self.target, self.actor, "heal", cures=True))
        return None

    def _arrivals(self) -> list[Condition]:
        visits = self.scene.visits_to(self.target, ignoring=self.actor)
        return [
            visit.arrival for visit in visits if self.ability.heals_if == "visited" or visit.terms.is_attack
        ]
