"""Effects that kill."""

from .. import money, powers
from ..abilities import Hunt, Kill, Poison, Slay, Tie
from ..board import Board
from ..night import defences
from ..night.acts import Act
from ..night.defences import KILLED, Attack
from ..state import Doom, PendingChoice, PendingDuel, SeatMark

TOWN_VICTIM = "town victim"  # a killer with `remorse` gets this mark from each; no role's mark has a space


class KillAct(Act[Kill]):
    blow: Attack | None = None

    @classmethod
    def narrow(cls, board: Board, seat: int, ability: Kill, targets: tuple[int, ...]) -> tuple[int, ...]:
        if ability.contract is not None:
            return tuple(target for target in money.wanted(board, seat) if target in targets)
        if ability.allow_family or not (family := board.family(seat)):
            return targets
        # A refusal would give away a member whom this one doesn't know.
        return tuple([target for target in targets if target not in family or not board.knows(seat, target)])

    def perform(self) -> None:
        self.blow = self.attack(self.target, self.ability.pierces)

    def conclude(self) -> None:
        board, remorse = self.board, self.ability.remorse
        if not self.blow or self.blow.outcome != KILLED or self.target not in board.living:
            return
        if self.ability.contract is not None:
            money.pay_contracts(board, self.scene.outcome, self.actor, self.target)
        if remorse and board.role(self.target).camp == "town":
            marks = board.seats[self.actor].marks
            marks.append(SeatMark(TOWN_VICTIM, self.target))
            if sum(mark.name == TOWN_VICTIM for mark in marks) >= remorse:
                self.doom(self.actor, "remorse")


class SlayAct(Act[Slay]):
    def perform(self) -> None:
        board, cause = self.board, self.ability.cause
        # One who dies of their own order or trigger does so through its target.
        by = self.actor if self.target != self.actor else next(iter(self.order.targets), 0)
        if self._plays_first():
            board.seats[self.target].dying.append(Doom(cause, by, board.state.half + 1))
        else:
            self.doom(self.target, cause, by)
        if self.target != self.actor:
            self.quote(self.target)

    def _plays_first(self) -> bool:
        board, last_step = self.board, self.ability.waits
        if not last_step:
            return False
        own = [power for power in powers.ready(board, self.target).values() if not power.is_shared]
        steps = [board.rules.step(powers.terms(board, power).step_name) for power in own]
        return any(step <= board.rules.step(last_step) for step in steps)


class HuntAct(Act[Hunt]):
    def perform(self) -> None:
        self.futility = "wrong_target"
        for quarry in self.board.find(self.ability.quarry, self.actor):
            order = self.scene.own_order(quarry)
            together = (
                {quarry, *order.visits} if self.ability.with_host and order and order.holds else {quarry}
            )
            if self.target in together:
                self.futility = ""
                for victim in sorted(together):
                    self.attack(victim)
                if self.ability.suicide:
                    self.doom(self.actor, "sacrifice")


class PoisonAct(Act[Poison]):
    def conclude(self) -> None:
        board, outcome, cause = self.board, self.scene.outcome, self.ability.cause
        if any(ward.target == self.target and ward.cures for ward in outcome.wards):
            self.futility = "cured"
            return
        for item in defences.useful_items(board, self.target):
            if board.rules.items[item].prevents == cause:
                defences.lose_item(board, outcome, self.target, item, "used")
                self.futility = "item"
                return
        evening = board.state.half + board.is_night
        due = evening if self.ability.dies == "evening" else evening + 1
        death = Doom(cause, self.actor, due, curable=True, command=self.ability.verb)
        board.seats[self.target].dying.append(death)


class TieAct(Act[Tie]):
    def conclude(self) -> None:
        scene, (first, second) = self.scene, self.targets
        wards = [ward for ward in scene.outcome.wards if ward.target in self.targets and ward.saves]
        if ward := next((ward for ward in wards if ward.kind in ("heal", "cage")), None):
            scene.attacks.append(
                Attack(self.actor, ward.target, self.cause, outcome=ward.kind, saviour=ward.by)
            )
            scene.outcome.saved.append(ward.target)
            self.order.is_called_off = True
        elif any(attack.victim in self.targets for attack in scene.attacks):
            self.board.state.interludes.append(PendingChoice(self.actor, "strike", Kill(), [first, second]))
            self.order.is_called_off, self.futility = True, "tie_off"
        else:
            self.board.state.interludes.append(PendingDuel(self.actor, (first, second)))
