"""The tables of today's format. A change after a release needs a new format, and a step in `upgrade`."""

APPLICATION_ID = 0x4D414649  # "MAFI"
FORMAT = 3  # kept as the database's `user_version`

# A game's rows lie together, so that clearing it reads none of the other games'.
RUNNING_EVENTS = """
CREATE TABLE running_events (
    id INTEGER NOT NULL,  -- rises within the game
    channel TEXT NOT NULL REFERENCES running ON DELETE CASCADE,
    chunk BLOB NOT NULL,
    PRIMARY KEY (channel, id)
) STRICT, WITHOUT ROWID;
"""

TABLES = f"""
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    login TEXT UNIQUE COLLATE NOCASE,  -- NULL once deleted: the row stays, so that its id isn't reused
    password_hash TEXT NOT NULL,
    services TEXT UNIQUE,  -- case-folded
    language TEXT,
    money INTEGER NOT NULL DEFAULT 0 CHECK (money >= 0),
    items TEXT NOT NULL DEFAULT '[]' CHECK (json_type(items) = 'array'),
    revision INTEGER NOT NULL DEFAULT 0  -- tells the site whose pages are stale
) STRICT;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (amount != 0),
    balance INTEGER NOT NULL CHECK (balance >= 0),
    reason TEXT NOT NULL,
    time REAL NOT NULL
) STRICT;

-- Where an account has lately logged in from, so that a ban or a deletion can find the person.
CREATE TABLE sightings (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    nick TEXT NOT NULL,
    mask TEXT NOT NULL,
    UNIQUE (account, nick, mask)
) STRICT;

CREATE TABLE calls (
    channel TEXT NOT NULL,  -- case-folded
    account INTEGER NOT NULL REFERENCES accounts,
    players INTEGER NOT NULL,
    PRIMARY KEY (channel, account)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- operators lift bans by number, so none is reused
    channel TEXT NOT NULL,  -- case-folded; empty for all of them
    name TEXT NOT NULL,
    account INTEGER REFERENCES accounts,
    host TEXT,
    spared TEXT NOT NULL DEFAULT '',
    mask TEXT,
    reason TEXT NOT NULL,
    author TEXT NOT NULL,
    until REAL,
    newest_account INTEGER NOT NULL
) STRICT;

CREATE TABLE penalties (
    id INTEGER PRIMARY KEY,
    account INTEGER REFERENCES accounts,
    nick TEXT NOT NULL,  -- case-folded, as are the next two
    host TEXT NOT NULL,
    mask TEXT,  -- NULL if other people had the same one
    game INTEGER NOT NULL REFERENCES games,
    time REAL NOT NULL,
    expires REAL NOT NULL,
    newest_account INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    folded_channel TEXT NOT NULL,
    channel TEXT NOT NULL,
    rules TEXT NOT NULL,
    ended REAL NOT NULL,
    winner TEXT,
    practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
    ladder INTEGER NOT NULL CHECK (ladder IN (0, 1)),
    players INTEGER NOT NULL,
    lineup TEXT NOT NULL,  -- JSON: [nick, account, won] for everyone who held a seat
    body BLOB NOT NULL  -- the whole record: JSON, compressed with zlib
) STRICT;

-- Games that someone was erased from, and the revision at which that happened.
CREATE TABLE redactions (game INTEGER PRIMARY KEY REFERENCES games, revision INTEGER NOT NULL) STRICT;

CREATE TABLE appearances (
    account INTEGER NOT NULL REFERENCES accounts,
    game INTEGER NOT NULL REFERENCES games,
    role TEXT NOT NULL,
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    rating INTEGER,  -- after the game, among people or on the ladder; NULL if it didn't count
    change INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    reward INTEGER NOT NULL DEFAULT 0,
    extras INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;

-- Counters, so that no question needs a scan of the games.
CREATE TABLE standings (
    account INTEGER NOT NULL REFERENCES accounts,
    board TEXT NOT NULL,  -- 'people', 'ladder', 'any', or a month such as '2025-06'
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL CHECK (wins BETWEEN 0 AND games),
    points INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    best_rating INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    best_days INTEGER NOT NULL,
    PRIMARY KEY (account, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE account_tallies (
    account INTEGER NOT NULL REFERENCES accounts,
    ladder INTEGER NOT NULL CHECK (ladder IN (0, 1)),
    rules TEXT NOT NULL,
    role TEXT NOT NULL,
    camp TEXT NOT NULL,
    deeds TEXT NOT NULL,  -- JSON: how many of each
    PRIMARY KEY (account, ladder, rules, role, camp)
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
CREATE TABLE months (month TEXT PRIMARY KEY, games INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- The state is apart from the rules, since SQLite rewrites a whole row to change a part of it.
CREATE TABLE running (
    channel TEXT PRIMARY KEY,  -- case-folded
    name TEXT NOT NULL,
    settled_as INTEGER REFERENCES games,
    from_backup INTEGER NOT NULL DEFAULT 0 CHECK (from_backup IN (0, 1)),
    rules BLOB NOT NULL
) STRICT;
CREATE TABLE running_states (
    channel TEXT PRIMARY KEY REFERENCES running ON DELETE CASCADE,
    state BLOB NOT NULL
) STRICT;
{RUNNING_EVENTS}
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    channel TEXT NOT NULL REFERENCES running ON DELETE CASCADE
) STRICT;

CREATE TABLE channel_modes (
    channel TEXT PRIMARY KEY,  -- case-folded
    name TEXT NOT NULL,
    modes BLOB NOT NULL
) STRICT;

CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), time REAL NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (1, 0);

-- Who may appear in a ranking: everyone but the deleted, and those who are banned everywhere for good.
CREATE VIEW ranked_accounts AS SELECT * FROM accounts WHERE login NOT NULL
    AND NOT EXISTS (SELECT 1 FROM bans WHERE account = accounts.id AND channel = '' AND until IS NULL);

CREATE VIEW last_revision AS SELECT max(
    (SELECT coalesce(max(revision), 0) FROM accounts), (SELECT coalesce(max(revision), 0) FROM redactions)
) AS revision;
"""

