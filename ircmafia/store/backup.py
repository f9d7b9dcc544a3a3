"""Copying the database while the bot is using it."""

import os
import tempfile
from pathlib import Path

from .connection import StoreError, explained
from .database import Store


def back_up(store: Store, destination: Path) -> None:
    """Copies one moment of the database. The destination is replaced only by a whole copy."""
    live = Path(store.connection.path).resolve()
    side_files = [Path(f"{live}{suffix}") for suffix in ("-wal", "-shm", "-journal", ".lock")]
    with explained(str(destination)):
        if destination.resolve() in side_files or (destination.exists() and destination.samefile(live)):
            raise StoreError(f"{destination} is the live database or a part of it; name another file")
        if Path(f"{destination.resolve()}-wal").exists():
            raise StoreError(f"{destination} is a database in use; name another file")
        if destination.exists() and not destination.is_file():
            raise StoreError(f"{destination} isn't an ordinary file; name another")
        handle, draft = tempfile.mkstemp(dir=destination.parent, prefix=".backup-")  # private to its owner
        try:
            with os.fdopen(handle, "wb") as file:
                store.connection.db.execute("VACUUM INTO ?", [draft])
                os.fsync(file)
            Path(draft).replace(destination)
        finally:
            Path(draft).unlink(missing_ok=True)
