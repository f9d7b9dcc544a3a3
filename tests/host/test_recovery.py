import gc
import shutil
import sqlite3
import weakref
from pathlib import Path

import pytest

from ircmafia.store.database import Store
from tests.host.club import HALL, Club, loaded_config


def test_a_restart_keeps_the_orders_the_time_left_and_the_rules():
    club = Club().deal(money=0)
    club.whisper("ann", "!kill dan")
    club.wait(50.5)
    club.crash(away=600, loaded=loaded_config({"set": {"timers": {"nomination": 7}}}))
    assert any("I'm back" in line for line in club.heard())
    assert club.table.match.countdown.left == pytest.approx(130, abs=1)
    assert "Your move: !heal" in club.last("bob")
    assert club.whisper("bob", "!shop") == "log_in"
    club.whisper("bob cat", "!pass")
    assert (club.dead, club.table.match.countdown.left) == (["dan"], 120)
    club.shout("ann", "!killme")
    assert club.money("bob") == 80


def test_what_was_saved_but_not_delivered_is_delivered_and_paid_once():
    club = Club().deal(money=0)
    club.whisper("cat", "!check ann")
    club.whisper("bob", "!pass")
    for text, nick, expected in (
        ("!kill dan", "cat", "ann is Russian Mafia"),
        ("!killme", HALL, "The town wins"),
    ):
        club.bot.heard(club.users["ann"], None, text, action=False)
        club.transcript.clear()
        club.crash()
        assert expected in " ".join(club.heard(nick))
    club.transcript.clear()
    club.crash()
    assert (club.transcript, club.money("bob"), club.voiced()) == ([], 80, None)


def test_a_result_waits_for_a_player_who_is_away():
    club = Club().deal()
    club.whisper("cat", "!check ann")
    club.leave("cat", netsplit=True)
    club.whisper("ann bob", "!pass")
    club.crash()
    club.come("cat")
    assert "ann is Russian Mafia" in club.last("cat")


def test_a_registration_survives_a_restart():
    club = Club()
    club.come("ann bob cat dan")
    club.open_account("ann")
    club.shout("ann bob cat dan", "!reg")
    club.crash()
    club.wait(121)
    assert [
        (participant.nick, bool(participant.account)) for participant in club.table.match.seating.participants
    ][:2] == [
        ("ann", True),
        ("bob", False),
    ]


def test_a_game_too_old_to_resume_is_stopped_with_nothing_settled():
    club = Club().deal(money=100)
    club.whisper("dan", "!order ann 50")
    club.crash(away=1801)
    assert "The game is stopped" in " ".join(club.heard())
    assert (club.voiced(), club.money("dan"), club.table.session) == (None, 100, None)


def test_the_clock_stands_while_the_bot_is_out_of_the_channel_or_muted():
    club = Club().deal()
    club.wait(30)
    club.bot.exited(HALL)
    club.wait(1000)
    club.bot.entered(HALL)
    club.bot.muted(HALL, "+m")
    club.deliver()
    club.wait(1000)
    assert "the game is paused" in club.last("dan")
    club.bot.muted(HALL, None)
    assert (club.table.match.countdown.left, club.dead) == (150, [])


def test_the_clock_starts_when_the_prompts_are_delivered():
    club = Club().deal()
    club.whisper("ann bob", "!pass")
    club.bot.heard(club.users["cat"], None, "!pass", action=False)
    club.now += 40
    club.deliver()
    assert club.table.match.countdown.left == 120


def test_nobody_is_punished_for_a_netsplit():
    club = Club().deal()
    club.leave("bob", netsplit=True)
    club.whisper("ann cat", "!pass")
    club.wait(290)
    assert (club.game.state.phase, club.dead) == ("nomination", [])


def test_a_seat_goes_to_its_account_from_any_host():
    club = Club()
    club.come("cat")
    club.whisper("cat", "!ide kat secret1")
    club.deal()
    club.leave("cat")
    club.come("mobile", mask="phone@far.example")
    club.whisper("mobile", "!ide KAT secret1")
    assert club.whisper("mobile", "!check ann") is None


def test_after_a_restart_nobody_gets_a_seat_by_sharing_its_address_with_another():
    club = Club()
    club.come("ann bob cat dan eve fay gus zed", mask="guest@cafe.example")
    club.deal()
    club.rename("ann", "anna")
    del club.users["anna"], club.channels[HALL][0]
    club.come("yan", mask="guest@cafe.example")
    club.crash()
    assert club.whisper("zed", "!role") == club.whisper("yan", "!role") == "not_playing"


def test_a_locked_database_refuses_the_command_says_why_and_loses_nothing(tmp_path):
    path = str(tmp_path / "mafia.db")
    club = Club(store=Store(path, exclusive=True)).deal()
    club.whisper("ann", "!kill dan")
    club.whisper("bob", "!pass")
    club.wait(178.5)
    lock = sqlite3.connect(path, autocommit=True)
    lock.execute("BEGIN IMMEDIATE")
    assert club.whisper("ann", "!kill eve") == "store"
    assert "locked" in club.last("ann")
    club.wait(2)
    assert "I can't save the game" in club.last()
    assert club.game.state.phase == "night"
    lock.close()
    club.wait(12)
    assert club.dead == ["cat", "dan"]


def test_a_fault_in_the_rules_takes_back_half_a_move(monkeypatch):
    club = Club().deal()
    club.whisper("ann", "!kill dan")
    club.whisper("bob", "!pass")
    with monkeypatch.context() as patch:
        patch.setattr("ircmafia.game.machine.Game._begin_day", lambda _: 1 / 0)
        assert club.whisper("cat", "!pass") == "failed"
    assert (club.game.state.phase, club.dead) == ("night", [])
    club.whisper("cat", "!pass")
    assert club.dead == ["dan"]


def test_a_registration_too_old_to_resume_leaves_no_timer_behind():
    club = Club()
    club.come("ann bob cat dan")
    club.shout("ann bob cat dan", "!reg")
    club.crash(away=1801)
    club.wait(300)
    assert (club.last(), club.table.session) == ("Registration is cancelled.", None)


def test_a_finished_game_is_freed_without_the_collector():
    club = Club().deal()
    match, game = weakref.ref(club.last_match), weakref.ref(club.game)
    club.last_match = None
    gc.disable()
    try:
        club.shout("ann", "!killme")
        club.wait(1)
        assert (match(), game()) == (None, None)
    finally:
        gc.enable()


def test_a_game_saved_by_the_first_release_resumes(tmp_path):
    # Saved in the first night: dan has put 40 on ann and the bank 30, cat checks ann, and ann shoots eve.
    shutil.copy(Path(__file__).parent.parent / "fixtures" / "v1-running.db", tmp_path / "mafia.db")
    club = Club(store=Store(str(tmp_path / "mafia.db")))
    club.come("ann bob cat dan eve fay gus")
    assert club.table.match.countdown.left == 150
    club.whisper("bob", "!pass")
    club.whisper("gus", "!kill ann")
    assert "ann is Russian Mafia" in club.last("cat")
    assert [club.money(nick) for nick in ("dan", "eve", "gus")] == [140, 160, 250]
