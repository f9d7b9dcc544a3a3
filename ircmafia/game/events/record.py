"""What nobody is told during the game: the true causes, kept for its story."""

from .base import BaseEvent


class RoleAssigned(BaseEvent, tag="cast", frozen=True):
    """A seat's true role, at the deal and at each change."""

    seat: int
    role: str


class CauseOfDeath(BaseEvent, tag="cause", frozen=True):
    seat: int
    cause: str
    by: int = 0


class OrderResult(BaseEvent, tag="why", frozen=True):
    actor: int
    ability: str  # what it does
    command: str  # what was typed for it
    targets: tuple[int, ...]
    outcome: str  # "worked", or what came in its way
    by: int = 0  # who came in its way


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


class Ayes(BaseEvent, tag="ayes", frozen=True):
    accused: int
    voters: tuple[int, ...]
