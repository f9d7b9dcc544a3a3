"""Effects that change who a player is. They come true after the deaths."""

from copy import deepcopy

from .. import casting, events
from ..abilities import Convert, Copy, Revive
from ..board import Board
from ..moves import Power
from ..night import targeting
from ..night.acts import Act
from ..state import Deferred, Letter, Outcome


class ConvertAct(Act[Convert]):
    def conclude(self) -> None:
        # A successor's record says whose death it was.
        is_succession = self.ability.on == "other_died" and self.target == self.actor
        self.after_the_deaths(*(self.order.targets if is_succession else ()))

    @classmethod
    def come_true(cls, board: Board, outcome: Outcome, ability: Convert, change: Deferred) -> None:
        owner, (target, *predecessor) = change.owner, change.targets
        outlives = ability.outlives or ability.on or ability.while_dead
        if target not in board.living or not (outlives or owner in board.living):
            return
        if board.seats[target].role == ability.role or not targeting.suits(board, ability, owner, target):
            return
        if predecessor:
            casting.recast(board, target, ability.role, "succession", predecessor[0])
        elif target == owner:
            casting.recast(board, target, ability.role, "turned", 0)
        else:
            casting.recast(board, target, ability.role, "converted", owner)


class CopyAct(Act[Copy]):
    def conclude(self) -> None:
        self.after_the_deaths()

    @classmethod
    def come_true(cls, board: Board, outcome: Outcome, ability: Copy, change: Deferred) -> None:
        owner, model = change.owner, change.targets[0]
        if owner not in board.living:
            return
        if ability.takes == "abilities":
            _loot(board, outcome, owner, model)
        elif ability.takes == "ally_abilities":
            _inherit(board, owner)
        elif model != owner:
            role = board.role(model).copied_as or board.seats[model].role
            casting.recast(
                board, owner, role, "succession" if ability.on == "other_died" else "copied", model
            )


def _loot(board: Board, outcome: Outcome, looter: int, victim: int) -> None:
    seat, role = board.seats[looter], board.seats[victim].role
    taken = [Power(role, verb, 1, source="looted") for verb in board.rules.commands[role]]
    seat.powers = [power for power in seat.powers if power.source != "looted"] + taken
    outcome.mail += [Letter(events.PowerGained((looter,), power.command, "looted")) for power in taken]
    if not taken:
        outcome.mail.append(Letter(events.EmptyHanded((looter,))))


def _inherit(board: Board, seat: int) -> None:
    side = board.role(seat).side
    first = next((grave for grave in board.state.graves if board.role(grave).side == side), 0)
    board.seats[seat].powers = deepcopy(board.seats[first].powers) if first else []
    board.emit(events.PowersInherited((seat,), first))


class ReviveAct(Act[Revive]):
    @classmethod
    def narrow(cls, board: Board, seat: int, ability: Revive, targets: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(target for target in targets if board.seats[target].fate != "quit")

    def conclude(self) -> None:
        self.after_the_deaths()

    @classmethod
    def come_true(cls, board: Board, outcome: Outcome, ability: Revive, change: Deferred) -> None:
        seat, state = board.seats[change.targets[0]], board.state
        if seat.fate in ("", "quit"):
            return
        seat.fate, seat.shown, seat.dying = "", None, []
        state.graves.remove(seat.number)
        state.fallen = [other for other in state.fallen if other != seat.number]
        board.count_heads()
        board.emit(events.Revived(events.CHANNEL, seat.number))
