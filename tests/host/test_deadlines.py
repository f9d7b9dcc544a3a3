"""A deadline counts against a player only if the prompt arrived, the link was alive, and the store worked."""

import random
from collections import Counter
from contextlib import contextmanager

import pytest

from ircmafia.net.wire import Priority
from ircmafia.store.connection import StoreError
from tests.host.club import HALL, Club


@contextmanager
def silent_link(club):
    """Nothing comes from the server inside the block. Yields the answers that are held up."""
    club.deliver = lambda: None
    yield club.unanswered
    del club.deliver


@contextmanager
def failing(club, *calls):
    def refuse(*_):
        raise StoreError("the disk is full")

    for call in calls:
        setattr(club.store.running, call, refuse)
    yield
    for call in calls:
        delattr(club.store.running, call)


def test_orders_that_a_silent_link_held_up_past_the_deadline_count():
    club = Club().deal()
    club.wait(130)
    with silent_link(club):
        club.wait(70)
        assert club.game.state.phase == "night"
        club.whisper("ann bob cat", "!pass")
    club.deliver()
    assert (club.game.state.phase, club.dead, club.table.match.countdown.left) == ("nomination", [], 120)


def test_a_link_that_died_gives_back_the_time_for_which_it_was_silent():
    club = Club().deal()
    club.wait(130)
    with silent_link(club) as answers:
        club.wait(75)
        answers.clear()
        club.silence = 75
        club.bot.exited(HALL)
    club.bot.entered(HALL)
    club.deliver()
    assert club.table.match.countdown.left == 50
    club.wait(51)
    assert (club.game.state.phase, club.dead) == ("nomination", [])


def test_a_dropped_player_whose_return_a_silent_link_held_up_keeps_the_seat():
    club = Club().deal()
    club.leave("dan")
    with silent_link(club):
        club.wait(130)
        club.come("dan")
    club.wait(5)
    assert club.dead == []


def test_a_registration_waits_for_the_link_too():
    club = Club()
    club.come("ann bob cat dan")
    club.shout("ann", "!reg")
    with silent_link(club):
        club.wait(150)
        club.shout("bob cat dan", "!reg")
    club.deliver()
    assert len(club.table.match.game.seats) == 4


def test_the_clock_stands_while_the_store_refuses_writes():
    club = Club().deal()
    club.wait(150.5)
    with failing(club, "save", "touch"):
        assert club.whisper("ann", "!kill dan") == "store"
        club.wait(600)
        assert any("The clock stands" in line for line in club.heard())
    club.wait(1)
    assert club.table.match.countdown.left == pytest.approx(29, abs=1)
    assert "send again any move" in club.last()


def test_one_whose_order_the_store_refused_does_not_die_idle_and_one_who_slept_does():
    club = Club().deal()
    club.whisper("ann", "!pass")
    with failing(club, "save"):
        assert club.whisper("bob", "!heal dan") == "store"
    club.wait(190)
    assert club.dead == ["cat"]


def test_a_store_that_takes_the_heartbeat_but_not_the_game_is_reported():
    club = Club().deal()
    with failing(club, "save", "settle"):
        club.wait(300)
        assert club.game.state.phase == "night" and any("can't save" in line for line in club.heard())


def test_after_a_restart_a_failed_write_does_not_make_anyone_idle():
    club = Club().deal()
    club.crash()
    with failing(club, "save"):
        assert club.whisper("ann", "!kill dan") == "store"
    club.wait(190)
    assert (club.game.state.phase, club.dead) == ("nomination", [])


@pytest.mark.parametrize(
    "broken", ["ircmafia.game.machine.Game.timeout", "ircmafia.host.match.announcer.Announcer.tell"]
)
def test_a_fault_in_a_timers_work_stops_the_game_with_nothing_settled(broken, monkeypatch):
    club = Club().deal(money=100)
    club.whisper("ann bob", "!pass")
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    club.wait(200)
    assert "the game is stopped" in club.last()
    assert (club.table.session, club.voiced(), club.money("dan")) == (None, None, 100)
    assert club.shout("dan", "!reg") is None


def test_a_fault_in_a_warning_does_not_stop_the_game(monkeypatch):
    club = Club().deal()
    club.whisper("ann bob", "!pass")
    monkeypatch.setattr("ircmafia.host.match.announcer.Announcer.warn", lambda *_: 1 / 0)
    club.wait(181)
    assert club.game.state.phase == "nomination"


def test_a_limit_of_the_servers_is_not_blamed_on_the_player(caplog):
    club = Club().deal()
    club.bounce("cat", own_setting=False, words="Targets changing too fast")
    assert "Targets changing too fast" in club.last() and "-gR" not in club.last()
    assert "Targets changing too fast" in caplog.text
    club.until("nomination")
    club.until("night")
    club.bounce("cat", own_setting=False, words="Too many recipients")
    assert "Too many recipients" in club.last() and "cat" not in club.last()
    club.whisper("ann bob", "!pass")
    club.wait(181)
    assert club.dead == []


def test_a_game_in_which_the_bot_stays_muted_is_stopped():
    club = Club().deal(money=100)
    club.bot.muted(HALL, "You are banned")
    assert "You are banned" in club.last("dan")
    club.wait(1801)
    assert (club.table.session, club.money("dan")) == (None, 100)


def test_private_lines_leave_in_no_order_of_seats():
    firsts = Counter()
    for _ in range(60):
        club = Club().deal()
        firsts[next(line.target for line in club.transcript if line.target != HALL)] += 1
    assert len(firsts) >= 5


def test_the_last_orders_receipt_comes_before_the_morning():
    club = Club().deal()
    club.whisper("ann bob", "!pass")
    club.transcript.clear()
    club.whisper("cat", "!check ann")
    receipt, morning = club.transcript[1:3]
    assert (receipt.target, receipt.text, morning.target) == ("cat", "Got it: !check ann.", HALL)


def test_spectators_are_answered_after_players():
    club = Club().deal()
    club.come("zed")
    priorities = {}
    club.say = lambda target, text, priority, lane: priorities.setdefault(target.nick, priority)
    club.whisper("zed ann", "!roles doctor")
    assert priorities == {"zed": Priority.SPECTATOR, "ann": Priority.REPLY}


def test_a_turn_ends_whatever_the_clock_rounds_to():
    chance = random.Random(1)
    for _ in range(100):
        club = Club({"rules": "blitz"})
        club.now = chance.uniform(0, 1000)
        club.deal("ann:mafia bob:citizen cat:citizen dan:citizen")
        club.wait(30.001)
        assert club.game.state.phase == "talk"


def test_the_table_is_told_once_in_a_while_why_private_lines_are_slow():
    club = Club().deal()
    club.transcript.clear()
    for _ in range(3):
        club.bot.delayed(HALL, 300, writing_first_helps=True)
    assert len(club.heard()) == 2 and "5 min" in club.heard()[0] and "/msg Mafiozi !role" in club.last()
