import threading

from ircmafia.host.backups import BackupSchedule
from ircmafia.store.backup import back_up
from ircmafia.store.database import Store
from tests.host.club import Club


def test_the_bot_takes_a_copy_at_its_start_and_then_on_schedule(tmp_path):
    with Store(str(tmp_path / "mafia.db"), exclusive=True) as store:
        club = Club(store=store, backups={"folder": str(tmp_path / "copies"), "hours": "1"})
        BackupSchedule(club.services)
        counts = []
        for seconds in (1, 1800, 1800):
            club.now += seconds
            club.wait(0)
            for thread in threading.enumerate():
                if thread.name == "backup":
                    thread.join()
            counts.append(len(list((tmp_path / "copies").iterdir())))
    assert counts == [1, 1, 2]


def test_a_game_in_a_restored_backup_is_stopped_with_nothing_settled(tmp_path):
    with Store(str(tmp_path / "mafia.db")) as store:
        club = Club(store=store).deal(money=100)
        back_up(store, tmp_path / "copy.db")
    with Store(str(tmp_path / "copy.db")) as club.store:
        club.crash()
        assert not club.table.session and "restored from a backup" in " ".join(club.heard())
        assert club.voiced() is None and club.store.records.last() is None and club.money("ann") == 100
