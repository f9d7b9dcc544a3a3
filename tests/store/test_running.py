import pytest

from ircmafia.store.connection import StoreError
from ircmafia.store.database import Store
from ircmafia.store.running import Change, Saved
from tests.fixtures.games import player, result

from .checks import dump, ledger_balances

RECORD = result(player(1, won=True), player(2, "mafia", fate="hanged"))
CHANGES = [Change(1, 80, ["knife"]), Change(2, -20, [])]


def test_games_survive_reopening(store, path):
    store.running.begin("#Мафия", b"rules", b"0", b"a", [1])
    store.running.begin("#lobby", b"", b"x", b"", [])
    store.running.save("#мафия", b"1", b"\0b")
    store.running.save("#МАФИЯ", b"2")
    assert store.running.last_seen() == 0
    store.running.touch(12.5)
    store.close()
    with Store(path) as again:
        assert again.running.load() == [
            Saved("#Мафия", b"rules", b"2", [b"a", b"\0b"]),
            Saved("#lobby", b"", b"x", []),
        ]
        assert again.running.last_seen() == 12.5
        assert again.accounts.is_seated(1)


def test_begin_replaces_and_clear_removes(store):
    store.running.begin("#a", b"old", b"old", b"old", [1, 2])
    store.running.begin("#A", b"new", b"new", b"", [2])
    assert store.running.load() == [Saved("#A", b"new", b"new", [])]
    assert not store.accounts.is_seated(1)
    store.running.clear("#a")
    assert store.running.load() == [] and not store.accounts.is_seated(2)
    with pytest.raises(StoreError, match="no game has begun"):
        store.running.save("#a", b"late")
    with pytest.raises(StoreError, match="no game has begun"):
        store.running.settle("#a", b"", b"", RECORD, CHANGES)


def test_an_account_sits_in_one_game(store):
    store.running.begin("#a", b"", b"", b"", [1])
    store.running.begin("#b", b"", b"lobby", b"", [])
    before = dump(store)
    with pytest.raises(StoreError, match="Ann is playing in #a"):
        store.running.begin("#b", b"", b"game", b"", [2, 1])
    assert dump(store) == before
    store.running.save("#a", b"", accounts=[3])
    store.running.begin("#b", b"", b"game", b"", [2, 1])
    assert [store.accounts.is_seated(id) for id in (1, 2, 3, 4)] == [True, True, True, False]


def test_a_game_settles_once_even_across_a_restart(store, path):
    store.running.begin("#a", b"", b"", b"", [1, 2])
    assert store.running.settle("#a", b"over", b"end", RECORD, CHANGES) == 1
    settled = dump(store)
    store.close()
    with Store(path) as again:
        assert again.running.settle("#A", b"other", b"more", RECORD, CHANGES) == 1
        assert dump(again) == settled
        assert [(one.money, one.items) for one in again.accounts.all()[:2]] == [(180, ["knife"]), (80, [])]
        assert again.running.load() == [Saved("#a", b"", b"over", [b"end"])]
        assert not again.accounts.is_seated(1) and ledger_balances(again)
        again.running.begin("#a", b"", b"", b"", [1, 2])
        assert again.running.settle("#a", b"", b"", RECORD, CHANGES) == 2


def test_a_settlement_that_fails_at_its_last_step_leaves_no_trace(store):
    store.running.begin("#a", b"", b"playing", b"", [1, 2])
    before = dump(store)
    with pytest.raises(StoreError, match="can't take 101 from Bob"):
        store.running.settle("#a", b"over", b"end", RECORD, [CHANGES[0], Change(2, -101, [])])
    assert dump(store) == before
    assert store.running.settle("#a", b"over", b"end", RECORD, CHANGES) == 1


def test_an_account_deleted_after_leaving_its_seat_is_not_paid(store):
    store.running.begin("#a", b"", b"", b"", [1, 2])
    store.running.save("#a", b"", accounts=[2])
    store.eraser.delete_account(1)
    store.running.settle("#a", b"", b"", RECORD, CHANGES)
    assert store.records.top("money", 9) == [("Cid", 100), ("Dot", 100), ("Bob", 80)]
    assert store.records.stats(1).games == 0
