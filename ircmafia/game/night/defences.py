"""Attacks against defences: immunity, heal, bodyguard, sacrifice, item, spare life, in that order."""

from dataclasses import dataclass
from typing import Literal

from .. import events, triggers
from ..board import Board
from ..state import Doom, Letter, Outcome, Ward
from ..traits import Defence
from ..triggers import Firing

KILLED = "killed"
TRANSFORMED = "trigger"  # something else happened to the victim in place of death
DEFENCE_OF_WARD: dict[str, Defence] = {"immune": "immunity", "cage": "heal", "heal": "heal", "guard": "guard"}


@dataclass(slots=True)
class Attack:
    by: int
    victim: int
    cause: str = "kill"
    command: str = ""
    pierces: tuple[Defence, ...] = ()
    by_family: bool = False
    outcome: str = KILLED  # or what saved the victim
    saviour: int = 0

    def for_the_record(self) -> events.AttackResult:
        return events.AttackResult(events.RECORD, self.by, self.victim, self.outcome, self.saviour)


def doom(board: Board, outcome: Outcome, seat: int, death: Doom) -> None:
    """A death that nothing can stop any more."""
    if seat in board.living:
        outcome.deaths.setdefault(seat, death).by_family |= death.by_family


def useful_items(board: Board, seat: int) -> list[str]:
    purse = board.seats[seat].purse
    if not purse or not board.rules.use_items:
        return []
    return [item for item in purse.items if item in board.rules.items]


def lose_item(
    board: Board, outcome: Outcome, seat: int, item: str, how: Literal["broke", "used", "lost"]
) -> None:
    if purse := board.seats[seat].purse:
        purse.items.remove(item)
        outcome.mail.append(Letter(events.ItemChanged((seat,), item, how)))


class Defences:
    """Settles attacks that happen at the same moment."""

    def __init__(self, board: Board, outcome: Outcome, attacks: list[Attack]) -> None:
        self.board = board
        self.outcome = outcome
        self.attacks = sorted(attacks, key=lambda attack: (attack.victim, attack.by))
        self.firings: list[Firing] = []
        # Read before any item breaks.
        self.careful = {attack.by for attack in attacks if self._can_defuse(attack.by)}

    def settle(self) -> list[Firing]:
        """Returns the triggers that the attacks have set off."""
        for victim in dict.fromkeys(attack.victim for attack in self.attacks):
            aimed = [attack for attack in self.attacks if attack.victim == victim]
            for attack in aimed:
                self._set_off(attack, "attacked")
                self._try_immunity(attack)
            self._try_wards(victim, aimed)
            for attack in aimed:
                self._try_alone(attack)
            if victim not in self.outcome.saved and any(attack.outcome != TRANSFORMED for attack in aimed):
                self.outcome.saved.append(victim)  # unless among the dead by the report
        return self.firings

    def _can_defuse(self, seat: int) -> bool:
        return any(self.board.rules.items[item].defuses for item in useful_items(self.board, seat))

    def _set_off(self, attack: Attack, moment: Literal["attacked", "would_die"]) -> bool:
        """Each trigger answers each attacker once in a half-day, or two could answer each other for ever."""
        board, answered = self.board, self.board.state.reactions
        if attack.victim not in board.with_triggers:
            return False
        firings = triggers.at(board, attack.victim, moment, attack.by, by_family=attack.by_family)
        if moment == "would_die":
            firings = triggers.lucky(board, firings)
        for firing in firings:
            if (firing.owner, firing.place, attack.by) not in answered:
                answered.append((firing.owner, firing.place, attack.by))
                triggers.spend(board, firing)
                self.firings.append(firing)
        return bool(firings)

    def _try_immunity(self, attack: Attack) -> None:
        immune = self.board.traits(attack.victim).immune
        if (
            immune
            and "immunity" not in attack.pierces
            and self.board.matches(attack.by, immune, attack.victim)
        ):
            attack.outcome = "immune"

    def _try_wards(self, victim: int, attacks: list[Attack]) -> None:
        wards = [ward for ward in self.outcome.wards if ward.target == victim and ward.saves]
        wards.sort(key=lambda ward: (ward.kind != "immune", ward.kind == "guard", ward.sacrifice, ward.by))
        for ward in wards:
            if ward.kind == "guard" and ward.by not in self.board.living:
                continue  # a duel comes after the report, when a guard may be in his grave
            deadly = [attack for attack in attacks if attack.outcome == KILLED]
            if stopped := [attack for attack in deadly if DEFENCE_OF_WARD[ward.kind] not in attack.pierces]:
                self._shelter(ward, stopped)

    def _shelter(self, ward: Ward, attacks: list[Attack]) -> None:
        board, outcome = self.board, self.outcome
        for attack in attacks:
            attack.outcome, attack.saviour = ward.kind, ward.by
        if outcome.sheltered.get(ward.target) == ward.by:
            return  # a guard fights once a night
        outcome.sheltered[ward.target] = ward.by
        if ward.sacrifice:
            doom(board, outcome, ward.by, Doom("sacrifice", attacks[0].by))
        foes = [attack.by for attack in attacks if not board.matches(attack.by, ward.never_strikes, ward.by)]
        if ward.strikes_back and foes:
            doom(board, outcome, foes[0], Doom("counter", ward.by))

    def _try_alone(self, attack: Attack) -> None:
        if attack.outcome == KILLED and "item" not in attack.pierces:
            self._try_item(attack)
        if attack.outcome != KILLED:
            return
        if "life" not in attack.pierces and self._spend_a_life(attack.victim):
            attack.outcome = "life"
        elif self._set_off(attack, "would_die"):
            attack.outcome = TRANSFORMED
        else:
            death = Doom(
                attack.cause, attack.by, command=attack.command, by_attack=True, by_family=attack.by_family
            )
            doom(self.board, self.outcome, attack.victim, death)

    def _spend_a_life(self, seat: int) -> bool:
        board = self.board
        for mark, kind in board.declared_marks(seat):
            if kind.spare_life:
                board.take(seat, mark.name, mark.by)
                return True
        if board.seats[seat].lives_lost < board.role(seat).spare_lives:
            board.seats[seat].lives_lost += 1
            return True
        return False

    def _try_item(self, attack: Attack) -> None:
        board, items = self.board, self.board.rules.items
        best = max(useful_items(board, attack.victim), key=lambda item: items[item].saves, default=None)
        if not best:
            return
        if board.dice.chance(items[best].saves):
            attack.outcome = "item"
            self.outcome.mail.append(Letter(events.ItemChanged((attack.victim,), best, "saved")))
            if items[best].explodes and attack.by not in self.careful:
                doom(board, self.outcome, attack.by, Doom("counter", attack.victim))
        if board.dice.chance(items[best].saves):
            lose_item(board, self.outcome, attack.victim, best, "broke")
