"""Who gets a seat back, and who takes it over."""

import pytest

from tests.host.club import SEVEN, Club

GATEWAY = "~u@gateway.example"


def test_a_new_connection_that_came_before_the_old_one_timed_out_has_the_seat():
    club = Club().deal()
    club.come("bob_", mask="bob@home.example")
    club.leave("bob")
    assert "You are: Doctor" in club.last("bob_")
    assert club.whisper("bob_", "!heal dan") is None
    assert not any("dropped out" in line for line in club.heard())


@pytest.mark.parametrize("nick", ["ann", "ANN", "ann_", "ann__", "ann`", "_ann", "ann2"])
def test_a_nick_or_its_usual_variant_takes_the_seat_back_from_the_same_mask(nick):
    club = Club().deal()
    club.leave("ann")
    club.come(nick, mask="ann@home.example")
    assert club.whisper(nick, "!kill dan") is None


@pytest.mark.parametrize(("player", "stranger"), [("ann", "zed"), ("ann", "anna"), ("Guest1", "Guest12")])
def test_a_shared_mask_alone_gives_away_nothing(player, stranger):
    club = Club()
    club.come(player, mask=GATEWAY)
    club.deal(SEVEN.replace("ann", player), money=100)
    club.leave(player)
    club.come(stranger, mask=GATEWAY)
    club.crash()
    assert club.whisper(stranger, "!role") == club.whisper(stranger, "!order dan 50") == "not_playing"
    assert "Mafia" not in " ".join(club.heard(stranger))


def test_a_neighbour_who_watched_the_player_speak_cannot_become_them_by_a_nick():
    club = Club()
    club.come("ann ann2 zed", mask=GATEWAY)
    club.deal()
    club.shout("ann", "hello")
    club.leave("ann")
    club.rename("zed", "ann")
    assert club.whisper("ann", "!role") == club.whisper("ann2", "!role") == "not_playing"


def test_one_who_came_back_under_another_nick_gets_the_seat_by_changing_to_their_own():
    club = Club().deal()
    club.leave("cat")
    club.come("kitty", mask="cat@home.example")
    club.rename("kitty", "cat")
    assert club.whisper("cat", "!check ann") is None


def test_faked_netsplits_cannot_hold_a_game_for_ever():
    club = Club().deal("ann:mafia bob:doctor cat:citizen dan:citizen")
    for _ in range(3):
        for nick in ("ann", "bob", "cat"):
            club.leave(nick, netsplit=True)
        club.wait(590)
        club.come("ann bob cat")
    assert club.game.state.round > 1 or club.game.is_over


def test_a_hosts_pauses_share_that_limit_through_a_restart():
    club = Club().deal()
    for _ in range(2):
        club.crash()
        club.ops.add(club.users.get("host") or club.come("host"))
        assert club.shout("host", "!pause") is None
        club.wait(600)
    assert club.shout("host", "!pause") == "no_more_pauses"


def test_in_a_game_with_computers_one_takes_over_a_seat_and_gives_it_back():
    club = Club().deal(computers=["fay", "gus"])
    club.whisper("ann bob", "!pass")
    club.leave("cat")
    club.wait(135)
    assert any("A computer plays for cat" in line for line in club.heard())
    assert club.game.state.phase != "night" and "cat" not in club.dead
    club.crash()
    club.come("cat")
    assert "You are: Kattani" in club.last("cat")
    assert not club.table.match.seating[3].is_played_by_computer


@pytest.mark.parametrize(
    ("setting", "computers", "lives"),
    [("with_bots", [], False), ("always", [], True), ("never", ["gus"], False)],
)
def test_an_operator_chooses_when_a_computer_takes_over(setting, computers, lives):
    club = Club({"takeover": setting}).deal(computers=computers)
    club.leave("dan")
    club.wait(121)
    assert ("dan" not in club.dead) == lives


def test_a_latecomer_is_told_once_what_is_on():
    club = Club().deal()
    club.come("zed")
    club.leave("zed")
    club.come("zed")
    assert club.heard("zed") == [
        "A game is on in #mafia: Mafiozi, night 1, 7 of 7 alive. Send me !reg to play in the next."
    ]


def test_a_player_who_is_put_out_by_the_table_leaves_the_seat_to_a_computer_for_good():
    club = Club().deal()
    match = club.table.match
    match.absences.expel(match.seating[4])
    assert club.dead == [] and "dan" not in club.voiced()
    club.leave("dan")
    club.come("dan")
    assert club.whisper("dan", "!role") == "not_playing"
