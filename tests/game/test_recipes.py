"""The recipes of the role authors' guide, read from the guide itself."""

import re
from collections import Counter
from pathlib import Path

import pytest

from ircmafia.files.library import Library
from ircmafia.files.reader import read
from ircmafia.game import deal
from ircmafia.game.dice import Dice
from ircmafia.scenarios.runner import ScenarioRunner

from .written import names_of, seated_roles

HERE = Path(__file__).parent
GUIDE = (HERE.parent.parent / "docs" / "role-authors.md").read_text()
RECIPES = GUIDE.partition("\n## Recipes\n")[2].partition("\n## ")[0]
*ROLES, RULESET = re.findall(r"```yaml\n(.*?)```", RECIPES, re.DOTALL)
SCENARIOS = read(HERE / "recipes.yaml").elements()


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipes")
    (folder / "roles.yaml").write_text("\n".join(ROLES))
    (folder / "rulesets").mkdir()
    (folder / "rulesets" / "semi_open.yaml").write_text(RULESET)
    return Library(folder)


@pytest.fixture(scope="module")
def runner(library):
    return ScenarioRunner(library, "en")


def test_check_accepts_them(library):
    library.check()
    assert library.warnings() == []


def test_each_role_is_short_and_is_played():
    roles = [role.splitlines() for block in ROLES for role in block.split("\n\n")]
    assert max(map(len, roles)) <= 12
    assert {lines[0].rstrip(":") for lines in roles} <= seated_roles(SCENARIOS)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=names_of)
def test_recipe(runner, scenario):
    assert "\n".join(runner.failures(scenario)) == ""


def test_the_deal_picks_one_whole_setup(library):
    rules = library.rules("semi_open")
    deals = Counter(" ".join(sorted(deal.draw(rules, 7, Dice(seed)))) for seed in range(400))
    assert deals.keys() == {
        "citizen citizen citizen citizen cop mafia mafia",
        "burglar citizen citizen citizen cop doctor mafia",
    }
    assert min(deals.values()) > 170
