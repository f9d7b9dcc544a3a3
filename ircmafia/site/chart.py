"""A game at a glance: what each seat did, and what became of it, in each night and day.

The chart is most of a game's page, and a template would take several times as long over it.
"""

from collections.abc import Callable, Iterator
from functools import cache

from markupsafe import Markup

from ..chat.counts import YES, Count
from ..chat.story import Chapter
from ..game import events
from . import paths
from .markup import as_text, link, name_tag
from .telling import Part, Telling

WORKED = ("worked", "freed", "joined")
LEAVING, RETURNING = (events.CauseOfDeath, events.Jailed), (events.Released, events.Revived)

type Entry = tuple[int, str]  # a seat, and a paragraph of its cell


def chart(telling: Telling, role_path: Callable[[str], str]) -> Markup:
    """What its table holds."""
    rows = {seat: [_heading(telling, part, role_path)] for seat, part in enumerate(telling.parts, 1)}
    out: set[int] = set()
    for chapter in telling.chapters:
        cells = dict.fromkeys(rows, "")
        for seat, paragraph in _entries(telling, chapter):
            cells[seat] += paragraph
        opening = "<td class=dark>" if chapter.night else "<td>"
        for seat, cell in cells.items():
            rows[seat].append("<td class=out>" if seat in out and not cell else opening + cell)
        for event, _ in chapter.told:
            if isinstance(event, LEAVING):
                out.add(event.seat)
            elif isinstance(event, RETURNING):
                out.discard(event.seat)
    titles = "".join(
        f'<th><a href="#part-{number}">{as_text(chapter.title)}</a>'
        for number, chapter in enumerate(telling.chapters, 1)
    )
    head = f"<thead><tr><th>{as_text(telling.words('cast'))}{titles}\n<tbody>"
    return Markup("\n".join([head, *map("".join, rows.values())]))


def _heading(telling: Telling, part: Part, role_path: Callable[[str], str]) -> str:
    words = telling.words
    holders = " → ".join(
        link(paths.player(holder.account) if holder.account else "", name_tag(holder.nick))
        + (_sign("⚙", words("computer")) if holder.computer else "")
        for holder in part.holders
    )
    star = _sign("★", words("winner")) if part.player.won else ""
    roles = " → ".join(link(role_path(role), as_text(name)) for role, name in part.roles.items())
    return f'<tr class="{as_text(part.player.camp)}"><th scope=row>{holders}{star}<p class=role>{roles}'


@cache
def _sign(sign: str, meaning: str) -> str:
    return f' <abbr title="{as_text(meaning)}">{sign}</abbr>'


@cache
def _label(text: str, style: str = "") -> str:
    return f"<p{style and f' class={style}'}><i>{as_text(text)}</i> "


def _entries(telling: Telling, chapter: Chapter) -> Iterator[Entry]:
    words, spell = telling.words, telling.words.translator.spell
    nicks = ["—", *map(name_tag, chapter.nicks)]  # by seat; 0 is nobody

    def named(seats: tuple[int, ...]) -> str:
        return ", ".join([nicks[seat] for seat in seats])

    for event, _ in chapter.told:
        match event:
            case events.OrderResult(trigger=""):
                style = "" if event.outcome in WORKED else "failed"
                yield event.actor, _label(spell(event.command), style) + named(event.targets)
            case Count(yes_no=True):
                yes, no = (_label(words("chart.verdict")) + as_text(spell(word)) for word in ("yes", "no"))
                yield from ((ballot.voter, yes if ballot.target == YES else no) for ballot in event.ballots)
            case Count():
                label = _label(words("chart.vote"))
                yield from ((ballot.voter, label + nicks[ballot.target]) for ballot in event.ballots)
            case events.CauseOfDeath():
                yield event.seat, _label("†", "died") + as_text(words.fate(event.cause))
            case events.UsedOpenly():
                yield event.seat, _label(spell(event.command)) + named(event.targets)
            case events.ChoiceMade():
                yield event.seat, _label(words("chart.choice")) + nicks[event.target]
            case events.RoleAssigned():
                yield event.seat, _label("→", "changed") + as_text(words.name("role", event.role))
            case events.Jailed() | events.Released() | events.Revived():
                yield event.seat, "<p class=changed>" + as_text(words(f"chart.{event.kind}"))
