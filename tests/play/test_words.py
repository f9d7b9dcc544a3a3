from typing import get_args

import pytest

from ircmafia.files.library import Library
from ircmafia.game.events import TurnStyle
from ircmafia.play.screen import styled


@pytest.mark.parametrize("language", Library().languages)
def test_every_kind_of_turn_has_a_title(language):
    titled = {key for key in Library().texts(language) if key.startswith("play.phase.")}
    assert titled == {f"play.phase.{style}" for style in get_args(TurnStyle)}


def test_irc_styles_are_shown_and_terminal_controls_are_not():
    text = styled("\x02\x0312Night\x0f \x1b\x9bfalls on \x0304ann\x03.")
    assert text.plain == "Night falls on ann."
    assert [(text.plain[span.start : span.end], span.style) for span in text.spans] == [
        ("Night", "bold color(12)"),
        ("ann", "color(9)"),
    ]
