"""Voting for a player, and voting on the accused. Quorums count heads; all else counts weights."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .. import events, fate, money
from ..events import CHANNEL, RECORD
from ..moves import Command, Move
from ..spec import Count
from .base import Phase, announce, nominate, stop_waiting

if TYPE_CHECKING:
    from ..board import Board


def has_vote(board: Board, seat: int) -> bool:
    if seat not in board.living:
        return False
    if not board.seats[seat].statuses:
        return True
    return not board.has(seat, "voteless") and (not board.has(seat, "doubled") or board.is_critical())


def weight(board: Board, seat: int, *, verdict: bool = False) -> int:
    role = board.role(seat)
    if board.has(seat, "weightless"):
        return 0
    return role.vote_weight + (len(board.seats) * role.verdict_share // 100 if verdict else 0)


class Vote(Phase):
    """The player with strictly the most votes is hanged or put on trial."""

    # open: seen and changeable; final: seen, not changeable; secret: in private;
    # roll_call: `!yes` against each candidate in turn, with the full timer each
    ballot: Literal["open", "final", "secret", "roll_call"] = "open"
    among: Literal["everyone", "nominees"] = "everyone"  # among everyone, one may also vote for nobody
    quorum: Count = 1  # voters that the leader needs
    leads_to: Literal["hanging", "trial"] = "hanging"  # for the leader
    shows_totals: bool = False  # the channel sees the weighted totals

    def field(self, board: Board) -> tuple[int, ...]:
        return self.candidates(board) if self.after_tie or self.among == "nominees" else board.living

    def open(self, board: Board) -> bool:
        if not (field := self.field(board)):
            return False
        board.state.day.votes = {}
        if self.ballot == "roll_call":
            board.state.queue = [0, *field]
            return self.close(board)
        style: events.TurnStyle = (
            "nomination" if self.leads_to == "trial" and self.ballot == "open" else self.ballot
        )
        announce(board, style, seats=field)
        self.revise(board)
        return True

    def moves(self, board: Board, seat: int) -> list[Move]:
        owed = seat not in board.state.day.votes
        if not has_vote(board, seat) or (not owed and self.ballot in ("final", "roll_call")):
            return []
        if self.ballot == "roll_call":
            return [] if seat == board.state.queue[0] else [Move("yes")]
        if self.among == "everyone" and not self.after_tie:
            return [Move("vote", board.others(seat), 1, owed=owed), Move("night", owed=owed)]
        targets = tuple(other for other in self.candidates(board) if other != seat)
        return [Move("vote", targets, 1, owed=owed)] if targets else []

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        votes = board.state.day.votes
        named = board.state.queue if self.ballot == "roll_call" else command.targets
        target = named[0] if named else 0
        if votes.get(seat) != target:
            votes.pop(seat, None)  # a changed vote goes to the end of the line
            votes[seat] = target
        to = (seat,) if self.ballot == "secret" else CHANNEL
        board.emit(events.Voted(to, seat, target))
        stop_waiting(board, seat)

    def revise(self, board: Board) -> None:
        state, living = board.state, board.living
        state.day.votes = {v: t for v, t in state.day.votes.items() if v in living and (t in living or not t)}
        alone = field[0] if len(field := self.field(board)) == 1 else 0
        state.awaited = [s for s in living if s not in state.day.votes and s != alone and has_vote(board, s)]

    def is_done(self, board: Board) -> bool:
        return (
            board.state.queue[0] not in board.living
            if self.ballot == "roll_call"
            else not board.state.awaited
        )

    def close(self, board: Board) -> bool:
        state = board.state
        if self.ballot == "roll_call":
            state.queue = [seat for seat in state.queue[1:] if seat in board.living]
            if state.queue:
                announce(board, self.ballot, whom=state.queue[0])
                return True
        self._count(board)
        return False

    def _count(self, board: Board) -> None:
        day, field = board.state.day, self.field(board)
        totals: dict[int, int] = {}
        for voter, target in day.votes.items():
            totals[target] = totals.get(target, 0) + weight(board, voter)
        for_nobody = totals.pop(0, 0)
        if self.shows_totals:
            for seat in field:
                if seat in totals:
                    board.emit(events.VoteTotal(CHANNEL, seat, totals[seat]))
        best = max(totals.values(), default=0)
        leaders = [seat for seat in field if totals.get(seat) == best] if best > for_nobody else []
        voters = [voter for voter, target in day.votes.items() if target in leaders]
        day.tied = leaders if len(leaders) > 1 else []
        if day.tied and self.shows_totals:
            board.emit(events.NoResult(CHANNEL, "last_tie" if self.after_tie else "tie", tuple(leaders)))
        elif len(leaders) != 1 or len(voters) < self.quorum:
            board.emit(events.NoResult(CHANNEL, self.leads_to))
        elif self.leads_to == "trial":
            day.nominees = []
            nominate(board, leaders)
        else:
            fate.hang(board, leaders[0], voters)


class Verdict(Phase):
    """Yes or no on the first nominee, who hangs if yes wins and more than half of the living voted."""

    @property
    def in_court(self) -> bool:
        return True

    def open(self, board: Board) -> bool:
        board.state.day.nominees = list(self.candidates(board)[:1])
        if not board.state.day.nominees:
            return False
        board.state.day.verdicts = {}
        announce(board, "verdict", whom=board.state.day.nominees[0])
        self.revise(board)
        return True

    def moves(self, board: Board, seat: int) -> list[Move]:
        if seat in board.state.day.nominees or not has_vote(board, seat):
            return []
        owed = seat not in board.state.day.verdicts
        return [Move("yes", owed=owed), Move("no", owed=owed)]

    def apply(self, board: Board, seat: int, command: Command, move: Move) -> None:
        board.state.day.verdicts[seat] = command.verb == "yes"
        board.emit(
            events.Judged(CHANNEL if command.public else (seat,), seat, command.verb == "yes", command.public)
        )
        stop_waiting(board, seat)

    def revise(self, board: Board) -> None:
        day, living = board.state.day, board.living
        day.verdicts = {seat: vote for seat, vote in day.verdicts.items() if seat in living}
        voters = board.others(day.nominees[0]) if day.nominees[0] in living else ()
        board.state.awaited = [seat for seat in voters if seat not in day.verdicts and has_vote(board, seat)]

    def close(self, board: Board) -> bool:
        verdicts, accused = board.state.day.verdicts, board.state.day.nominees[0]
        if accused not in board.living:
            return False
        lead = sum(weight(board, seat, verdict=True) * (1 if yes else -1) for seat, yes in verdicts.items())
        is_quorate = 2 * len(verdicts) > len(board.living)
        word: Literal["guilty", "acquitted", "no_quorum"] = (
            "no_quorum" if not is_quorate else "guilty" if lead > 0 else "acquitted"
        )
        ayes = [seat for seat, yes in verdicts.items() if yes]
        board.emit(events.VerdictReached(CHANNEL, accused, word, len(verdicts), len(board.living)))
        board.emit(events.Ayes(RECORD, accused, tuple(sorted(ayes))))
        money.pay_bribes(board, verdicts)
        if word == "guilty":
            fate.hang(board, accused, ayes)
        return False
