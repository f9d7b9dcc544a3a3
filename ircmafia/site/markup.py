"""HTML for the parts of pages that come by the hundred. A template takes several times as long over them."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from html import escape

from markupsafe import Markup

from ..game.victory import DRAW
from ..store.archive import Appearance
from ..store.games import Entrant
from . import paths
from .tidy import tidy
from .words import SiteWords


def as_text(text: str) -> str:
    return escape(tidy(text))


@lru_cache(maxsize=1000)
def name_tag(nick: str) -> str:
    """Keeps a right-to-left nick from reordering the text around it."""
    return f"<bdi>{as_text(nick)}</bdi>"


def link(path: str, html: str) -> str:
    """From a page in a subfolder. With no path, it is no link."""
    return f'<a href="../{path}">{html}</a>' if path else html


def lineup(entrants: Iterable[Entrant]) -> Markup:
    """With the winners in bold."""
    return Markup(
        ", ".join(f"<b>{name_tag(one.nick)}</b>" if one.won else name_tag(one.nick) for one in entrants)
    )


class HistoryRows:
    """The items of a list of one player's games."""

    def __init__(self, words_of: Callable[[str], SiteWords], camp_of: Callable[[str], str]) -> None:
        self._words_of, self._camp_of = words_of, camp_of
        self._result, self._kind = cache(self._say_result), cache(self._say_kind)

    def __call__(self, appearances: Iterable[Appearance]) -> Markup:
        say, rows = self._words_of(""), []
        unrated = as_text(say("unrated"))
        for game, role, won, rating, change in appearances:
            result = "win" if won else "draw" if game.winner == DRAW else "loss" if game.winner else "stopped"
            figure = unrated if rating is None else f"{rating} ({change:+})"
            cells = (
                f"<b>{self._result(game.rules, role, result)}</b><small class=end>{figure}</small>"
                f"<small>#{game.id} · {self._kind(game.rules, game.ladder)}</small>"
                f"<small class=end>{say.day(game.ended)}</small>"
            )
            rows.append(f'<li class="{self._camp_of(role)}">{link(paths.game(game.id), cells)}')
        return Markup("\n".join(rows))

    def _say_result(self, rules: str, role: str, result: str) -> str:
        say = self._words_of(rules)
        return as_text(f"{say.name('role', role)} · {say(result)}")

    def _say_kind(self, rules: str, ladder: bool) -> str:
        say = self._words_of(rules)
        return as_text(say.name("rules", rules) + (f" · {say('ladder_game')}" if ladder else ""))
