"""Abilities that kill."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from .. import money
from ..defence import Attack, doom, lose_item, useful_items
from ..spec import Count, Who
from ..state import Doom, Duel, Wake
from .base import Ability

if TYPE_CHECKING:
    from ..acts import Act
    from ..board import Board
    from ..resolver import Resolver


def attack(night: Resolver, act: Act, victim: int) -> None:
    night.attacks.append(Attack(act.actor, victim, act.ability.name))
    night.quote(act, victim)


class Kill(Ability):
    """Attacks the target, who can't be of the owner's family."""

    # only under contract; with none open at dusk, the bank posts one of this size
    contract: Count | None = None
    remorse: Count | None = None  # its owner dies with this many victims from the town

    is_attack: ClassVar[bool] = True

    @property
    def can_kill(self) -> bool:
        return True

    def targets(self, board: Board, seat: int) -> tuple[int, ...]:
        if self.contract is not None:
            return money.wanted(board, seat)
        family = board.family(seat)
        return tuple(target for target in super().targets(board, seat) if target not in family)

    def perform(self, night: Resolver, act: Act) -> None:
        attack(night, act, act.target)

    def conclude(self, night: Resolver, act: Act) -> None:
        board = night.board
        if not any((a.by, a.victim, a.outcome) == (act.actor, act.target, "killed") for a in night.attacks):
            return
        if self.contract is not None:
            money.pay_contracts(board, act.actor, act.target)
        if self.remorse and board.role(act.target).camp == "town":
            board.seats[act.actor].town_victims += 1
            if board.seats[act.actor].town_victims >= self.remorse:
                doom(board, act.actor, "remorse")


class Bite(Kill):
    """What a croc does to a visitor."""

    needs_actor: ClassVar[bool] = False


class Hunt(Ability):
    """Attacks the target only if that is the quarry."""

    quarry: Who = ()  # whom it looks for
    with_host: bool = False  # the player whom the quarry visits is found too, and both are attacked
    suicide: bool = False  # its owner dies on finding the quarry

    default_step: ClassVar[str] = "kill"
    is_attack: ClassVar[bool] = True

    def perform(self, night: Resolver, act: Act) -> None:
        for quarry in night.board.find(self.quarry):
            order = night.own_order(quarry)
            together = {quarry, *order.visits} if self.with_host and order and order.holds else {quarry}
            if act.target in together:
                for victim in sorted(together):
                    attack(night, act, victim)
                if self.suicide:
                    doom(night.board, act.actor, "sacrifice")


class Poison(Ability):
    """The target dies later, whatever their defences, unless a heal comes first."""

    cause: Literal["poison", "infection"] = "poison"  # what the report calls it, and what an item may prevent
    dies: Literal["evening", "next_dawn"] = "next_dawn"  # the next evening, or the dawn after that
    armed: bool = True  # counts as "can kill" for victory

    @property
    def can_kill(self) -> bool:
        return self.armed

    def conclude(self, night: Resolver, act: Act) -> None:
        board = night.board
        if any(ward.target == act.target and ward.cures for ward in night.night.wards):
            return
        for item in useful_items(board, act.target):
            if board.rules.items[item].prevents == self.cause:
                lose_item(board, act.target, item, "used")
                return
        due = board.state.half + (1 if self.dies == "evening" else 2)
        board.seats[act.target].dying.append(Doom(self.cause, act.actor, due, curable=True))


class Tie(Ability):
    """Two targets duel after the report, and the loser is attacked.

    A heal or cage on either stops it. If another attack hits either, the owner is woken to attack one.
    """

    default_step: ClassVar[str] = "kill"
    target_count: ClassVar[int] = 2
    is_attack: ClassVar[bool] = True

    def conclude(self, night: Resolver, act: Act) -> None:
        state, (first, second) = night.board.state, act.command.targets
        for ward in night.night.wards:
            if ward.target in (first, second) and ward.kind != "guard":
                night.attacks.append(Attack(act.actor, ward.target, self.name, ward.kind, ward.by))
                night.night.saved.append(ward.target)
                return
        if any(hit.victim in (first, second) for hit in night.attacks):
            state.wakes.append(Wake(act.actor, "strike", [first, second]))
        else:
            state.duels.append(Duel(act.actor, (first, second)))

    def spends(self, night: Resolver, act: Act) -> bool:
        return not self.refund or any(duel.by == act.actor for duel in night.board.state.duels)
