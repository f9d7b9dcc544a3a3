import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from ircmafia.game import events
from ircmafia.game.events import CHANNEL, RECORD
from ircmafia.store.archive import Archive
from ircmafia.store.bans import Ban
from ircmafia.store.connection import StoreError
from ircmafia.store.identity import Identity
from ircmafia.store.penalties import Offence
from ircmafia.store.record import Holder
from tests.fixtures.games import NOON, player, result, settle

from .checks import dump, ledger_balances

BOB = Identity("Bobby", "bident@bobs.example", 2)


def note(author, text):
    return [events.NoteWritten(RECORD, author, text), events.Quoted(CHANNEL, text)]


def everything(store):
    """The bytes of the database's files, and of the records that are packed in them."""
    files = Path(store.connection.path).parent.glob("mafia.db*")
    bodies = [zlib.decompress(body) for (body,) in store.connection.raw.execute("SELECT body FROM games")]
    return b"".join([*(file.read_bytes() for file in files if file.suffix != ".lock"), *bodies]).lower()


def nicks(store, game):
    return [holder.nick for one in store.records.get(game).players for holder in one.holders]


def texts(store, game):
    return [event.text for event in store.records.get(game).events if isinstance(event, events.Quoted)]


def test_a_deleted_person_leaves_no_byte_and_everyone_else_stays_whole(store):
    store.accounts.note_sighting(BOB)
    store.accounts.link(2, "bobserv")
    store.accounts.adjust(2, 5, "for Bobby's birthday")
    store.calls.set("#mafia", 2, 4)
    store.bans.add(Ban(name="Bobby", host=BOB.host), NOON)
    store.bans.add(Ban(name="troll", host="t.example", author="Bobby", reason="rude to Bobby"), NOON)
    story = [*note(2, "my secret plan"), *note(1, "sleep well, bobby!")]
    both = result(player(1, won=True), player(2, "mafia", nick="Bobby"), events=story)
    settle(store, both, reward=10, offences=[Offence(BOB, NOON + 9999)])
    settle(store, result(player(1, won=True), player(None, "mafia", nick="BOBBY"), events=story))
    store.running.begin("#mafia", b"", b'{"nick":"Bobby","mask":"bident@bobs.example"}', b"", [])
    store.running.clear("#mafia")
    traces = (b"bob", b"bident", b"secret plan")
    assert all(trace in everything(store) for trace in traces)
    ann = store.records.career(1, NOON)

    assert store.eraser.delete_account(2) == 2

    assert [trace for trace in traces if trace in everything(store)] == []
    for game in (1, 2):
        assert (nicks(store, game), texts(store, game)) == (["nick1", "#2"], ["sleep well, #2!"])
    assert store.records.career(1, NOON) == ann and ledger_balances(store)
    assert [ban.name for ban in store.bans.active(NOON)] == ["troll"]


def test_a_nick_that_another_account_has_used_is_not_taken_from_guests(store):
    settle(store, result(player(2, nick="Ann"), player(3, nick="visitor")))
    settle(store, result(player(2, nick="visitor")))
    settle(store, result(*(player(None, nick=nick) for nick in ("Ann", "visitor", "bob"))))
    store.eraser.delete_account(2)
    assert [nicks(store, game) for game in (1, 2, 3)] == [["#1", "visitor"], ["#1"], ["Ann", "visitor", "#3"]]


def test_a_guest_is_forgotten_but_not_an_account_or_a_computer_of_that_name(store):
    handover = events.Substituted(RECORD, 1, "Вася")
    settle(store, result(player(None, nick="sub", earlier=(Holder("Вася"),)), events=[handover]))
    settle(store, result(player(1, nick="Вася"), player(None, nick="Вася", computer=True)))
    archive = Archive(store.connection)
    _, revision = archive.latest()
    assert store.eraser.forget_guest("ВАСЯ") == 1
    assert (nicks(store, 1), nicks(store, 2)) == (["#1", "sub"], ["Вася", "Вася"])
    assert store.records.get(1).events == [replace(handover, former="#1")]
    assert archive.revised_games(revision) == [1] and archive.latest()[1] > revision
    assert [one.nick for one in archive.headings(1, 1)[0].lineup] == ["#1", "sub"]


def test_an_unsigned_note_goes_with_anyone_who_gave_an_order(store):
    story = [events.Ordered((1,), 1, "kill", (3,)), events.Quoted(CHANNEL, "unsigned"), *note(2, "signed")]
    settle(store, result(player(1), player(2), player(3), events=story))
    store.eraser.delete_account(3)
    assert texts(store, 1) == ["unsigned", "signed"]
    store.eraser.delete_account(1)
    assert texts(store, 1) == ["signed"]


@pytest.mark.parametrize("seat", [b'{"nick":"bob","mask":"a@b"}', b'{"nick":"x","account":2}'])
def test_someone_at_a_table_is_not_deleted(store, seat):
    store.running.begin("#a", b"", seat, b"", [])
    before = dump(store)
    with pytest.raises(StoreError, match="Bob is playing in #a"):
        store.eraser.delete_account(2)
    assert dump(store) == before
