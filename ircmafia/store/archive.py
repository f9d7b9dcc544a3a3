"""What the site asks of the database. Nothing here reads a hash, a mask or a running game."""

import json
from typing import NamedTuple

from . import ratings
from .connection import Connection
from .records import RANKINGS, Ranking

HEADING = "id, channel, rules, ended, winner, practice, players"
PROFILE = "SELECT id, login, mu, games, wins, money, items FROM accounts"
HAS_PLAYED = "EXISTS (SELECT 1 FROM appearances WHERE account = accounts.id)"


class Heading(NamedTuple):
    id: int
    channel: str
    rules: str
    ended: float
    winner: str | None
    practice: bool
    players: int


class Profile(NamedTuple):
    id: int
    login: str  # empty once deleted
    rating: int
    games: int
    wins: int
    money: int
    items: list[str]


class Appearance(NamedTuple):
    game: Heading
    role: str
    won: bool
    rating: int | None  # after the game, if it counted


class RoleTally(NamedTuple):
    role: str
    camp: str
    wins: int
    games: int


class Archive:
    def __init__(self, connection: Connection) -> None:
        self._read = connection.read

    def latest(self) -> tuple[int, int]:
        """The id of the last game, and the last revision of any account."""
        with self._read() as db:
            [(game, revision)] = db.execute(
                "SELECT (SELECT max(id) FROM games), (SELECT max(revision) FROM accounts)"
            )
            return game or 0, revision or 0

    def headings(self, first: int, last: int) -> list[Heading]:
        """Newest first."""
        with self._read() as db:
            query = f"SELECT {HEADING} FROM games WHERE id BETWEEN ? AND ? ORDER BY id DESC"
            return [Heading(*row) for row in db.execute(query, [first, last])]

    def revised_players(self, since: int) -> list[Profile]:
        return self._profiles(f"WHERE revision > ? AND {HAS_PLAYED}", since)

    def leaders(self, by: Ranking, limit: int) -> list[Profile]:
        column, needed = RANKINGS[by]
        return self._profiles(
            f"WHERE login IS NOT NULL AND NOT banned AND {needed} > 0 AND {HAS_PLAYED}"
            f" ORDER BY {column} DESC, id LIMIT ?",
            limit,
        )

    def _profiles(self, clauses: str, value: int) -> list[Profile]:
        with self._read() as db:
            return [
                Profile(id, login or "", ratings.shown(mu), games, wins, money, json.loads(items))
                for id, login, mu, games, wins, money, items in db.execute(f"{PROFILE} {clauses}", [value])
            ]

    def logins(self, first: str, last: str) -> list[tuple[int, str]]:
        """Players whose logins start with a letter in this range."""
        with self._read() as db:
            query = f"SELECT id, login FROM accounts WHERE login >= ? AND login < ? AND {HAS_PLAYED}"
            return list(db.execute(f"{query} ORDER BY login", [first, f"{last}~"]))

    def rated_players(self) -> int:
        with self._read() as db:
            query = "SELECT count(*) FROM accounts WHERE login IS NOT NULL AND NOT banned AND games > 0"
            return int(db.execute(query).fetchone()[0])

    def appearances(self, account: int, limit: int = -1) -> list[Appearance]:
        """Newest first."""
        with self._read() as db:
            rows = db.execute(
                f"SELECT role, won, rating, {HEADING} FROM appearances JOIN games ON id = game"
                " WHERE account = ? ORDER BY game DESC LIMIT ?",
                [account, limit],
            )
            return [Appearance(Heading(*game), role, won, rating) for role, won, rating, *game in rows]

    def winners(self) -> dict[str, dict[str, int]]:
        """Games by ruleset and winner, the most first."""
        found: dict[str, dict[str, int]] = {}
        with self._read() as db:
            query = "SELECT rules, winner, games FROM winner_tallies ORDER BY games DESC, rules, winner"
            for rules, winner, games in db.execute(query):
                found.setdefault(rules, {})[winner] = games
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
