"""The tables. To change them, add a migration: released ones never change."""

from .connection import Connection, StoreError

APPLICATION_ID = 0x4D414649  # "MAFI"

FIRST = """
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    login TEXT UNIQUE COLLATE NOCASE,  -- NULL once deleted: the row stays, so that its id isn't reused
    password_hash TEXT NOT NULL,
    services TEXT UNIQUE,  -- case-folded
    language TEXT,
    banned INTEGER NOT NULL DEFAULT 0 CHECK (banned IN (0, 1)),
    money INTEGER NOT NULL DEFAULT 0 CHECK (money >= 0),
    items TEXT NOT NULL DEFAULT '[]' CHECK (json_type(items) = 'array'),
    games INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0 CHECK (wins BETWEEN 0 AND games),
    mu REAL,
    sigma REAL,
    revision INTEGER NOT NULL DEFAULT 0  -- tells the site whose pages are stale
) STRICT;
CREATE INDEX top_rating ON accounts (mu DESC) WHERE login IS NOT NULL AND NOT banned AND games > 0;
CREATE INDEX top_wins ON accounts (wins DESC) WHERE login IS NOT NULL AND NOT banned AND wins > 0;
CREATE INDEX top_money ON accounts (money DESC) WHERE login IS NOT NULL AND NOT banned AND money > 0;
CREATE INDEX accounts_revision ON accounts (revision);
CREATE TRIGGER account_revised AFTER UPDATE OF login, banned, money, items, games ON accounts BEGIN
    UPDATE accounts SET revision = (SELECT max(revision) + 1 FROM accounts) WHERE id = NEW.id;
END;
CREATE TRIGGER account_stays BEFORE DELETE ON accounts BEGIN
    SELECT RAISE(ABORT, 'delete accounts with `ircmafia account delete`');
END;

CREATE TABLE banned_masks (folded TEXT PRIMARY KEY, mask TEXT NOT NULL) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    folded_channel TEXT NOT NULL,
    channel TEXT NOT NULL,
    rules TEXT NOT NULL,
    ended REAL NOT NULL,
    winner TEXT,
    practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
    players INTEGER NOT NULL,
    format INTEGER NOT NULL,
    body BLOB NOT NULL  -- the whole record: JSON, compressed with zlib
) STRICT;
CREATE INDEX games_channel ON games (folded_channel);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (amount != 0),
    balance INTEGER NOT NULL CHECK (balance >= 0),
    reason TEXT NOT NULL,
    time REAL NOT NULL
) STRICT;
CREATE INDEX ledger_account ON ledger (account);
CREATE TRIGGER ledger_posted AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET money = money + NEW.amount WHERE id = NEW.account;
END;
CREATE TRIGGER ledger_unchanged BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER ledger_kept BEFORE DELETE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER money_starts_at_zero BEFORE INSERT ON accounts WHEN NEW.money != 0 BEGIN
    SELECT RAISE(ABORT, 'money moves only through the ledger');
END;
CREATE TRIGGER money_follows_ledger BEFORE UPDATE OF money ON accounts
WHEN NEW.money != coalesce((SELECT balance FROM ledger WHERE account = NEW.id ORDER BY id DESC LIMIT 1), 0)
BEGIN
    SELECT RAISE(ABORT, 'money moves only through the ledger');
END;

CREATE TABLE appearances (
    account INTEGER NOT NULL REFERENCES accounts,
    game INTEGER NOT NULL REFERENCES games,
    role TEXT NOT NULL,
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    rating INTEGER,  -- after the game; NULL if it didn't count
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;

-- Counters, so that no question needs a scan of the games.
CREATE TABLE account_tallies (
    account INTEGER NOT NULL REFERENCES accounts,
    role TEXT NOT NULL,
    camp TEXT NOT NULL,
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL CHECK (wins BETWEEN 0 AND games),
    PRIMARY KEY (account, role, camp)
) STRICT, WITHOUT ROWID;
CREATE TABLE role_tallies (
    rules TEXT NOT NULL,
    role TEXT NOT NULL,
    camp TEXT NOT NULL,
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL CHECK (wins BETWEEN 0 AND games),
    PRIMARY KEY (rules, role, camp)
) STRICT, WITHOUT ROWID;
CREATE TABLE winner_tallies (
    rules TEXT NOT NULL,
    winner TEXT NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (rules, winner)
) STRICT, WITHOUT ROWID;

-- The state is apart from the rules, since SQLite rewrites a whole row to change a part of it.
CREATE TABLE running (
    channel TEXT PRIMARY KEY,  -- case-folded
    name TEXT NOT NULL,
    settled_as INTEGER REFERENCES games,
    rules BLOB NOT NULL
) STRICT;
CREATE TABLE running_states (
    channel TEXT PRIMARY KEY REFERENCES running ON DELETE CASCADE,
    state BLOB NOT NULL
) STRICT;
CREATE TABLE running_events (
    id INTEGER PRIMARY KEY,
    channel TEXT NOT NULL REFERENCES running ON DELETE CASCADE,
    chunk BLOB NOT NULL
) STRICT;
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    channel TEXT NOT NULL REFERENCES running ON DELETE CASCADE
) STRICT;

CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), time REAL NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (1, 0);
"""

MIGRATIONS = [FIRST]  # a database's `user_version` is how many of these it has had


def migrate(connection: Connection) -> None:
    with connection.read():
        if _version(connection) == len(MIGRATIONS):
            return
    with connection.write() as db:
        for script in MIGRATIONS[_version(connection) :]:  # another process may have been quicker
            db.executescript(script)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(connection: Connection) -> int:
    db = connection.db
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID and db.table_names():
        raise StoreError(f"{connection.path}: this is another program's database; name a different file")
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{connection.path}: a newer ircmafia made this database (its version is {version}, "
            f"and this one reads up to {len(MIGRATIONS)}); upgrade ircmafia, or restore a backup"
        )
    return version
