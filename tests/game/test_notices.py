"""What players are told, through the real bot."""

from pathlib import Path

import pytest

from ircmafia.files.nodes import read
from ircmafia.scenarios.runner import ScenarioRunner

from .invented_roles import LIBRARY
from .written import names_of


@pytest.fixture(scope="module")
def runner():
    return ScenarioRunner(LIBRARY, "en")


@pytest.mark.parametrize("scenario", read(Path(__file__).with_name("notices.yaml")).elements(), ids=names_of)
def test_notice(runner, scenario):
    assert "\n".join(runner.failures(scenario)) == ""
