"""Kinds of fault that other game bots have shipped. The rest are in tests/live and tests/net."""

import pytest
from msgspec import json

from ircmafia.host.commands.catalogue import COMMANDS
from tests.host.club import HALL, SEVEN, Club, library

PHASES = ("night", "nomination", "trial", "verdict")


def club_in(phase, seats=SEVEN, **options):
    club = Club().deal(seats, **options)
    if phase != "night":
        club.until("nomination")
    if phase in ("trial", "verdict"):
        club.shout("dan eve", "!vote gus")
        club.until(phase)
    return club


def test_a_heal_follows_its_target_through_a_nick_change():
    club = Club().deal()
    club.whisper("bob", "!heal dan")
    club.rename("dan", "zed")
    club.whisper("ann", "!kill zed")
    club.whisper("cat", "!pass")
    assert (club.game.state.phase, club.dead) == ("nomination", [])


def test_a_living_player_on_a_dead_ones_nick_keeps_their_own_seat():
    club = Club().deal()
    club.shout("dan", "!killme")
    club.leave("dan")
    club.rename("eve", "dan")
    club.whisper("ann", "!kill dan")
    club.until("nomination")
    assert club.dead == ["dan", "eve"]


def test_the_grace_timer_of_a_player_who_came_back_never_fires():
    club = Club().deal()
    club.leave("dan")
    club.wait(100)
    club.come("dan2", mask="dan@home.example")
    club.wait(50)
    assert club.dead == []
    assert "You are: Citizen" in club.last("dan2")
    assert "dan2" in club.voiced()


def test_a_player_who_stays_away_leaves_the_game_and_a_namesake_gets_nothing():
    club = Club().deal()
    club.leave("cat")
    told = len(club.heard("cat"))
    club.come("cat", mask="impostor@elsewhere.example")
    assert club.whisper("cat", "!role") == club.whisper("cat", "!check ann") == "not_playing"
    assert "Kattani" not in " ".join(club.heard("cat")[told:])
    club.wait(121)
    assert club.dead == ["cat"]


def test_the_timer_of_an_emptied_lobby_does_not_close_the_next():
    club = Club()
    club.come("ann")
    club.shout("ann", "!reg")
    club.wait(100)
    club.shout("ann", "!unreg")
    club.shout("ann", "!reg")
    club.wait(110)
    assert club.table.lobby


@pytest.mark.parametrize("vote_first", [True, False])
def test_the_deciding_vote_and_the_deadline_together_make_one_hanging_and_one_payout(vote_first):
    club = Club().deal(money=0)
    club.whisper("ann", "!kill gus")
    club.whisper("bob", "!heal gus")
    club.until("nomination")
    club.shout("bob cat", "!vote ann")
    club.until("verdict")
    club.shout("bob cat dan eve fay", "!yes")
    club.now += 60
    for happen in [lambda: club.shout("gus", "!yes"), lambda: club.wait(0)][:: 1 if vote_first else -1]:
        happen()
    club.wait(600)
    assert club.dead == ["ann"]
    assert sum("The town wins" in line for line in club.heard()) == 1
    assert club.money("bob") == 80


def test_the_night_ends_exactly_when_nobody_living_owes_an_order():
    club = Club().deal()
    for text in ("!pass", "!heal dan", "!heal eve"):
        club.whisper("bob", text)
    club.whisper("ann", "!kill dan")
    club.shout("bob", "!killme")
    assert club.game.state.phase == "night"
    club.shout("cat", "!killme")
    assert (club.game.state.phase, club.dead) == ("nomination", ["bob", "cat", "dan"])


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("way", ["killme", "drop"])
def test_when_the_last_mafioso_leaves_all_is_settled(phase, way):
    club = club_in(phase, money=0)
    club.users["ann"].mask = "ann@elsewhere.example"  # or she would pass for somebody's second connection
    club.bot.changed(club.users["ann"])
    if way == "killme":
        club.shout("ann", "!killme")
    else:
        club.table.match.countdown.set(500)
        club.leave("ann")
        club.wait(121)
    assert club.game.state.winner == "town"
    assert (club.money("ann"), club.money("bob"), club.voiced()) == (0, 80, None)
    assert club.store.running.load() == []


@pytest.mark.parametrize("phase", PHASES)
def test_no_command_of_a_spectator_or_the_dead_changes_the_game(phase):
    club = club_in(phase, money=500)
    club.come("zed")
    club.open_account("zed", 500)
    club.shout("fay", "!killme")
    before, left = json.encode(club.game.state), club.table.match.countdown.left
    for verb in {*library().aliases(), *COMMANDS} - {"ide"}:
        for rest in ("", " 1", " 1 2", " 2 50", " 50 yes"):
            for say in (club.shout, club.whisper):
                assert say("zed fay", f"!{verb}{rest}") not in ("failed", "too_fast")
        club.now += 0.2
    assert json.encode(club.game.state) == before
    assert club.table.match.countdown.holds == set() and club.table.match.countdown.left <= left


