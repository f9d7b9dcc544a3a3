"""Each event reaches its audience as text through the real bot, and reaches nobody else."""

import re
from pathlib import Path
from typing import get_args

import pytest

from ircmafia.chat.narrator import Narrator
from ircmafia.chat.wording import wording
from ircmafia.files.library import Library
from ircmafia.files.reader import read
from ircmafia.game import events
from ircmafia.game.events import CHANNEL, RECORD
from ircmafia.host.match.announcer import Announcer
from ircmafia.scenarios.runner import ScenarioRunner

from .written import names_of, said_in_the_channel

HERE = Path(__file__).parent
NOTICES = read(HERE / "notices.yaml").elements()
FILES = [*sorted((HERE.parent / "scenarios").rglob("*.yaml")), HERE / "trial.yaml", HERE / "notices.yaml"]
MOST_VARIANTS = 6
# These have no sentence of their own: the host words prompts from the legal moves, and pay from the ledger.
WORDED_BY_THE_HOST = (events.Prompted, events.Rewarded, events.Asked)
# Only the host makes these, and its own tests look for them.
MADE_BY_THE_HOST = {
    events.PracticeGame,
    events.Substituted,
    events.FastForward,
    events.ComputerSpoke,
    events.Asked,
}


@pytest.fixture(scope="module")
def runner():
    return ScenarioRunner(Library(HERE / "trial"), "en")


@pytest.mark.parametrize("scenario", NOTICES, ids=names_of)
def test_notice(runner, scenario):
    assert "\n".join(runner.failures(scenario)) == ""


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("the report quotes a killer's note", "“nothing personal”"),
        ("what roles of one's own do by day", "hospital"),
    ],
)
def test_notice_in_the_channel(runner, name, words):
    assert words in said_in_the_channel(runner, next(one for one in NOTICES if names_of(one) == name))


def wordings(announcer, event):
    narrator = Narrator(announcer._room.translator, announcer.cast)
    return {narrator.sentence(event, variant=variant) for variant in range(MOST_VARIANTS)}


def with_a_role_for_each(text):
    """Turns "ann, bob (Mafia)" into "ann (Mafia), bob (Mafia)"."""
    return re.sub(r"(\w+), (?=(?:\w+, )*\w+ (\([^)]+\)))", r"\1 \2, ", text)


def faults(announcer, news, lines):
    """Compares what the bot has said with the events that it had to tell."""
    people = {
        seat: nick
        for seat, nick in enumerate(announcer.cast.nicks, 1)
        if not announcer._seating[seat].is_computer
    }
    places = {0: announcer._room.name, **people}
    said = {
        seat: " ".join(line.text for line in lines if line.target == place) for seat, place in places.items()
    }
    for seat in {seat for event in news if isinstance(event, events.Ally) for seat in event.to} & set(said):
        said[seat] = with_a_role_for_each(said[seat])
    told = [event for event in news if event.to != RECORD and not getattr(event, "heard", False)]
    texts = [
        (event, wordings(announcer, event)) for event in told if not isinstance(event, WORDED_BY_THE_HOST)
    ]
    for event, variants in texts:
        for seat in event.to:
            if seat in places and not any(text and text in said[seat] for text in variants):
                yield f"{places[seat]} isn't told {event}"
    for seat, rest in said.items():
        own = [text for event, variants in texts if seat in event.to for text in variants]
        for text in sorted(own, key=len, reverse=True):
            rest = rest.replace(text, "")
        for event, variants in texts:
            if event.to != CHANNEL and any(text and text in rest for text in variants):
                yield f"{places[seat]} is wrongly told {event}"
    for prompt in (event for event in told if isinstance(event, events.Prompted)):
        for seat in set(prompt.to) & set(announcer._saved.game.awaited) & people.keys():
            if not any(f"!{move.verb}" in said[seat] for move in announcer._saved.game.moves(seat)):
                yield f"{places[seat]} isn't asked to move"


def test_in_all_scenarios_every_kind_of_event_is_told_to_its_audience_alone(runner, monkeypatch):
    found, kinds, keys, tell = [], set(), set(), Announcer.tell

    def tell_and_compare(announcer, news):
        transcript = announcer._room.services.wire.transcript
        start = len(transcript)
        tell(announcer, news)
        kinds.update(map(type, news))
        keys.update(f"events.{wording(event)[0]}" for event in news if event.to != RECORD)
        found.extend(faults(announcer, news, transcript[start:]))

    monkeypatch.setattr(Announcer, "tell", tell_and_compare)
    for file in FILES:
        for scenario in read(file).elements():
            runner.failures(scenario)
    assert found == []
    assert set(get_args(events.Event)) - kinds - MADE_BY_THE_HOST - {events.Ayes} == set()
    # Each sort of an event has its own text, so a text that is never needed is news that has gone missing.
    texts = Library().texts("en")
    sorts = {key for key in texts if key.startswith("events.") and key.count(".") == 2}
    assert sorts - {key if key in texts else f"events.{key.split('.')[1]}.any" for key in keys} == set()
