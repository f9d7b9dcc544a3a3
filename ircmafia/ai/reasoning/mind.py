"""All that one computer player goes by. Only events change it, so replaying them rebuilds it exactly."""

from collections.abc import Collection
from functools import lru_cache
from zlib import crc32

from ..characters import Character
from ..knowledge.profiles import RoleProfile
from ..knowledge.secrets import Secrets
from ..levels import Level
from .private import PrivateView
from .table import Odds, TableView

# By the rule of victory: with no more innocents to spare, a wrong hanging and a night's kill lose the game.
CRITICAL = {"parity": 2.4, "classic": 0.4}
FEW_LEFT = 4


class Mind:
    def __init__(
        self, table: TableView, secrets: Secrets, level: Level, character: Character, people: Collection[int]
    ) -> None:
        """`people` are the seats that no computer holds, which is no secret."""
        self.table, self.secrets, self.level, self.people = table, secrets, level, people
        self.setup, self.history, self.seat = table.setup, table.history, secrets.seat
        self.manner, self.temper = character.manner, character.temper
        self._view = PrivateView(table, secrets)

    @property
    def profile(self) -> RoleProfile:
        return self.setup.profiles[self.secrets.role]

    @property
    def is_honest(self) -> bool:
        return not self.profile.opposes_town

    @property
    def odds(self) -> Odds:
        """What it believes or, if it plays against the town, what the town can be made to believe."""
        return self._view.odds if self.is_honest else self.table.outlook.odds

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.history.living if seat != self.seat]

    @property
    def friends(self) -> set[int]:
        """Those whom it mustn't lose, itself included."""
        return self.secrets.team | self.secrets.marked(self.setup.bonds)

    @property
    def usual_guilt(self) -> float:
        """That of the average living player, other than itself."""
        guilt, others = self.odds.guilt, self.others
        return sum(guilt[seat] for seat in others) / max(len(others), 1)

    @property
    def is_critical(self) -> bool:
        """Whether one wrong hanging may settle the game."""
        limit = CRITICAL[self.setup.rules.victory.rule]
        return self.table.outlook.spare_innocents <= limit or len(self.history.living) <= FEW_LEFT

    def luck(self, topic: str, *numbers: int) -> float:
        """From 0 to 1, and the same from one dawn to the next: asking twice changes no choice."""
        return luck(self.table.seed, topic, self.history.nights, self.seat, *numbers)

    def shared_luck(self, topic: str, *numbers: int) -> float:
        """The same for every computer player at the table."""
        return luck(self.table.seed, topic, self.history.nights, *numbers)


@lru_cache(maxsize=4096)  # a player weighs the same choices after every line
def luck(seed: int, topic: str, *numbers: int) -> float:
    """Above 0, below 1. Hashes of numbers are the same in every process; the second evens the first out."""
    first = hash((seed, crc32(topic.encode()), numbers))
    return (hash((first >> 29, first)) % 1_000_003 + 1) / 1_000_005
