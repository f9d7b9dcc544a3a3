import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from ircmafia.game.events import CHANNEL, Quoted
from ircmafia.store.connection import StoreError
from ircmafia.store.database import Store
from ircmafia.store.running import Change
from tests.fixtures.games import player, result

from .checks import dump, ledger_balances

BOT = """
import sys
from ircmafia.store.database import Store
store = Store(sys.argv[1], exclusive=True)
store.running.begin("#a", b"", b"acknowledged", b"", [])
with store.connection.write() as db:
    db.execute("UPDATE running_states SET state = ?", [b"half done"])
    print("ready", flush=True)
    sys.stdin.read()
"""


def pragma(store, name):
    row = store.connection.raw.execute(f"PRAGMA {name}").fetchone()
    return row and row[0]


def test_the_files_are_durable_and_private(store, tmp_path):
    assert [pragma(store, name) for name in ("journal_mode", "synchronous", "foreign_keys")] == ["wal", 2, 1]
    assert pragma(store, "busy_timeout") == 250
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


def test_a_second_bot_is_refused_under_any_name_but_an_operator_is_not(store, path, tmp_path):
    (tmp_path / "alias.db").symlink_to(path)
    for name in (path, str(tmp_path / "alias.db")):
        with pytest.raises(StoreError, match="another bot"):
            Store(name, exclusive=True)
    with Store(path) as operator:
        operator.accounts.adjust(1, 5, "prize")
    assert store.accounts.get(1).money == 105
    store.close()
    Store(path, exclusive=True).close()


def test_a_killed_bot_frees_the_database_with_only_its_commits(path):
    with subprocess.Popen(
        [sys.executable, "-c", BOT, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as bot:
        assert bot.stdout.readline() == b"ready\n"
        with pytest.raises(StoreError, match="another bot"):
            Store(path, exclusive=True)
        bot.kill()
    with Store(path, exclusive=True) as store:
        assert store.running.load()[0].state == b"acknowledged"


def test_a_full_disk_loses_nothing(store):
    record = result(player(1, won=True), events=[Quoted(CHANNEL, os.urandom(30_000).hex())])
    store.running.begin("#a", b"", b"before", b"", [1])
    before = dump(store)
    pragma(store, f"max_page_count = {pragma(store, 'page_count')}")
    with pytest.raises(StoreError, match="disk is full"):
        store.running.save("#a", b"after", bytes(50_000))
    with pytest.raises(StoreError, match="disk is full"):
        store.running.settle("#a", b"over", b"", record, [Change(1, 10, [])])
    assert dump(store) == before
    pragma(store, "max_page_count = 1000000")
    store.running.settle("#a", b"over", b"", record, [Change(1, 10, [])])
    assert store.accounts.get(1).money == 110 and ledger_balances(store)


def test_a_locked_database_can_be_read_and_later_written(store, path):
    with closing(sqlite3.connect(path, autocommit=True)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            store.accounts.buy(1, "knife", 30)
        assert store.accounts.get(1).money == 100
    assert store.accounts.buy(1, "knife", 30)


def test_what_is_not_our_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("not a database\n" * 50)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE songs (title)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    problems = {
        "notes": "not a database",
        "other.db": "another program's",
        "no/db": "no folder",
        "": "can't open",
    }
    for name, problem in problems.items():
        with pytest.raises(StoreError, match=problem):
            Store(str(tmp_path / name))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_damage_is_named(store, path):
    store.close()
    content = Path(path).read_bytes()
    Path(path).write_bytes(content[:4096].ljust(len(content), b"\xff"))
    with pytest.raises(StoreError, match="damaged"), Store(path) as damaged:
        damaged.accounts.all()


def test_a_newer_format_is_refused(store, path):
    pragma(store, "user_version = 99")
    with pytest.raises(StoreError, match="newer ircmafia"):
        Store(path)


def test_an_empty_file_is_not_taken_for_a_fresh_start(path):
    Path(path).touch()
    with pytest.raises(StoreError, match="empty file"):
        Store(path, exclusive=True)
    assert Path(path).read_bytes() == b""


def test_a_channels_modes_outlive_its_game(store):
    store.running.begin("#Мафия", b"", b"", b"", [])
    store.channel_modes.save("#мафия", b"old")
    store.channel_modes.save("#Мафия", b"+m")
    store.running.clear("#Мафия")
    assert store.channel_modes.load() == {"#Мафия": b"+m"}
    store.channel_modes.clear("#МАФИЯ")
    assert store.channel_modes.load() == {}


def test_opening_imports_no_heavy_library():
    code = "import sys, ircmafia.store.database as db; db.Store(':memory:'); print(*sys.modules)"
    code += "; import numpy"  # the store hides it from sqlite-utils, and must give it back
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sqlite_utils" in modules and not {"openskill", "argon2", "numpy"} & set(modules)
