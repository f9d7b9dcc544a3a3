import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from ircmafia.chat.listening.phrasebook import Phrasebook
from ircmafia.chat.listening.reader import TalkReader
from ircmafia.chat.listening.samples import TalkRow, meanings
from ircmafia.cli.main import main
from ircmafia.game.events import CHANNEL, Accused, Asked, Vouched

from .typed import LIBRARY, PARSER

READER = TalkReader(PARSER, LIBRARY.data_by_language("talk", Phrasebook).values())
NICKS = ["ann", "Hugo", "Маша", "Ivy"]
FAMILY = (1, 2)


def labelled_lines():
    for file in sorted((Path(__file__).parent / "talk").glob("*.txt")):
        table, *rows = (row for row in file.read_text("utf-8").splitlines() if row and row[0] != "#")
        for row in rows:
            text, arrow, means = re.split(r" ([=~]>) ?", row)
            yield pytest.param(table.split(), text, arrow, set(filter(None, means.split(", "))), id=row)


@pytest.mark.parametrize(("players", "text", "arrow", "means"), labelled_lines())
def test_table_talk(players, text, arrow, means):
    found = set(meanings(TalkRow("blitz", players, players[0], text), READER, LIBRARY.rules("blitz")))
    assert found == means if arrow == "=>" else found <= means


def hear(text, to=CHANNEL):
    return READER.hear(text, 1, to, NICKS, LIBRARY.rules("blitz"))


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("кто док?", {"topic": "who", "role": "doctor"}),
        ("who's the cop", {"topic": "who", "role": "sheriff"}),
        ("ну и кто маф?", {"topic": "suspect"}),
        ("who do we vote?", {"topic": "suspect"}),
        ("маша, ты кто?", {"target": 3, "topic": "role"}),
        ("hugo are you the doc?", {"target": 2, "topic": "role"}),
        ("маша, кого подозреваешь?", {"target": 3, "topic": "suspect"}),
        ("hugo who do you suspect", {"target": 2, "topic": "suspect"}),
        ("hugo, why me?", {"target": 2, "topic": "why", "about": 1}),
        ("hugo, why ivy?", {"target": 2, "topic": "why", "about": 4}),
        ("hugo, why did you vote for ivy?", {"target": 2, "topic": "why", "about": 4}),
        ("hugo, why?", {"target": 2, "topic": "why"}),
        ("hugo, do you trust me?", {"target": 2, "topic": "opinion", "about": 1}),
        ("маша, за что ты меня?", {"target": 3, "topic": "why", "about": 1}),
        ("маша, почему хьюго?", {"target": 3, "topic": "why", "about": 2}),
        ("маша, ты мне веришь?", {"target": 3, "topic": "opinion", "about": 1}),
        ("why me?", {"topic": "why", "about": 1}),
        ("почему я?", {"topic": "why", "about": 1}),
        ("за что?", {"topic": "why"}),
        ("why?", {"topic": "why"}),
        ("what do you think of ivy?", {"topic": "opinion", "about": 4}),
        ("что думаете про машу?", {"topic": "opinion", "about": 3}),
        ("any checks?", {"topic": "checks"}),
        ("какие проверки?", {"topic": "checks"}),
        ("hi all", {"topic": "hello"}),
        ("всем привет", {"topic": "hello"}),
        ("маша, почему я?", {"target": 3, "topic": "why", "about": 1}),
        ("маша кого проверяла?", {"target": 3, "topic": "checks"}),
        ("hugo, who did you check?", {"target": 2, "topic": "checks"}),
        ("маша, что думаешь про хьюго?", {"target": 3, "topic": "opinion", "about": 2}),
        ("hugo, what do you think of ivy?", {"target": 2, "topic": "opinion", "about": 4}),
        ("hugo, how's the weather?", {"target": 2}),
        ("привет, маша", {"target": 3, "topic": "hello"}),
    ],
)
def test_a_question_has_a_topic(text, asked):
    assert hear(text) == [Asked(CHANNEL, 1, heard=True, **asked)]


@pytest.mark.parametrize(
    "text",
    [
        "давай машу",
        "может машу?",
        "машу",
        "берём 3",
        "маша ком",
        "я за машу",
        "lets hit masha",
        "how about 3?",
    ],
)
def test_a_partner_names_a_victim(text):
    assert hear(text, FAMILY) == [Accused(FAMILY, 1, 3, heard=True)]


@pytest.mark.parametrize("text", ["только не машу", "машу не трогаем", "not masha", "dont kill 3"])
def test_a_partner_spares_one(text):
    assert hear(text, FAMILY) == [Vouched(FAMILY, 1, 3, heard=True)]


@pytest.mark.parametrize("text", ["who do we kill?", "кого берём?"])
def test_a_partner_asks_for_a_victim(text):
    assert hear(text, FAMILY) == [Asked(FAMILY, 1, topic="suspect", heard=True)]


def test_a_name_that_fits_two_players_names_neither():
    assert READER.hear("mar is mafia", 1, CHANNEL, ["ann", "mark", "mary"], LIBRARY.rules("blitz")) == []


@pytest.mark.parametrize(("rules", "kind"), [("forum", Accused), ("sport", Vouched)])
def test_a_word_means_what_it_does_in_the_ruleset(rules, kind):
    heard = READER.hear("hugo came back red", 1, CHANNEL, NICKS, LIBRARY.rules(rules))
    assert heard == [kind(CHANNEL, 1, 2, True, heard=True)]


PIECES = [
    *NICKS,
    *',.?:"-@39',
    "машу",
    "я",
    "не",
    "маф",
    "ком",
    "ты",
    "и",
    "проверил",
    "is",
    "not",
    "vote",
    "he",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map(" ".join)), st.sampled_from([CHANNEL, FAMILY])
)
def test_any_line_gives_statements_about_other_seats_or_none(text, to):
    for statement in hear(text, to):
        assert (statement.to, statement.speaker, statement.heard) == (to, 1, True)
        assert getattr(statement, "target", 0) in (0, 2, 3, 4)


def row(text, **changes):
    return json.dumps({"rules": "blitz", "players": NICKS, "speaker": "ann", "text": text, **changes}) + "\n"


def understand(rows, *options):
    return CliRunner().invoke(main, ["understand", *map(str, options)], input=rows)


def test_the_command_prints_a_list_for_each_row():
    result = understand("\ufeff" + row("я ком, маша маф", means=["ask Ivy"]) + row("hello"))
    assert result.output == '["claim sheriff", "accuse Маша"]\n[]\n'


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ("{oops\n", "malformed"),
        (row("", rules="blits"), "blitz"),
        (row("", speaker="zed"), "'zed' isn't among"),
    ],
)
def test_a_bad_row_is_named(bad, message):
    result = understand(row("hello") + bad)
    assert result.exit_code == 1
    assert "line 2: " in result.output
    assert message in result.output


def test_an_operator_adds_words_and_patterns(tmp_path):
    (tmp_path / "talk").mkdir()
    file = tmp_path / "talk/en.yaml"
    file.write_text('lists: {guilty: [rotten]}\nvouch: ["{who} has my sword"]')
    rows = row("hugo is rotten") + row("ivy has my sword") + row("hugo is sus")
    assert (
        understand(rows, "--custom", tmp_path).output == '["accuse Hugo"]\n["vouch Ivy"]\n["accuse Hugo"]\n'
    )
    file.write_text('vouch: ["{who} is {nicce}"]')
    result = understand(rows, "--custom", tmp_path)
    assert "en.yaml" in result.output
    assert "uses {nicce}" in result.output
