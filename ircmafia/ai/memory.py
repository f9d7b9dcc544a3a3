"""What one seat has seen and heard. It depends on that seat's events and on nothing else."""

from collections import defaultdict
from dataclasses import dataclass, field

from ..game import events
from ..game.events import Event
from .lore import Lore

# Evidence is in log-odds that a player is a threat to the town: mafia, or a loner.
CERTAIN, CHECKED, SEEN, HINT = 9.0, 5.0, 3.0, 0.8


@dataclass(slots=True)
class Knowledge:
    roles: dict[int, str] = field(default_factory=dict)  # beyond doubt
    evidence: dict[int, float] = field(default_factory=dict)


@dataclass(slots=True)
class Round:
    """What is forgotten at dawn."""

    lines: list[events.Statement] = field(default_factory=list)
    votes: dict[int, int] = field(default_factory=dict)
    nominees: list[int] = field(default_factory=list)
    called: list[int] = field(default_factory=list)  # so far, in a roll call
    fallen: set[int] = field(default_factory=set)
    orders: dict[str, tuple[int, ...]] = field(default_factory=dict)  # its own, by command
    family_orders: dict[str, tuple[int, ...]] = field(default_factory=dict)  # an ally's latest


class Memory:
    def __init__(self, lore: Lore, seat: int, size: int) -> None:
        self.lore, self.seat = lore, seat
        self.role = lore.rules.filler
        self.living = set(range(1, size + 1))
        self.allies = {seat}
        self.common, self.own = Knowledge(), Knowledge()  # the whole table's, and that with its own secrets
        self.sightings: dict[int, str] = {}  # roles that checks showed
        self.comparisons: list[events.Compared] = []
        self.claims: dict[int, str] = {}  # earliest first
        self.statements: dict[
            tuple[int, int], events.Accused | events.Vouched
        ] = {}  # the latest, by speaker and subject
        self.opposed: dict[int, set[int]] = defaultdict(set)  # who has voted or spoken against each seat
        self.conduct: dict[int, float] = defaultdict(float)  # how that looks, now that some roles are out
        self.visited: set[tuple[str, int]] = set()
        self.guarded: set[int] = set()  # outlived an attack, and no protector has died since
        self.today = Round()
        self.phase = events.TurnBegan((), "", "talk", 0, 0)
        self.turn = self.spoke_at = 0
        self.news = 0  # grows whenever beliefs may have changed

    def note(self, event: Event) -> None:
        match event:
            case events.Voted():
                self.today.votes[event.voter] = event.target
                self.opposed[event.target].add(event.voter)
            case events.TurnBegan():
                self._begin_turn(event)
            case events.Claimed() | events.Accused() | events.Vouched():
                self._hear(event)
            case events.Death():
                self._bury(event.seat, event.role)
            case events.Dawn():
                self._end_night()
            case events.Survived() if event.seat:
                self.guarded.add(event.seat)
            case events.Ordered() if event.seat == self.seat:
                self.today.orders[event.command] = event.targets
                self.visited.update((event.command, target) for target in event.targets)
            case events.Ordered():
                self.today.family_orders[event.command] = event.targets
            case events.Nominated():
                self.today.nominees.append(event.nominee)
            case events.NoResult() if event.tied:
                self.today.nominees = list(event.tied)
            case events.Jailed():
                self.living.discard(event.seat)
                self._learn(event.seat, SEEN, public=True)
            case events.Released() | events.Revived():
                self.living.add(event.seat)
                self.news += 1
            case events.Reprieved(pardoned=False):
                self._learn(event.seat, -CERTAIN, public=True)  # another vote would be wasted too
            case events.Fact():
                self._take_fact(event)

    def _begin_turn(self, event: events.TurnBegan) -> None:
        if event.phase != self.phase.phase:
            self.today.votes, self.today.called = {}, []
        if event.style == "roll_call":
            self.today.called.append(event.subject)
        self.phase = event
        self.turn += 1

    def _end_night(self) -> None:
        if not self.lore.rules.names_saved:
            commands = self.lore.rules.commands
            for verb, abilities in (commands[""] | commands[self.role]).items():
                if abilities[0].is_attack:
                    self.guarded.update(self.today.orders.get(verb, ()))
        self.today = Round()

    def _hear(self, event: events.Claimed | events.Accused | events.Vouched) -> None:
        self.news += 1
        self.today.lines.append(event)
        if event.speaker == self.seat:
            self.spoke_at = self.turn
        if isinstance(event, events.Claimed):
            if self.claims.get(event.speaker, event.role) != event.role:
                self.conduct[event.speaker] += HINT
            self.claims[event.speaker] = event.role
            return
        earlier = self.statements.get((event.speaker, event.target))
        if event.checked or not (earlier and earlier.checked):  # an opinion doesn't take back a check
            self.statements[event.speaker, event.target] = event
        if isinstance(event, events.Accused):
            self.opposed[event.target].add(event.speaker)

    def _bury(self, seat: int, role: str | None) -> None:
        self.living.discard(seat)
        self.today.fallen.add(seat)
        if role is None:
            self.news += 1
            return
        self._identify(seat, role, public=True)
        if self.lore.protects(role):
            self.guarded.clear()
        was_threat = self.lore.is_threat(role)
        for opponent in self.opposed[seat]:
            self.conduct[opponent] += -0.5 if was_threat else 0.2
        for target, opponents in self.opposed.items() if was_threat else ():
            if seat in opponents:
                self.conduct[target] -= 0.3

    def _take_fact(self, event: events.Fact) -> None:
        whom, lore = event.about, self.lore
        trust = CHECKED * (lore.sight(self.role) or 1)
        match event:
            case events.RoleSeen() | events.TipOff() | events.Exposed():
                self.sightings[whom] = event.role
                public = isinstance(event, events.Exposed)
                weight = CHECKED if public else trust
                self._learn(whom, weight if lore.is_threat(event.role) else -weight, public=public)
            case events.RoleFact():
                self._identify(whom, event.role)
                if whom == self.seat:
                    self.role = event.role
                elif isinstance(event, events.Ally):
                    self.allies.add(whom)
            case events.SideSeen():
                self._learn(whom, trust if event.camp in ("mafia", "loner") else -trust)
            case events.LabelSeen():
                labelled = (role for role in lore.rules.roles if lore.rules.matches(role, (event.label,)))
                is_bad = all(map(lore.is_threat, labelled))
                if event.found:
                    self._learn(whom, trust if is_bad else -trust)
                elif is_bad:
                    self._learn(whom, -SEEN)
            case events.Compared():
                self.comparisons.append(event)
                self.news += 1
            case events.AttackedBy():
                for attacker in event.attackers:
                    self._learn(attacker, SEEN)
            case events.KilledBy():
                self._learn(event.killer, SEEN)
            case events.WentTo():
                self._learn(whom, SEEN if event.host in self.today.fallen else -HINT / 2)
            case events.VisitedBy():
                for visitor in event.visitors:
                    self._learn(visitor, SEEN if whom in self.today.fallen else -HINT / 2)

    def _identify(self, seat: int, role: str, *, public: bool = False) -> None:
        self.news += 1
        for knowledge in (self.own, self.common) if public else (self.own,):
            knowledge.roles[seat] = role
            knowledge.evidence[seat] = CERTAIN if self.lore.is_threat(role) else -CERTAIN

    def _learn(self, seat: int, weight: float, *, public: bool = False) -> None:
        self.news += 1
        for knowledge in (self.own, self.common) if public else (self.own,):
            if seat not in knowledge.roles:
                knowledge.evidence[seat] = knowledge.evidence.get(seat, 0) + weight
