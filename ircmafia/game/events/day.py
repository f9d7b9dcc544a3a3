"""Nominations, votes and verdicts."""

from typing import Literal

from .base import BaseEvent


class Nominated(BaseEvent, tag="nominated", frozen=True):
    by: int
    nominee: int


class Voted(BaseEvent, tag="voted", frozen=True):
    voter: int
    target: int  # 0 is a vote for nobody


class Judged(BaseEvent, tag="judged", frozen=True):
    """A yes or a no."""

    voter: int
    yes: bool
    public: bool = False  # it was typed in the channel


class VoteLost(BaseEvent, tag="vote_lost", frozen=True):
    """These seats have no vote today."""


class VoteRestored(BaseEvent, tag="vote_restored", frozen=True):
    """These seats may vote after all."""


class Silenced(BaseEvent, tag="silenced", frozen=True):
    seat: int


class VoteTotal(BaseEvent, tag="total", frozen=True):
    seat: int
    weight: int


class NoResult(BaseEvent, tag="no_result", frozen=True):
    # no leader for a trial or for a hanging; no nominees, or only one; a tie before a revote, before a
    # question of putting all out, or with nothing to follow
    reason: Literal["trial", "hanging", "nominees", "one_nominee", "tie", "second_tie", "last_tie"]
    tied: tuple[int, ...] = ()


class VerdictReached(BaseEvent, tag="verdict", frozen=True):
    accused: int
    outcome: Literal["guilty", "acquitted", "no_quorum"]
    turnout: int
    living: int


class Reprieved(BaseEvent, tag="reprieve", frozen=True):
    seat: int
    pardoned: bool = False  # otherwise the role can't be hanged


class VoteWithdrawn(BaseEvent, tag="unvoted", frozen=True):
    voter: int


class VoteLapsed(BaseEvent, tag="vote_lapsed", frozen=True):
    """These seats voted against someone who has left, and may vote again."""

    target: int


class VotesCleared(BaseEvent, tag="votes_cleared", frozen=True):
    pass


class BallotShown(Voted, tag="ballot", frozen=True):
    """A secret vote, made public at the count."""

    silent: bool = False  # the voter sent nothing, and the rules chose


class AllOutDecided(BaseEvent, tag="all_out", frozen=True):
    tied: tuple[int, ...]
    out: bool
    ayes: int
    living: int


class BestMoveNamed(BaseEvent, tag="best_move", frozen=True):
    seat: int
    suspects: tuple[int, ...]


class UsedOpenly(BaseEvent, tag="used", frozen=True):
    """An ability was used by day, for all to see."""

    seat: int
    command: str
    ability: str  # what it does
    targets: tuple[int, ...] = ()
