"""Voting for a player: by the most votes, by a roll call, or by a majority."""

from .. import aftermath, events, victory, voting
from ..board import Board
from ..events import CHANNEL, RECORD, Ballot
from ..moves import Command, Move
from ..schedule import AllOutRules, VoteRules
from ..state import Poll
from .base import Phase

NOBODY = 0


class VotePhase(Phase):
    def __init__(self, board: Board, rules: VoteRules) -> None:
        super().__init__(board, rules)
        self.rules = rules
        self.is_among_everyone = rules.among == "everyone" and not rules.after_tie

    @property
    def style(self) -> events.TurnStyle:
        return self.rules.ballot

    @property
    def can_change_vote(self) -> bool:
        return self.rules.ballot not in ("final", "roll_call")

    def field(self) -> tuple[int, ...]:
        return self.board.living if self.is_among_everyone else self.candidates()

    def open(self) -> bool:
        field, day = self.field(), self.state.day
        if not field:
            return False
        day.votes = {}
        if len(field) > 1 or self.rules.lone_nominee == "vote":
            self._call(field)
            return True
        day.tied = []
        if self.rules.lone_nominee == "out_after_first_day" and self.state.round == 1:
            self.board.emit(events.NoResult(CHANNEL, "one_nominee", field))
        else:
            self._choose(field[0], [])
        return False

    def _call(self, field: tuple[int, ...]) -> None:
        is_nomination = self.rules.leads_to == "trial" and self.style == "open"
        self.announce("nomination" if is_nomination else None, seats=field, needed=self._needed(NOBODY))
        self.revise()

    def voters(self) -> list[int]:
        field = self.field()
        return [seat for seat in self.board.living if field != (seat,) and voting.has_vote(self.board, seat)]

    def moves(self, seat: int) -> list[Move]:
        owed = seat not in self.state.day.votes
        if not (owed or self.can_change_vote) or not voting.has_vote(self.board, seat):
            return []
        if self.is_among_everyone:
            moves = [Move("vote", self.board.others(seat), 1, owed=owed), Move("night", owed=owed)]
        else:
            targets = tuple(other for other in self.candidates() if other != seat)
            moves = [Move("vote", targets, 1, owed=owed)] if targets else []
        return moves if owed else [*moves, Move("unvote")]

    def apply(self, seat: int, command: Command, move: Move) -> None:
        if command.verb == "unvote":
            del self.state.day.votes[seat]
            self.board.emit(events.VoteWithdrawn(self._audience(seat), seat))
            self.revise()
        else:
            self._cast(seat, command.targets[0] if command.targets else NOBODY)

    def _audience(self, voter: int) -> events.Audience:
        return (voter,) if self.style == "secret" else CHANNEL

    def _cast(self, seat: int, target: int) -> None:
        votes = self.state.day.votes
        if votes.get(seat) != target:
            votes.pop(seat, None)  # a changed vote goes to the end of the line
            votes[seat] = target
        self.board.emit(events.Voted(self._audience(seat), seat, target))
        self.stop_waiting(seat)

    def revise(self) -> None:
        day, voters = self.state.day, self.voters()
        votes = {voter: target for voter, target in day.votes.items() if voter in voters}
        gone = set(votes.values()) - {NOBODY, *self.board.living}
        for target in sorted(gone):
            self.board.emit(
                events.VoteLapsed(tuple(voter for voter in sorted(votes) if votes[voter] == target), target)
            )
        day.votes = {voter: target for voter, target in votes.items() if target not in gone}
        self.state.awaited = [seat for seat in voters if seat not in day.votes] if self.field() else []

    def abandon(self) -> None:
        if self.state.day.votes:
            self.board.emit(events.VoteCounted(RECORD, tuple(self._ballots()), unfinished=True))
        self.state.day.votes = {}

    def poll(self) -> Poll:
        votes = {} if self.style == "secret" else dict(self.state.day.votes)
        return Poll(self.state.round, self.style, votes=votes, is_open=True)

    def is_settled(self) -> bool:
        """Whether nobody could draw level with the leader by heads, even with all who haven't voted."""
        votes = self.state.day.votes
        if self.style not in ("open", "final") or not votes:
            return False
        targets = list(votes.values())
        most, runner_up, *_ = [*sorted(map(targets.count, set(targets)), reverse=True), 0]
        # A lost vote is a secret, unless it comes with a stay in hospital.
        known_to_have_none = self.board.marked("silent") & self.board.marked("voteless")
        return most > runner_up + len(set(self.board.living) - votes.keys() - known_to_have_none)

    def close(self) -> bool:
        if self._returns_lost_votes():
            self._call(self.field())
            return True
        self._count()
        return False

    # The count

    def _ballots(self) -> list[Ballot]:
        return [voting.ballot(self.board, voter, target) for voter, target in self.state.day.votes.items()]

    def _ballots_of_silence(self) -> list[Ballot]:
        field, ballots = self.field(), []
        for seat in self.state.awaited if self.rules.silence_counts else ():
            target = field[0] if seat == field[-1] else field[-1]
            ballots.append(voting.ballot(self.board, seat, target, by_silence=True))
        return ballots

    def _needed(self, target: int) -> int:
        """The weight that decides the vote, where the rules name one."""
        return 0

    def _margin(self, target: int) -> int:
        return self.board.traits(target).hang_margin if target and self.rules.leads_to == "hanging" else 0

    def _scores(self, ballots: list[Ballot]) -> dict[int, int]:
        return {
            target: weight - self._margin(target) for target, weight in _totals(ballots).items() if weight
        }

    def _leaders(self, ballots: list[Ballot]) -> list[int]:
        scores = self._scores(ballots)
        for_nobody = scores.pop(NOBODY, 0)
        best = max(scores.values(), default=0)
        return [seat for seat in self.field() if scores.get(seat) == best] if best > for_nobody else []

    def _returns_lost_votes(self) -> bool:
        """A doubled player votes after all, if the game would end on a hanging that they could prevent."""
        board = self.board
        if self.rules.leads_to != "hanging" or not (doubled := voting.lost_to_doubling(board)):
            return False
        ballots = self._ballots()
        leaders = self._leaders(ballots)
        if len(leaders) != 1 or not victory.ends_without(board, leaders[0]):
            return False
        for rival in {NOBODY, *self.field()} - {*leaders}:
            protests = [voting.ballot(board, seat, rival) for seat in doubled if seat != rival]
            if self._leaders(ballots + protests) != leaders:
                for seat in doubled:
                    board.take(seat, "doubled")
                board.emit(events.VoteRestored(tuple(doubled)))
                return True
        return False

    def _count(self) -> None:
        board, day = self.board, self.state.day
        ballots = self._ballots() + self._ballots_of_silence()
        leaders = self._leaders(ballots)
        self._record(ballots, leaders)
        self._show(ballots)
        voters = [ballot.voter for ballot in ballots if ballot.target in leaders]
        day.tied = leaders if len(leaders) > 1 else []
        if day.tied:
            board.emit(self._tie())
            aftermath.set_off(board, "tied_vote")
        elif not leaders or len(voters) < self.rules.quorum:
            board.emit(events.NoResult(CHANNEL, self.rules.leads_to))
        else:
            self._choose(leaders[0], voters)

    def _record(self, ballots: list[Ballot], leaders: list[int]) -> None:
        cast = {ballot.voter for ballot in ballots}
        totals = _totals(ballots)
        foremost = leaders[0] if leaders else max(totals, key=totals.__getitem__, default=NOBODY)
        count = events.VoteCounted(
            RECORD,
            tuple(ballots),
            silent=tuple(seat for seat in self.state.awaited if seat not in cast),
            needed=self._needed(foremost),
            quorum=self.rules.quorum,
            margins=tuple((target, margin) for target in totals if (margin := self._margin(target))),
        )
        self.board.emit(count)

    def _show(self, ballots: list[Ballot]) -> None:
        poll = self.poll()
        poll.is_open = False
        if self.rules.shows_ballots:
            poll.votes = {ballot.voter: ballot.target for ballot in ballots}
            for ballot in sorted(ballots, key=lambda ballot: (ballot.target, ballot.voter)):
                self.board.emit(events.BallotShown(CHANNEL, ballot.voter, ballot.target, ballot.by_silence))
        if self.rules.shows_totals:
            totals = _totals(ballots)
            poll.totals = {seat: totals[seat] for seat in self.field() if seat in totals}
            for seat, weight in poll.totals.items():
                self.board.emit(events.VoteTotal(CHANNEL, seat, weight))
        self.state.polls.append(poll)

    def _tie(self) -> events.NoResult:
        """What the channel hears depends on what the day has left for the tied."""
        rules, tied = self.board.rules, tuple(self.state.day.tied)
        coming = [
            rules.phases[name] for name in self.state.agenda if name in rules.phases and rules.timers[name]
        ]
        if any(isinstance(phase, VoteRules) and phase.after_tie for phase in coming):
            return events.NoResult(CHANNEL, "tie", tied)
        if any(isinstance(phase, AllOutRules) for phase in coming) and len(tied) < len(self.board.living):
            return events.NoResult(CHANNEL, "second_tie", tied)
        if self.after_tie:
            return events.NoResult(CHANNEL, "last_tie", tied)
        return events.NoResult(CHANNEL, self.rules.leads_to)

    def _choose(self, leader: int, voters: list[int]) -> None:
        if self.rules.leads_to == "trial":
            self.state.day.nominees = []
            self.nominate([leader])
        else:
            aftermath.hang(self.board, [leader], voters)


