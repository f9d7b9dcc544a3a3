import pytest

from ircmafia.files.library import LANGUAGES, Library
from ircmafia.play.plan import make_plan
from ircmafia.play.screen import styled


def words(language):
    return make_plan(language, "mafiozi", None, "ann", None, watch=False).words.texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phase_that_the_bot_announces_has_a_title(language):
    announced = {
        key.removeprefix("events.") for key in Library().texts("en") if key.startswith("events.phase.")
    }
    assert {key for key in words(language) if key.startswith("phase.")} == announced
    assert words(language).keys() == words("en").keys()


def test_irc_styles_are_shown_and_terminal_controls_are_not():
    text = styled("\x02\x0312Night\x0f \x1b\x9bfalls on \x0304ann\x03.")
    assert text.plain == "Night falls on ann."
    assert [(text.plain[span.start : span.end], span.style) for span in text.spans] == [
        ("Night", "bold color(12)"),
        ("ann", "color(9)"),
    ]
