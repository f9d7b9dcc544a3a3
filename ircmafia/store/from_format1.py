"""Rebuilds a database of format 1 in today's tables. Nothing else in the store knows that format."""

import logging
import time
import zlib
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import json
from msgspec.structs import replace

from ..game import format1
from . import erasure, games
from .bans import EVERYWHERE
from .ratings import NEWCOMER_RATING
from .record import Record, roles_dealt
from .schema import TABLES
from .scoring import Scores
from .sqlite import Database, Table
from .standings import PEOPLE

log = logging.getLogger(__name__)
PROGRESS_EVERY = 2  # seconds
# What reading damaged bytes as a game can raise.
DAMAGE = (zlib.error, msgspec.MsgspecError, ValueError, LookupError, TypeError, AttributeError)

COPY = f"""
INSERT INTO accounts
    SELECT id, login, password_hash, services, language, money, items, revision FROM old_accounts;
INSERT INTO ledger SELECT * FROM old_ledger;
INSERT INTO bans (channel, name, mask, reason, author, newest_account)
    SELECT '{EVERYWHERE}', mask, mask, '', '', 0 FROM old_banned_masks ORDER BY rowid;
INSERT INTO bans (channel, name, account, reason, author, newest_account)
    SELECT '{EVERYWHERE}', login, id, '', '', 0 FROM old_accounts WHERE banned AND login NOT NULL;
INSERT INTO role_tallies SELECT * FROM old_role_tallies;
INSERT INTO winner_tallies SELECT * FROM old_winner_tallies;
INSERT INTO appearances (account, game, role, won, rating, change)
    SELECT account, game, role, won, rating,
        coalesce(rating - lag(rating, 1, {NEWCOMER_RATING}) OVER career, 0)
    FROM old_appearances WHERE account IN (SELECT id FROM accounts WHERE login NOT NULL)
    WINDOW career AS (PARTITION BY account, rating IS NULL ORDER BY game);
INSERT INTO running (channel, name, settled_as, rules)
    SELECT channel, name, settled_as, rules FROM old_running ORDER BY rowid;
INSERT INTO running_states SELECT * FROM old_running_states;
INSERT INTO running_events SELECT * FROM old_running_events;
INSERT INTO seats SELECT * FROM old_seats;
UPDATE heartbeat SET time = (SELECT time FROM old_heartbeat);
"""

# Ratings are carried over as they stand, not worked out again.
COPY_RATINGS = f"""
INSERT INTO standings
    SELECT id, '{PEOPLE}', games, wins, 0, mu, sigma, {NEWCOMER_RATING}, 0, 0, 0, 0, 0 FROM old_accounts
    WHERE games > 0
    ON CONFLICT DO UPDATE SET
        games = excluded.games, wins = excluded.wins, mu = excluded.mu, sigma = excluded.sigma;
UPDATE standings SET best_rating = max(
    best_rating, (SELECT coalesce(max(rating), 0) FROM appearances WHERE account = standings.account)
) WHERE board = '{PEOPLE}';
"""


def rebuild(db: Database) -> None:
    """Runs inside the upgrade's transaction."""
    old_tables = db.table_names()
    for trigger in db.triggers:
        db.execute(f"DROP TRIGGER {trigger.name}")
    for name in old_tables:
        db.rename_table(name, f"old_{name}")
    db.executescript(TABLES)
    db.executescript(COPY)
    _copy_games(db)
    db.executescript(COPY_RATINGS)
    for row in list(Table(db, "running").rows):
        _upgrade_running(db, row["channel"], row["rules"])
    for name in old_tables:
        Table(db, f"old_{name}").drop()


def _copy_games(db: Database) -> None:
    deleted = {row["id"] for row in Table(db, "accounts").rows_where("login IS NULL")}
    scores = Scores(db)
    for row in _with_progress(db):
        try:
            record = _upgrade_record(row["body"])
        except DAMAGE:
            log.warning("The record of game %d is damaged, and is kept as it is", row["id"])
            db.execute(
                "INSERT INTO games SELECT id, folded_channel, channel, rules, ended, winner, practice, 0,"
                " players, '[]', body FROM old_games WHERE id = ?",
                [row["id"]],
            )
            continue
        if not deleted.isdisjoint(player.account for player in record.players):
            record = erasure.without(record, deleted, nicks=set())  # format 1 only hid them
        games.insert(db, record, row["id"])
        scores.count(record)
    scores.save()


def _with_progress(db: Database) -> Iterator[dict[str, Any]]:
    """The old games. Progress is logged as a warning, so that every command shows it."""
    table = Table(db, "old_games")
    total, shown_at = table.count, time.monotonic()
    for done, row in enumerate(table.rows_where(select="id, body", order_by="id"), 1):
        yield row
        if time.monotonic() - shown_at >= PROGRESS_EVERY:
            log.warning("Upgrading the database: %s of %s games", f"{done:,}", f"{total:,}")
            shown_at = time.monotonic()


def _upgrade_record(body: bytes) -> Record:
    old = json.decode(zlib.decompress(body))
    record = msgspec.convert(old | {"events": format1.upgrade_finished(old["events"])}, Record)
    dealt = roles_dealt(record.events)
    players = [
        replace(
            player,
            won=player.won and not player.walked_out,
            first_role="" if dealt.get(seat, player.role) == player.role else dealt[seat],
        )
        for seat, player in enumerate(record.players, 1)
    ]
    return replace(record, players=players)


def _upgrade_running(db: Database, channel: str, old_rules: bytes) -> None:
    """A game that can't be read loses its state, and the host then drops it and says so."""
    states, chunks = Table(db, "running_states"), Table(db, "running_events")
    try:
        progress = json.decode(states.get(channel)["state"])
        if not progress.get("state"):  # a registration
            return
        progress["state"] = format1.upgrade_state(progress["state"], json.decode(old_rules))
        states.update(channel, {"state": json.encode(progress)})
        logged = [
            event
            for row in chunks.rows_where("channel = ?", [channel], order_by="id")
            for event in json.decode(row["chunk"])
        ]
        chunks.delete_where("channel = ?", [channel])
        chunks.insert({"id": 1, "channel": channel, "chunk": json.encode(format1.upgrade_events(logged))})
    except DAMAGE:
        states.update(channel, {"state": b""})