# These come after the tables, so that an upgrade can first fill those.
INDEXES_AND_TRIGGERS = """
CREATE INDEX accounts_money ON accounts (money DESC);
CREATE INDEX accounts_revision ON accounts (revision);
CREATE INDEX ledger_account ON ledger (account);
CREATE INDEX bans_account ON bans (account);
CREATE INDEX penalties_account ON penalties (account);
CREATE INDEX penalties_host ON penalties (host);
CREATE INDEX penalties_expires ON penalties (expires);
CREATE INDEX games_channel ON games (folded_channel);
CREATE INDEX games_ended ON games (ended);
CREATE INDEX redactions_revision ON redactions (revision);
CREATE INDEX standings_rating ON standings (board, mu DESC, account);
CREATE INDEX standings_wins ON standings (board, wins DESC, account);
CREATE INDEX standings_points ON standings (board, points DESC, games, account);

CREATE TRIGGER account_revised AFTER UPDATE OF login, money, items ON accounts BEGIN
    UPDATE accounts SET revision = (SELECT revision + 1 FROM last_revision) WHERE id = NEW.id;
END;
CREATE TRIGGER account_played AFTER INSERT ON appearances BEGIN
    UPDATE accounts SET revision = (SELECT revision + 1 FROM last_revision) WHERE id = NEW.account;
END;
CREATE TRIGGER account_banned AFTER INSERT ON bans BEGIN
    UPDATE accounts SET revision = (SELECT revision + 1 FROM last_revision) WHERE id = NEW.account;
END;
CREATE TRIGGER account_unbanned AFTER DELETE ON bans BEGIN
    UPDATE accounts SET revision = (SELECT revision + 1 FROM last_revision) WHERE id = OLD.account;
END;
CREATE TRIGGER account_stays BEFORE DELETE ON accounts BEGIN
    SELECT RAISE(ABORT, 'delete accounts with `ircmafia account delete`');
END;

CREATE TRIGGER ledger_posted AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET money = money + NEW.amount WHERE id = NEW.account;
END;
CREATE TRIGGER ledger_unchanged BEFORE UPDATE OF id, account, amount, balance, time ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER ledger_reason_unchanged BEFORE UPDATE OF reason ON ledger
WHEN (SELECT login FROM accounts WHERE id = OLD.account) NOT NULL  -- a deleted person's may name them
BEGIN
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
"""
