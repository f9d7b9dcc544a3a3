"""Transactions, and SQLite's failures in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from sqlite_utils import Database

from ..errors import Trouble

CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full; free some space",
    sqlite3.SQLITE_BUSY: "another program has locked the database; close it, or try again",
    sqlite3.SQLITE_READONLY: "the database is read-only; check who owns it and its folder",
    sqlite3.SQLITE_CANTOPEN: "can't open the database; check its folder and permissions",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write; it may be full",
    sqlite3.SQLITE_CORRUPT: "the database is damaged; restore it from a backup",
    sqlite3.SQLITE_NOTADB: "this is not a database, or it is damaged; restore it from a backup",
}


class StoreError(Trouble):
    """The call changed nothing, and may be tried again."""


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(path: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OverflowError, UnicodeEncodeError) as error:
        raise StoreError(f"{path}: {CAUSES.get(primary_code(error), error)}") from error
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error


class Connection:
    def __init__(self, path: str) -> None:
        self.path = path
        # Only in autocommit mode does sqlite-utils leave our transactions alone.
        self.raw = sqlite3.connect(path, autocommit=True)
        self.db = Database(self.raw, execute_plugins=False)

    def read(self) -> AbstractContextManager[Database]:
        return self._transaction("BEGIN")

    def write(self) -> AbstractContextManager[Database]:
        return self._transaction("BEGIN IMMEDIATE")

    def compact(self) -> None:
        """Rewrites the file and empties its log, so that neither holds a trace of deleted rows."""
        with explained(self.path):
            self.db.execute("VACUUM")
            [(is_busy, *_)] = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_busy:
            raise StoreError(f"{self.path}: {CAUSES[sqlite3.SQLITE_BUSY]}")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Database]:
        with explained(self.path):
            self.raw.execute(begin)
            try:
                yield self.db
                self.raw.execute("COMMIT")
            finally:
                if self.raw.in_transaction:  # some failures roll back by themselves
                    with suppress(sqlite3.Error):
                        self.raw.execute("ROLLBACK")
