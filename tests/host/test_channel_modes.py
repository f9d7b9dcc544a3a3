"""The channel is left as it was found."""

from functools import partial

import pytest

from ircmafia.net.wire import ChannelModes
from ircmafia.scenarios.fake_network import FakeNetwork
from tests.host.club import HALL, Club, loaded_config

REGULAR = ("old!timer@home.example",)
FOUND = [ChannelModes(), ChannelModes(voiced=REGULAR), ChannelModes(moderated=True, voiced=REGULAR)]


def club_with(modes, **channel):
    club = Club(channel)
    club.channel_modes[HALL] = modes
    return club.deal()


@pytest.mark.parametrize("found", FOUND)
@pytest.mark.parametrize("interruption", ["none", "crash", "shutdown"])
def test_modes_are_put_back_after_the_game(found, interruption):
    club = club_with(found)
    if interruption == "shutdown":
        club.bot.shut_down()
        club.deliver()
        assert club.channel_modes[HALL] == found
    if interruption != "none":
        club.crash()
    assert len(club.voiced()) == 7
    club.shout("ann", "!killme")
    assert (club.channel_modes[HALL], club.store.channel_modes.load()) == (found, {})


def test_a_channel_that_left_the_config_is_visited_and_put_back():
    club = club_with(FOUND[1])
    club.channels["#new"], club.channel_modes["#new"] = [], ChannelModes()
    club.leave = partial(FakeNetwork.leave, club)  # the bot's leaving, not a player's
    club.start(loaded_config(channels=[{"name": "#new", "modes": []}]))
    assert (club.channel_modes[HALL], club.store.channel_modes.load()) == (FOUND[1], {})
    assert "no longer host games here" in club.last() and HALL not in club.channels


def test_a_moderation_of_unknown_origin_is_reported_and_stop_lifts_it(caplog):
    club = Club()
    club.channel_modes[HALL] = FOUND[2]
    club.crash()
    assert "!stop lifts it" in club.last() and "moderated" in caplog.text
    club.come("ann host")
    club.ops.add(club.users["host"])
    assert club.shout("ann", "!stop") == "not_host"
    club.shout("host", "!stop")
    assert club.channel_modes[HALL] == FOUND[1]
    assert club.shout("host", "!stop") == "no_game"


@pytest.mark.parametrize(
    ("setting", "by_night", "by_day"),
    [("always", True, True), ("night", True, False), ("never", False, False)],
)
def test_an_operator_chooses_when_to_moderate(setting, by_night, by_day):
    club = club_with(ChannelModes(), moderate=setting)
    assert club.channel_modes[HALL].moderated == by_night
    club.until("nomination")
    assert club.channel_modes[HALL].moderated == by_day


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"sitters": 3}'])
def test_a_damaged_game_alone_is_dropped_and_its_channel_opened(damage, caplog):
    club = Club(channels=[{"name": HALL, "modes": []}, {"name": "#other", "modes": []}]).deal(money=100)
    club.come("zed", channel="#other")
    club.shout("zed", "!reg", "#other")
    club.store.running.save(HALL, damage)
    club.crash()
    assert "damaged" in club.last() and "damaged" in caplog.text
    assert (club.table.session, club.voiced(), club.money("ann")) == (None, None, 100)
    assert club.bot.tables["#other"].lobby
