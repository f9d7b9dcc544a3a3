"""v1.db was made by version 1.0.0. Never regenerate it: every later version must open it as it is."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from ircmafia.store import from_format1
from ircmafia.store.archive import Archive
from ircmafia.store.connection import StoreError
from ircmafia.store.database import Store
from ircmafia.store.lock import locked
from ircmafia.store.passwords import verify_password
from ircmafia.store.records import Stats
from ircmafia.store.standings import DAY
from tests.fixtures.games import NOON, player, result, settle
from tests.site.visitor import Site

from .checks import ledger_balances

V1 = Path(__file__).parent.parent / "fixtures" / "v1.db"


def query(path, sql):
    with closing(sqlite3.connect(path, autocommit=True)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def old(path):
    shutil.copyfile(V1, path)
    with Store(path, exclusive=True) as store:
        yield store


def test_its_accounts(old):
    assert [(one.login, one.money, one.items, one.language) for one in old.accounts.all()] == [
        ("Ann", 150, ["knife", "condom"], None),
        ("Bob", 700, [], "ru"),
        ("Cid", 200, [], None),
    ]
    assert verify_password(old.accounts.find("ann").password_hash, "ann123")
    assert old.accounts.linked("BobServ").login == "Bob"
    assert [(ban.mask, ban.account) for ban in old.bans.active(NOON)] == [
        ("*!*@troll.example", None),
        (None, 3),
    ]
    assert ledger_balances(old)


def test_its_games(old):
    records = [old.records.get(id) for id in range(1, 6)]
    # The upgrade adds an event for the author of each note.
    assert [(one.rules, one.winner, one.practice, len(one.events)) for one in records] == [
        ("mafiozi", "mafia", False, 99),
        ("workshop", "town", False, 26),
        ("mafiozi", "draw", False, 60 + 7),
        ("club", "mafia", True, 103),
        ("mafiozi", None, False, 12),
    ]
    assert [one.nick for one in records[0].players[:4]] == ["Ann", "Боб", "Cid", "#4"]
    assert old.records.last("#мафия")[0] == 2
    assert old.records.stats(1) == Stats(3, 1, 991, {"town": (1, 3)}, {"doctor": (0, 2), "citizen": (1, 1)})
    assert old.records.top("rating", 5) == [("Ann", 991), ("Bob", 991)]
    assert (old.running.load(), old.running.last_seen()) == ([], NOON)


def test_its_games_can_be_told(old, tmp_path):
    Site(old, tmp_path / "site").refresh()
    assert "sleep tight" in (tmp_path / "site/games/3.html").read_text()
    assert "Stopped" in (tmp_path / "site/games/5.html").read_text()


def test_play_goes_on(old):
    assert old.accounts.create("New", "hash", 100).id == 5
    assert settle(old, result(player(1, won=True), player(5, "mafia")), reward=10) == 6
    assert old.records.stats(1).games == 4 and ledger_balances(old)


def test_its_past_games_count_toward_seasons_streaks_and_deeds(old):
    career = old.records.career(1, NOON + 40 * DAY)
    assert [(board, one.games, one.points) for board, one in sorted(career.standings.items())] == [
        ("2025-06", 3, 5),
        ("any", 3, 5),
        ("people", 3, 5),
    ]
    assert career.titles == 1 and sum(deeds["games"] for deeds in career.deeds.values()) == 3
    assert sum(one.change for one in Archive(old.connection).appearances(1)) == 991 - 1000


def test_the_upgrade_keeps_every_ledger_entry_and_ends_in_todays_schema(path, tmp_path):
    shutil.copyfile(V1, path)
    ledger = query(path, "SELECT * FROM ledger")
    Store(path).close(), Store(str(tmp_path / "new.db")).close()
    assert query(path, "SELECT * FROM ledger") == ledger and query(path, "PRAGMA foreign_key_check") == []
    schema = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    assert query(path, schema) == query(tmp_path / "new.db", schema)


def test_the_upgrade_shows_its_progress(path, monkeypatch, caplog):
    shutil.copyfile(V1, path)
    monkeypatch.setattr(from_format1, "PROGRESS_EVERY", 0)
    Store(path).close()
    assert caplog.messages == [f"Upgrading the database: {done} of 5 games" for done in range(1, 6)]


def test_an_interrupted_upgrade_changes_nothing(path, monkeypatch):
    shutil.copyfile(V1, path)
    everything = query(path, "SELECT * FROM sqlite_schema"), query(path, "SELECT * FROM games")
    monkeypatch.setattr(from_format1.Scores, "save", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        Store(path)
    assert (query(path, "SELECT * FROM sqlite_schema"), query(path, "SELECT * FROM games")) == everything


def test_no_upgrade_under_a_running_bot(path):
    shutil.copyfile(V1, path)
    with locked(Path(f"{path}.lock"), wait=0, refusal=""), pytest.raises(StoreError, match="stop it first"):
        Store(path)


def test_damage_to_one_game_does_not_stop_the_upgrade(path):
    shutil.copyfile(V1, path)
    query(path, "UPDATE games SET body = x'00' WHERE id = 2")
    with Store(path) as store:
        assert store.records.get(3) and store.records.stats(1).games == 3
        with pytest.raises(StoreError, match="game 2 is damaged"):
            store.records.get(2)


def test_a_running_game_that_cannot_be_read_is_left_for_the_host_to_drop(path):
    shutil.copyfile(V1.with_name("v1-running.db"), path)
    query(path, "UPDATE running_events SET chunk = x'ff'")
    with Store(path) as store:
        assert [saved.state for saved in store.running.load()] == [b""]
