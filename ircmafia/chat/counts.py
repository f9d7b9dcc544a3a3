"""The count of each vote in a game's record.

The game records its counts. Games of database format 1 have none, so theirs are put together here from
the votes as they were cast.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from ..game import events
from ..game.events import Ballot, Event
from ..game.rules import Rules

YES, NO = 1, 0  # the targets of a yes-or-no count
VOTE_STYLES = ("nomination", "open", "final", "secret", "roll_call")
FORMAT_1_WEIGHTLESS = ("gag", "freeze")  # the built-in orders that made a vote weigh nothing
RESULTS = (events.VoteTotal, events.NoResult, events.Reprieved, events.VerdictReached)


@dataclass
class Count:
    ballots: Sequence[Ballot]
    silent: Sequence[int] = ()
    yes_no: bool = False
    needed: int = 0  # the weight that the leader needed, where the rules name one
    margins: dict[int, int] = field(default_factory=dict)  # how much more weight it takes to hang these
    too_few: bool = False  # the leader had too few voters
    cut_short: bool = False
    unexplained: bool = False  # the votes had weights that the record doesn't show
    shown_totals: dict[int, int] = field(default_factory=dict)  # the game's own, if the ballots miss them

    def totals(self) -> dict[int, int]:
        totals: dict[int, int] = {}
        for ballot in self.ballots:
            totals[ballot.target] = totals.get(ballot.target, 0) + ballot.weight
        return totals | self.shown_totals

    def leaders(self) -> list[int]:
        """Those with the most votes, if that is more than there are for nobody."""
        scores = {seat: total - self.margins.get(seat, 0) for seat, total in self.totals().items() if total}
        for_nobody = scores.pop(0, 0)
        best = max(scores.values(), default=0)
        return [seat for seat, score in scores.items() if score == best > for_nobody]

    def nearest(self) -> int:
        """The seat that `needed` speaks of: the one that got so many votes, or else the most. 0 is nobody."""
        totals = self.totals()
        reached = [seat for seat in self.leaders() if totals[seat] >= self.needed]
        return reached[0] if reached else max(totals, key=totals.__getitem__, default=0)

    def voters_of_leader(self) -> int:
        """How many there are. If there is no one leader, none."""
        leaders = self.leaders()
        return sum([ballot.target] == leaders for ballot in self.ballots)


def with_counts(log: Sequence[Event], rules: Rules | None) -> Iterator[Event | Count]:
    """The log, with each count just before what came of it. The rules give the weights that it lacks."""
    box = BallotBox(rules) if _may_lack_counts(log) else None
    for place, event in enumerate(log):
        if type(event) is events.VoteCounted:
            box = None  # a game that began in format 1 has recorded counts from here on
            yield _recorded(event)
            continue
        if box:
            if box.style and box.is_closed_by(event):
                count = box.recount(log[place:])
                if count.ballots or not count.cut_short:
                    yield count
            box.take(event)
        yield event


def _may_lack_counts(log: Sequence[Event]) -> bool:
    """A record whose first vote has its count has them all."""
    votes = 0
    for event in log:
        if type(event) is events.VoteCounted:
            return votes > 1
        votes += type(event) is events.TurnBegan and event.style in (*VOTE_STYLES, "verdict")
    return True


def _recorded(event: events.VoteCounted) -> Count:
    count = Count(event.ballots, event.silent, event.yes_no, event.needed, dict(event.margins))
    count.cut_short = event.unfinished
    count.too_few = not event.yes_no and 0 < count.voters_of_leader() < event.quorum
    return count


class BallotBox:
    def __init__(self, rules: Rules | None) -> None:
        self.style = ""  # of the vote that is open, if one is
        self._rules = rules
        self._votes: dict[int, int] = {}
        self._accused = 0
        self._by_night = False
        self._roles: dict[int, str] = {}
        self._gone: set[int] = set()
        self._voteless: set[int] = set()
        self._weightless: dict[int, str] = {}  # with the order that made them so

    def take(self, event: Event) -> None:
        match event:
            case events.Voted():
                self._votes.pop(event.voter, None)
                self._votes[event.voter] = event.target
            case events.Judged():
                self._votes[event.voter] = YES if event.yes else NO
            case events.Ordered() if event.command in FORMAT_1_WEIGHTLESS and not self._by_night:
                self._weightless[event.targets[0]] = event.command  # by day, it works at once
            case events.TurnBegan():
                self._begin(event)
            case events.RoleAssigned():
                self._roles[event.seat] = event.role
            case events.OrderResult() if event.command in FORMAT_1_WEIGHTLESS:
                if event.outcome in ("worked", "freed"):
                    self._weightless[event.targets[0]] = event.command
            case events.Death() | events.Jailed():
                self._leave(event.seat)
            case events.Released():
                self._gone.discard(event.seat)
            case events.VoteLost():
                self._voteless.update(event.to)

    def _begin(self, turn: events.TurnBegan) -> None:
        self._by_night = turn.style == "night"
        if self._by_night:
            self._voteless, self._weightless = set(), {}
        if turn.style in (*VOTE_STYLES, "verdict") and turn.style != self.style:
            self.style, self._votes = turn.style, {}
            self._accused = turn.subject if turn.style == "verdict" else 0

    def _leave(self, seat: int) -> None:
        self._gone.add(seat)
        self._votes.pop(seat, None)
        if self.style in VOTE_STYLES:
            self._votes = {voter: target for voter, target in self._votes.items() if target != seat}

    def is_closed_by(self, event: Event) -> bool:
        if isinstance(event, events.TurnBegan):
            return event.style != self.style  # a roll call has a turn for each candidate
        if isinstance(event, events.Death):
            return event.cause == "hanged"
        return isinstance(event, (*RESULTS, events.GameOver))

    def recount(self, sequel: Sequence[Event]) -> Count:
        """`sequel` is the rest of the log, from the event that closed the vote."""
        style, self.style = self.style, ""
        absent = {*self._votes, *self._gone, *self._voteless, self._accused}
        silent = [seat for seat in self._roles if seat not in absent]
        ballots = [self._weigh(voter, target, style) for voter, target in self._votes.items()]
        count = Count(ballots, silent, yes_no=style == "verdict")
        chosen = _chosen(sequel[0], style)
        shown = takewhile(lambda event: isinstance(event, events.VoteTotal), sequel)
        if totals := {event.seat: event.weight for event in shown if isinstance(event, events.VoteTotal)}:
            count.unexplained = not totals.items() <= count.totals().items()
            count.shown_totals = totals
        elif isinstance(sequel[0], events.VerdictReached):
            carried, outcome = count.totals().get(YES, 0) > count.totals().get(NO, 0), sequel[0].outcome
            count.unexplained = outcome != "no_quorum" and carried != (outcome == "guilty")
        elif chosen:
            count.unexplained = count.leaders() != [chosen]
        elif isinstance(sequel[0], events.NoResult):
            count.too_few = count.voters_of_leader() == 1 and sequel[0].reason == "trial"
            count.unexplained = count.voters_of_leader() > 0 and not count.too_few
        else:
            count.cut_short = True
        return count

    def _weigh(self, voter: int, target: int, style: str) -> Ballot:
        if voter in self._weightless:
            return Ballot(voter, target, 0, self._weightless[voter])
        if not self._rules or not (role := self._rules.roles.get(self._roles[voter])):
            return Ballot(voter, target)
        extra = len(self._roles) * role.verdict_share // 100 if style == "verdict" else 0
        return Ballot(voter, target, role.vote_weight + extra, "role")


def _chosen(result: Event, style: str) -> int:
    """The seat that a vote of this style chose, if the event shows one."""
    if isinstance(result, events.Death | events.Reprieved):
        return result.seat
    is_trial = isinstance(result, events.TurnBegan) and result.style in ("trial", "verdict")
    return result.subject if isinstance(result, events.TurnBegan) and is_trial and style in VOTE_STYLES else 0
