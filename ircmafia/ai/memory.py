"""What one seat has seen and heard. It depends on that seat's events and on nothing else."""

from collections import defaultdict
from dataclasses import dataclass, field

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

    lines: list[Event] = field(default_factory=list)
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
        self.comparisons: list[Event] = []
        self.claims: dict[int, str] = {}  # earliest first
        self.statements: dict[tuple[int, int], Event] = {}  # the latest, by speaker and subject
        self.opposed: dict[int, set[int]] = defaultdict(set)  # who has voted or spoken against each seat
        self.conduct: dict[int, float] = defaultdict(float)  # how that looks, now that some roles are out
        self.visited: set[tuple[str, int]] = set()
        self.guarded: set[int] = set()  # outlived an attack, and no protector has died since
        self.today = Round()
        self.phase = Event((), "phase")
        self.turn = self.spoke_at = 0
        self.news = 0  # grows whenever beliefs may have changed

    def note(self, event: Event) -> None:
        match event.kind:
            case "voted":
                self.today.votes[event.who] = event.whom
                self.opposed[event.whom].add(event.who)
            case "phase":
                self._begin_turn(event)
            case "claim" | "accuse" | "vouch":
                self._hear(event)
            case "death":
                self._bury(event.whom, event.role)
            case "dawn":
                self._end_night()
            case "saved" if event.whom:
                self.guarded.add(event.whom)
            case "ordered" if event.who == self.seat:
                self.today.orders[event.name] = event.seats
                self.visited.update((event.name, target) for target in event.seats)
            case "ordered":
                self.today.family_orders[event.name] = event.seats
            case "nominated":
                self.today.nominees.append(event.whom)
            case "no_result" if event.seats:
                self.today.nominees = list(event.seats)
            case "jailed":
                self.living.discard(event.whom)
                self._learn(event.whom, SEEN, public=True)
            case "released":
                self.living.add(event.whom)
                self.news += 1
            case "reprieve" if not event.word:
                self._learn(event.whom, -CERTAIN, public=True)  # another vote would be wasted too
            case _ if event.fact is not None:
                self._take_fact(event)

    def _begin_turn(self, event: Event) -> None:
        if event.name != self.phase.name:
            self.today.votes, self.today.called = {}, []
        if event.word == "roll_call":
            self.today.called.append(event.whom)
        self.phase = event
        self.turn += 1

    def _end_night(self) -> None:
        if not self.lore.rules.names_saved:
            commands = self.lore.rules.commands
            for verb, abilities in (commands[""] | commands[self.role]).items():
                if abilities[0].is_attack:
                    self.guarded.update(self.today.orders.get(verb, ()))
        self.today = Round()

    def _hear(self, event: Event) -> None:
        self.news += 1
        self.today.lines.append(event)
        if event.who == self.seat:
            self.spoke_at = self.turn
        if event.kind == "claim":
            if self.claims.get(event.who, event.role) != event.role:
                self.conduct[event.who] += HINT
            self.claims[event.who] = event.role
            return
        earlier = self.statements.get((event.who, event.whom))
        if event.word or not (earlier and earlier.word):  # an opinion doesn't take back a check
            self.statements[event.who, event.whom] = event
        if event.kind == "accuse":
            self.opposed[event.whom].add(event.who)

    def _bury(self, seat: int, role: str) -> None:
        self.living.discard(seat)
        self.today.fallen.add(seat)
        self._identify(seat, role, public=True)
        if self.lore.protects(role):
            self.guarded.clear()
        was_threat = self.lore.is_threat(role)
        for opponent in self.opposed[seat]:
            self.conduct[opponent] += -0.5 if was_threat else 0.2
        for target, opponents in self.opposed.items() if was_threat else ():
            if seat in opponents:
                self.conduct[target] -= 0.3

    def _take_fact(self, event: Event) -> None:
        whom, lore = event.whom, self.lore
        trust = CHECKED * (lore.sight(self.role) or 1)
        match event.kind:
            case "role" | "new_role" | "ally" | "partner" | "vision" | "met":
                self._identify(whom, event.role)
                if whom == self.seat:
                    self.role = event.role
                elif event.kind == "ally":
                    self.allies.add(whom)
            case "role_seen" | "tip_off" | "exposed":
                self.sightings[whom] = event.role
                public = event.kind == "exposed"
                weight = CHECKED if public else trust
                self._learn(whom, weight if lore.is_threat(event.role) else -weight, public=public)
            case "side_seen":
                self._learn(whom, trust if event.word in ("mafia", "loner") else -trust)
            case "is" | "is_not":
                labelled = (role for role in lore.rules.roles if lore.rules.matches(role, (event.word,)))
                is_bad = all(map(lore.is_threat, labelled))
                if event.kind == "is":
                    self._learn(whom, trust if is_bad else -trust)
                elif is_bad:
                    self._learn(whom, -SEEN)
            case "compared":
                self.comparisons.append(event)
                self.news += 1
            case "attacked_by" | "killed_by":
                for attacker in event.seats or (event.who,):
                    self._learn(attacker, SEEN)
            case "went_to":
                self._learn(whom, SEEN if event.who in self.today.fallen else -HINT / 2)
            case "visited_by" if event.who:
                self._learn(event.who, SEEN if whom in self.today.fallen else -HINT / 2)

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
