"""What all abilities share: their terms of use, and the moments of a night at which they can act."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ..spec import Count, Percent, Spec, Who

if TYPE_CHECKING:
    from ..acts import Act
    from ..board import Board
    from ..resolver import Resolver
    from ..state import Ward


class Ability(Spec, tag_field="do", tag=str.lower):
    command: str | None = None  # what the player types; by default the ability's own name
    step: str | None = None  # its place in the order of moves; by default the ability's own
    charges: Count | None = None  # uses in a game
    cooldown: Count = 0  # nights to wait after a use
    target_cooldown: Count = 0  # nights to wait before the same target
    refund: bool = False  # if it is stopped, no charge is spent and no cooldown starts
    allow_self: bool = False  # its owner may be the target
    optional: bool = False  # the night doesn't wait for it
    only: Who = ()  # has an effect on these alone
    spares: Who = ()  # has no effect on these
    chance: Percent = 100  # to have an effect
    mirror: str | None = None  # the command that it counts as when a shield copies it

    default_step: ClassVar[str | None] = None
    target_count: ClassVar[int] = 1
    visit_count: ClassVar[int] = 2
    targets_may_repeat: ClassVar[bool] = False
    is_attack: ClassVar[bool] = False
    is_block: ClassVar[bool] = False
    replaces_trap: ClassVar[bool] = False
    needs_actor: ClassVar[bool] = True  # comes to nothing if its owner is killed at an earlier step
    concludes_last: ClassVar[bool] = False

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def verb(self) -> str:
        return self.command or self.name

    @property
    def step_name(self) -> str:
        return self.step or self.default_step or self.name

    @property
    def words(self) -> tuple[str, ...]:
        """What may follow the targets."""
        return ()

    @property
    def can_kill(self) -> bool:
        """For the classic victory rule."""
        return False

    def targets(self, board: Board, seat: int) -> tuple[int, ...]:
        return board.living if self.allow_self else board.others(seat)

    def applies_to(self, board: Board, targets: tuple[int, ...]) -> bool:
        if targets and self.only and not board.matches(targets[0], self.only):
            return False
        if targets and self.spares and board.matches(targets[0], self.spares):
            return False
        return board.dice.chance(self.chance)

    def spawn(self, night: Resolver, act: Act) -> None:
        """Add the orders that this one may bring about."""

    def wire(self, night: Resolver, act: Act) -> None:
        """Say what it would stop. All possible visits are known by now."""

    def ward(self, night: Resolver, act: Act) -> Ward | None:
        """The protection that it gives, whatever the step of the attack."""
        return None

    def perform(self, night: Resolver, act: Act) -> None:
        """It works, and its step has come."""

    def conclude(self, night: Resolver, act: Act) -> None:
        """It worked, and all steps are over."""

    def spends(self, night: Resolver, act: Act) -> bool:
        return bool(act.holds) or not self.refund
