"""A game told in full, secrets and all: who did what to whom, and why it worked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import batched
from typing import Any

from ..game import events
from ..game.events import CHANNEL, Event
from ..game.rules import Rules
from .cast import Cast
from .counts import Count, with_counts
from .story_deeds import DeedTeller
from .story_people import People
from .tallies import tell_count
from .translator import Translator

# Turns that belong to the night or the day that they follow.
INTERLUDES = ("reaction", "duel", "throw", "last_word", "best_move")
AFTER_A_DUEL = (events.DuelEnded, events.AttackResult, events.CoinTossed, events.Death, events.GameOver)
FINDINGS = (events.Fact, events.CommandsSeen, events.Tallied)
# What the story has no use for, or tells in a way of its own.
LEFT_OUT = frozenset({
    events.GameStarted, events.PracticeGame, events.FastForward, events.Dusk, events.Dawn, events.Prompted,
    events.OpenerChosen, events.Unmasked, events.Rewarded, events.Survived, events.VoteTotal, events.Ayes,
    events.VoteWithdrawn, events.VotesCleared, events.BonusEarned,
    events.BallotShown, events.ComputerSpoke, events.Asked, events.NoteWritten,
    events.RoleTold, events.NewRole, events.Ally, events.Partner, events.Vision, events.Teammate,
})  # fmt: skip


@dataclass
class Chapter:
    title: str
    night: bool
    number: int
    told: list[tuple[Event | Count, str]] = field(default_factory=list)  # what happened, and its sentence
    talk: list[str] = field(default_factory=list)  # claims, accusations and notes, each of them once
    nicks: Sequence[str] = ()  # of the seats' holders as it begins

    @property
    def lines(self) -> list[str]:
        return [line for _, line in self.told]


def tell(
    translator: Translator, cast: Cast, log: Sequence[Event], rules: Rules | None = None
) -> list[Chapter]:
    """The cast has the seats' last holders. The rules explain the weights of votes in old records."""
    teller = Storyteller(translator, cast, log)
    for event in with_counts(log, rules):
        if type(event) not in LEFT_OUT:
            teller.take(event)
    return teller.chapters


class Storyteller:
    """Divides a game into chapters, and gives each event to whatever tells it."""

    def __init__(self, translator: Translator, cast: Cast, log: Sequence[Event]) -> None:
        self.chapters: list[Chapter] = []
        self._translator = translator
        self._chapter = Chapter("", False, 0)  # takes what comes before the first turn
        self._people = people = People(translator, cast, log)
        self._on_trial = 0
        self._throws: list[events.Threw] = []
        self._throw_winners: list[int] = []
        deeds = DeedTeller(translator, people)
        self._tellers: dict[type, Callable[[Any], str | None]] = {
            events.TurnBegan: self._turn,
            events.RoleAssigned: people.new_role,
            events.Substituted: people.substitution,
            events.Voted: lambda vote: people.note_move(vote.voter),
            events.Judged: lambda vote: people.note_move(vote.voter),
            Count: self._count,
            events.Ordered: deeds.order,
            events.OrderVoid: deeds.void_order,
            events.OrderResult: deeds.order_result,
            events.AttackResult: deeds.attack,
            events.Woken: deeds.waking,
            events.ChoiceMade: deeds.choice,
            events.Death: deeds.body,
            events.CauseOfDeath: deeds.cause_of_death,
            events.Threw: self._throws.append,
            events.ThrowWon: lambda throw: self._throw_winners.append(throw.winner),
            events.DuelEnded: self._lot,
        }

    def take(self, event: Event | Count) -> None:
        if self._throws and isinstance(event, AFTER_A_DUEL):
            self._chapter.told.append((self._throws[0], self._duel()))
        if line := self._tellers.get(type(event), self._as_it_was_told)(event):
            self._chapter.told.append((event, line))

    def _as_it_was_told(self, event: Event) -> str | None:
        translator, narrator, hearers = self._translator, self._people.plain, self._people.hearers
        if isinstance(event, events.Statement):
            self._add_talk(narrator.sentence(event, "story"))
        elif isinstance(event, events.Quoted):
            self._add_talk(narrator.sentence(event))
        elif isinstance(event, events.NoteLeft):
            self._add_talk(translator("story.note", nicks=hearers(event), text=event.text))
        elif event.to == CHANNEL:
            return narrator.sentence(event, "story") or narrator.sentence(event)
        elif isinstance(event, events.Marked) and event.to == (event.about,):
            return None  # the order that set the mark is told
        elif event.to and isinstance(event, FINDINGS):
            return translator("story.hears", nicks=hearers(event), text=narrator.sentence(event))
        return None

    def _add_talk(self, line: str) -> None:
        if line and line not in self._chapter.talk:
            self._chapter.talk.append(line)

    def _turn(self, turn: events.TurnBegan) -> str | None:
        night, last = turn.style == "night", self._chapter
        if turn.style not in INTERLUDES and (last.night, last.number) != (night, turn.round):
            title = self._translator("story.night" if night else "story.day", number=turn.round)
            self._chapter = Chapter(title, night, turn.round, nicks=self._people.nicks.copy())
            if not self.chapters:
                self._chapter.told = last.told
            self.chapters.append(self._chapter)
            self._people.begin_chapter(turn.round)
            self._on_trial = 0
        if turn.style in ("trial", "verdict") and turn.subject != self._on_trial:
            self._on_trial = turn.subject
            return self._translator("story.trial", whom=self._people.mention(turn.subject))
        return None

    def _count(self, count: Count) -> str:
        people = self._people
        return tell_count(self._translator, count, people.nicks, people.movers, people.role_names)

    def _duel(self) -> str:
        translator, throws, winners = self._translator, self._throws, self._throw_winners
        first, second = throws[0].seat, throws[1].seat
        names = [translator(f"story.throws.{throw.throw}") for throw in throws]
        rounds = ", ".join(f"{one} – {other}" for one, other in batched(names, 2, strict=True))
        score = f"{winners.count(first)}:{winners.count(second)}"
        throws.clear()
        winners.clear()
        pair = {"first": self._people.mention(first), "second": self._people.mention(second)}
        return translator("story.duel", **pair, score=score, throws=rounds)

    def _lot(self, duel: events.DuelEnded) -> str | None:
        if not duel.by_lot:
            return None
        return self._translator(
            "story.by_lot", who=self._people.mention(duel.winner), whom=self._people.mention(duel.loser)
        )
