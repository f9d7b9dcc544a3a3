"""The modes that each channel had before a game. They outlive the game, until they have been put back."""

from .connection import Connection
from .sqlite import Table


class SavedModes:
    def __init__(self, connection: Connection) -> None:
        self._read, self._write = connection.read, connection.write

    def save(self, channel: str, modes: bytes) -> None:
        with self._write() as db:
            db.execute("REPLACE INTO channel_modes VALUES (?, ?, ?)", [channel.casefold(), channel, modes])

    def load(self) -> dict[str, bytes]:
        with self._read() as db:
            return {row["name"]: row["modes"] for row in Table(db, "channel_modes").rows}

    def clear(self, channel: str) -> None:
        with self._write() as db:
            db.execute("DELETE FROM channel_modes WHERE channel = ?", [channel.casefold()])
