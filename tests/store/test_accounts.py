import random
import sqlite3
from contextlib import suppress

import pytest

from ircmafia.store.connection import StoreError
from ircmafia.store.passwords import hash_password, valid_login, valid_password, verify_password

from .checks import dump, ledger_balances


def test_a_login_is_one_account_in_any_case(store):
    assert store.accounts.find("aNN") == store.accounts.get(1)
    assert store.accounts.find("aNN").login == "Ann"
    assert store.accounts.create("ANN", "other", 100) is None
    assert store.accounts.find("Ann").password_hash == "hash of Ann"


@pytest.mark.parametrize("login", ["", "Аня", "a b", "a\n", "x" * 31, "٣", "../x", "%", "\ud800"])
def test_a_bad_login_is_neither_made_nor_found(store, login):
    assert not valid_login(login)
    assert store.accounts.find(login) is None
    with pytest.raises(StoreError, match="Latin letters"):
        store.accounts.create(login, "hash", 0)


def test_passwords():
    assert all(map(valid_password, ["a" * 64, "Tr0ub4dor&3", "пароль"]))
    assert not any(map(valid_password, ["a" * 65, "a", "two words", "bell\x07s"]))
    hashed = hash_password("007")
    assert hashed.startswith("$argon2id$v=19$m=19456,t=2,p=1$")
    assert verify_password(hashed, "007")
    assert not any(verify_password(*pair) for pair in [(hashed, "7"), ("", "007"), ("хеш", "007")])


def test_the_hash_is_not_printed(store):
    assert "hash" not in f"{store.accounts.get(1)} {store.accounts.get(1)!r}"


def test_settings_are_kept(store):
    store.accounts.set_password(1, "new")
    store.accounts.set_language(1, "ru")
    ann, bob = store.accounts.get(1), store.accounts.get(2)
    assert (ann.password_hash, ann.language) == ("new", "ru")
    assert (bob.password_hash, bob.language) == ("hash of Bob", None)


def test_a_services_account_has_one_owner(store):
    assert store.accounts.link(1, "Аня") and store.accounts.link(1, "аня")
    assert not store.accounts.link(2, "АНЯ")
    assert store.accounts.linked("АНЯ").id == 1
    assert store.accounts.link(1, None) and store.accounts.link(3, None) and store.accounts.link(2, "аня")
    assert store.accounts.linked("Аня").id == 2


def test_a_new_password_ends_any_link_but_the_changers_own(store):
    store.accounts.link(1, "Owner")
    store.accounts.set_password(1, "new", keep_link="OWNER")
    assert store.accounts.linked("owner").id == 1
    store.accounts.link(1, "intruder")
    store.accounts.set_password(1, "newer", keep_link="owner")
    assert store.accounts.linked("intruder") is store.accounts.linked("owner") is None


@pytest.mark.parametrize(("typed", "meant"), [("Bbo", "Bob"), ("anna", "Ann"), ("do", "Dot"), ("Zed", None)])
def test_a_login_that_is_one_typo_from_another(store, typed, meant):
    assert store.accounts.one_typo_from(typed) == meant


def test_the_same_coins_buy_only_once(store):
    assert store.accounts.buy(1, "pistol", 80)
    assert not store.accounts.buy(1, "pistol", 80)
    assert store.accounts.buy(1, "condom", 20)
    assert (store.accounts.get(1).money, store.accounts.get(1).items) == (0, ["pistol", "condom"])


@pytest.mark.parametrize("amount", [-101, 10**15, 10**30, -(10**30), 0.5])
def test_impossible_amounts_change_nothing(store, amount):
    before = dump(store)
    with pytest.raises(StoreError):
        store.accounts.adjust(1, amount, "test")
    assert dump(store) == before


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE accounts SET money = 5",
        "INSERT INTO accounts (login, password_hash, money) VALUES ('rich', '', 5)",
        "DELETE FROM accounts",
        "UPDATE ledger SET reason = ''",
        "DELETE FROM ledger",
        "REPLACE INTO ledger VALUES (1, 1, 5, 105, '', 0)",
        "INSERT INTO ledger VALUES (NULL, 1, 5, 999, '', 0)",
        "INSERT INTO ledger VALUES (NULL, 1, -101, -1, '', 0)",
        "INSERT INTO ledger VALUES (NULL, 99, 5, 5, '', 0)",
    ],
)
def test_the_schema_itself_guards_the_money(store, sql):
    with pytest.raises(sqlite3.IntegrityError):
        store.connection.raw.execute(sql)


def test_a_seated_account_can_gain_but_not_lose(store):
    store.running.begin("#a", b"", b"", b"", [1])
    accounts = store.accounts
    for call in (
        lambda: accounts.adjust(1, -1, ""),
        lambda: accounts.buy(1, "gift", 0),
        lambda: store.eraser.delete_account(1),
    ):
        with pytest.raises(StoreError, match="Ann is playing in #a"):
            call()
    accounts.adjust(1, 5, "prize")
    assert accounts.get(1).money == 105


def test_deleting_frees_the_login_but_not_the_id(store):
    store.accounts.link(4, "dot")
    store.eraser.delete_account(4)
    assert store.accounts.get(4) is store.accounts.find("Dot") is store.accounts.linked("dot") is None
    assert "Dot" not in "".join(dump(store))
    assert store.accounts.create("Dot", "hash", 100).id == 5
    assert ledger_balances(store)
    with pytest.raises(StoreError, match="no account"):
        store.accounts.adjust(4, 5, "")


def test_the_ledger_balances_after_anything(store):
    chance, expected = random.Random(1), dict.fromkeys(range(1, 5), 100)
    for _ in range(300):
        id, amount = chance.randint(1, 4), chance.randint(-90, 120)
        with suppress(StoreError):
            if chance.random() < 0.5:
                store.accounts.adjust(id, amount, "test")
                expected[id] += amount
            elif store.accounts.buy(id, "knife", amount):
                expected[id] -= amount
    assert {account.id: account.money for account in store.accounts.all()} == expected
    assert ledger_balances(store)
