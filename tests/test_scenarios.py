from pathlib import Path

import pytest
from click.testing import CliRunner

from ircmafia.cli.main import main
from ircmafia.files.library import Library
from ircmafia.files.reader import read
from ircmafia.scenarios.runner import ScenarioRunner

FILES = sorted((Path(__file__).parent / "scenarios").rglob("*.yaml"))
SCENARIOS = [
    pytest.param(node, id=f"{file.stem}: {node.at('name').value}")
    for file in FILES
    for node in read(file).elements()
]
GOOD = """
- name: a shot
  rules: mafiozi
  seats: {ann: mafia, bob: citizen, cat: citizen, dan: citizen, eve: citizen}
  play:
    - ann: "!kill bob"
    - until: nomination
    - expect: {dead: [bob], told: {ann: {ann: mafia}}}
"""


@pytest.fixture(scope="module", params=["en", "ru"])
def runner(request):
    return ScenarioRunner(Library(), request.param)


@pytest.mark.parametrize("node", SCENARIOS)
def test_scenario(runner, node):
    assert "\n".join(runner.failures(node)) == ""
    assert list(runner.report()), "the game can be told, with its reasons"


def run(tmp_path, text):
    (tmp_path / "game.yaml").write_text(text)
    return CliRunner().invoke(main, ["scenario", str(tmp_path / "game.yaml")])


def test_a_failure_shows_its_line_the_transcript_and_the_reasons(tmp_path):
    result = run(tmp_path, GOOD + GOOD.replace("dead: [bob]", "dead: [cat]"))
    assert result.exit_code == 1
    assert "game.yaml:16: play.expect.dead: expected [cat], but found [bob]" in result.output
    assert "<ann to Mafiozi> !kill bob" in result.output
    assert "ann (Russian Mafia) attacks bob (Citizen)." in result.output
    assert result.output.endswith("1 passed, 1 failed\n")


def test_an_open_ability_with_no_alias_is_typed_in_the_channel(tmp_path):
    scenario = """
- name: a shot by day
  rules: forum
  set:
    roles:
      cowboy: {name: Cowboy, about: Shoots., abilities: [{do: kill, command: draw, when: day, openly: true}]}
  seats: {ann: mafia, bob: cowboy, cat: citizen, dan: citizen, eve: citizen}
  play: [{until: day}, {bob: "!draw cat"}, {expect: {dead: [cat]}}]
"""
    assert run(tmp_path, scenario).output.endswith("1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("rules: mafiozi", "rules: mafiosi", "did you mean 'mafiozi'?"),
        ("seats:", "seets:", "did you mean 'seats'?"),
        ("bob: citizen", "bob: citisen", "did you mean 'citizen'?"),
        ("- ann:", "- zed:", "unknown nick or step 'zed'"),
        ("until: nomination", "until: noon", "unknown phase 'noon'"),
        ("until: nomination", "until: verdict", "the game ended first"),
        ("dead:", "deed:", "did you mean 'dead'?"),
        ("[bob]", "[zed]", "unknown nick 'zed'"),
        ("{ann: mafia}}", "{bob: {not: mafia}}}", "something, but not mafia"),
        ("{ann: {ann: mafia}}", "{}", "needs a nick"),
        ("!kill bob", "!heal bob", "was refused"),
        ("!kill bob", "!kil bob", "was refused"),
        ('ann: "!kill bob"', 'refused: {ann: "!kill bob"}', "should have been refused"),
    ],
)
def test_nothing_unknown_is_skipped(tmp_path, right, wrong, message):
    result = run(tmp_path, GOOD.replace(right, wrong))
    assert (result.exit_code, result.output.splitlines()[-1]) == (1, "0 passed, 1 failed")
    assert message in result.output
