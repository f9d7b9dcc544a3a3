"""An operator's role or ruleset whose id a later built-in one has taken."""

import pytest

from ircmafia.files.library import Library
from ircmafia.files.namesakes import ORIGINAL
from tests.files.test_custom import write

OWN = "{name: {en: Quack}, about: {en: Does nothing.}}"
DEALS_IT = "extends: mafiozi\nreplace: deal\ndeal: {4: {mafia: 1, cop: 1}}\n"


def test_a_whole_role_stays_the_operators_and_the_built_in_ruleset_keeps_its_own(tmp_path):
    write(tmp_path, roles__own=f"cop: {OWN}", rulesets__own=DEALS_IT)
    library = Library(tmp_path)
    own, built_in = (library.rules(name).roles["cop"] for name in ("own", "forum"))
    assert (own.name, own.abilities) == ({"en": "Quack"}, ())
    assert built_in == Library().rules("forum").roles["cop"]
    [warning] = library.warnings()
    assert "own.yaml:1: cop: is a role of your own" in warning


def test_so_does_a_whole_role_inside_a_ruleset(tmp_path):
    write(tmp_path, rulesets__own=DEALS_IT + f"roles: {{cop: {OWN}}}")
    assert Library(tmp_path).rules("own").roles["cop"].abilities == ()


@pytest.mark.parametrize("change", ["{name: {en: Medic}}", "{name: {de: Arzt}, about: {de: Heilt.}}"])
def test_a_change_or_a_translation_is_merged(tmp_path, change):
    write(tmp_path, roles__more=f"cop: {change}", texts__de="nobody: niemand")
    library = Library(tmp_path)
    cop = library.roles.at("cop").plain()
    assert cop["abilities"] and len(cop["name"]) >= 2 and library.warnings() == []


def test_a_whole_ruleset_takes_the_place_of_the_built_in_one(tmp_path):
    write(tmp_path, rulesets__forum="extends: club")
    library = Library(tmp_path)
    assert library.rules("forum").phases == library.rules("club").phases
    assert library.rules("wolves") == Library().rules("wolves")
    assert library.texts("en", "forum") == library.texts("en", "club")
    [warning] = library.warnings()
    assert "in place of the built-in ruleset 'forum'" in warning


def test_a_change_to_a_ruleset_is_merged(tmp_path):
    write(tmp_path, rulesets__forum="timers: {day: 5}")
    library = Library(tmp_path)
    assert library.rules("forum").timers["day"] == 5 and library.warnings() == []


def test_any_built_in_role_can_be_the_operators_own(tmp_path):
    """The built-in roles refer to one another, and must not be handed a stranger."""
    later = [name for name in Library().roles.entries() if name not in ORIGINAL.roles]
    write(tmp_path, roles__own="".join(f"{name}: {OWN}\n" for name in later), rulesets__own=DEALS_IT)
    library = Library(tmp_path)
    library.check()
    assert len(library.warnings()) == len(later) > 30
    assert all(library.rules(name) == Library().rules(name) for name in Library().ruleset_names)
