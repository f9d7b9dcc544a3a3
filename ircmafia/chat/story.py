"""A game told in full, secrets and all: who did what to whom, and why it worked."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..game import events
from ..game.events import Event
from .cast import Cast
from .narrator import Narrator
from .translator import Translator

INTERLUDES = ("reaction", "duel", "throw")
AFTER_A_VOTE = (events.VoteTotal, events.NoResult, events.Reprieved, events.Death, events.TurnBegan)
OPENLY_TOLD = (
    events.Death, events.Jailed, events.Released, events.Reprieved, events.VerdictReached, events.NoResult,
    events.Nominated, events.Quoted, events.Exposed, events.ThrowWon, events.CoinTossed, events.ShotBotched,
    events.QuietNight, events.GameOver,
)  # fmt: skip
BRIEFINGS = (events.Ally, events.Partner, events.RoleTold, events.NewRole)


@dataclass
class Chapter:
    title: str
    night: bool
    number: int
    lines: list[str] = field(default_factory=list)


def tell(translator: Translator, cast: Cast, log: Iterable[Event]) -> list[Chapter]:
    """In each chapter, a player's role follows the first mention of what they did or suffered."""
    plain, unmasked = Narrator(translator, cast), Narrator(translator, replace(cast, asides={}))
    chapters: list[Chapter] = []
    roles: dict[int, str] = {}
    votes: dict[int, int] = {}
    for event in log:
        if isinstance(event, events.RoleAssigned):
            roles[event.seat] = unmasked.cast.asides[event.seat] = (
                f" ({cast.name(translator, 'role', event.role)})"
            )
        is_roll_call = isinstance(event, events.TurnBegan) and event.style == "roll_call"
        if isinstance(event, events.Voted):
            votes[event.voter] = event.target
        elif votes and isinstance(event, AFTER_A_VOTE) and not is_roll_call:
            chapters[-1].lines.append(translator("info.votes", list=tally(translator, cast, votes)))
            votes = {}
        if isinstance(event, events.TurnBegan) and event.style not in INTERLUDES:
            night = event.style == "night"
            if not chapters or (chapters[-1].night, chapters[-1].number) != (night, event.round):
                title = translator("story.night" if night else "story.day", number=event.round)
                chapters.append(Chapter(title, night, event.round))
                plain.round, unmasked.cast.asides = event.round, roles.copy()
        elif chapters and (line := unmasked.sentence(event, "story") or _as_told(plain, event)):
            chapters[-1].lines.append(line)
    return chapters


def _as_told(plain: Narrator, event: Event) -> str:
    if isinstance(event, OPENLY_TOLD):
        return plain.sentence(event)
    if isinstance(event, events.Fact | events.NoteLeft) and not isinstance(event, BRIEFINGS):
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
