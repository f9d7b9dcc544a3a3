"""A game told in full, secrets and all: who did what to whom, and why it worked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import batched
from typing import Any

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
AFTER_A_DUEL = (events.DuelEnded, events.AttackResult, events.CoinTossed, events.Death, events.GameOver)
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


def holders(nicks: Sequence[str], log: Sequence[Event]) -> dict[int, list[str]]:
    """By seat, from the first to the last. One whom an old record doesn't name goes by the seat's number."""
    found: dict[int, list[str]] = {seat: [] for seat in range(1, len(nicks) + 1)}
    for event in log:
        if type(event) is events.Substituted:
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
        self._role_names: dict[int, str] = {}
        self._roles: dict[int, str] = {}
        self._orders: dict[int, events.Ordered] = {}  # each seat's latest
        self._death: events.Death | None = None  # the latest
        self._on_trial = 0
        self._throws: list[events.Threw] = []
        self._throw_winners: list[int] = []
        self._tellers: dict[type, Callable[[Any], str | None]] = {
            events.TurnBegan: self._turn,
            events.RoleAssigned: self._new_role,
            events.Substituted: self._substitution,
            events.Voted: self._vote,
            events.Judged: self._vote,
            Count: self._count,
            events.Ordered: self._order,
            events.OrderVoid: self._void_order,
            events.OrderResult: self._order_result,
            events.AttackResult: self._attack,
            events.Woken: self._waking,
            events.ChoiceMade: self._choice,
            events.Threw: self._throws.append,
            events.ThrowWon: lambda throw: self._throw_winners.append(throw.winner),
            events.DuelEnded: self._lot,
            events.Death: self._body,
            events.CauseOfDeath: self._cause_of_death,
        }

    def take(self, event: Event | Count) -> None:
        if self._throws and isinstance(event, AFTER_A_DUEL):
            self._chapter.told.append((self._throws[0], self._duel()))
        if line := self._tellers.get(type(event), self._as_it_was_told)(event):
            self._chapter.told.append((event, line))

    def _as_it_was_told(self, event: Event) -> str | None:
        if isinstance(event, events.Statement):
            self._add_talk(self._plain.sentence(event, "story"))
        elif isinstance(event, events.Quoted):
            self._add_talk(self._plain.sentence(event))
        elif isinstance(event, events.NoteLeft):
            self._add_talk(self._translator("story.note", nicks=self._hearers(event), text=event.text))
        elif event.to == CHANNEL:
            return self._plain.sentence(event, "story") or self._plain.sentence(event)
        elif isinstance(event, events.Marked) and event.to == (event.about,):
            return None  # the order that set the mark is told
        elif event.to and isinstance(event, events.Fact | events.CommandsSeen | events.Tallied):
            return self._translator(
                "story.hears", nicks=self._hearers(event), text=self._plain.sentence(event)
            )
        return None

    def _add_talk(self, line: str) -> None:
        if line and line not in self._chapter.talk:
            self._chapter.talk.append(line)

    def _hearers(self, event: Event) -> str:
        return ", ".join(map(self._plain.cast.nick, event.to))

    # Who is who

    def _nick(self, seat: int) -> str:
        return self._unmasked.cast.nick(seat) if seat else ""

    def _mover(self, seat: int) -> str:
        """An order is that of whoever gave it, even if a substitute has the seat by dawn."""
        return self._movers[seat - 1] + self._unmasked.cast.asides.pop(seat, "")

    def _turn(self, turn: events.TurnBegan) -> str | None:
        night, last = turn.style == "night", self._chapter
        if turn.style not in INTERLUDES and (last.night, last.number) != (night, turn.round):
            title = self._translator("story.night" if night else "story.day", number=turn.round)
            self._chapter = Chapter(title, night, turn.round, nicks=self._nicks.copy())
            if not self.chapters:
                self._chapter.told = last.told
            self.chapters.append(self._chapter)
            self._movers = self._nicks.copy()
            self._plain.round, self._on_trial = turn.round, 0
            self._unmasked.cast.asides = {seat: f" ({name})" for seat, name in self._role_names.items()}
        if turn.style in ("trial", "verdict") and turn.subject != self._on_trial:
            self._on_trial = turn.subject
            return self._translator("story.trial", whom=self._nick(turn.subject))
        return None

    def _new_role(self, event: events.RoleAssigned) -> str | None:
        seat, old = event.seat, self._role_names.get(event.seat)
        self._roles[seat] = event.role
        self._role_names[seat] = new = self._plain.cast.name(self._translator, "role", event.role)
        self._unmasked.cast.asides.pop(seat, None)
        if not old:
            return None
        said = self._translator("story.cast", whom=f"{self._nicks[seat - 1]} ({old})", role=new)
        if event.by not in (0, seat) and (key := f"story.cast_why.{event.why}") in self._translator:
            said += " " + self._translator(key, who=self._nick(event.by))
        return said

    def _substitution(self, event: events.Substituted) -> str:
        former, heir = self._nicks[event.seat - 1], self._holders[event.seat].pop(0)
        self._nicks[event.seat - 1] = heir
        return self._translator("story.substituted", whom=heir, former=former)

    # Votes and orders

    def _vote(self, vote: events.Voted | events.Judged) -> None:
        self._movers[vote.voter - 1] = self._nicks[vote.voter - 1]

    def _count(self, count: Count) -> str:
        return tell_count(self._translator, count, self._nicks, self._movers, self._role_names)

    def _order(self, order: events.Ordered) -> None:
        self._movers[order.seat - 1] = self._nicks[order.seat - 1]
        self._orders[order.seat] = order

    def _void_order(self, event: events.OrderVoid) -> str | None:
        """In format 1 the event doesn't name the order, which is then the seat's latest."""
        seat = event.to[0]
        if not (order := event if event.command else self._orders.get(seat)):
            return None
        who, command = self._mover(seat), self._plain.write_out("command", (order.command, order.targets, ""))
        if self._death and self._death.seat in order.targets:
            whom = self._nicks[self._death.seat - 1]
            return self._translator("story.void.target", who=who, command=command, whom=whom)
        return self._translator("story.void.ability", who=who, command=command)

    def _order_result(self, order: events.OrderResult) -> str | None:
        if order.trigger not in ("", "delay"):
            return None  # nobody ordered it, and what came of it is told
        keys = [f"story.why.{order.outcome}", "story.why.any"]
        if order.outcome in ("wasted", "wrong_target"):
            keys.insert(0, f"story.wasted.{order.ability}")
        elif order.trigger == "delay":
            keys.insert(0, "story.delayed")
        elif not order.by:
            keys.insert(0, f"story.by_nobody.{order.outcome}")
        values = _Lazy(
            who=lambda: self._mover(order.actor),
            deed=lambda: self._unmasked.write_out("deed", order),
            nicks=lambda: ", ".join(map(self._nick, order.targets)),
            whom=lambda: self._nick(order.by),
        )
        said = self._say(keys, values)
        if order.moved_by:
            named = ", ".join(map(self._nick, order.named))
            said += " " + self._translator("story.moved", nicks=named, who=self._nick(order.moved_by))
        return said

    def _attack(self, attack: events.AttackResult) -> str | None:
        """One that kills is told with the death."""
        if attack.outcome == "killed":
            return None
        values = _Lazy(
            who=lambda: self._mover(attack.attacker),
            whom=lambda: self._nick(attack.victim),
            nicks=lambda: self._nick(attack.saviour),
        )
        return self._say([f"story.attack.{attack.outcome}", "story.attack.any"], values)

    def _say(self, keys: list[str], values: Mapping[str, object]) -> str:
        """With the first of these texts that there is."""
        return self._translator.fill(next(key for key in keys if key in self._translator), values)

    def _waking(self, woken: events.Woken) -> str | None:
        return self._translator.optional(f"story.woken.{woken.reason}", who=self._hearers(woken))

    def _choice(self, choice: events.ChoiceMade) -> str:
        return self._unmasked.sentence(choice, "story")

    def _duel(self) -> str:
        translator, throws, winners = self._translator, self._throws, self._throw_winners
        first, second = throws[0].seat, throws[1].seat
        names = [translator(f"story.throws.{throw.throw}") for throw in throws]
        rounds = ", ".join(f"{one} – {other}" for one, other in batched(names, 2, strict=True))
        score = f"{winners.count(first)}:{winners.count(second)}"
        throws.clear()
        winners.clear()
        pair = {"first": self._nick(first), "second": self._nick(second)}
        return translator("story.duel", **pair, score=score, throws=rounds)

    def _lot(self, duel: events.DuelEnded) -> str | None:
        if not duel.by_lot:
            return None
        return self._translator("story.by_lot", who=self._nick(duel.winner), whom=self._nick(duel.loser))

    # Deaths

    def _body(self, death: events.Death) -> None:
        """It is told with its cause, which comes next."""
        self._death = death

    def _cause_of_death(self, cause: events.CauseOfDeath) -> str:
        has_culprit = cause.by not in (0, cause.seat)
        assert self._death
        how = "shot" if (self._death.cause, cause.cause) == ("shot", "execution") else cause.cause
        if has_culprit and (key := f"story.killed.{how}") in self._translator:
            return self._translator(key, whom=self._nick(cause.seat), who=self._mover(cause.by))
        if cause.by == cause.seat and (key := f"story.own_doing.{how}") in self._translator:
            return self._translator(key, whom=self._nick(cause.seat))
        # The town may have been shown neither the true role nor the true cause.
        told_as = cause.cause if f"events.death.{cause.cause}" in self._translator else self._death.cause
        death = replace(self._death, role=self._roles[cause.seat], cause=told_as)
        said = self._unmasked.sentence(death, "story") or self._plain.sentence(death)
        if self._death.role is None and (role := self._role_names[cause.seat]) not in said:
            said += " " + self._translator("story.hidden_role", role=role)
        if has_culprit or f"story.cause.{cause.cause}" in self._translator:
            said += " " + self._unmasked.sentence(cause, "story")
        return said


class _Lazy(dict[str, Any]):
    """Values that are worked out in the order of their places in a text, and only if they have one."""

    def __getitem__(self, placeholder: str) -> object:
        return super().__getitem__(placeholder)()
