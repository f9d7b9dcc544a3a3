"""Finished games, and the statistics that are counted from them."""

import zlib
from collections import defaultdict
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from ..game.events import TALK, Event
from ..game.money import UNPAID_FATES
from ..game.victory import DRAW
from . import ratings
from .accounts import exists
from .connection import Connection, StoreError
from .ratings import Skill

FORMAT = 1  # of a record's JSON. A new field with a default needs no new format.
LARGEST_ID = 2**63 - 1
Ranking = Literal["rating", "wins", "money"]
# The column to sort by, and the one that must be above zero, as in the `top_` indexes.
RANKINGS = {"rating": ("mu", "games"), "wins": ("wins", "wins"), "money": ("money", "money")}
ADD_TO_TALLY = "ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, games = games + 1"


class Player(Struct, frozen=True):
    nick: str
    account: int | None
    computer: bool
    role: str
    side: str
    camp: str
    won: bool
    fate: str  # empty for a survivor

    @property
    def is_winner(self) -> bool:
        return self.won and self.fate not in UNPAID_FATES


class Record(Struct, frozen=True):
    channel: str
    language: str
    rules: str
    started: float
    ended: float
    winner: str | None  # None if the game was stopped
    practice: bool
    players: list[Player]  # in seat order
    names: dict[str, dict[str, str]]  # translations, by "role.<id>", "item.<id>" and "rules.<id>"
    events: list[Event]

    @property
    def counts(self) -> bool:
        return self.winner is not None and not self.practice


class Stats(Struct, frozen=True):
    games: int
    wins: int
    rating: int
    by_camp: dict[str, tuple[int, int]]  # wins and games, the most played first
    by_role: dict[str, tuple[int, int]]


class Records:
    def __init__(self, connection: Connection) -> None:
        self._read = connection.read

    def get(self, id: int) -> Record | None:
        with self._read() as db:
            return _load(db, id) if 0 < id <= LARGEST_ID else None

    def last(self, channel: str | None = None) -> tuple[int, Record] | None:
        where, values = ("WHERE folded_channel = ?", [channel.casefold()]) if channel else ("", [])
        with self._read() as db:
            [(id,)] = db.execute(f"SELECT max(id) FROM games {where}", values)
            return (id, record) if (record := _load(db, id or 0)) else None

    def stats(self, account_id: int) -> Stats:
        with self._read() as db:
            row = db.execute("SELECT games, wins, mu FROM accounts WHERE id = ?", [account_id]).fetchone()
            games, wins, mu = row or (0, 0, None)
            by_camp, by_role = (_tallies(db, account_id, column) for column in ("camp", "role"))
            return Stats(games, wins, ratings.shown(mu), by_camp, by_role)

    def top(self, by: Ranking, limit: int) -> list[tuple[str, int]]:
        """Leaves out the banned, and those with no games, no wins or no money to be ranked by."""
        column, needed = RANKINGS[by]
        with self._read() as db:
            rows = db.execute(
                f"SELECT login, {column} FROM accounts WHERE login IS NOT NULL AND NOT banned"
                f" AND {needed} > 0 ORDER BY {column} DESC, id LIMIT ?",
                [max(limit, 0)],
            )
            return [(login, ratings.shown(value) if by == "rating" else value) for login, value in rows]


def _tallies(db: Database, account: int, column: str) -> dict[str, tuple[int, int]]:
    rows = db.execute(
        f"SELECT {column}, sum(wins), sum(games) FROM account_tallies WHERE account = ?"
        " GROUP BY 1 ORDER BY 3 DESC, 1",
        [account],
    )
    return {name: (wins, games) for name, wins, games in rows}


def _load(db: Database, id: int) -> Record | None:
    row = db.execute("SELECT format, body FROM games WHERE id = ?", [id]).fetchone()
    if not row:
        return None
    if row[0] > FORMAT:
        raise StoreError(f"a newer ircmafia recorded game {id}; upgrade to read it")
    try:
        record = msgspec.json.decode(zlib.decompress(row[1]), type=Record)
    except (zlib.error, msgspec.DecodeError) as error:
        raise StoreError(f"the record of game {id} is damaged: {error}") from error
    for seat, player in enumerate(record.players, 1):
        if player.account and not exists(db, player.account):
            record.players[seat - 1] = replace(player, nick=f"#{seat}", account=None)
            # Comments are unsigned, and any of them may be by or about this person.
            record.events[:] = [event for event in record.events if not event.text]
    return record


def add(db: Database, record: Record) -> int:
    """Runs inside the settlement's transaction."""
    kept = replace(record, events=[event for event in record.events if event.kind not in TALK])
    body = zlib.compress(msgspec.json.encode(kept))
    heading = [
        record.channel,
        record.rules,
        record.ended,
        record.winner,
        record.practice,
        len(record.players),
    ]
    [(game,)] = db.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        [record.channel.casefold(), *heading, FORMAT, body],
    )
    members = {player.account: player for player in record.players if player.account}
    members = {account: player for account, player in members.items() if exists(db, account)}
    rated = _count(db, record, members) if record.counts else {}
    for account, player in members.items():
        db.execute(
            "INSERT INTO appearances VALUES (?, ?, ?, ?, ?)",
            [account, game, player.role, player.is_winner, rated.get(account)],
        )
        db.execute("UPDATE accounts SET games = games WHERE id = ?", [account])  # marks it as revised
    return int(game)


def _count(db: Database, record: Record, members: dict[int, Player]) -> dict[int, int]:
    """Returns the members' new ratings."""
    db.execute(
        "INSERT INTO winner_tallies VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1",
        [record.rules, record.winner],
    )
    for player in record.players:
        db.execute(
            f"INSERT INTO role_tallies VALUES (?, ?, ?, ?, 1) {ADD_TO_TALLY}",
            [record.rules, player.role, player.camp, player.is_winner],
        )
    skills = _new_skills(db, record)
    for account, player in members.items():
        db.execute(
            f"INSERT INTO account_tallies VALUES (?, ?, ?, ?, 1) {ADD_TO_TALLY}",
            [account, player.role, player.camp, player.is_winner],
        )
        db.execute(
            "UPDATE accounts SET games = games + 1, wins = wins + ?, mu = ?, sigma = ? WHERE id = ?",
            [player.is_winner, *skills[account], account],
        )
    return {account: ratings.shown(skills[account].mu) for account in members}


def _new_skills(db: Database, record: Record) -> dict[int | None, Skill]:
    teams: dict[tuple[int, str | int], list[int | None]] = defaultdict(list)
    for seat, player in enumerate(record.players):
        drew = record.winner == DRAW and player.fate not in UNPAID_FATES
        place = ratings.WON if player.is_winner else ratings.DREW if drew else ratings.LOST
        teams[place, seat if player.camp in ("loner", "neutral") else player.side].append(player.account)
    before = [[_skill(db, account) for account in team] for team in teams.values()]
    after = ratings.rate(before, [place for place, _ in teams])
    return {
        account: skill
        for team, skills in zip(teams.values(), after, strict=True)
        for account, skill in zip(team, skills, strict=True)
    }


def _skill(db: Database, account: int | None) -> Skill:
    row = db.execute("SELECT mu, sigma FROM accounts WHERE id = ? AND mu NOT NULL", [account]).fetchone()
    return Skill(*row) if row else Skill()
