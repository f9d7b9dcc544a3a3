"""Lines with no prefix, lines addressed to the bot, and talk, through the whole bot."""

import pytest

from ircmafia.errors import Trouble
from ircmafia.game import events
from ircmafia.game.events import CHANNEL

from .club import Club

FAMILY = "ann:mafia bob:mafia cat:kattani dan:doctor Маша:citizen brendan:citizen gus:citizen"
BLITZ = "ann:mafia bob:sheriff cat:citizen dan:citizen eve:citizen fay:citizen gus:citizen"


def at(phase, seats=FAMILY, **channel):
    club = Club(channel).deal(seats)
    club.until(phase)
    return club


def votes(club):
    return club.game.state.day.votes


def statements(club):
    return [event for event in club.table.match.saved.log if isinstance(event, events.Statement)]


@pytest.mark.parametrize(
    "line",
    [
        "5",
        "5)",
        "#5",
        "5 :)",
        "голос 5!",
        "голосую за Машу",
        "vote for masha",
        "VOTE OUT 5",
        "Mafiozi, 5",
        "against 5",
    ],
)
def test_a_line_that_is_wholly_a_vote_casts_it(line):
    club = at("nomination")
    club.shout("gus", line)
    assert votes(club) == {7: 5}


@pytest.mark.parametrize(
    "line",
    [
        *[
            "+5",
            "-5",
            "+ 5",
            ">5",
            "<3",
            "5%",
            "5:3",
            "1.5",
            "5 минут",
            "в 5",
            "5 или 3",
            "5 3",
            "15",
            "Маша",
        ],
        *[
            "голос 5?",
            "голос? 5",
            "vote 5 lol",
            "не голос 5",
            "vote now",
            ".vote 5",
            "~5",
            "/5",
            "да",
            "+",
            "Mafiozi: vote 5 maybe",
        ],
    ],
)
def test_talk_casts_nothing_and_gets_no_answer(line):
    club = at("nomination")
    said = len(club.transcript)
    club.shout("gus", line)
    assert votes(club) == {}
    assert len(club.transcript) == said + 1


def test_a_guessed_target_with_no_prefix_gets_a_private_hint():
    club = at("nomination")
    assert club.shout("gus", "vote bren") == "not_counted"
    assert "!vote N" in club.last("gus")
    assert votes(club) == {}


def test_a_smiley_in_glasses_is_no_vote_against_seat_eight():
    club = at("nomination", FAMILY + " hal:citizen")
    assert [club.shout("gus", line) for line in ("8-)", "8))")] == ["not_counted"] * 2
    assert votes(club) == {}
    club.shout("gus", "за 8)")
    assert votes(club) == {7: 8}


def test_a_vote_that_is_final_or_secret_takes_a_prefix():
    club = at("vote", BLITZ, rules="blitz")
    assert club.shout("gus", "4") == "not_counted"
    assert votes(club) == {}
    club = at(
        "vote",
        "ann:mafia bob:citizen cat:citizen dan:citizen",
        rules="club",
        set={"nomination": "all", "voting": "count"},
    )
    assert club.shout("dan", "vote 1") == "secret"
    assert club.whisper("dan", "ann") is None
    assert votes(club) == {4: 1}


@pytest.mark.parametrize(
    ("line", "verdict"),
    [("Да!", True), ("нет(", False), ("!vote yes", True), ("!за", True), ("!против", False)]
    + [(talk, None) for talk in ("да?", "ну", "ок", "да ладно", "-_-", "++")],
)
def test_verdicts(line, verdict):
    club = at("nomination")
    club.shout("bob cat dan Маша brendan gus", "!1")
    club.until("verdict")
    club.shout("gus", line)
    assert club.game.state.day.answers.get(7) is verdict


@pytest.mark.parametrize("line", ["kill bren", "kill bob", "bob"])
def test_what_is_nearly_a_mafiosos_order_reaches_the_family_and_he_is_told_that_it_is_none(line):
    club = at("night")
    assert club.whisper("ann", line) == "not_counted"
    assert line in club.last("bob")
    assert not club.game.state.night.orders


