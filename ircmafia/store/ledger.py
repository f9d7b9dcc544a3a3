"""The only way that money moves. Each function runs inside its caller's transaction."""

import time

from .connection import StoreError
from .sqlite import Database

MOST_MONEY = 10**15  # by an operator's hand; leaves room below SQLite's largest integer for any winnings


def post(db: Database, account: int, amount: int, reason: str) -> None:
    if not amount:
        return
    login, money = db.execute("SELECT login, money FROM accounts WHERE id = ?", [account]).fetchone()
    if amount < 0:
        refuse_seated(db, account)  # the game counts on the money that the seat began with
    if money + amount < 0:
        raise StoreError(f"can't take {-amount} from {login}, who has {money}")
    db.execute(
        "INSERT INTO ledger (account, amount, balance, reason, time) VALUES (?, ?, ?, ?, ?)",
        [account, amount, money + amount, reason, time.time()],
    )


def refuse_seated(db: Database, account: int) -> None:
    seat = db.execute(
        "SELECT login, name FROM seats JOIN running USING (channel) JOIN accounts ON id = account"
        " WHERE account = ?",
        [account],
    ).fetchone()
    if seat:
        raise StoreError(f"{seat[0]} is playing in {seat[1]}; wait until that game ends")
