"""A lock between processes, which the system frees however its holder ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .connection import StoreError, explained, primary_code


@contextmanager
def locked(file: Path, *, wait: float, refusal: str) -> Iterator[None]:
    """SQLite's own lock on an empty file, as that works on every system."""
    with explained(str(file)):
        connection = sqlite3.connect(file, timeout=wait, autocommit=True)
    with closing(connection):
        with explained(str(file)):
            try:
                connection.execute("PRAGMA journal_mode = MEMORY")
                connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if primary_code(error) == sqlite3.SQLITE_BUSY:
                    raise StoreError(refusal) from None
                raise
        yield
