"""What nobody is told during the game: the true causes, kept for its story."""

from msgspec import Struct

from .base import BaseEvent


class RoleAssigned(BaseEvent, tag="cast", frozen=True):
    """A seat's true role, at the deal and at each change."""

    seat: int
    role: str
    why: str = ""  # for a change: "succession", "converted" (by another), "copied" or "turned" (by itself)
    by: int = 0  # whose death, order or role it came from


class CauseOfDeath(BaseEvent, tag="cause", frozen=True):
    seat: int
    cause: str
    by: int = 0
    command: str = ""  # of the order that did it, if one did


class OrderResult(BaseEvent, tag="why", frozen=True):
    actor: int
    ability: str  # what it does
    command: str  # what was typed for it
    targets: tuple[int, ...]
    outcome: str  # "worked", or what came in its way
    by: int = 0  # who came in its way
    named: tuple[int, ...] = ()  # the targets as they were typed, if the order was moved
    moved_by: int = 0
    trigger: str = ""  # if nobody ordered it now: the moment that set it off, or "delay"


class AttackResult(BaseEvent, tag="attack", frozen=True):
    attacker: int
    victim: int
    outcome: str  # "killed", or what saved the victim
    saviour: int = 0


class ChoiceMade(BaseEvent, tag="choice", frozen=True):
    """What a woken player chose."""

    seat: int
    reason: str  # why they were woken
    target: int


class NoteWritten(BaseEvent, tag="wrote", frozen=True):
    """Who wrote a comment that others may get unsigned, so that it can be erased with their account."""

    author: int
    text: str


class Ballot(Struct, frozen=True, omit_defaults=True):
    voter: int
    target: int  # 0 is nobody; in a count of yes and no, 1 is yes and 0 is no
    weight: int = 1
    why: str = ""  # what made the weight other than 1: "role", or the command that marked the voter
    by_silence: bool = False  # the voter sent nothing, and the rules chose


class VoteCounted(BaseEvent, tag="count", frozen=True):
    """It comes just before the outcome."""

    ballots: tuple[Ballot, ...]
    silent: tuple[int, ...] = ()  # had a vote, and cast none
    yes_no: bool = False
    needed: int = 0  # the weight that the leader needed, where the rules name one
    quorum: int = 0  # the voters that the leader needed; in a verdict, the turnout
    margins: tuple[tuple[int, int], ...] = ()  # candidates whom it takes so much more weight to hang
    unfinished: bool = False  # the game ended first, or a shot cleared the votes


class DuelEnded(BaseEvent, tag="duel_ended", frozen=True):
    tied_by: int
    winner: int
    loser: int
    by_lot: bool = False


class Ayes(BaseEvent, tag="ayes", frozen=True):
    """Only games of format 1 have it, in place of a verdict's count."""

    accused: int
    voters: tuple[int, ...]
