"""Effects that change where orders go."""

from collections.abc import Callable

from msgspec.structs import replace

from .. import powers
from ..abilities import Ability, Attract, Control, Deflect, Double, Reflect, Swap, Swindle
from ..night import aiming
from ..night.acts import Act
from ..night.dependencies import Condition
from ..night.orders import Order
from ..state import SeatMark


class RedirectionAct[A: Ability](Act[A]):
    def move(self, destination: Callable[[Order], int | None]) -> None:
        for order in self.scene.orders:
            if order.is_movable and (target := destination(order)) and (target,) != order.targets:
                order.targets, order.moved_by = (target,), self.actor


class SwapAct(RedirectionAct[Swap]):
    def redirect(self) -> None:
        first, second = self.targets
        self.move(lambda order: {first: second, second: first}.get(order.targets[0]))


class DeflectAct(RedirectionAct[Deflect]):
    def redirect(self) -> None:
        first, second = self.targets
        self.move(lambda order: second if order.targets == (first,) else None)


class ControlAct(RedirectionAct[Control]):
    def redirect(self) -> None:
        puppet, victim = self.targets
        self.move(lambda order: victim if order.actor == puppet else None)


class AttractAct(RedirectionAct[Attract]):
    def redirect(self) -> None:
        self.move(lambda order: self.target)


class ReflectAct(RedirectionAct[Reflect]):
    def redirect(self) -> None:
        self.move(lambda order: order.actor if order.targets == self.targets else None)


class CopyingAct[A: Ability](Act[A]):
    """It carries out the first target's own order on the second."""

    def model(self) -> Order | None:
        order = self.scene.own_order(self.target)
        return order if order and order.is_movable else None

    def copy(self, model: Order, actor: int, needs: list[Condition]) -> Order:
        command = replace(model.command, targets=self.targets[1:], text="")
        order = self.scene.add_order(actor, model.abilities, command)
        order.kit = model.kit
        order.arrival.needs += needs
        aiming.aim(self.scene, order)
        return order


class DoubleAct(CopyingAct[Double]):
    def spawn(self) -> None:
        board, (doubled, extra) = self.board, self.targets
        if any(isinstance(powers.terms(board, power), Double) for power in powers.held(board, doubled)):
            self.futility = "wrong_target"
        elif (model := self.model()) and model.targets != (extra,):
            # Two doublers who name the same pair make one copy.
            copies = [order for order in self.scene.orders if model.arrival in order.arrival.needs]
            twins = [order.arrival for order in copies if order.targets == (extra,)]
            is_first = self.scene.add(Condition(stoppers=twins))
            self.copy(model, doubled, [self, model.arrival, is_first])

    def conclude(self) -> None:
        mark = SeatMark("doubled", self.actor, self.board.state.half + 1, self.ability.verb)
        self.board.give(self.target, mark)


class SwindleAct(CopyingAct[Swindle]):
    def spawn(self) -> None:
        if model := self.model():
            self.notice = self.cause
            model.stop_at_home(self)
            self.copy(model, self.actor, [self]).is_visit = False
        else:
            self.futility = "no_order"
