"""Effects that reach into a purse."""

from .. import events
from ..abilities import Drain, Steal
from ..night import defences
from ..night.acts import Act


class TakingAct[A: Drain](Act[A]):
    def take_money(self) -> int:
        purse = self.board.seats[self.target].purse
        amount = min(purse.money * self.ability.share // 100, self.ability.most) if purse else 0
        if purse and amount:
            purse.money -= amount
            self.tell(events.CoinsChanged((self.target,), -amount, f"lost_to_{self.ability.name}"))
        return amount


class DrainAct(TakingAct[Drain]):
    def perform(self) -> None:
        self.board.state.minted -= self.take_money()


class StealAct(TakingAct[Steal]):
    def perform(self) -> None:
        board, to = self.board, (self.actor,)
        purse, items = board.seats[self.actor].purse, board.rules.items
        risks = [
            risk
            for label, risk in self.ability.risks.items()
            if board.matches(self.target, (label,), self.actor)
        ]
        loot = [item for item in defences.useful_items(board, self.target) if not items[item].luxury]
        if board.dice.chance(max(risks, default=0)):
            self.doom(self.actor, "counter", self.target)
        elif purse and loot:
            cheapest = min(loot, key=lambda item: items[item].price)
            defences.lose_item(board, self.scene.outcome, self.target, cheapest, "lost")
            purse.items.append(cheapest)
            self.tell(events.ItemChanged(to, cheapest, "stolen"))
        elif purse and (amount := self.take_money()):
            purse.money += amount
            self.tell(events.CoinsChanged(to, amount, "stolen"))
        else:
            self.tell(events.EmptyHanded(to))
