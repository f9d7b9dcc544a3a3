"""Bans, and the table's votes."""

import pytest

from ircmafia.store.bans import Ban
from tests.host.club import HALL, Club

ADMIN = {"masks": ["*!root@staff.example"]}


@pytest.fixture
def club():
    club = Club(admins=ADMIN, channels=[{"name": HALL, "modes": []}, {"name": "#other", "modes": []}])
    club.come("root", mask="root@staff.example")
    club.ops.add(club.come("op", mask="op@ops.example"))
    club.come("troll", mask="t@bridge.example")
    club.come("ann bob cat")
    return club


def registered(club):
    return club.table.lobby.seating.nicks


def test_a_ban_finds_someone_who_has_just_quit_and_holds_under_a_new_ident(club):
    club.leave("troll")
    assert club.whisper("root", "!ban troll:") is None
    club.come("fresh", mask="other@bridge.example")
    assert club.shout("fresh", "!reg") == "banned"
    club.open_account("fresh")
    assert club.shout("fresh", "!reg") == "banned"


@pytest.mark.parametrize("mask", ["t@bridge.example", "other@bridge.example"])
def test_coming_back_before_the_ban_is_typed_does_not_make_one_a_neighbour(club, mask):
    club.leave("troll")
    club.come("fresh", mask=mask)
    club.shout("ann fresh", "!reg")
    club.whisper("root", "!ban troll")
    assert registered(club) == ["ann"]


def test_a_banned_account_is_out_of_the_lobby_and_logging_out_does_not_help(club):
    club.open_account("troll")
    club.shout("ann troll", "!reg")
    club.rename("troll", "sly")
    club.whisper("root", "!ban troll")
    assert registered(club) == ["ann"]
    club.whisper("sly", "!unide")
    assert club.shout("sly", "!reg") == "banned"


def test_logging_out_before_the_ban_does_not_save_the_account(club):
    club.open_account("troll")
    club.whisper("troll", "!unide")
    club.whisper("root", "!ban troll")
    club.come("back", mask="new@elsewhere.example")
    club.bot.logins.log_in(club.users["back"], club.store.accounts.find("troll"))
    assert club.shout("back", "!reg") == "banned"


def test_a_ban_spares_those_on_the_same_gateway_who_are_here(club):
    club.come("good bad", mask="~u@gateway.example")
    club.shout("good bad", "!reg")
    club.whisper("root", "!ban bad")
    club.rename("bad", "worse")
    assert registered(club) == ["good"] and club.shout("worse", "!reg") == "banned"


def test_the_neighbours_of_a_banned_person_play_on(club):
    club.shout("ann bob", "!reg")
    club.whisper("root", "!ban ann")
    assert club.shout("cat", "!reg") is None and registered(club) == ["bob", "cat"]


def test_a_ban_from_the_command_line_keeps_a_registered_player_from_the_deal(club):
    club.come("dan")
    club.shout("troll ann bob cat dan", "!reg")
    club.store.bans.add(Ban(name="mask", mask="*!*@bridge.example"), 0)
    club.wait(120)
    assert club.table.match.seating.nicks == ["ann", "bob", "cat", "dan"]


@pytest.mark.parametrize("term", ["2h", "2 hours", "120м", "2 часа"])
def test_an_operators_ban_has_a_term_and_a_reason_and_holds_in_their_channel(club, term):
    assert club.shout("ann", "!ban troll") == "not_operator"
    club.shout("op", f"!ban troll {term} spoils roles")
    club.shout("troll", "!reg")
    assert club.last("troll").endswith("Time left: 2 hours. Reason: spoils roles")
    club.whisper("op", "!bans")
    assert "1. troll (#mafia, 2 hours, by op, spoils roles)" in club.last("op")
    club.come("troll", channel="#other")
    assert club.shout("troll", "!reg", "#other") is None
    club.wait(7200)
    assert club.shout("troll", "!reg") is None


def test_a_term_that_cannot_be_read_bans_nobody(club):
    assert [club.shout("op", f"!ban {text}") for text in ("troll 30", "troll 0m", "")] == ["ban_usage"] * 3
    assert club.shout("op", "!ban stranger") == "nobody_known" and club.store.bans.active(0) == []


def test_an_operator_lifts_their_channels_bans_but_not_an_admins(club):
    club.whisper("root", "!ban troll")
    club.shout("op", "!ban ann")
    assert [club.shout("op", f"!unban {who}") for who in ("troll", "2", "bob")] == [
        "not_admin",
        None,
        "no_ban",
    ]
    assert club.shout("ann", "!reg") is None


def test_an_operator_forgives_penalty_points():
    club = Club(penalties={"free_points": "0"}).deal()
    club.ops.add(club.come("op"))
    club.shout("ann", "!killme")
    assert club.shout("ann", "!reg") == "sit_out"
    club.shout("op", "!простить ann")
    assert club.shout("ann", "!reg") is None


def test_the_table_votes_someone_out_of_the_lobby_for_ten_minutes(club):
    club.shout("troll ann", "!reg")
    assert club.shout("troll", "!votekick ann") == "no_seconder"
    club.shout("bob cat", "!reg")
    assert club.shout("op", "!votekick troll") == "no_say"
    club.shout("ann ann bob", "!votekick troll")
    club.rename("troll", "sly")
    assert "sly" in registered(club)
    club.shout("cat", "!кик sly")
    assert "sly" not in registered(club) and club.shout("sly", "!reg") == "banned_for"
    club.wait(600)
    assert club.shout("sly", "!reg") is None


def test_voting_someone_out_of_a_game_is_no_free_hanging_and_costs_them_nothing():
    club = Club().deal(money=0)
    club.shout("bob cat dan eve fay", "!votekick ann")
    assert club.game.living == tuple(range(1, 8)) and club.whisper("ann", "!kill bob") == "not_playing"
    club.wait(5000)
    assert club.game.is_over and club.store.records.stats(1).games == 0
    assert club.shout("ann", "!reg") is None


def test_over_two_thirds_of_the_living_stop_a_game_and_old_votes_lapse():
    club = Club().deal(money=5)
    club.table.match.pauses.begin("pause")
    club.shout("ann bob cat dan", "!votestop")
    club.wait(180)
    club.shout("eve fay gus ann", "!votestop")
    assert club.last() == "ann votes to stop the game (4 of 5: !votestop)."
    club.whisper("bob", "!прервать")
    assert club.game.is_over and club.game.state.winner is None and club.money("ann") == 5
