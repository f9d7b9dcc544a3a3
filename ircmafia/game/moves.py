"""What goes into the game: the commands that a seat may give, and those that it does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from .abilities.base import Ability
    from .state import Power


class Command(Struct, frozen=True, omit_defaults=True, gc=False):
    verb: str
    targets: tuple[int, ...] = ()
    word: str = ""
    amount: int = 0
    text: str = ""
    public: bool = False  # typed in the channel


class Move(Struct, frozen=True):
    """A legal command, with the choices that it leaves open."""

    verb: str
    targets: tuple[int, ...] = ()
    count: int = 0  # how many of the targets to name
    words: tuple[str, ...] = ()  # one is to be named; "" among them makes that optional
    amounts: range | None = None
    owed: bool = False  # the phase is waiting for this, or for one of its alternatives
    ability: Ability | None = None
    power: Power | None = None
    one_at_a_time: bool = False  # a second target is refused, not taken for a comment

    def check(self, seat: int, command: Command) -> None:
        if len(command.targets) != self.count or command.word not in (self.words or ("",)):
            raise Refusal("usage")
        for target in command.targets:
            if target not in self.targets:
                raise Refusal("yourself" if target == seat else "target", whom=target)
        repeated = self.count == 2 and command.targets[0] == command.targets[1]
        if repeated and not (self.ability and self.ability.targets_may_repeat):
            raise Refusal("same_twice")
        if self.amounts is not None and command.amount not in self.amounts:
            raise Refusal("amount", amount=self.amounts.start, total=self.amounts.stop - 1)


class Refusal(Exception):
    """A command that changed nothing, and why."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
