"""Players' accounts."""

import json
from typing import Any

from msgspec import Struct

from .. import typos
from . import ledger
from .connection import Connection, StoreError
from .identity import Identity
from .passwords import valid_login
from .sqlite import Database, Table

SELECT = (
    "SELECT id, login, money, items, language, services, password_hash FROM accounts WHERE login NOT NULL"
)
SIGHTINGS_KEPT = 20  # for each account


class Account(Struct, frozen=True):
    id: int
    login: str
    money: int
    items: list[str]
    language: str | None
    services: str | None  # the network's account that it is linked to, case-folded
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

    def one_typo_from(self, login: str) -> str | None:
        """A login that differs from this one by a letter added, lost, changed or swapped."""
        with self._read() as db:
            query = "SELECT login FROM accounts WHERE abs(length(login) - ?) <= 1"
            logins = [known for (known,) in db.execute(query, [len(login)])]
        return next(iter(typos.near(login, logins, 1, str.lower)), None)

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

    def set_password(self, id: int, password_hash: str, keep_link: str | None = None) -> None:
        """Also ends the link, which an intruder may have made, unless it is to this services account."""
        with self._write() as db:
            services = existing(db, id).services
            is_kept = keep_link is not None and keep_link.casefold() == services
            changes = {"password_hash": password_hash, "services": services if is_kept else None}
            Table(db, "accounts").update(id, changes)

    def set_language(self, id: int, language: str | None) -> None:
        with self._write() as db:
            Table(db, "accounts").update(existing(db, id).id, {"language": language})

    def link(self, id: int, services_account: str | None) -> bool:
        """False if another account has it. None unlinks."""
        folded = services_account.casefold() if services_account else None
        with self._write() as db:
            if (owner := _one(db, "services", folded)) and owner.id != id:
                return False
            Table(db, "accounts").update(existing(db, id).id, {"services": folded})
            return True

    def note_sighting(self, who: Identity) -> None:
        with self._write() as db:
            db.execute("REPLACE INTO sightings VALUES (NULL, ?, ?, ?)", [who.account, who.nick, who.mask])
            db.execute(
                "DELETE FROM sightings WHERE id IN"
                " (SELECT id FROM sightings WHERE account = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                [who.account, SIGHTINGS_KEPT],
            )

    def last_sighting(self, id: int) -> Identity | None:
        with self._read() as db:
            query = "SELECT nick, mask, account FROM sightings WHERE account = ? ORDER BY id DESC"
            row = db.execute(query, [id]).fetchone()
            return Identity(*row) if row else None

    def buy(self, id: int, item: str, price: int) -> bool:
        """False if the account is too poor."""
        if price < 0:
            raise StoreError(f"the price of {item} is below zero")
        with self._write() as db:
            account = existing(db, id)
            if account.money < price:
                return False
            ledger.refuse_seated(db, id)  # even for free: the settlement replaces the inventory
            ledger.post(db, id, -price, f"bought {item}")
            set_items(db, id, [*account.items, item])
            return True

    def adjust(self, id: int, amount: int, reason: str) -> None:
        with self._write() as db:
            if existing(db, id).money + amount > ledger.MOST_MONEY and amount > 0:
                raise StoreError(f"no account can be given more than {ledger.MOST_MONEY:,} in all")
            ledger.post(db, id, amount, reason)

    def is_seated(self, id: int) -> bool:
        with self._read() as db:
            return bool(Table(db, "seats").count_where("account = ?", [id]))


def exists(db: Database, id: int) -> bool:
    return _one(db, "id", id) is not None


def existing(db: Database, id: int) -> Account:
    if account := _one(db, "id", id):
        return account
    raise StoreError(f"there is no account number {id}; it may have been deleted")


def newest(db: Database) -> int:
    """The highest id so far. Whoever has a higher one came later."""
    return int(db.execute("SELECT coalesce(max(id), 0) FROM accounts").fetchone()[0])


def set_items(db: Database, id: int, items: list[str]) -> None:
    db.execute("UPDATE accounts SET items = ? WHERE id = ?", [json.dumps(items), id])


def _one(db: Database, column: str, value: str | int | None) -> Account | None:
    row = db.execute(f"{SELECT} AND {column} = ?", [value]).fetchone()
    return _account(row) if row else None


def _account(row: tuple[Any, ...]) -> Account:
    id, login, money, items, *rest = row
    return Account(id, login, money, json.loads(items), *rest)
