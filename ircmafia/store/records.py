"""Questions about finished games, and about what has been counted from them."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec import Struct

from . import careers, games, standings
from .careers import Career
from .connection import Connection
from .record import Record
from .sqlite import Database
from .standings import LADDER, PEOPLE, Standing

LARGEST_ID = 2**63 - 1
Ranking = Literal["rating", "wins", "money", "ladder"]


class Stats(Struct, frozen=True):
    """Of games among people."""

    games: int
    wins: int
    rating: int
    by_camp: dict[str, tuple[int, int]]  # wins and games, the most played first
    by_role: dict[str, tuple[int, int]]


class Earnings(NamedTuple):
    """What an account has lately had from games."""

    points: int  # among people
    extras: int
    ladder_rewards: int


class Records:
    def __init__(self, connection: Connection) -> None:
        self._read = connection.read

    def get(self, id: int) -> Record | None:
        with self._read() as db:
            return games.load(db, id) if 0 < id <= LARGEST_ID else None

    def last(self, channel: str | None = None) -> tuple[int, Record] | None:
        where, values = ("WHERE folded_channel = ?", [channel.casefold()]) if channel else ("", [])
        with self._read() as db:
            [(id,)] = db.execute(f"SELECT max(id) FROM games {where}", values)
            return (id, record) if (record := games.load(db, id or 0)) else None

    def career(self, account: int, now: float) -> Career:
        return self.careers([account], now)[account]

    def careers(self, accounts: list[int], now: float) -> dict[int, Career]:
        with self._read() as db:
            titles = Counter(champion.account for champion in standings.champions(db, now))
            return {account: careers.load(db, account, titles[account]) for account in accounts}

    def standing(self, account: int, board: str) -> Standing:
        with self._read() as db:
            return standings.load(db, account, board)

    def stats(self, account: int) -> Stats:
        with self._read() as db:
            career = careers.load(db, account)
        standing = career.standing(PEOPLE)
        return Stats(standing.games, standing.wins, standing.rating, career.by("camp"), career.by("role"))

    def earnings(self, account: int, since: float) -> Earnings:
        with self._read() as db:
            # The inner query walks back to the last game that is too old, so no older one is read.
            [row] = db.execute(
                "SELECT total(points * NOT ladder), total(extras), total(reward * ladder)"
                " FROM appearances JOIN games ON id = game WHERE account = :account AND game > coalesce(("
                "  SELECT game FROM appearances CROSS JOIN games ON id = game"
                "  WHERE account = :account AND ended <= :since ORDER BY game DESC LIMIT 1), 0)",
                {"account": account, "since": since},
            )
            return Earnings(*map(int, row))

    def top(self, by: Ranking, limit: int) -> list[tuple[str, int]]:
        with self._read() as db:
            return [(login, figure) for _, login, figure in top(db, by, limit)]

    def season(self, month: str, limit: int) -> list[Standing]:
        with self._read() as db:
            return standings.leaders(db, month, "points", limit)

    def latest_month(self) -> str | None:
        """The last one in which a game ended."""
        with self._read() as db:
            [(month,)] = db.execute("SELECT max(month) FROM months")
            return str(month) if month else None

    def champions(self, now: float) -> list[Standing]:
        """Of the seasons that are over, the latest first."""
        with self._read() as db:
            return standings.champions(db, now)


def top(db: Database, by: Ranking, limit: int) -> list[tuple[int, str, int]]:
    """Accounts, logins and figures. Those with no games, no wins or no money to be ranked by are left out."""
    if by == "money":
        query = "SELECT id, login, money FROM ranked_accounts WHERE money > 0 ORDER BY money DESC, id LIMIT ?"
        return list(db.execute(query, [limit]))
    if by == "wins":
        leaders = standings.leaders(db, PEOPLE, "wins", limit)
        return [(one.account, one.login, one.wins) for one in leaders if one.wins]
    leaders = standings.leaders(db, LADDER if by == "ladder" else PEOPLE, "rating", limit)
    return [(one.account, one.login, one.rating) for one in leaders]
