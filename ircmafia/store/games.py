"""Records as rows of the `games` table. Each function runs inside its caller's transaction."""

import zlib
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..game.events import PrivateTalk
from .connection import StoreError
from .record import Record
from .sqlite import Database
from .standings import month_of


class DamagedRecord(StoreError):
    """Only this game can't be read, and trying again won't help."""


class Entrant(NamedTuple):
    """One name in a game's lineup, which can be read without unpacking its record."""

    nick: str
    account: int | None
    won: bool


read_lineup = msgspec.json.Decoder(list[Entrant]).decode
_read_record = msgspec.json.Decoder(Record).decode


def insert(db: Database, record: Record, id: int | None = None) -> int:
    kept = replace(record, events=[event for event in record.events if not isinstance(event, PrivateTalk)])
    heading = [record.channel, record.rules, record.ended, record.winner, record.practice, record.ladder]
    [(game,)] = db.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        [id, record.channel.casefold(), *heading, len(record.players), _lineup(kept), _body(kept)],
    )
    db.execute(
        "INSERT INTO months VALUES (?, 1) ON CONFLICT DO UPDATE SET games = games + 1",
        [month_of(record.ended)],
    )
    return int(game)


def rewrite(db: Database, id: int, record: Record) -> None:
    db.execute("UPDATE games SET lineup = ?, body = ? WHERE id = ?", [_lineup(record), _body(record), id])


def load(db: Database, id: int) -> Record | None:
    row = db.execute("SELECT body FROM games WHERE id = ?", [id]).fetchone()
    try:
        return _read_record(zlib.decompress(row[0])) if row else None
    except (zlib.error, msgspec.DecodeError) as error:
        raise DamagedRecord(f"the record of game {id} is damaged: {error}") from error


def _body(record: Record) -> bytes:
    return zlib.compress(msgspec.json.encode(record))


def _lineup(record: Record) -> str:
    lineup: dict[tuple[str, int | None], bool] = {}  # someone who took their seat back is listed once
    for player in record.players:
        lineup |= {(holder.nick, holder.account): False for holder in player.earlier}
        lineup[player.nick, player.account] = player.won
    return msgspec.json.encode([Entrant(*who, won) for who, won in lineup.items()]).decode()
