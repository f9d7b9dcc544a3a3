"""What the site asks of the database. Nothing here reads a hash, a mask or a running game."""

import calendar
import json
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from . import games, records, standings
from .connection import Connection
from .games import Entrant
from .records import Ranking
from .sqlite import Database, Table
from .standings import LADDER, PEOPLE, Standing

BARE_HEADING = "id, channel, rules, ended, winner, practice, ladder, players"
HEADING = f"{BARE_HEADING}, lineup"
HAS_PLAYED = "EXISTS (SELECT 1 FROM appearances WHERE account = accounts.id)"


class Heading(NamedTuple):
    id: int
    channel: str
    rules: str
    ended: float
    winner: str | None
    practice: bool
    ladder: bool
    players: int
    lineup: list[Entrant]


class Profile(NamedTuple):
    id: int
    login: str  # empty once deleted
    rating: int  # among people, as are the next two
    games: int
    wins: int
    money: int
    items: list[str]
    ladder: Standing


class Appearance(NamedTuple):
    game: Heading
    role: str
    won: bool
    rating: int | None  # after the game, if it counted; on the ladder, if the game was
    change: int


class RoleTally(NamedTuple):
    role: str
    camp: str
    wins: int
    games: int


class Archive:
    def __init__(self, connection: Connection) -> None:
        self._read = connection.read

    def latest(self) -> tuple[int, int]:
        """The id of the last game, and the last revision of any account or game."""
        with self._read() as db:
            [(game, revision)] = db.execute("SELECT (SELECT max(id) FROM games), revision FROM last_revision")
            return game or 0, revision

    def headings(self, first: int, last: int) -> list[Heading]:
        """Newest first."""
        with self._read() as db:
            query = f"SELECT {HEADING} FROM games WHERE id BETWEEN ? AND ? ORDER BY id DESC"
            return [_heading(row) for row in db.execute(query, [first, last])]

    def months(self) -> list[tuple[str, int]]:
        """Each month that had games, such as "2025-06", and how many. Newest first."""
        with self._read() as db:
            return list(db.execute("SELECT month, games FROM months ORDER BY month DESC"))

    def month(self, month: str, offset: int = 0, limit: int = -1) -> list[Heading]:
        """Oldest first, so that a new game changes only the last page."""
        first_day = time.strptime(month, "%Y-%m")
        start = calendar.timegm(first_day)
        end = start + calendar.monthrange(first_day.tm_year, first_day.tm_mon)[1] * standings.DAY
        with self._read() as db:
            query = (
                f"SELECT {HEADING} FROM games WHERE ended >= ? AND ended < ? ORDER BY ended LIMIT ? OFFSET ?"
            )
            return [_heading(row) for row in db.execute(query, [start, end, limit, offset])]

    def revised_games(self, since: int) -> list[int]:
        """Those that someone has been erased from."""
        with self._read() as db:
            return [id for (id,) in db.execute("SELECT game FROM redactions WHERE revision > ?", [since])]

    def revised_players(self, since: int) -> list[Profile]:
        """The deleted too."""
        with self._read() as db:
            query = f"SELECT id FROM accounts WHERE revision > ? AND (login IS NULL OR {HAS_PLAYED})"
            return [_profile(db, id) for (id,) in db.execute(query, [since])]

    def leaders(self, by: Ranking, limit: int) -> list[Profile]:
        with self._read() as db:
            if by == "money":  # only those who have played have a page
                query = f"SELECT id FROM ranked_accounts AS accounts WHERE money > 0 AND {HAS_PLAYED}"
                rows = db.execute(f"{query} ORDER BY money DESC, id LIMIT ?", [limit]).fetchall()
            else:
                rows = records.top(db, by, limit)
            return [_profile(db, id) for id, *_ in rows]

    def logins(self, first: str, last: str) -> list[tuple[int, str]]:
        """Players whose logins start with a letter in this range."""
        with self._read() as db:
            query = f"SELECT id, login FROM accounts WHERE login >= ? AND login < ? AND {HAS_PLAYED}"
            return list(db.execute(f"{query} ORDER BY login", [first, f"{last}~"]))

    def rated_players(self) -> int:
        with self._read() as db:
            query = "SELECT count(*) FROM standings JOIN ranked_accounts ON id = account WHERE board = ?"
            return int(db.execute(query, [PEOPLE]).fetchone()[0])

    def appearances(self, account: int, limit: int = -1, offset: int = 0) -> list[Appearance]:
        """Newest first. Their games' lineups are left empty."""
        with self._read() as db:
            rows = db.execute(
                f"SELECT role, won, rating, change, {BARE_HEADING} FROM games JOIN (SELECT * FROM appearances"
                " WHERE account = ? ORDER BY game DESC LIMIT ? OFFSET ?) ON id = game ORDER BY game DESC",
                [account, limit, offset],
            )
            return [
                Appearance(Heading._make([*game, []]), role, won, rating, change)
                for role, won, rating, change, *game in rows
            ]

    def count_appearances(self, account: int) -> int:
        with self._read() as db:
            return Table(db, "appearances").count_where("account = ?", [account])

    def winners(self) -> dict[str, dict[str, int]]:
        """Games by ruleset and winner, the most first."""
        found: dict[str, dict[str, int]] = {}
        with self._read() as db:
            for row in Table(db, "winner_tallies").rows_where(order_by="games DESC, rules, winner"):
                found.setdefault(row["rules"], {})[row["winner"]] = row["games"]
        return found

    def role_tallies(self, rules: str) -> list[RoleTally]:
        """The most successful first."""
        with self._read() as db:
            rows = db.execute(
                "SELECT role, camp, wins, games FROM role_tallies WHERE rules = ?"
                " ORDER BY 1.0 * wins / games DESC, games DESC, role",
                [rules],
            )
            return [RoleTally(*row) for row in rows]


def _heading(row: Sequence[Any]) -> Heading:
    *columns, lineup = row
    return Heading._make([*columns, games.read_lineup(lineup)])


def _profile(db: Database, id: int) -> Profile:
    [(login, money, items)] = db.execute("SELECT login, money, items FROM accounts WHERE id = ?", [id])
    people, ladder = standings.load(db, id, PEOPLE), standings.load(db, id, LADDER)
    return Profile(
        id, login or "", people.rating, people.games, people.wins, money, json.loads(items), ladder
    )