@pytest.mark.parametrize("nick", ["ann", "dan"])
def test_a_player_whose_messages_bounce_is_told_how_to_fix_it_and_does_not_die_idle(nick):
    club = Club().deal()
    club.bounce(nick)
    assert club.last().replace(nick, "X") == (
        "X: your settings block my private messages. Try /accept Mafiozi or /mode X -gR, then !role."
    )
    club.whisper(nick, "!role")
    assert "You are" in club.last(nick)
    club.wait(181)
    assert nick not in club.dead and "bob" in club.dead


def test_a_bounce_after_the_deal_does_not_show_who_gets_prompts():
    club = club_in("nomination")
    club.until("night")
    said = len(club.heard())
    club.bounce("ann")
    assert len(club.heard()) == said
    club.shout("ann", "!role")
    club.bounce("ann")
    assert "/accept" in club.last()


def test_two_games_that_differ_in_hidden_roles_look_the_same_from_the_channel():
    def watch(seats, killer, passers):
        club = Club().deal(seats + " dan:citizen eve:citizen fay:citizen gus:citizen", money=100)
        club.shout("ann bob cat", "!kill dan")
        warnings = {club.last(nick) for nick in ("ann", "bob", "cat")}
        club.whisper("eve", "!order 6 50")
        receipt = club.last("eve")
        club.wait(170)
        club.whisper(killer, "!kill dan")
        club.whisper(passers, "!pass")
        club.shout("eve fay", "!vote gus")
        club.wait(130)
        club.whisper("eve", "!bribe 20 no")
        club.shout("eve", "!players")
        club.shout("eve", "!votes")
        return club.heard(), club.table.match.countdown.left, warnings, receipt, club.last("eve")

    one = watch("ann:mafia bob:hitman cat:lawyer", "ann", "bob")
    assert one == watch("ann:doctor bob:thief cat:maniac", "cat", "ann bob")
    assert len(one[2]) == 1


@pytest.mark.parametrize("way", ["killme", "drop", "shot", "hanged", "removed"])
def test_every_notice_of_a_disguised_players_leaving_shows_the_same_role(way):
    club = Club(admins={"masks": ["*!root@home.example"]}).deal(
        SEVEN.replace("gus:citizen", "gus:shapeshifter")
    )
    club.come("root")
    if way == "killme":
        club.shout("gus", "!killme")
    elif way == "drop":
        club.leave("gus")
        club.wait(121)
    elif way == "removed":
        club.shout("root", "!remove gus")
    elif way == "shot":
        club.whisper("ann", "!kill gus")
        club.until("nomination")
    else:
        club.until("nomination")
        club.shout("ann bob", "!vote gus")
        club.until("verdict")
        club.shout("ann bob cat dan eve fay", "!yes")
    club.shout("root", "!players")
    club.shout("root", "!stop")
    notices = [line for line in club.heard() if "gus (" in line]
    assert len(notices) == 3 and all("gus (Shapeshifter)" in line for line in notices)


def test_a_detective_killed_on_the_night_he_checks_is_devoiced_before_the_report_and_learns_nothing():
    club = Club().deal()
    voiced_at_report = []
    say = club.say
    club.say = lambda *line: (voiced_at_report.append(club.voiced()), say(*line))
    club.whisper("cat", "!check ann")
    club.whisper("bob", "!pass")
    voiced_at_report.clear()
    club.whisper("ann", "!kill cat")
    assert voiced_at_report and all("cat" not in voiced for voiced in voiced_at_report)
    club.whisper("cat", "!role")
    assert "Mafia" not in " ".join(club.heard("cat"))


@pytest.mark.parametrize(
    "amount", ["0", "-5", "1e9", "٣", "٥٠", "19", "101", "50.5", "50 000", "9" * 400, ""]
)
def test_odd_amounts_move_no_money(amount):
    club = club_in("trial", SEVEN.replace("fay:citizen", "fay:hitman"), money=100)
    assert club.whisper("dan", f"!order ann {amount}") in ("amount", "usage")
    assert club.whisper("dan", f"!bribe {amount} yes") in ("amount", "usage")
    assert club.game.seats[4].purse.money == 100


def test_nobody_pays_themselves_and_two_purchases_cannot_share_one_balance():
    club = club_in("trial", "ann:mafia bob:hitman cat:lawyer dan:citizen eve:citizen gus:citizen", money=100)
    assert (club.whisper("bob", "!order ann 50"), club.whisper("cat", "!bribe 50 yes")) == (
        "no_order",
        "no_bribe",
    )
    club.come("zed")
    club.open_account("zed", 100)
    assert [club.whisper("zed", "!buy pistol") for _ in range(2)] == [None, "too_poor"]
    assert club.money("zed") == 20


def test_control_characters_in_a_comment_never_reach_a_line():
    club = Club().deal()
    club.whisper("ann", "!kill dan \x02bang\r\nQUIT :bye\x00 {whom} \x10n" + "я" * 600)
    club.until("nomination")
    assert f"A note reads: “bang QUIT :bye {{whom}} n{'я' * 600}”" in club.heard(HALL)
