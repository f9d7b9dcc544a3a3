"""A game's story as HTML. A template would take several times as long over it."""

import re
from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from .markup import as_text
from .telling import Telling
from .tidy import tidy

SHORT_NICK = 10  # letters: it fits on a line of a phone, however large the text


def chapters(telling: Telling) -> Markup:
    nicks, articles = _fragile_nicks(telling), []
    for number, chapter in enumerate(telling.chapters, 1):
        style = "card chapter night" if chapter.night else "card chapter"
        body = _paragraphs(chapter.lines, nicks)
        if chapter.talk:
            summary = as_text(telling.words("talk", n=len(chapter.talk)))
            body += f"<details><summary>{summary}</summary>{_paragraphs(chapter.talk, nicks)}</details>"
        title = as_text(chapter.title)
        articles.append(f'<article id="part-{number}" class="{style}"><h3>{title}</h3>{body}</article>')
    return Markup("\n".join(articles))


def _fragile_nicks(telling: Telling) -> re.Pattern[str] | None:
    """Finds in HTML those that a browser might break in two, as it would `bob|away`."""
    nicks = (holder.nick for part in telling.parts for holder in part.holders)
    fragile = {escape(nick) for nick in nicks if len(nick) > SHORT_NICK or not nick.isalnum()} - {""}
    if not fragile:
        return None
    longest_first = "|".join(map(re.escape, sorted(fragile, key=len, reverse=True)))
    return re.compile(rf"(?<![\w&#])(?:{longest_first})(?!\w)")


def _paragraphs(lines: Sequence[str], nicks: re.Pattern[str] | None) -> str:
    html = escape("\n".join(["", *lines]))
    if nicks:
        html = nicks.sub(r"<bdi>\g<0></bdi>", html)
    return tidy(html.replace("\n", "<p>"))
