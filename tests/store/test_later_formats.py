"""v2.db and v3.db hold the same things in formats 2 and 3. Never regenerate them: they must always open."""

import shutil
from pathlib import Path

import pytest

from ircmafia.game.events import Quoted
from ircmafia.scenarios.fake_network import EPOCH
from ircmafia.store.database import MEMORY, Store
from ircmafia.store.identity import Identity
from ircmafia.store.passwords import verify_password
from ircmafia.store.standings import DAY
from tests.host.club import HALL, Club

from .checks import ledger_balances

SAVED_AT = EPOCH + 20 * DAY


@pytest.fixture(params=["v2.db", "v3.db"])
def old(path, request):
    shutil.copyfile(Path(__file__).parent.parent / "fixtures" / request.param, path)
    with Store(path, exclusive=True) as store:
        yield store


def test_its_accounts_and_sanctions(old):
    assert [(one.login, one.money, one.items, one.language) for one in old.accounts.all()] == [
        ("ann", 10, [], None),
        ("bob", 280, ["condom"], None),
        ("cat", 120, [], "ru"),
    ]
    assert verify_password(old.accounts.find("ann").password_hash, "Tr0ub4dor&3")
    assert old.accounts.linked("BobServ").login == "bob" and old.calls.due(HALL, 4) == [2]
    assert [(ban.name, ban.channel, ban.reason) for ban in old.bans.active(SAVED_AT)] == [
        ("troll", HALL, "spoilers")
    ]
    assert len(old.penalties.points(Identity("x", "x@y", 1), SAVED_AT)) == 1 and ledger_balances(old)


def test_its_tables_become_those_of_a_new_database(old):
    def tables(store):
        return sorted(store.connection.db.execute("SELECT name, sql FROM sqlite_schema WHERE sql NOT NULL"))

    with Store(MEMORY) as new:
        assert tables(old) == tables(new)


def test_its_games(old):
    first, second, third = (old.records.get(id) for id in (1, 2, 3))
    assert [player.nick for player in first.players] == ["ann", "bob", "cat", "#4", "eve"]
    assert [event.text for event in first.events if isinstance(event, Quoted)] == ["sleep tight"]
    assert second.ladder and [holder.nick for holder in third.players[2].holders] == ["cat", "zed"]
    assert [(one.board, one.login) for one in old.records.champions(SAVED_AT)] == [("2025-06", "bob")]
    assert old.records.top("wins", 1) == [("bob", 2)] and old.records.top("ladder", 1)[0][0] == "bob"


def test_its_running_game_and_registration_go_on(old):
    club = Club(store=old, channels=[{"name": HALL, "modes": []}, {"name": "#two", "modes": []}])
    for nick in ("ann", "bob", "dan", "eve", "zed"):
        club.come(nick, mask=f"{nick}@{nick}.example")
    club.whisper("bob", "!pass")
    club.whisper("zed", "!kill ann")
    _, record = old.records.last(HALL)
    assert (record.winner, record.players[3].fate, club.money("bob")) == ("town", "kill", 360)
    assert club.bot.tables["#two"].lobby.progress.level == "easy"
