"""Abilities that reach into a purse."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import events
from ..defence import doom, lose_item, useful_items
from ..spec import Count, Percent
from .base import Ability

if TYPE_CHECKING:
    from ..acts import Act
    from ..board import Board
    from ..resolver import Resolver


class Drain(Ability):
    """The target loses money, and nobody gets it."""

    share: Percent = 10  # of the target's money, rounded down
    most: Count = 50  # coins

    def take(self, board: Board, seat: int) -> int:
        purse = board.seats[seat].purse
        amount = min(purse.money * self.share // 100, self.most) if purse else 0
        if purse and amount:
            purse.money -= amount
            board.post(events.CoinsChanged((seat,), -amount, f"lost_to_{self.name}"))
        return amount

    def perform(self, night: Resolver, act: Act) -> None:
        night.board.state.minted -= self.take(night.board, act.target)


class Steal(Drain):
    """Takes the target's cheapest item or, with none to take, money. A guest takes nothing."""

    risks: dict[str, Percent] = {}  # by the target's label, the chance that the owner is killed instead

    def perform(self, night: Resolver, act: Act) -> None:
        board, purse, items = night.board, night.board.seats[act.actor].purse, night.board.rules.items
        risks = [risk for label, risk in self.risks.items() if board.matches(act.target, (label,))]
        loot = [item for item in useful_items(board, act.target) if not items[item].luxury]
        if board.dice.chance(max(risks, default=0)):
            doom(board, act.actor, "counter", act.target)
        elif purse and loot:
            cheapest = min(loot, key=lambda item: items[item].price)
            lose_item(board, act.target, cheapest, "lost")
            purse.items.append(cheapest)
            board.post(events.ItemChanged((act.actor,), cheapest, "stolen"))
        elif purse and (amount := self.take(board, act.target)):
            purse.money += amount
            board.post(events.CoinsChanged((act.actor,), amount, "stolen"))
        else:
            board.post(events.EmptyHanded((act.actor,)))
