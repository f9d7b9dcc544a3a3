"""Well-known roles that the engine wasn't built around, written in YAML alone."""

from pathlib import Path

import pytest

from ircmafia.files.library import Library
from ircmafia.files.reader import read
from ircmafia.scenarios.runner import ScenarioRunner

from .written import names_of, said_in_the_channel, seated_roles

FOLDER = Path(__file__).with_name("trial")
SCENARIOS = read(FOLDER.with_suffix(".yaml")).elements()
LIBRARY = Library(FOLDER)


@pytest.fixture(scope="module")
def runner():
    return ScenarioRunner(LIBRARY, "en")


def test_check_accepts_them():
    LIBRARY.check()
    assert LIBRARY.warnings() == []


def test_each_role_is_short_and_is_played():
    _, *roles = [role.splitlines() for role in (FOLDER / "roles.yaml").read_text().split("\n\n")]
    assert len(roles) >= 20 and max(map(len, roles)) <= 12
    assert {lines[0].rstrip(":") for lines in roles} <= seated_roles(SCENARIOS)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=names_of)
def test_role(runner, scenario):
    assert "\n".join(runner.failures(scenario)) == ""


def test_the_channel_hears_the_bear_and_the_crier(runner):
    said = said_in_the_channel(runner, next(one for one in SCENARIOS if "bear" in names_of(one)))
    assert "A count of who is a wolf: 2." in said and "“lock your doors”" in said
