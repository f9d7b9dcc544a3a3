"""What the scenarios of pace don't show."""

from tests.host.club import Club


def in_nomination(**options):
    club = Club().deal(**options)
    club.until("nomination")
    return club


def left(club):
    return club.table.match.countdown.left


def test_a_change_that_unsettles_a_vote_restores_its_clock_and_the_channel_is_told_of_both():
    club = in_nomination()
    club.wait(10)
    club.shout("bob cat dan eve", "!vote ann")
    assert (left(club), club.last()) == (15, "That settles it: 15 s left.")
    club.wait(5)
    club.shout("eve", "!vote gus")
    assert left(club) == 105 and "open again" in club.last()


def test_a_settled_vote_is_still_short_after_a_restart():
    club = in_nomination()
    club.shout("bob cat dan eve", "!vote ann")
    club.crash()
    assert left(club) == 15
    club.shout("eve", "!vote gus")
    assert left(club) == 120


def test_next_leaves_fifteen_seconds_of_a_vote_and_is_counted_afresh_in_the_next_phase():
    club = in_nomination()
    club.shout("bob cat", "!vote ann")
    club.shout("ann bob cat", "!next")
    assert left(club) == 120 and "3 of 4" in club.last()
    club.shout("dan", "!next")
    assert left(club) == 15
    club.until("verdict")
    club.shout("eve", "!next")
    assert left(club) == 60


def test_next_is_refused_at_night_and_to_the_dead_and_spectators():
    club = Club().deal()
    assert club.shout("ann", "!next") == "cannot_hurry"
    club.until("nomination")
    club.come("zed")
    club.shout("gus", "!killme")
    assert (club.shout("gus", "!next"), club.shout("zed", "!next")) == ("dead", "not_host")


def test_a_night_order_does_not_show_that_its_giver_is_back():
    club = in_nomination()
    club.shout("bob cat dan eve fay gus", "!night")
    club.wait(120)
    club.whisper("ann bob cat", "!pass")
    club.shout("bob cat dan", "!vote eve")
    club.shout("eve fay gus", "!night")
    assert left(club) == 10


def test_a_vote_that_the_bots_own_outage_broke_makes_nobody_away():
    club = in_nomination()
    club.shout("bob cat dan eve fay gus", "!night")
    club.bot.exited("#mafia")
    club.bot.entered("#mafia")
    club.deliver()
    club.wait(120)
    club.whisper("ann bob cat", "!pass")
    club.shout("bob cat dan", "!vote eve")
    club.shout("eve fay gus", "!night")
    assert left(club) == 120


def test_a_hosts_pause_is_not_ended_by_the_players_next():
    club = Club({"rules": "club"}).deal("ann:mafia bob:citizen cat:citizen dan:citizen eve:citizen")
    club.ops.add(club.come("host"))
    club.shout("host", "!pause")
    club.shout("ann bob cat", "!next")
    club.wait(5)
    assert club.game.state.phase == "debate"
    club.shout("host", "!resume")
    club.wait(0)
    assert club.game.state.phase == "speeches"
