import re

import pytest

from ircmafia.site import charts
from ircmafia.site.words import PLURAL, PLURAL_FORMS, Words, load


def test_both_languages_have_the_same_keys_and_fields():
    def fields(language):
        return {key: sorted(re.findall(r"\{\w+}", text)) for key, text in load(language).items()}

    assert fields("en") == fields("ru")


@pytest.mark.parametrize("language", PLURAL_FORMS)
def test_every_plural_has_all_its_forms(language):
    plurals = [forms for text in load(language).values() for forms in PLURAL.findall(text)]
    assert {len(forms.split("|")) for forms in plurals} == {len(PLURAL_FORMS[language])}


def test_plurals():
    ru, en = Words("ru"), Words("en")
    assert [ru("n_games", n) for n in (0, 1, 3, 11, 21)] == ["0 игр", "1 игра", "3 игры", "11 игр", "21 игра"]
    assert [en("n_games", n) for n in (0, 1, 100_000)] == ["0 games", "1 game", "100,000 games"]


def test_a_line_fills_its_box_and_may_be_flat():
    assert charts.line([1000, 1040, 1010]) == ("0.0,100.0 50.0,0.0 100.0,75.0", 1000, 1040)
    assert charts.line([7, 7]).points == "0.0,50.0 100.0,50.0"
    assert charts.line([7]) is None
