"""Who may not play, where, and until when."""

import re
from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import asdict

from . import accounts
from .connection import Connection
from .identity import Identity
from .sqlite import Table

EVERYWHERE = ""  # in place of a channel
MASK = re.compile(r"\S+!\S+@\S+")
LONGEST_REASON = 100


def parse_term(word: str, units: Mapping[str, int]) -> int | None:
    """The seconds in a word such as 2h."""
    match = re.fullmatch(r"([0-9]{1,4})(\D+)", word.casefold())
    return int(match[1]) * units[match[2]] if match and match[2] in units else None


class Ban(Struct, frozen=True, kw_only=True):
    """Of a mask, or of a person: their account, their mask, and their host but for known neighbours."""

    id: int | None = None
    channel: str = EVERYWHERE
    name: str  # what the list of bans shows: a nick, a login or the mask
    account: int | None = None
    host: str | None = None
    spared: str = ""  # a mask for each neighbour who was in the channel, with spaces between
    mask: str | None = None
    reason: str = ""
    author: str = ""
    until: float | None = None  # None is for good
    newest_account: int = 0  # when it was made

    def holds_in(self, channel: str) -> bool:
        return self.channel in (EVERYWHERE, channel.casefold())

    def covers(self, who: Identity, fold: Callable[[str], str]) -> bool:
        if who.account and who.account == self.account:
            return True
        if self.mask and who.fits(self.mask, fold):
            return True
        had_an_account = who.account is not None and who.account <= self.newest_account
        if who.host != self.host or had_an_account:
            return False
        return not any(who.fits(neighbour, fold) for neighbour in self.spared.split())


class Bans:
    def __init__(self, connection: Connection) -> None:
        self._read, self._write = connection.read, connection.write

    def add(self, ban: Ban, now: float) -> Ban:
        """Replaces the same person's or mask's ban in that channel. Returns it as it is stored."""
        row = asdict(ban) | {"channel": ban.channel.casefold(), "reason": ban.reason[:LONGEST_REASON]}
        with self._write() as db:
            table = Table(db, "bans")
            table.delete_where("until <= ?", [now])
            for old in list(table.rows_where("channel = ? AND account IS ?", [row["channel"], ban.account])):
                if (old["name"].casefold(), old["host"]) == (ban.name.casefold(), ban.host):
                    table.delete(old["id"])
            table.insert(row | {"newest_account": accounts.newest(db)})
            return Ban(**next(table.rows_where("id = last_insert_rowid()")))

    def active(self, now: float, channel: str | None = None) -> list[Ban]:
        """Those that hold in a channel, or else all. The oldest is first."""
        with self._read() as db:
            rows = db.query("SELECT * FROM bans WHERE until IS NULL OR until > ? ORDER BY id", [now])
            bans = [Ban(**row) for row in rows]
        return [ban for ban in bans if channel is None or ban.holds_in(channel)]

    def named(self, name: str, now: float) -> list[Ban]:
        """By number, by the name in the list, or by login."""
        with self._read() as db:
            row = db.execute("SELECT id FROM accounts WHERE login = ?", [name]).fetchone()
        return [
            ban
            for ban in self.active(now)
            if name.casefold() in (f"#{ban.id}", str(ban.id), ban.name.casefold())
            or (row and ban.account == row[0])
        ]

    def lift(self, bans: list[Ban]) -> None:
        with self._write() as db:
            for ban in bans:
                Table(db, "bans").delete_where("id = ?", [ban.id])
