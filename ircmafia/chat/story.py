"""A game told in full, secrets and all: who did what to whom, and why it worked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from ..game import events
from ..game.events import CHANNEL, Event
from ..game.rules import Rules
from .cast import Cast
from .counts import Count, with_counts
from .narrator import Narrator
from .tallies import tell_count
from .translator import Translator

# Turns that belong to the night or the day that they follow.
INTERLUDES = ("reaction", "duel", "throw", "last_word", "best_move")
# What the story has no use for, or tells in a way of its own.
LEFT_OUT = frozenset({
    events.GameStarted, events.PracticeGame, events.FastForward, events.Dusk, events.Dawn, events.Prompted,
    events.OpenerChosen, events.Unmasked, events.Rewarded, events.Survived, events.VoteTotal, events.Ayes,
    events.VoteWithdrawn, events.BallotShown, events.ComputerSpoke, events.Asked, events.NoteWritten,
    events.RoleTold, events.NewRole, events.Ally, events.Partner, events.Vision,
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


def holders(nicks: Sequence[str], log: Sequence[Event]) -> dict[int, list[str]]:
    """By seat, from the first to the last. One whom an old record doesn't name goes by the seat's number."""
    found: dict[int, list[str]] = {seat: [] for seat in range(1, len(nicks) + 1)}
    for event in log:
        if isinstance(event, events.Substituted):
            found[event.seat].append(event.former or f"#{event.seat}")
    return {seat: [*earlier, nicks[seat - 1]] for seat, earlier in found.items()}


class Storyteller:
    """In each chapter, a player's role follows the first mention of what they did or suffered."""

    def __init__(self, translator: Translator, cast: Cast, log: Sequence[Event]) -> None:
        self.chapters: list[Chapter] = []
        self._translator = translator
        self._chapter = Chapter("", False, 0)  # takes what comes before the first turn
        self._holders = holders(cast.nicks, log)
        self._nicks = [names.pop(0) for names in self._holders.values()]
        self._movers = self._nicks.copy()  # who gave each seat's last order or vote
        self._plain = Narrator(translator, Cast(self._nicks, cast.names))
        self._unmasked = Narrator(translator, Cast(self._nicks, cast.names))
        self._roles: dict[int, str] = {}
        self._orders: dict[int, events.Ordered] = {}  # each seat's latest with a target
        self._death: events.Death | None = None  # the latest, whose cause comes next
        self._on_trial = 0
        self._throws: list[events.Threw] = []
        self._throw_winners: list[int] = []

    def take(self, event: Event | Count) -> None:
        if self._throws and isinstance(
            event, events.AttackResult | events.CoinTossed | events.Death | events.GameOver
        ):
            self._chapter.told.append((self._throws[0], self._duel()))
        if line := self._line(event):
            self._chapter.told.append((event, line))

    def _line(self, event: Event | Count) -> str | None:
        translator = self._translator
        match event:
            case events.Voted() | events.Judged():
                self._movers[event.voter - 1] = self._nicks[event.voter - 1]
            case events.Ordered():
                self._movers[event.seat - 1] = self._nicks[event.seat - 1]
                self._orders[event.seat] = event
            case events.TurnBegan():
                return self._begin_turn(event)
            case events.OrderResult():
                return self._order(event)
            case events.RoleAssigned():
                return self._cast_as(event)
            case Count():
                voters = Cast(self._movers, self._plain.cast.names)
                return tell_count(translator, self._plain.cast, voters, self._roles, event)
            case events.Death():
                self._death = event
            case events.CauseOfDeath():
                with self._as_mover(event.by):
                    return self._died(event)
            case events.AttackResult():
                with self._as_mover(event.attacker):
                    return self._unmasked.sentence(event, "story")
            case events.ChoiceMade():
                return self._unmasked.sentence(event, "story")
            case events.Statement():
                self._add_talk(self._plain.sentence(event, "story"))
            case events.Quoted():
                self._add_talk(self._plain.sentence(event))
            case events.NoteLeft():
                self._add_talk(translator("story.note", nicks=self._hearers(event), text=event.text))
            case events.OrderVoid():
                return self._void(event)
            case events.Woken(reason="strike"):
                return translator("story.tie_off", who=self._hearers(event))
            case events.Threw():
                self._throws.append(event)
            case events.ThrowWon():
                self._throw_winners.append(event.winner)
            case events.Substituted():
                return self._substitute(event.seat)
            case _ if event.to == CHANNEL:
                return self._plain.sentence(event)
            case events.Fact() if event.to:
                return translator("story.hears", nicks=self._hearers(event), text=self._plain.sentence(event))
        return None

    def _begin_turn(self, turn: events.TurnBegan) -> str | None:
        night, last = turn.style == "night", self._chapter
        if turn.style not in INTERLUDES and (last.night, last.number) != (night, turn.round):
            title = self._translator("story.night" if night else "story.day", number=turn.round)
            self._chapter = Chapter(title, night, turn.round, nicks=self._nicks.copy())
            if not self.chapters:
                self._chapter.told = last.told
            self.chapters.append(self._chapter)
            self._movers = self._nicks.copy()
            self._plain.round, self._on_trial = turn.round, 0
            self._unmasked.cast.asides = {seat: self._role_aside(seat) for seat in self._roles}
        if turn.style in ("trial", "verdict") and turn.subject != self._on_trial:
            self._on_trial = turn.subject
            return self._translator("story.trial", whom=self._unmasked.cast.nick(turn.subject))
        return None

    def _role_name(self, seat: int) -> str:
        return self._plain.cast.name(self._translator, "role", self._roles[seat])

    def _role_aside(self, seat: int) -> str:
        return f" ({self._role_name(seat)})"

    def _cast_as(self, event: events.RoleAssigned) -> str | None:
        is_change = event.seat in self._roles
        nick = self._plain.cast.nick(event.seat) + self._role_aside(event.seat) if is_change else ""
        self._roles[event.seat] = event.role
        self._unmasked.cast.asides.pop(event.seat, None)
        return (
            self._translator("story.cast", whom=nick, role=self._role_name(event.seat)) if is_change else None
        )

    def _order(self, order: events.OrderResult) -> str:
        with self._as_mover(order.actor):
            key = (
                f"story.wasted.{order.ability}"
                if order.outcome == "wasted"
                else f"story.by_nobody.{order.outcome}"
            )
            if not order.by and key in self._translator:
                who = self._unmasked.cast.nick(order.actor)
                return self._translator(key, who=who, deed=self._unmasked.write_out("deed", order))
            return self._unmasked.sentence(order, "story")

    @contextmanager
    def _as_mover(self, seat: int) -> Iterator[None]:
        """An order is that of whoever gave it, even if a substitute has the seat by dawn."""
        holders = self._nicks.copy()
        if seat:
            self._nicks[seat - 1] = self._movers[seat - 1]
        yield
        self._nicks[:] = holders

    def _void(self, event: events.OrderVoid) -> str | None:
        if not (order := self._orders.get(event.to[0])):
            return None
        who = self._unmasked.cast.nick(order.seat)
        command = self._plain.write_out("command", (order.command, order.targets, order.word))
        if self._death and self._death.seat in order.targets:
            whom = self._plain.cast.nick(self._death.seat)
            return self._translator("story.void.target", who=who, command=command, whom=whom)
        return self._translator("story.void.ability", who=who, command=command)

    def _died(self, cause: events.CauseOfDeath) -> str:
        cast = self._unmasked.cast
        has_culprit = cause.by not in (0, cause.seat)
        if has_culprit and (key := f"story.killed.{cause.cause}") in self._translator:
            return self._translator(key, whom=cast.nick(cause.seat), who=cast.nick(cause.by))
        assert self._death
        death = replace(self._death, role=self._roles[cause.seat])  # even if the town wasn't shown it
        said = self._unmasked.sentence(death, "story") or self._plain.sentence(death)
        if has_culprit or f"story.cause.{cause.cause}" in self._translator:
            said += " " + self._unmasked.sentence(cause, "story")
        return said

    def _duel(self) -> str:
        translator, throws = self._translator, self._throws
        first, second = throws[0].seat, throws[1].seat
        names = [translator(f"story.throws.{throw.throw}") for throw in throws]
        rounds = ", ".join(f"{one} – {other}" for one, other in zip(names[::2], names[1::2], strict=True))
        score = f"{self._throw_winners.count(first)}:{self._throw_winners.count(second)}"
        self._throws, self._throw_winners = [], []
        nick = self._unmasked.cast.nick
        return translator("story.duel", first=nick(first), second=nick(second), score=score, throws=rounds)

    def _substitute(self, seat: int) -> str:
        former, self._nicks[seat - 1] = self._nicks[seat - 1], self._holders[seat].pop(0)
        return self._translator("story.substituted", whom=self._nicks[seat - 1], former=former)

    def _hearers(self, event: Event) -> str:
        return ", ".join(map(self._plain.cast.nick, event.to))

    def _add_talk(self, line: str) -> None:
        if line not in self._chapter.talk:
            self._chapter.talk.append(line)
