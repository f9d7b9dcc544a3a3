"""Attacks against defences: immunity, heal, bodyguard, sacrifice, item, spare life, in that order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from . import events
from .events import RECORD, Event
from .state import Doom, Wake

if TYPE_CHECKING:
    from .board import Board


@dataclass(slots=True)
class Attack:
    by: int
    victim: int
    cause: str = "kill"
    outcome: str = "killed"  # or what saved the victim
    saviour: int = 0

    def reason(self) -> Event:
        return events.AttackResult(RECORD, self.by, self.victim, self.outcome, self.saviour)


def doom(board: Board, seat: int, cause: str, by: int = 0) -> None:
    """A death at dawn that nothing can stop any more."""
    if seat in board.living:
        board.state.night.deaths.setdefault(seat, Doom(cause, by))


def useful_items(board: Board, seat: int) -> list[str]:
    purse = board.seats[seat].purse
    return (
        [item for item in purse.items if item in board.rules.items] if purse and board.rules.use_items else []
    )


def lose_item(board: Board, seat: int, item: str, how: Literal["broke", "used", "lost"]) -> None:
    if purse := board.seats[seat].purse:
        purse.items.remove(item)
        board.post(events.ItemChanged((seat,), item, how))


def strike(board: Board, attacks: list[Attack]) -> None:
    """Settle attacks that happen at the same moment."""
    items = board.rules.items
    careful = {a.by for a in attacks if any(items[item].defuses for item in useful_items(board, a.by))}
    for victim in sorted({attack.victim for attack in attacks}):
        aimed = sorted(
            (attack for attack in attacks if attack.victim == victim), key=lambda attack: attack.by
        )
        role = board.role(victim)
        for attack in aimed:
            if board.matches(attack.by, role.immune):
                attack.outcome = "immune"
            if board.matches(attack.by, role.retaliates) and all(w.seat != victim for w in board.state.wakes):
                board.state.wakes.append(Wake(victim, "retaliate", list(board.others(victim))))
        _try_wards(board, victim, [attack for attack in aimed if attack.outcome == "killed"])
        for attack in aimed:
            if attack.outcome == "killed":
                _try_alone(board, attack, attack.by in careful)
        if victim not in board.state.night.saved:
            board.state.night.saved.append(victim)  # unless among the dead by dawn


def _try_wards(board: Board, victim: int, attacks: list[Attack]) -> None:
    night = board.state.night
    # A duel comes after the report, when a guard may be in his grave.
    wards = [w for w in night.wards if w.target == victim and (w.kind != "guard" or w.by in board.living)]
    if not wards or not attacks:
        return
    ward = min(wards, key=lambda ward: (ward.kind == "guard", ward.sacrifice, ward.by))
    for attack in attacks:
        attack.outcome, attack.saviour = ward.kind, ward.by
    if victim in night.sheltered:
        return  # a guard fights once a night
    night.sheltered[victim] = ward.by
    if ward.sacrifice:
        doom(board, ward.by, "sacrifice", attacks[0].by)
    foes = [attack.by for attack in attacks if not board.matches(attack.by, ward.never_strikes)]
    if ward.strikes_back and foes:
        doom(board, foes[0], "counter", ward.by)


def _try_alone(board: Board, attack: Attack, careful: bool) -> None:
    victim = board.seats[attack.victim]
    items = board.rules.items
    if best := max(useful_items(board, victim.number), key=lambda item: items[item].saves, default=None):
        if board.dice.chance(items[best].saves):
            attack.outcome = "item"
            board.post(events.ItemChanged((victim.number,), best, "saved"))
            if items[best].explodes and not careful:
                doom(board, attack.by, "counter", victim.number)
        if board.dice.chance(items[best].saves):
            lose_item(board, victim.number, best, "broke")
    if attack.outcome != "killed":
        return
    if victim.lives_lost < board.role(victim.number).spare_lives:
        victim.lives_lost += 1
        attack.outcome = "life"
    else:
        doom(board, victim.number, attack.cause, attack.by)
