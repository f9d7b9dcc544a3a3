"""What one seat knows that the table doesn't. It is fed the events addressed to that seat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...game import events
from .profiles import is_guilty_label
from .setup import Setup

Source = Literal["check", "known", "scene", "comparison"]


class Clue(NamedTuple):
    guilty: bool
    source: Source
    other: int = 0  # the victim at the scene, or the one compared with


class Suggestion(NamedTuple):
    """A teammate's order, or with no command, a victim named in the team's talk."""

    seat: int
    command: str
    targets: tuple[int, ...]


@dataclass
class RoundSecrets:
    """What is forgotten at dawn."""

    orders: dict[str, tuple[int, ...]] = field(default_factory=dict)  # its own, by command
    proposals: list[Suggestion] = field(default_factory=list)
    spared: set[int] = field(default_factory=set)  # a teammate has asked to leave these alone
    unanswered: events.Statement | None = None  # a teammate's latest words
    team_lines: int = 0  # that computer players have said to the team
    dead: set[int] = field(default_factory=set)
    bribes: Counter[str] = field(default_factory=Counter)  # coins, by the vote that they are for


class Secrets:
    def __init__(self, seat: int, setup: Setup) -> None:
        self.seat, self._setup = seat, setup
        self.role = setup.rules.filler
        self.team = {seat}
        self.known: dict[int, str] = {}  # roles beyond doubt, its own among them
        self.seen: dict[int, str] = {}  # roles that checks gave
        self.findings: dict[int, Clue] = {}
        self.comparisons: list[events.Compared] = []
        self.marks: dict[str, set[int]] = {}
        self.contracts: Counter[int] = Counter()  # coins, by target
        self.used_on: dict[str, Counter[int]] = {}  # by command, on the nights that are over
        self.round = RoundSecrets()
        self.news = 0

    def marked(self, marks: Iterable[str]) -> set[int]:
        return {seat for mark in marks for seat in self.marks.get(mark, ())}

    def times_used(self, command: str, target: int) -> int:
        return self.used_on[command][target] if command in self.used_on else 0

    def note(self, event: events.Event) -> None:
        match event:
            case events.Dawn():
                for command, targets in self.round.orders.items():
                    self.used_on.setdefault(command, Counter()).update(targets)
                self.round = RoundSecrets()
            case events.Death():
                self.round.dead.add(event.seat)
            case events.Ordered() if event.seat == self.seat:
                self.round.orders[event.command] = event.targets
            case events.Ordered():
                self.round.proposals.append(Suggestion(event.seat, event.command, event.targets))
            case events.OrderVoid():
                self.round.orders = {}
            case events.ContractOffered():
                self.contracts[event.target] += event.coins
            case events.BribeOffered():
                self.round.bribes[event.vote] += event.coins
            case events.ComputerSpoke():
                self.round.unanswered = None
                self.round.team_lines += 1
            case events.Statement():
                self._note_team_talk(event)
            case events.Fact():
                self._note_fact(event)
                self.news += 1

    def _note_team_talk(self, event: events.Statement) -> None:
        self.round.unanswered = event
        if isinstance(event, events.Accused):
            self.round.proposals.append(Suggestion(event.speaker, "", (event.target,)))
            self.round.spared.discard(event.target)
        elif isinstance(event, events.Vouched):
            self.round.spared.add(event.target)

    def _note_fact(self, event: events.Fact) -> None:
        seat, setup = event.about, self._setup
        match event:
            case events.RoleSeen() | events.TipOff():
                self.seen[seat] = event.role
                self._find(seat, Clue(setup.is_guilty(event.role), "check"))
            case events.RoleFact():
                self._identify(event)
            case events.SideSeen():
                self._find(seat, Clue(event.camp not in ("town", "neutral"), "check"))
            case events.LabelSeen() if is_guilty_label(setup.rules, event.label):
                self._find(seat, Clue(event.found, "check"))
            case events.LabelSeen() if event.found:
                self._find_label(seat, event.label)
            case events.Compared():
                self.comparisons.append(event)
                self._infer_from_comparisons()
            case events.Marked():
                self.marks.setdefault(event.mark, set()).add(seat)
            case events.WentTo() if event.host in self.round.dead:
                self._find(seat, Clue(True, "scene", event.host))
            case events.VisitedBy() if seat in self.round.dead:
                self._find_at_scene(event.visitors, seat)
            case events.AttackedBy():
                self._find_at_scene(event.attackers, seat)
            case events.KilledBy():
                self._find_at_scene((event.killer,), seat)

    def _identify(self, event: events.RoleFact) -> None:
        seat = event.about
        self.known[seat] = event.role
        if seat == self.seat:
            if self._setup.profiles[event.role].side != self._setup.profiles[self.role].side:
                self.team = {seat}
            self.role = event.role
            return
        if isinstance(event, events.Ally):
            self.team.add(seat)
        self.findings[seat] = Clue(self._setup.is_guilty(event.role), "known")

    def _find(self, seat: int, finding: Clue) -> None:
        if seat not in self.known:
            self.findings[seat] = finding

    def _find_label(self, seat: int, label: str) -> None:
        """A label such as `chief`: any role in the deal that bears it will do as a guess."""
        setup = self._setup
        bearers = [role for role in setup.deck.expected if setup.rules.matches(role, (label,))]
        if bearers:
            self.seen[seat] = bearers[0]
            self._find(seat, Clue(setup.is_guilty(bearers[0]), "check"))

    def _find_at_scene(self, visitors: tuple[int, ...], victim: int) -> None:
        for visitor in visitors:
            if visitor not in self.findings:
                self._find(visitor, Clue(True, "scene", victim))

    def _infer_from_comparisons(self) -> None:
        """What they say of a player, if the other of the pair is innocent. Beliefs decide if that is so."""
        for comparison in self.comparisons:
            for seat, other in ((comparison.about, comparison.other), (comparison.other, comparison.about)):
                self._find(seat, Clue(not comparison.same, "comparison", other))
