"""What goes into the game: the commands that a seat may give, and those that it does."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from .abilities import Ability
from .rules import FAMILY_KIT, TEAM_KIT

OWN = ""  # the slot of a personal order; that of a team's order or an `extra` one is its command


class Command(Struct, frozen=True, omit_defaults=True, gc=False):
    verb: str
    targets: tuple[int, ...] = ()
    word: str = ""
    amount: int = 0
    text: str = ""
    public: bool = False  # typed in the channel


class Power(Struct, omit_defaults=True):
    """One command of a kit, in someone's hands."""

    kit: str
    command: str
    charges: int | None = None
    ready: int = 0  # the first round in which it can be used again
    resting: dict[int, int] = {}  # the same, by target
    source: Literal["role", "lent", "looted", "copied", "granted"] = "role"
    expires: int | None = None  # its last half-day
    extra: bool = False

    @property
    def is_shared(self) -> bool:
        return self.source == "role" and self.kit[:1] in (FAMILY_KIT, TEAM_KIT)

    @property
    def slot(self) -> str:
        """A player gives one order a night for each slot."""
        return self.command if self.extra or self.is_shared else OWN


class Move(Struct, frozen=True):
    """A legal command, with the choices that it leaves open."""

    verb: str
    targets: tuple[int, ...] = ()
    count: int = 0  # how many of the targets to name
    words: tuple[str, ...] = ()  # one is to be named; "" among them makes that optional
    amounts: range | None = None
    owed: bool = False  # the phase is waiting for this, or for one of its alternatives
    abilities: Sequence[Ability] = ()  # what it does, if it uses a power
    power: Power | None = None
    one_at_a_time: bool = False  # a second target is refused, not taken for a comment
    openly: bool = False  # a person must type it in the channel

    @property
    def ability(self) -> Ability | None:
        """The one that sets its terms."""
        return self.abilities[0] if self.abilities else None

    def check(self, seat: int, command: Command) -> None:
        if len(command.targets) != self.count or command.word not in (self.words or ("",)):
            raise Refusal("usage")
        for target in command.targets:
            if target not in self.targets:
                raise Refusal("yourself" if target == seat else "target", whom=target)
        repeated = len(set(command.targets)) < self.count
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
