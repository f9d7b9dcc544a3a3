"""v1.db was made by version 1.0.0. Never regenerate it: every later version must open it as it is."""

import shutil
from pathlib import Path

import pytest

from ircmafia.site.refresh import refresh
from ircmafia.store.database import Store
from ircmafia.store.passwords import verify_password
from ircmafia.store.records import Stats
from tests.fixtures.games import LIBRARY, NOON, player, result, ruleset, settle

from .checks import ledger_balances

V1 = Path(__file__).parent.parent / "fixtures" / "v1.db"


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
    assert [(one.rules, one.winner, one.practice, len(one.events)) for one in records] == [
        ("mafiozi", "mafia", False, 99),
        ("workshop", "town", False, 26),
        ("mafiozi", "draw", False, 60),
        ("club", "mafia", True, 103),
        ("mafiozi", None, False, 12),
    ]
    assert [one.nick for one in records[0].players[:4]] == ["Ann", "Боб", "Cid", "#4"]
    assert old.records.last("#мафия")[0] == 2
    assert old.records.stats(1) == Stats(3, 1, 991, {"town": (1, 3)}, {"doctor": (0, 2), "citizen": (1, 1)})
    assert old.records.top("rating", 5) == [("Ann", 991), ("Bob", 991)]
    assert (old.running.load(), old.running.last_seen()) == ([], NOON)


def test_its_games_can_be_told(old, tmp_path):
    refresh(old, tmp_path / "site", "en", LIBRARY, {"mafiozi": ruleset("mafiozi")})
    assert "sleep tight" in (tmp_path / "site/games/3.html").read_text()
    assert "Stopped" in (tmp_path / "site/games/5.html").read_text()


def test_play_goes_on(old):
    assert old.accounts.create("New", "hash", 100).id == 5
    assert settle(old, result(player(1, won=True), player(5, "mafia")), reward=10) == 6
    assert old.records.stats(1).games == 4 and ledger_balances(old)
