"""The simulator against an exact model, and its command."""

import json
from functools import cache
from math import sqrt

import pytest
import yaml
from click.testing import CliRunner

from ircmafia.ai.simulator import wilson
from ircmafia.cli.main import main

REVOTES = [f"revote_{number}" for number in range(20)]  # each breaks a tie about half of the time, or more


def run(*arguments):
    return CliRunner().invoke(main, ["simulate", "--jobs", "1", *map(str, arguments)])


def report(*arguments):
    result = run("--json", *arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@cache
def mafia_chance(players, mafia):
    """Migdał's recurrence (arXiv:1009.1031), as a day begins, with the mafia winning at parity.

    Parity after a hanging becomes a majority that night, so it needs no case of its own. With an odd
    number of players no day begins at parity, and the rule for it doesn't matter.
    """
    if not mafia:
        return 0
    if 2 * mafia >= players:
        return 1
    hit = mafia / players
    return hit * mafia_chance(players - 2, mafia - 1) + (1 - hit) * mafia_chance(players - 2, mafia)


@pytest.mark.parametrize(("town", "mafia", "exact"), [(5, 2, 8 / 35), (7, 2, 94 / 315), (10, 3, 16 / 77)])
def test_random_hanging_gives_the_exact_odds(tmp_path, town, mafia, exact):
    players = town + mafia
    assert 1 - mafia_chance(players, mafia) == pytest.approx(exact)
    # Random votes favour no role, and revotes make sure that somebody hangs.
    revotes = {name: {"kind": "vote", "after_tie": True} for name in REVOTES}
    phases = {"vote": {"kind": "vote"}, **revotes, "night": {"kind": "night"}}
    ruleset = {
        "name": {"en": "Model"},
        "about": {"en": "A hanging a day, a kill a night."},
        "players": {"min": players, "max": players},
        "timers": dict.fromkeys([*phases, "registration", "reaction", "duel"], 30),
        "phases": phases,
        "order": [["other"], ["kill"]],
        "victory": {"rule": "parity"},
        "filler": "citizen",
        "deal": {players: {"mafia": mafia}},
    }
    (tmp_path / "rulesets").mkdir()
    (tmp_path / "rulesets" / "model.yaml").write_text(
        yaml.dump(json.loads(json.dumps(ruleset)), sort_keys=False)
    )
    games = 1000
    wins = report("--custom", tmp_path, "--rules", "model", "--games", games, "--strategy", "random")["wins"]
    assert wins["mafia"] + wins["town"] == games
    assert abs(wins["town"] / games - exact) < 3 * sqrt(exact * (1 - exact) / games)


def test_wilson_intervals():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_json_for_one_size():
    found = report("--players", 7, "--games", 30)
    assert found["games"] == sum(found["wins"].values()) == 30
    assert sum(role["dealt"] for role in found["roles"].values()) == 7 * 30
    assert found["sides"]["town"]["low"] < found["wins"]["town"] / 30 < found["sides"]["town"]["high"]


def test_the_json_for_a_range_adds_its_sizes_up():
    found = report("--players", "6-8", "--games", 10)
    assert [size["players"] for size in found["sizes"]] == [6, 7, 8]
    assert found["games"] == 30
    assert found["wins"]["town"] == sum(size["wins"].get("town", 0) for size in found["sizes"])


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    arguments = ("--rules", "workshop", "--players", 9, "--games", 30)
    alone = report(*arguments, "--seed", 3)
    assert alone == report(*arguments, "--seed", 3, "--jobs", 2)
    assert alone["roles"] != report(*arguments, "--seed", 4)["roles"]


def test_a_config_gives_the_channels_ruleset_and_its_changes(tmp_path):
    channels = [
        {"name": "#a", "rules": "blitz"},
        {"name": "#b", "rules": "club", "set": {"deal": {8: {"mayor": 1, "notables": 0}}}},
    ]
    config = tmp_path / "config.yaml"
    config.write_text(yaml.dump({"server": {"host": "localhost"}, "channels": channels}))
    arguments = ("-c", config, "--players", 8, "--games", 20, "--strategy", "random")
    assert report(*arguments)["rules"] == "blitz"
    for choice in (("--channel", "#B"), ("--rules", "club")):
        assert report(*arguments, *choice)["roles"]["mayor"]["dealt"] == 20
    assert "the config has #a, #b" in run(*arguments, "--channel", "#c").stderr


def test_the_tables():
    result = run("--players", "6-7", "--games", 10, "--town", "random")
    assert all(text in result.stdout for text in ("20 games", "town wins", "draw", "doctor"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", "3"], "mafiozi is for 4-30 players"),
        (["--players", "9-7"], "a range such as 4-30"),
        (["--players", "many"], "a range such as 4-30"),
        (["--rules", "mafiosi"], "unknown ruleset"),
        (["--mafia", "sly"], "choose from smart, easy, hard, random, silent"),
        (["--channel", "#a"], "add -c"),
        (["--games", "0"], "--games"),
        (["--custom", "nowhere"], "no such folder"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    result = run(*arguments)
    assert result.exit_code
    assert message in result.stderr
