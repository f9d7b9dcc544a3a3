"""Players' accounts, and bans."""

import json
from typing import Any

from msgspec import Struct
from sqlite_utils import Database

from . import ledger
from .connection import Connection, StoreError
from .passwords import valid_login

SELECT = "SELECT id, login, money, items, language, banned, password_hash FROM accounts WHERE login NOT NULL"


class Account(Struct, frozen=True):
    id: int
    login: str
    money: int
    items: list[str]
    language: str | None
    banned: bool
    password_hash: str

    def __repr__(self) -> str:
        return f"Account(id={self.id}, login={self.login!r}, money={self.money}, items={self.items})"


class Accounts:
    def __init__(self, connection: Connection) -> None:
        self._read, self._write = connection.read, connection.write

    def find(self, login: str) -> Account | None:
        with self._read() as db:
            return _one(db, "login", login) if valid_login(login) else None

    def get(self, id: int) -> Account | None:
        with self._read() as db:
            return _one(db, "id", id)

    def linked(self, services_account: str) -> Account | None:
        with self._read() as db:
            return _one(db, "services", services_account.casefold())

    def all(self) -> list[Account]:
        with self._read() as db:
            return [_account(row) for row in db.execute(f"{SELECT} ORDER BY login")]

    def create(self, login: str, password_hash: str, bonus: int) -> Account | None:
        """None if the login is taken."""
        if not valid_login(login):
            raise StoreError("a login is 1 to 30 Latin letters and digits")
        with self._write() as db:
            if _one(db, "login", login):
                return None
            [(id,)] = db.execute(
                "INSERT INTO accounts (login, password_hash) VALUES (?, ?) RETURNING id",
                [login, password_hash],
            )
            ledger.post(db, id, bonus, "welcome")
            return _one(db, "id", id)

    def set_password(self, id: int, password_hash: str) -> None:
        self._set(id, "password_hash", password_hash)

    def set_language(self, id: int, language: str | None) -> None:
        self._set(id, "language", language)

    def set_banned(self, id: int, banned: bool) -> None:
        self._set(id, "banned", banned)

    def _set(self, id: int, column: str, value: str | bool | None) -> None:
        with self._write() as db:
            _existing(db, id)
            db.execute(f"UPDATE accounts SET {column} = ? WHERE id = ?", [value, id])

    def link(self, id: int, services_account: str | None) -> bool:
        """False if another account has it. None unlinks."""
        folded = services_account.casefold() if services_account else None
        with self._write() as db:
            _existing(db, id)
            if (owner := _one(db, "services", folded)) and owner.id != id:
                return False
            db.execute("UPDATE accounts SET services = ? WHERE id = ?", [folded, id])
            return True

    def buy(self, id: int, item: str, price: int) -> bool:
        """False if the account is too poor."""
        if price < 0:
            raise StoreError(f"the price of {item} is below zero")
        with self._write() as db:
            account = _existing(db, id)
            if account.money < price:
                return False
            ledger.refuse_seated(db, id)  # even for free: the settlement replaces the inventory
            ledger.post(db, id, -price, f"bought {item}")
            set_items(db, id, [*account.items, item])
            return True

    def adjust(self, id: int, amount: int, reason: str) -> None:
        with self._write() as db:
            if amount > 0 and _existing(db, id).money + amount > ledger.MOST_MONEY:
                raise StoreError(f"no account can be given more than {ledger.MOST_MONEY:,} in all")
            ledger.post(db, _existing(db, id).id, amount, reason)

    def delete(self, id: int) -> None:
        """Frees the login. The money goes back to the bank, and the games stay, without the nick."""
        with self._write() as db:
            ledger.refuse_seated(db, id)
            ledger.post(db, id, -_existing(db, id).money, "account deleted")
            db.execute(
                "UPDATE accounts SET login = NULL, password_hash = '', services = NULL, language = NULL,"
                " items = '[]', games = 0, wins = 0, mu = NULL, sigma = NULL WHERE id = ?",
                [id],
            )
            db.execute("DELETE FROM account_tallies WHERE account = ?", [id])

    def is_seated(self, id: int) -> bool:
        with self._read() as db:
            return bool(db.execute("SELECT 1 FROM seats WHERE account = ?", [id]).fetchone())

    def banned_masks(self) -> list[str]:
        with self._read() as db:
            return [mask for (mask,) in db.execute("SELECT mask FROM banned_masks ORDER BY rowid")]

    def ban_mask(self, mask: str) -> None:
        with self._write() as db:
            db.execute("INSERT OR IGNORE INTO banned_masks VALUES (?, ?)", [mask.casefold(), mask])

    def unban_mask(self, mask: str) -> bool:
        with self._write() as db:
            return bool(db.execute("DELETE FROM banned_masks WHERE folded = ?", [mask.casefold()]).rowcount)


def exists(db: Database, id: int) -> bool:
    return _one(db, "id", id) is not None


def set_items(db: Database, id: int, items: list[str]) -> None:
    db.execute("UPDATE accounts SET items = ? WHERE id = ?", [json.dumps(items), id])


def _one(db: Database, column: str, value: str | int | None) -> Account | None:
    row = db.execute(f"{SELECT} AND {column} = ?", [value]).fetchone()
    return _account(row) if row else None


def _existing(db: Database, id: int) -> Account:
    if account := _one(db, "id", id):
        return account
    raise StoreError(f"there is no account number {id}; it may have been deleted")


def _account(row: tuple[Any, ...]) -> Account:
    id, login, money, items, language, banned, password_hash = row
    return Account(id, login, money, json.loads(items), language, bool(banned), password_hash)
