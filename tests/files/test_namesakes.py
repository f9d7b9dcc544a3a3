"""An operator's role or ruleset whose id a later built-in one has taken."""

import pytest

from ircmafia.files.library import Library
from ircmafia.files.namesakes import ORIGINAL
from tests.files.test_custom import write

OWN = "{name: {en: Quack}, about: {en: Does nothing.}}"
DEALS_IT = "extends: mafiozi\nreplace: deal\ndeal: {4: {mafia: 1, doctor: 1}}\n"


@pytest.fixture(autouse=True)
def later(monkeypatch):
    monkeypatch.setattr(ORIGINAL, "roles", [name for name in ORIGINAL.roles if name != "doctor"])
    monkeypatch.setattr(ORIGINAL, "rulesets", ["mafiozi", "club"])


def test_a_whole_role_stays_the_operators_and_the_built_in_ruleset_keeps_its_own(tmp_path):
    write(tmp_path, roles__own=f"doctor: {OWN}", rulesets__own=DEALS_IT)
    library = Library(tmp_path)
    own, built_in = (library.rules(name).roles["doctor"] for name in ("own", "blitz"))
    assert (own.name, own.abilities) == ({"en": "Quack"}, ())
    assert built_in == Library().rules("blitz").roles["doctor"]
    [warning] = library.warnings()
    assert "own.yaml:1: doctor: is a role of your own" in warning


def test_so_does_a_whole_role_inside_a_ruleset(tmp_path):
    write(tmp_path, rulesets__own=DEALS_IT + f"roles: {{doctor: {OWN}}}")
    assert Library(tmp_path).rules("own").roles["doctor"].abilities == ()


@pytest.mark.parametrize("change", ["{name: {en: Medic}}", "{name: {de: Arzt}, about: {de: Heilt.}}"])
def test_a_change_or_a_translation_is_merged(tmp_path, change):
    write(tmp_path, roles__more=f"doctor: {change}", texts__de="nobody: niemand")
    library = Library(tmp_path)
    [doctor] = [library.roles.at("doctor").plain()]
    assert doctor["abilities"] and len(doctor["name"]) >= 2 and library.warnings() == []


def test_a_whole_ruleset_takes_the_place_of_the_built_in_one(tmp_path):
    write(tmp_path, rulesets__blitz="extends: club")
    library = Library(tmp_path)
    assert library.rules("blitz").phases == library.rules("club").phases
    [warning] = library.warnings()
    assert "in place of the built-in ruleset 'blitz'" in warning


def test_a_change_to_a_ruleset_is_merged(tmp_path):
    write(tmp_path, rulesets__blitz="timers: {talk: 5}")
    library = Library(tmp_path)
    assert library.rules("blitz").timers["talk"] == 5 and library.warnings() == []
