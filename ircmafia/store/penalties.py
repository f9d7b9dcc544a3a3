"""A point for each game that someone walked out of. Points expire."""

from collections.abc import Sequence
from typing import NamedTuple

from . import accounts
from .connection import Connection
from .identity import Identity
from .sqlite import Database, Table


class Offence(NamedTuple):
    who: Identity
    expires: float
    shared_mask: bool = False  # others had the same user@host, so that alone doesn't show who it was


class Point(NamedTuple):
    game: int
    time: float
    expires: float


class Penalties:
    def __init__(self, connection: Connection) -> None:
        self._read, self._write = connection.read, connection.write

    def points(self, who: Identity, now: float) -> list[Point]:
        """The oldest first. They follow one who logs out or opens a new account, and spare neighbours."""
        with self._read() as db:
            rows = db.execute(
                "SELECT game, time, expires FROM penalties WHERE expires > :now AND (account = :account OR"
                " host = :host AND (nick = :nick OR mask = :mask AND coalesce(:account > newest_account, 1)))"
                " ORDER BY id",
                _columns(who) | {"now": now},
            )
            return [Point(*row) for row in rows]

    def games_since(self, game: int, most: int) -> int:
        """How many games have been played out after that one, counting no further than `most`."""
        with self._read() as db:
            query = "SELECT id FROM games WHERE id > ? AND winner NOT NULL AND NOT practice LIMIT ?"
            return len(db.execute(query, [game, most]).fetchall())

    def forgive(self, who: Identity) -> int:
        """Returns how many points there were."""
        with self._write() as db:
            query = "DELETE FROM penalties WHERE account = :account OR nick = :nick OR mask = :mask"
            return int(db.execute(query, _columns(who)).rowcount)


def add(db: Database, game: int, now: float, offences: Sequence[Offence]) -> None:
    """Runs inside the settlement's transaction."""
    db.execute("DELETE FROM penalties WHERE expires <= ?", [now])
    for who, expires, shared_mask in offences:
        row = _columns(who) | {"game": game, "time": now, "expires": expires}
        row["newest_account"] = accounts.newest(db)
        Table(db, "penalties").insert(row | {"mask": None} if shared_mask else row)


def _columns(who: Identity) -> dict[str, object]:
    return {
        "account": who.account,
        "nick": who.nick.casefold(),
        "host": who.host,
        "mask": who.mask.casefold(),
    }
