"""Where each account stands on each board. Each function runs inside its caller's transaction."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import astuple

from .ratings import NEWCOMER_RATING, Skill

if TYPE_CHECKING:  # `check` reads achievements, and opens no database
    from .sqlite import Database

# The boards. Each month, such as "2025-06", is one too: a season of games among people.
PEOPLE, LADDER, ANY = "people", "ladder", "any"
WIN_POINTS, GAME_POINTS = 3, 1  # for a win, and for any other game that was played to the end
DAY = 86_400
Order = Literal["rating", "wins", "points"]
ORDERS = {"rating": "mu DESC", "wins": "wins DESC", "points": "points DESC, games"}  # as in the indexes


class Standing(Struct):
    account: int
    board: str
    games: int = 0
    wins: int = 0
    points: int = 0
    mu: float = Skill().mu  # only PEOPLE and LADDER have a rating
    sigma: float = Skill().sigma
    best_rating: int = NEWCOMER_RATING
    streak: int = 0  # wins in a row
    best_streak: int = 0
    last_day: int = 0  # of the latest game, in days since 1970
    days: int = 0  # in a row, up to that one
    best_days: int = 0
    login: str = ""  # filled in for leaders only

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def rating(self) -> int:
        return self.skill.rating

    def days_running(self, now: float) -> int:
        """A run of days is alive until a whole day has gone by without a game."""
        return self.days if now // DAY - self.last_day <= 1 else 0

    def add_game(self, points: int, ended: float) -> None:
        won, day = points == WIN_POINTS, int(ended // DAY)
        self.games += 1
        self.wins += won
        self.points += points
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if day > self.last_day:
            self.days, self.last_day = self.days_running(ended) + 1, day
        self.best_days = max(self.best_days, self.days)

    def set_skill(self, skill: Skill) -> None:
        self.mu, self.sigma = skill
        self.best_rating = max(self.best_rating, skill.rating)


def month_of(moment: float) -> str:
    return time.strftime("%Y-%m", time.gmtime(moment))


def load(db: Database, account: int, board: str) -> Standing:
    row = db.execute("SELECT * FROM standings WHERE account = ? AND board = ?", [account, board]).fetchone()
    return Standing(*row) if row else Standing(account, board)


def load_all(db: Database, account: int) -> dict[str, Standing]:
    rows = db.execute("SELECT * FROM standings WHERE account = ?", [account])
    return {standing.board: standing for standing in (Standing(*row) for row in rows)}


def save(db: Database, standing: Standing) -> None:
    *columns, _login = astuple(standing)
    db.execute(f"REPLACE INTO standings VALUES ({', '.join('?' * len(columns))})", columns)


def leaders(db: Database, board: str, by: Order, limit: int) -> list[Standing]:
    rows = db.execute(
        "SELECT standings.*, login FROM standings CROSS JOIN ranked_accounts ON id = account"
        f" WHERE board = ? ORDER BY {ORDERS[by]}, account LIMIT ?",
        [board, limit],
    )
    return [Standing(*row) for row in rows]


def champions(db: Database, now: float) -> list[Standing]:
    """The leader of each season that is over, the latest first. A tie goes to the one with fewer games."""
    months = db.execute("SELECT month FROM months WHERE month < ? ORDER BY month DESC", [month_of(now)])
    return [first for (month,) in months for first in leaders(db, month, "points", 1) if first.points]
