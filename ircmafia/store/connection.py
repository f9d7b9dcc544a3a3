"""Transactions, and SQLite's failures in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..errors import Trouble
from .sqlite import Database

CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full; free some space",
    sqlite3.SQLITE_BUSY: "another program has locked the database; close it, or try again",
    sqlite3.SQLITE_READONLY: "the database is read-only; check who owns it and its folder",
    sqlite3.SQLITE_CANTOPEN: "can't open the database; check its folder and permissions",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write; it may be full",
    sqlite3.SQLITE_CORRUPT: "the database is damaged; restore it from a backup",
    sqlite3.SQLITE_NOTADB: "this is not a database, or it is damaged; restore it from a backup",
}
FAILURES = (sqlite3.Error, OverflowError, UnicodeEncodeError, OSError)


class StoreError(Trouble):
    """The call changed nothing, and may be tried again."""


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _explain(error: Exception, path: str) -> StoreError:
    cause = error.strerror if isinstance(error, OSError) else CAUSES.get(primary_code(error), str(error))
    return StoreError(f"{path}: {cause}")


@contextmanager
def explained(path: str) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise _explain(error, path) from error


class Transaction:
    """Its block is committed or, if anything fails, rolled back."""

    def __init__(self, db: Database, path: str, begin: str) -> None:
        self._db = db
        self._path = path
        self._begin = begin

    def __enter__(self) -> Database:
        self._execute(self._begin)
        return self._db

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        try:
            if error is None:
                self._execute("COMMIT")
            elif isinstance(error, FAILURES):
                raise _explain(error, self._path) from error
        finally:
            if self._db.conn.in_transaction:  # some failures roll back by themselves
                with suppress(StoreError):
                    self._execute("ROLLBACK")

    def _execute(self, statement: str) -> None:
        try:
            self._db.conn.execute(statement)
        except sqlite3.Error as error:
            raise _explain(error, self._path) from error


class Connection:
    def __init__(self, path: str) -> None:
        self.path = path
        # Only in autocommit mode does sqlite-utils leave our transactions alone.
        self.raw = sqlite3.connect(path, autocommit=True)
        self.db = Database(self.raw, execute_plugins=False)

    def read(self) -> Transaction:
        return Transaction(self.db, self.path, "BEGIN")

    def write(self) -> Transaction:
        return Transaction(self.db, self.path, "BEGIN IMMEDIATE")

    def compact(self) -> None:
        """Rewrites the file and empties its log, so that neither holds a trace of deleted rows."""
        with explained(self.path):
            self.db.execute("VACUUM")
            [(is_busy, *_)] = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_busy:
            raise StoreError(f"{self.path}: {CAUSES[sqlite3.SQLITE_BUSY]}")
