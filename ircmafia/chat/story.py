"""A game told in full, secrets and all: who did what to whom, and why it worked."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..game.events import FACTS, Event
from .cast import Cast
from .narrator import Narrator
from .translator import Translator

INTERLUDES = ("reaction", "duel", "throw")
AFTER_A_VOTE = ("total", "no_result", "reprieve", "death", "phase")
OPENLY_TOLD = frozenset({
    "death", "jailed", "released", "reprieve", "verdict", "no_result", "nominated", "quote", "exposed",
    "throw_won", "coin", "botched", "quiet_night", "over",
})  # fmt: skip


@dataclass
class Chapter:
    title: str
    night: bool
    number: int
    lines: list[str] = field(default_factory=list)


def tell(translator: Translator, cast: Cast, events: Iterable[Event]) -> list[Chapter]:
    """In each chapter, a player's role follows the first mention of what they did or suffered."""
    plain, unmasked = Narrator(translator, cast), Narrator(translator, replace(cast, asides={}))
    chapters: list[Chapter] = []
    roles: dict[int, str] = {}
    votes: dict[int, int] = {}
    for event in events:
        if event.kind == "cast":
            roles[event.whom] = unmasked.cast.asides[event.whom] = (
                f" ({cast.name(translator, 'role', event.role)})"
            )
        if event.kind == "voted":
            votes[event.who] = event.whom
        elif votes and event.kind in AFTER_A_VOTE and event.word != "roll_call":
            chapters[-1].lines.append(translator("info.votes", list=tally(translator, cast, votes)))
            votes = {}
        if event.kind == "phase" and event.word not in INTERLUDES:
            night = event.word == "night"
            if not chapters or (chapters[-1].night, chapters[-1].number) != (night, event.total):
                title = translator("story.night" if night else "story.day", number=event.total)
                chapters.append(Chapter(title, night, event.total))
                plain.round, unmasked.cast.asides = event.total, roles.copy()
        elif chapters and (line := unmasked.sentence(event, "story") or _as_told(plain, event)):
            chapters[-1].lines.append(line)
    return chapters


def _as_told(plain: Narrator, event: Event) -> str:
    if event.kind in OPENLY_TOLD:
        return plain.sentence(event)
    if event.kind in FACTS - {"ally", "partner", "role", "new_role"} or event.kind == "note":
        hearers = ", ".join(plain.cast.nick(seat) for seat in event.to if seat)
        return plain.translator("story.hears", nicks=hearers, text=plain.sentence(event)) if hearers else ""
    return ""


def tally(translator: Translator, cast: Cast, votes: dict[int, int]) -> str:
    """Who voted for whom, the leader first. It counts heads, as weights are secret."""
    voters = {target: [voter for voter in votes if votes[voter] == target] for target in votes.values()}
    names = {target: cast.nick(target) if target else translator("nobody") for target in voters}
    return "; ".join(
        f"{names[target]}: {len(seats)} ({', '.join(map(cast.nick, seats))})"
        for target, seats in sorted(voters.items(), key=lambda pair: -len(pair[1]))
    )
