"""Voting yes or no: on the accused, or on all who are tied."""

from typing import ClassVar, Literal

from .. import aftermath, events, money, voting
from ..events import CHANNEL, RECORD, Ballot
from ..moves import Command, Move
from ..state import Poll
from .base import Phase


class YesNoPhase(Phase):
    is_open: ClassVar[bool] = False  # otherwise an answer may be given in private

    @property
    def can_change_vote(self) -> bool:
        return True

    def subjects(self) -> tuple[int, ...]:
        raise NotImplementedError

    def moves(self, seat: int) -> list[Move]:
        answers = [Move(verb, owed=seat in self.state.awaited, openly=self.is_open) for verb in ("yes", "no")]
        if seat in self.state.day.answers:
            return [*answers, Move("unvote")]
        return answers if seat in self.state.awaited else []

    def apply(self, seat: int, command: Command, move: Move) -> None:
        answers, public = self.state.day.answers, self.is_open or command.public
        to = CHANNEL if public else (seat,)
        if command.verb == "unvote":
            del answers[seat]
            self.board.emit(events.VoteWithdrawn(to, seat))
            self.revise()
        else:
            answers[seat] = command.verb == "yes"
            self.board.emit(events.Judged(to, seat, answers[seat], public))
            self.stop_waiting(seat)

    def revise(self) -> None:
        day, voters = self.state.day, self.voters()
        day.answers = {seat: answer for seat, answer in day.answers.items() if seat in voters}
        self.state.awaited = [seat for seat in voters if seat not in day.answers and self.subjects()]

    def abandon(self) -> None:
        if self.state.day.answers:
            self.board.emit(events.VoteCounted(RECORD, self.ballots(), yes_no=True, unfinished=True))
        self.state.day.answers = {}

    def ballots(self) -> tuple[Ballot, ...]:
        answers = sorted(self.state.day.answers.items())
        return tuple(voting.ballot(self.board, seat, int(yes), in_court=True) for seat, yes in answers)

    def ayes(self) -> list[int]:
        return [seat for seat, yes in self.state.day.answers.items() if yes]


class VerdictPhase(YesNoPhase):
    @property
    def style(self) -> events.TurnStyle:
        return "verdict"

    @property
    def in_court(self) -> bool:
        return True

    def subjects(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.state.day.nominees if seat in self.board.living)

    def open(self) -> bool:
        day = self.state.day
        day.nominees, day.answers = list(self.candidates()[:1]), {}
        if day.nominees:
            self.announce(subject=day.nominees[0])
            self.revise()
        return bool(day.nominees)

    def voters(self) -> list[int]:
        return [
            seat
            for seat in self.board.others(self.state.day.nominees[0])
            if voting.has_vote(self.board, seat)
        ]

    def poll(self) -> Poll:
        return Poll(self.state.round, self.style, self.subjects(), is_open=True)

    def close(self) -> bool:
        board, state = self.board, self.state
        if not self.subjects():
            self.abandon()
            return False
        [accused], ballots, quorum = self.subjects(), self.ballots(), voting.majority(board)
        margin = board.traits(accused).hang_margin
        lead = sum(ballot.weight if ballot.target else -ballot.weight for ballot in ballots)
        outcome: Literal["guilty", "acquitted", "no_quorum"] = "guilty" if lead > margin else "acquitted"
        if len(ballots) < quorum:
            outcome = "no_quorum"
        margins = ((accused, margin),) if margin else ()
        board.emit(
            events.VoteCounted(RECORD, ballots, tuple(state.awaited), True, quorum=quorum, margins=margins)
        )
        board.emit(events.VerdictReached(CHANNEL, accused, outcome, len(ballots), len(board.living)))
        state.polls.append(Poll(state.round, self.style, (accused,), turnout=len(ballots)))
        money.pay_bribes(board, state.day.answers)
        if outcome == "guilty":
            aftermath.hang(board, [accused], self.ayes())
        return False


class AllOutPhase(YesNoPhase):
    is_open: ClassVar[bool] = True

    @property
    def style(self) -> events.TurnStyle:
        return "all_out"

    def subjects(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.state.day.tied if seat in self.board.living)

    def open(self) -> bool:
        if not 0 < len(self.subjects()) < len(self.board.living):
            return False
        self.state.day.answers = {}
        self.announce(seats=self.subjects(), needed=voting.majority(self.board))
        self.revise()
        return True

    def voters(self) -> list[int]:
        return [seat for seat in self.board.living if voting.has_vote(self.board, seat)]

    def ballots(self) -> tuple[Ballot, ...]:
        """It is a count of heads."""
        return tuple(Ballot(seat, int(yes)) for seat, yes in sorted(self.state.day.answers.items()))

    def poll(self) -> Poll:
        answers = dict(self.state.day.answers)
        return Poll(
            self.state.round, self.style, self.subjects(), answers=answers, turnout=len(answers), is_open=True
        )

    def close(self) -> bool:
        board, tied, needed = self.board, self.subjects(), voting.majority(self.board)
        if not tied:
            self.abandon()
            return False
        is_carried, poll = len(self.ayes()) >= needed, self.poll()
        poll.is_open = False
        self.state.polls.append(poll)
        board.emit(events.VoteCounted(RECORD, self.ballots(), tuple(self.state.awaited), True, needed))
        board.emit(events.AllOutDecided(CHANNEL, tied, is_carried, len(self.ayes()), len(board.living)))
        if is_carried:
            aftermath.hang(board, list(tied), self.ayes())
        return False
