"""All that has been counted of one account's games."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct, json

from . import standings
from .standings import Standing

if TYPE_CHECKING:  # `check` reads achievements, and opens no database
    from .sqlite import Database


class Casting(NamedTuple):
    """What an account's deeds are counted by."""

    ladder: bool
    rules: str
    role: str
    camp: str


class Career(Struct, frozen=True):
    account: int
    standings: dict[str, Standing]  # by board
    deeds: dict[Casting, dict[str, int]]
    titles: int  # seasons won

    def standing(self, board: str) -> Standing:
        return self.standings.get(board) or Standing(self.account, board)

    def by(self, field: Literal["camp", "role"]) -> dict[str, tuple[int, int]]:
        """Wins and games among people, the most played first."""
        wins, games = Counter[str](), Counter[str]()
        for casting, deeds in self.deeds.items():
            if not casting.ladder:
                wins[getattr(casting, field)] += deeds.get("wins", 0)
                games[getattr(casting, field)] += deeds["games"]
        return {name: (wins[name], games[name]) for name in sorted(games, key=lambda n: (-games[n], n))}


def load(db: Database, account: int, titles: int = 0) -> Career:
    rows = db.execute("SELECT * FROM account_tallies WHERE account = ?", [account])
    deeds = {Casting(*casting): json.decode(counts) for _, *casting, counts in rows}
    return Career(account, standings.load_all(db, account), deeds, titles)


def add_deeds(db: Database, account: int, casting: Casting, deeds: Counter[str]) -> None:
    key = [account, *casting]
    row = db.execute(
        "SELECT deeds FROM account_tallies WHERE (account, ladder, rules, role, camp) = (?, ?, ?, ?, ?)", key
    ).fetchone()
    total = deeds + Counter(json.decode(row[0])) if row else deeds
    db.execute("REPLACE INTO account_tallies VALUES (?, ?, ?, ?, ?, ?)", [*key, json.encode(total).decode()])
