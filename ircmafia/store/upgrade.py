"""Brings a database to today's format: all of it, or on any failure none of it."""

import logging

from .connection import Connection, StoreError
from .schema import APPLICATION_ID, FORMAT, INDEXES_AND_TRIGGERS, RUNNING_EVENTS, TABLES

log = logging.getLogger(__name__)
EMPTY = 0  # the format of a database with no tables yet
FROM_FORMAT_2 = f"""
ALTER TABLE running_events RENAME TO old_running_events;
{RUNNING_EVENTS}
INSERT INTO running_events SELECT * FROM old_running_events;
DROP TABLE old_running_events;
"""


def format_of(connection: Connection) -> int:
    db = connection.db
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID and db.table_names():
        raise StoreError(f"{connection.path}: this is another program's database; name a different file")
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise StoreError(
            f"{connection.path}: a newer ircmafia made this database (its format is {found}, "
            f"and this one reads up to {FORMAT}); upgrade ircmafia, or restore a backup"
        )
    return found


def upgrade(connection: Connection) -> None:
    """Foreign keys must be off, since tables are rebuilt."""
    with connection.write() as db:
        found = format_of(connection)  # another process may have been quicker
        if found == FORMAT:
            return
        if found == EMPTY:
            db.executescript(TABLES + INDEXES_AND_TRIGGERS)
        elif found == 1:
            from .from_format1 import rebuild

            rebuild(db)
            db.executescript(INDEXES_AND_TRIGGERS)
        else:
            db.executescript(FROM_FORMAT_2)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {FORMAT}")
    if found == 1:
        try:
            connection.compact()  # the old tables' pages are free now, and hold those who were deleted
        except StoreError as error:
            log.warning("The database is upgraded, but its file is larger than it need be. %s", error)
