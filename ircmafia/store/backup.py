"""Copying the database while the bot is using it."""

import glob
import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from .connection import StoreError, explained
from .database import Store
from .settings import Backups

SCHEDULED = "auto-"  # in the names of the copies that the bot takes, and may delete

# By the time that a copy is restored, its games may have ended and shown their roles.
ABANDON_GAMES = """
PRAGMA secure_delete = ON;
UPDATE running SET from_backup = 1, rules = x'';
UPDATE running_states SET state = x'';
DELETE FROM running_events;
DELETE FROM seats;
"""


def back_up(store: Store, destination: Path) -> None:
    """Copies one moment of the database. The destination is replaced only by a whole copy."""
    with explained(str(destination)):
        _refuse_harm(Path(store.connection.path).resolve(), destination)
        handle, draft = tempfile.mkstemp(dir=destination.parent, prefix=".backup-")  # private to its owner
        try:
            with os.fdopen(handle, "wb") as file:
                store.connection.db.execute("VACUUM INTO ?", [draft])
                with closing(sqlite3.connect(draft)) as copy:
                    copy.executescript(ABANDON_GAMES)
                os.fsync(file)
            Path(draft).replace(destination)
        finally:
            Path(draft).unlink(missing_ok=True)


def _refuse_harm(live: Path, destination: Path) -> None:
    side_files = [Path(f"{live}{suffix}") for suffix in ("-wal", "-shm", "-journal", ".lock")]
    if destination.resolve() in side_files or (destination.exists() and destination.samefile(live)):
        raise StoreError(f"{destination} is the live database or a part of it; name another file")
    if Path(f"{destination.resolve()}-wal").exists():
        raise StoreError(f"{destination} is a database in use; name another file")
    if destination.exists() and not destination.is_file():
        raise StoreError(f"{destination} isn't an ordinary file; name another")


def dated_file(database: str, folder: Path, now: float, mark: str = "") -> Path:
    """Makes the folder if it is missing."""
    with explained(str(folder)):
        folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder / f"{Path(database).stem}-{mark}{time.strftime('%Y%m%d-%H%M%S', time.gmtime(now))}.db"


def back_up_if_due(database: str, schedule: Backups, now: float) -> Path | None:
    """Returns the new copy. It has a connection of its own, so that it can run on another thread."""
    folder = Path(schedule.folder)
    pattern = f"{glob.escape(Path(database).stem)}-{SCHEDULED}{'[0-9]' * 8}-{'[0-9]' * 6}.db"
    with explained(schedule.folder):
        Path(
            database
        ).stat()  # or else a new, empty one would be made, and its copies would push out good ones
        copies = sorted(folder.glob(pattern))
        if copies and 0 <= now - copies[-1].stat().st_mtime < schedule.hours * 3600:
            return None
        copy = dated_file(database, folder, now, SCHEDULED)
        with Store(database) as store:
            back_up(store, copy)
        os.utime(copy, (now, now))
        for old in [older for older in reversed(copies) if older != copy][schedule.keep - 1 :]:
            old.unlink()
    return copy
