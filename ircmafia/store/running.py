"""Games and registrations under way, one for each channel. Their blobs are the host's own."""

from collections.abc import Sequence

from msgspec import Struct

from . import erasure, games, ledger, penalties, scoring
from .accounts import exists, set_items
from .connection import Connection, StoreError
from .penalties import Offence
from .record import Record
from .sqlite import Database


class Saved(Struct, frozen=True):
    channel: str
    rules: bytes
    state: bytes
    events: list[bytes]
    from_backup: bool = False  # then the blobs are empty: the game may have ended since, so it can't go on


class Change(Struct, frozen=True):
    account: int
    money: int  # gained, or lost if negative
    items: list[str]  # the whole new inventory
    reward: int = 0  # how much of the money is the game's reward
    extras: int = 0  # the worth of all else that was gained, items included


class Running:
    def __init__(self, connection: Connection) -> None:
        self._read, self._write = connection.read, connection.write

    def begin(self, channel: str, rules: bytes, state: bytes, events: bytes, accounts: list[int]) -> None:
        """Replaces whatever the channel had."""
        folded = channel.casefold()
        with self._write() as db:
            db.execute("DELETE FROM running WHERE channel = ?", [folded])
            db.execute(
                "INSERT INTO running (channel, name, rules) VALUES (?, ?, ?)", [folded, channel, rules]
            )
            db.execute("INSERT INTO running_states VALUES (?, x'')", [folded])
            _save(db, folded, state, events, accounts)

    def save(
        self, channel: str, state: bytes, events: bytes = b"", accounts: list[int] | None = None
    ) -> None:
        with self._write() as db:
            _save(db, channel.casefold(), state, events, accounts)

    def settle(
        self,
        channel: str,
        state: bytes,
        events: bytes,
        record: Record,
        changes: list[Change],
        offences: Sequence[Offence] = (),
    ) -> int:
        """Pays for a game and records it, only once however often it is called. Returns the record's id."""
        folded = channel.casefold()
        with self._write() as db:
            row = db.execute("SELECT settled_as FROM running WHERE channel = ?", [folded]).fetchone()
            if row and row[0]:
                return int(row[0])
            _save(db, folded, state, events, [])
            # An account that gave up its seat may have been deleted since.
            deleted = {p.owner for p in record.players if p.owner and not exists(db, p.owner)}
            record = erasure.without(record, deleted, nicks=set())
            game = games.insert(db, record)
            scoring.add(db, game, record)
            for change in changes:
                if change.account not in deleted:
                    _pay(db, game, change)
            penalties.add(db, game, record.ended, [one for one in offences if one.who.account not in deleted])
            db.execute("UPDATE running SET settled_as = ? WHERE channel = ?", [game, folded])
            return game

    def clear(self, channel: str) -> None:
        with self._write() as db:
            db.execute("DELETE FROM running WHERE channel = ?", [channel.casefold()])

    def load(self) -> list[Saved]:
        with self._read() as db:
            rows = db.execute(
                "SELECT channel, name, rules, state, from_backup FROM running"
                " JOIN running_states USING (channel) ORDER BY running.rowid"
            )
            saved = {
                folded: Saved(name, rules, state, [], bool(from_backup))
                for folded, name, rules, state, from_backup in rows
            }
            for folded, chunk in db.execute("SELECT channel, chunk FROM running_events ORDER BY channel, id"):
                saved[folded].events.append(chunk)
            return list(saved.values())

    def touch(self, now: float) -> None:
        with self._write() as db:
            db.execute("UPDATE heartbeat SET time = ?", [now])

    def last_seen(self) -> float:
        """0 before the first `touch`."""
        with self._read() as db:
            return float(db.execute("SELECT time FROM heartbeat").fetchone()[0])


def _pay(db: Database, game: int, change: Change) -> None:
    ledger.post(db, change.account, change.money, f"game {game}")
    set_items(db, change.account, change.items)
    db.execute(
        "UPDATE appearances SET reward = ?, extras = ? WHERE account = ? AND game = ?",
        [change.reward, change.extras, change.account, game],
    )


def _save(db: Database, folded: str, state: bytes, events: bytes, accounts: list[int] | None) -> None:
    if not db.execute("UPDATE running_states SET state = ? WHERE channel = ?", [state, folded]).rowcount:
        raise StoreError(f"no game has begun in {folded}")
    if events:
        db.execute(
            "INSERT INTO running_events SELECT coalesce(max(id), 0) + 1, :channel, :chunk"
            " FROM running_events WHERE channel = :channel",
            {"channel": folded, "chunk": events},
        )
    if accounts is not None:
        db.execute("DELETE FROM seats WHERE channel = ?", [folded])
        for account in accounts:
            ledger.refuse_seated(db, account)
            db.execute("INSERT INTO seats VALUES (?, ?)", [account, folded])
