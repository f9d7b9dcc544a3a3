"""Whatever a role file says either works, or is refused with the reason."""

import re
from pathlib import Path

import pytest

from ircmafia.files.library import Library
from ircmafia.files.nodes import Mistake, Node
from ircmafia.files.reader import read
from ircmafia.game import deal
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command
from ircmafia.scenarios.runner import ScenarioRunner

from .written import names_of

FOLDER = Path(__file__).with_name("odd_roles")
LIBRARY = Library(FOLDER)


def with_role(**keys):
    return LIBRARY.rules(
        "mafiozi", Node.of({"roles": {"odd": {"name": "Odd", "about": "Odd.", **keys}}}), roles=["odd"]
    )


@pytest.mark.parametrize("scenario", read(FOLDER.with_suffix(".yaml")).elements(), ids=names_of)
def test_odd_role(scenario):
    assert "\n".join(ScenarioRunner(LIBRARY, "en").failures(scenario)) == ""


def test_pools_that_share_a_role_are_drawn_independently():
    changes = {
        "replace": ["deal", "pools"],
        "pools": {"a": ["cop", "citizen"], "b": ["doctor", "citizen"]},
        "deal": {"4": {"mafia": 1, "a": 1, "b": 1}},
    }
    rules = LIBRARY.rules("mafiozi", Node.of(changes))
    doctors = sum("doctor" in deal.draw(rules, 6, Dice(seed)) for seed in range(1000))
    assert 450 < doctors < 550


def test_a_killer_and_a_reviver_who_undo_each_other_end_in_a_draw():
    rules = with_role(abilities=[{"do": "revive"}])
    game, _ = Game.deal(rules, Dice(1), [None] * 5, ["mafia", "odd", "citizen", "citizen", "citizen"])
    while not game.is_over and game.state.round < 30:
        if game.turn_style == "night":
            seat, verb = (1, "kill") if 3 in game.living else (2, "revive")
            game.submit(seat, Command(verb, (3,)))
        if not game.is_over:
            game.skip()
    assert (game.state.winner, game.seats[3].exits > 3) == ("draw", True)


def test_one_text_serves_every_language():
    assert list(with_role().roles["odd"].name.values()) == ["Odd"]


@pytest.mark.parametrize("word", ["guess", "setup", "profile", "whois"])
def test_a_role_may_use_a_command_that_the_first_release_left_free(word):
    assert word in with_role(abilities=[{"do": "heal", "command": word}]).verbs


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"side": "jester"}, "'jester' would be a new mafia family"),
        ({"side": "survivor"}, "'survivor' would be a new mafia family"),
        ({"goal": "hanged"}, "needs `side: neutral`"),
        ({"side": "neutral", "goal": "outlive"}, "'of' is missing"),
        ({"immune": ["wolves"]}, "'wolves' is no role, tag, side or mark; use one of: "),
        ({"resists": ["blok"]}, "did you mean 'block'?"),
        ({"extends": "odd"}, "would extend itself"),
        ({"marks": {"silent": {}}}, "no status, role, tag or side"),
        ({"abilities": [{"do": "heal", "command": "help"}]}, "!help is taken"),
        ({"abilities": [{"do": "resurrect"}]}, "use one of: "),
        ({"abilities": [{"do": "mark", "gives": ["wet"]}]}, "'wet' isn't declared"),
        ({"abilities": [{"do": "heal", "on_dead": True}]}, "does nothing to the dead"),
        ({"abilities": [{"do": "heal", "on": "visited"}]}, "list this under `triggers`"),
        ({"abilities": [{"do": "kill", "openly": True}]}, "needs `when: day`"),
        ({"abilities": [{"do": "kill", "picks": 2}]}, "needs `hits: random`"),
        ({"abilities": [{"do": "check", "looks_for": "not town"}]}, "takes a plain label"),
        ({"abilities": [{"do": "rescue"}]}, "only as a trigger"),
        ({"abilities": [{"do": "heal"}, {"do": "swap", "command": "heal"}]}, "takes two targets"),
        ({"triggers": [{"do": "heal"}]}, "'on' is missing"),
        ({"triggers": [{"do": "swap", "on": "night"}]}, "needs `hits: random`"),
        ({"triggers": [{"do": "revive", "on": "died", "hits": "self"}]}, "needs `charges`"),
    ],
)
def test_what_could_not_work_is_refused(keys, reason):
    with pytest.raises(Mistake, match=re.escape(reason)):
        with_role(**keys)
