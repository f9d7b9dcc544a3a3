"""Opening the one SQLite file that holds everything."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from .accounts import Accounts
from .connection import Connection, StoreError, explained, primary_code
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
                    _lock(path, opened)
            self.connection = Connection(path)
            opened.callback(self.connection.raw.close)
            db = self.connection.db
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            migrate(self.connection)
            db.enable_wal()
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


def _lock(path: str, opened: ExitStack) -> None:
    """Holds SQLite's lock on an empty side file. The system frees it however the process ends."""
    file = Path(f"{Path(path).resolve()}.lock")
    _create_privately(file)
    lock = opened.enter_context(closing(sqlite3.connect(file, timeout=0, autocommit=True)))
    try:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if primary_code(error) != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(f"{path}: another bot is already using this database; stop it first") from None
