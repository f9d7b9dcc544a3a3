"""A game at a glance: what each seat did, and what became of it, in each night and day."""

from collections.abc import Iterator

from markupsafe import Markup

from ..chat.counts import YES, Count
from ..chat.story import Chapter
from ..game import events
from .markup import as_text
from .telling import Telling

WORKED = ("worked", "freed", "joined")
LEAVING, RETURNING = (events.CauseOfDeath, events.Jailed), (events.Released, events.Revived)

type Entry = tuple[int, str, str, str]  # a seat, a CSS class, a label, and whom or what it is about


def chart(telling: Telling) -> list[Markup]:
    """The cells of each seat's row."""
    rows: dict[int, list[str]] = {seat: [] for seat in range(1, len(telling.parts) + 1)}
    out: set[int] = set()
    for chapter in telling.chapters:
        cells = dict.fromkeys(rows, "")
        for seat, style, label, about in _entries(telling, chapter):
            opening = f"<p class={style}>" if style else "<p>"
            cells[seat] += f"{opening}<i>{as_text(label)}</i> <bdi>{as_text(about)}</bdi>"
        for seat, cell in cells.items():
            opening = (
                "<td class=out>"
                if seat in out and not cell
                else "<td class=dark>"
                if chapter.night
                else "<td>"
            )
            rows[seat].append(opening + cell)
        for event, _ in chapter.told:
            if isinstance(event, LEAVING):
                out.add(event.seat)
            elif isinstance(event, RETURNING):
                out.discard(event.seat)
    return [Markup("".join(cells)) for cells in rows.values()]


def _entries(telling: Telling, chapter: Chapter) -> Iterator[Entry]:
    words, spell = telling.words, telling.words.translator.spell

    def nicks(seats: tuple[int, ...]) -> str:
        return ", ".join(chapter.nicks[seat - 1] for seat in seats)

    for event, _ in chapter.told:
        match event:
            case events.OrderResult():
                style = "" if event.outcome in WORKED else "failed"
                yield event.actor, style, spell(event.command), nicks(event.targets)
            case Count(yes_no=True):
                yes, no = spell("yes"), spell("no")
                for ballot in event.ballots:
                    yield ballot.voter, "", words("chart.verdict"), yes if ballot.target == YES else no
            case Count():
                label = words("chart.vote")
                for ballot in event.ballots:
                    yield ballot.voter, "", label, nicks((ballot.target,)) if ballot.target else "—"
            case events.CauseOfDeath():
                yield event.seat, "died", "†", words.fate(event.cause)
            case events.UsedOpenly():
                yield event.seat, "", spell(event.command), nicks(event.targets)
            case events.ChoiceMade():
                yield event.seat, "", words("chart.choice"), nicks((event.target,))
            case events.RoleAssigned():
                yield event.seat, "changed", "→", words.name("role", event.role)
            case events.Jailed() | events.Released() | events.Revived():
                yield event.seat, "changed", "", words(f"chart.{event.kind}")
