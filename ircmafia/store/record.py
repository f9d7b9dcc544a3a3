"""A finished game, as it is stored. A new field with a default needs no new format."""

from collections.abc import Sequence

from msgspec import Struct

from ..game.events import Event, RoleAssigned
from ..game.victory import DESERTIONS
from .ratings import NEWCOMER_RATING


class Holder(Struct, frozen=True):
    """Someone who played a seat. One who has been erased is named by its number, as in "#3"."""

    nick: str
    account: int | None = None
    computer: bool = False


class Player(Struct, frozen=True, omit_defaults=True):
    """A seat, and whoever held it at the end."""

    nick: str
    account: int | None
    computer: bool
    role: str  # at the end
    side: str
    camp: str
    won: bool
    fate: str  # empty for a survivor
    first_role: str = ""  # the role that was dealt, if it was another
    earlier: tuple[Holder, ...] = ()  # who held the seat before, the first holder first
    counted: bool = True  # whether its owner's rating and statistics took the game in

    @property
    def holders(self) -> tuple[Holder, ...]:
        return (*self.earlier, Holder(self.nick, self.account, self.computer))

    @property
    def owner(self) -> int | None:
        """The account that the seat was dealt to. The result is theirs, whoever played it out."""
        return self.earlier[0].account if self.earlier else self.account

    @property
    def walked_out(self) -> bool:
        """Whether the first holder quit, died idle or never took the seat back."""
        return self.fate in DESERTIONS or self.owner != self.account

    @property
    def owner_won(self) -> bool:
        return self.won and not self.walked_out


class Record(Struct, frozen=True):
    channel: str
    language: str
    rules: str
    started: float
    ended: float
    winner: str | None  # None if the game was stopped
    practice: bool  # it counted for nobody
    players: list[Player]  # in seat order
    names: dict[str, dict[str, str]]  # translations, by "role.<id>", "item.<id>" and "rules.<id>"
    events: list[Event]
    ladder: bool = False  # it counted on the ladder against computer players, and not among people
    computer_rating: int = NEWCOMER_RATING  # how strong its computer players were taken to be

    @property
    def counts(self) -> bool:
        return self.winner is not None and not self.practice

    def team(self, seat: int) -> str | int:
        """A side, or the seat of one who plays alone."""
        player = self.players[seat - 1]
        return seat if player.camp in ("loner", "neutral") else player.side

    def counted_seats(self) -> dict[int, int]:
        """The seats of the accounts for whom it counts, by account."""
        return {
            player.owner: seat
            for seat, player in enumerate(self.players, 1)
            if self.counts and player.counted and player.owner
        }


def roles_dealt(story: Sequence[Event]) -> dict[int, str]:
    """Each seat's first role."""
    return {event.seat: event.role for event in reversed(story) if isinstance(event, RoleAssigned)}