@pytest.mark.parametrize("line", ["heal gus?", "heal gus please", "heal bren", "bren", "gus?"])
def test_talk_to_the_bot_gives_no_order_and_says_so(line):
    club = at("night")
    assert club.whisper("dan", line)
    assert "!heal N" in club.last("dan")
    assert not club.game.state.night.orders


@pytest.mark.parametrize("line", ["1", "ann"])
def test_a_bare_target_from_one_with_two_orders_gets_both_named(line):
    club = at("night")
    assert club.whisper("cat", line) == "not_counted"
    assert "!check N, !kill N" in club.last("cat")


def test_an_open_move_is_refused_in_private():
    club = at("day", BLITZ.replace("sheriff", "gunslinger"), rules="forum")
    assert club.whisper("bob", "!fire cat") == "openly"
    assert club.shout("bob", "!fire cat") is None
    assert club.dead == ["cat"]


@pytest.mark.parametrize("line", ["я мафия", "умереть", "верю 2"])
def test_private_talk_by_day_is_never_announced(line):
    club = at("nomination")
    told = club.heard()
    assert club.whisper("ann", line) == "not_counted"
    assert club.heard() == told


def test_an_action_reaches_the_family_and_is_no_order():
    club = at("night")
    club.bot.heard(club.users["ann"], None, "kill gus", action=True)
    club.deliver()
    assert "* kill gus" in club.last("bob")
    assert not club.game.state.night.orders


def test_an_addressed_line_with_more_words_than_its_command_takes_is_talk():
    club = at("nomination", moderate="never")
    club.come("olga")
    club.ops.add(club.users["olga"])
    club.shout("olga", "Mafiozi: stop talking")
    assert club.table.match
    club.shout("olga", "mafiozi: stop")
    assert not club.table.match


def test_a_channel_with_its_own_prefix_leaves_the_usual_one_to_other_bots():
    club = at("nomination", prefix=".")
    for line in ("!vote 1", "...vote 1 if you like"):
        assert club.shout("gus", line) is None
    assert votes(club) == {}
    club.shout("gus", ".vote 1")
    club.shout("dan", "Mafiozi: !vote 2")
    club.whisper("cat", "!vote 4")
    assert votes(club) == {7: 1, 4: 2, 3: 4}


def test_a_near_miss_gets_a_hint_and_another_bots_command_silence():
    club = at("nomination")
    assert club.shout("gus", "!vtoe 1") == "misspelt"
    assert [club.shout("gus", line) for line in ("!roll 1", "!seen ann", "!погода")] == [None] * 3


def test_a_command_to_switch_off_must_exist():
    with pytest.raises(Trouble, match="'stta' is no command; did you mean 'stat'"):
        Club({"disabled": ["!top", "stta"]})


def test_talk_is_stored_as_its_meaning_and_never_echoed():
    club = at("nomination")
    told = club.heard()
    club.shout("gus", "я ком, маша маф, зуб даю")
    assert statements(club) == [
        events.Claimed(CHANNEL, 7, "kattani", heard=True),
        events.Accused(CHANNEL, 7, 5, heard=True),
    ]
    assert club.heard() == told
    club.crash()
    assert len(statements(club)) == 2


def test_family_talk_is_heard_by_the_family_alone():
    club = at("night")
    club.whisper("ann", "может, давай машу?")
    assert statements(club) == [events.Accused((1, 2), 1, 5, heard=True)]


def test_those_who_may_not_speak_are_not_heard():
    club = at("night", moderate="never")
    club.come("olga")
    club.shout("gus", "ann is mafia")
    club.until("nomination")
    club.shout("gus", "!killme")
    club.shout("gus olga", "ann is mafia")
    assert statements(club) == []


def test_chatter_uses_up_nobodys_commands():
    club = Club(flood="auto").deal(FAMILY)
    club.until("nomination")
    for _ in range(40):
        club.shout("gus", "ann is mafia")
    assert club.shout("gus", "!vote ann") is None
    assert votes(club) == {7: 1}
    assert len(statements(club)) < 20
