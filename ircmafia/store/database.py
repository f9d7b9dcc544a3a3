"""Opening the one SQLite file that holds everything."""

from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from functools import cache
from pathlib import Path
from typing import Self

from .accounts import Accounts
from .bans import Bans
from .calls import Calls
from .connection import Connection, StoreError, explained
from .erasure import Eraser
from .lock import locked
from .modes import SavedModes
from .penalties import Penalties
from .records import Records
from .running import Running
from .schema import FORMAT
from .upgrade import format_of, upgrade

MEMORY = ":memory:"
BOT_PATIENCE_MS = 250  # waiting for a lock stalls the reactor
BOT_LOG_PAGES = 300  # a short log is soon written over, which is quicker than growing it, and soon copied


class Store:
    def __init__(self, path: str, *, exclusive: bool = False) -> None:
        """`exclusive` is for the bot. It keeps out a second bot, but not the operator's commands."""
        with explained(path), ExitStack() as opened:
            if exclusive:
                opened.enter_context(_bot_lock(path, "another bot is already using this database"))
            is_new = path == MEMORY or _create(Path(path))
            self.connection = Connection(path)
            opened.callback(self.connection.raw.close)
            if path == MEMORY:
                self.connection.raw.deserialize(_blank())
            db = self.connection.db
            db.execute("PRAGMA synchronous = FULL")
            if format_of(self.connection) != FORMAT:
                refusal = "this database needs an upgrade, and a bot is using it"
                with nullcontext() if exclusive or is_new else _bot_lock(path, refusal):
                    upgrade(self.connection)
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA journal_mode = WAL")
            if exclusive:
                db.execute(f"PRAGMA busy_timeout = {BOT_PATIENCE_MS}")
                db.execute(f"PRAGMA wal_autocheckpoint = {BOT_LOG_PAGES}")
            self._opened = opened.pop_all()
        self.accounts = Accounts(self.connection)
        self.bans = Bans(self.connection)
        self.penalties = Penalties(self.connection)
        self.calls = Calls(self.connection)
        self.running = Running(self.connection)
        self.channel_modes = SavedModes(self.connection)
        self.records = Records(self.connection)
        self.eraser = Eraser(self.connection)

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


@cache
def _blank() -> bytes:
    """Each scenario has a database of its own, and a copy is quicker than making the tables."""
    connection = Connection(MEMORY)
    with closing(connection.raw):
        upgrade(connection)
        return connection.raw.serialize()


def _bot_lock(path: str, problem: str) -> AbstractContextManager[None]:
    if path == MEMORY:
        return nullcontext()
    _require_folder(Path(path))
    file = Path(f"{Path(path).resolve()}.lock")
    if not file.exists():  # closing it would free a lock that this process holds
        file.touch(0o600)
    return locked(file, wait=0, refusal=f"{path}: {problem}; stop it first")


def _create(file: Path) -> bool:
    """Whether there was none yet. SQLite gives its side files the same private mode."""
    _require_folder(file)
    if not file.exists():
        file.touch(0o600)
        return True
    if file.is_file() and not file.stat().st_size:
        raise StoreError(
            f"{file}: the database is an empty file, so its data may have been lost; "
            "restore it from a backup, or delete it to start afresh"
        )
    return False


def _require_folder(file: Path) -> None:
    if not file.parent.is_dir():
        raise StoreError(f"{file}: there is no folder {file.parent}")