class RollCallPhase(VotePhase):
    def _call(self, field: tuple[int, ...]) -> None:
        self.state.queue = list(field)
        self.announce(subject=field[0])

    def moves(self, seat: int) -> list[Move]:
        may_vote = seat not in self.state.day.votes and voting.has_vote(self.board, seat)
        return [Move("yes")] if may_vote and seat != self.state.queue[0] else []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        self._cast(seat, self.state.queue[0])

    def is_done(self) -> bool:
        return self.state.queue[0] not in self.board.living

    def close(self) -> bool:
        if rest := tuple(seat for seat in self.state.queue[1:] if seat in self.board.living):
            self._call(rest)
            return True
        self.revise()
        return super().close()


class MajorityPhase(VotePhase):
    def is_done(self) -> bool:
        return bool(self._majorities(self._ballots()))

    def _needed(self, target: int) -> int:
        return voting.majority(self.board, target)

    def _majorities(self, ballots: list[Ballot]) -> list[int]:
        """The greatest first. Only a departure can leave more than one."""
        totals = _totals(ballots)
        reached = [target for target, weight in totals.items() if weight >= self._needed(target)]
        return sorted(reached, key=lambda target: -totals[target])

    def _leaders(self, ballots: list[Ballot]) -> list[int]:
        return [target for target in self._majorities(ballots)[:1] if target != NOBODY]


def _totals(ballots: list[Ballot]) -> dict[int, int]:
    totals: dict[int, int] = {}
    for ballot in ballots:
        totals[ballot.target] = totals.get(ballot.target, 0) + ballot.weight
    return totals


def vote_phase(board: Board, rules: VoteRules) -> VotePhase:
    return {"roll_call": RollCallPhase, "majority": MajorityPhase}.get(rules.ballot, VotePhase)(board, rules)
