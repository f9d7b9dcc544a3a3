"""Opening the one SQLite file that holds everything."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self

from .accounts import Accounts
from .connection import Connection, StoreError, explained
from .lock import locked
from .records import Records
from .running import Running
from .schema import migrate

__all__ = ["Store", "StoreError"]

MEMORY = ":memory:"
BOT_PATIENCE_MS = 250  # waiting for a lock stalls the reactor


class Store:
    def __init__(self, path: str, *, exclusive: bool = False) -> None:
        """`exclusive` is for the bot. It keeps out a second bot, but not the operator's commands."""
        with explained(path), ExitStack() as opened:
            if path != MEMORY:
                _create_privately(Path(path))
                if exclusive:
                    lock = Path(f"{Path(path).resolve()}.lock")
                    _create_privately(lock)
                    refusal = f"{path}: another bot is already using this database; stop it first"
                    opened.enter_context(locked(lock, wait=0, refusal=refusal))
            self.connection = Connection(path)
            opened.callback(self.connection.raw.close)
            db = self.connection.db
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            migrate(self.connection)
            db.execute("PRAGMA journal_mode = WAL")
            if exclusive:
                db.execute(f"PRAGMA busy_timeout = {BOT_PATIENCE_MS}")
            self._opened = opened.pop_all()
        self.accounts = Accounts(self.connection)
        self.running = Running(self.connection)
        self.records = Records(self.connection)

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


def _create_privately(file: Path) -> None:
    if not file.parent.is_dir():
        raise StoreError(f"{file}: there is no folder {file.parent}")
    if not file.exists():
        file.touch(0o600)
    elif file.is_file() and not file.stat().st_size:
        file.chmod(0o600)  # SQLite gives its side files the same mode
