"""The parts of pages that come by the hundred. A template takes several times as long over them."""

from collections.abc import Iterable
from html import escape

from markupsafe import Markup

from ..store.games import Entrant
from .tidy import tidy


def paragraphs(lines: Iterable[str]) -> Markup:
    return Markup("\n".join(f"<p>{as_text(line)}</p>" for line in lines))


def lineup(entrants: Iterable[Entrant]) -> Markup:
    """With the winners in bold."""
    nicks = ((f"<bdi>{as_text(one.nick)}</bdi>", one.won) for one in entrants)
    return Markup(", ".join(f"<b>{nick}</b>" if won else nick for nick, won in nicks))


def as_text(text: str) -> str:
    return escape(tidy(text), quote=False)
