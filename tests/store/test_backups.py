import pytest

from ircmafia.store.backup import back_up, back_up_if_due
from ircmafia.store.connection import StoreError
from ircmafia.store.database import Store
from ircmafia.store.running import Saved
from ircmafia.store.settings import Backups
from tests.fixtures.games import NOON

HOUR = 3600


def test_a_copy_holds_no_running_game_to_resume(store, tmp_path):
    store.running.begin("#Mafia", b"rules", b"ann is the mafia", b"events", [1])
    store.channel_modes.save("#Mafia", b"as it was")
    back_up(store, tmp_path / "copy.db")
    assert b"ann is the mafia" not in (tmp_path / "copy.db").read_bytes()
    with Store(str(tmp_path / "copy.db"), exclusive=True) as restored:
        assert restored.running.load() == [Saved("#Mafia", b"", b"", [], from_backup=True)]
        assert restored.channel_modes.load() == {"#Mafia": b"as it was"} and not restored.accounts.is_seated(
            1
        )
    assert store.running.load() == [Saved("#Mafia", b"rules", b"ann is the mafia", [b"events"])]


def test_the_schedule_keeps_its_latest_copies_and_touches_no_other_file(store, path, tmp_path):
    folder = tmp_path / "new" / "backups"
    schedule = Backups(folder=str(folder), hours=2, keep=2)
    back_up_if_due(path, schedule, NOON)
    (folder / "mafia-20200101-000000.db").write_text("taken by hand")
    taken = [bool(back_up_if_due(path, schedule, NOON + hour * HOUR)) for hour in range(1, 7)]
    assert taken == [False, True] * 3
    assert sorted(file.name for file in folder.iterdir()) == [
        "mafia-20200101-000000.db",
        "mafia-auto-20250616-160000.db",
        "mafia-auto-20250616-180000.db",
    ]
    with Store(str(folder / "mafia-auto-20250616-180000.db")) as copy:
        assert copy.accounts.all() == store.accounts.all()


def test_a_database_that_has_vanished_pushes_out_no_copy(tmp_path):
    with pytest.raises(StoreError):
        back_up_if_due(str(tmp_path / "gone.db"), Backups(folder=str(tmp_path)), NOON)
    assert list(tmp_path.iterdir()) == []
