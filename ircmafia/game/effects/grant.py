"""Effects that hand abilities out."""

from typing import ClassVar

from .. import events
from ..abilities import Copy, Grant, Lend, Loot
from ..moves import Power
from ..night.acts import Act
from ..state import PendingChoice


class GrantAct(Act[Grant]):
    def conclude(self) -> None:
        grant = self.ability
        for verb in self.board.rules.commands[grant.role]:
            self.board.seats[self.target].powers.append(Power(grant.role, verb, grant.uses, source="granted"))
            self.tell(events.PowerGained((self.target,), verb, "granted"))


class LendAct(Act[Lend]):
    def conclude(self) -> None:
        board, verb = self.board, self.ability.verb
        loan = Power(self.order.kit, verb, 1, source="lent", expires=board.state.half + 2)
        board.seats[self.target].powers.insert(0, loan)
        self.tell(events.PowerGained((self.target,), verb, "lent"))


class LootAct(Act[Loot]):
    concludes_last: ClassVar[bool] = True

    def conclude(self) -> None:
        if dying := sorted(self.scene.outcome.deaths.keys() - {self.actor}):
            looting = Copy(command="loot", takes="abilities")
            self.board.state.interludes.append(PendingChoice(self.actor, "loot", looting, dying))
        else:
            self.futility = "nobody_there"
