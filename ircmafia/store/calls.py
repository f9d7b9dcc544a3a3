"""Accounts that want to be called whenever a registration reaches some size."""

from .connection import Connection
from .sqlite import Table


class Calls:
    def __init__(self, connection: Connection) -> None:
        self._read, self._write = connection.read, connection.write

    def set(self, channel: str, account: int, players: int) -> None:
        with self._write() as db:
            row = {"channel": channel.casefold(), "account": account, "players": players}
            Table(db, "calls").insert(row, replace=True)

    def clear(self, channel: str, account: int) -> None:
        with self._write() as db:
            Table(db, "calls").delete_where("channel = ? AND account = ?", [channel.casefold(), account])

    def due(self, channel: str, players: int) -> list[int]:
        """The accounts for whom this many players are enough."""
        with self._read() as db:
            query = "SELECT account FROM calls WHERE channel = ? AND players <= ?"
            return [account for (account,) in db.execute(query, [channel.casefold(), players])]
