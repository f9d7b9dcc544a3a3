"""Secret orders, and what their givers and targets are told of them."""

from typing import Literal

from .base import BaseEvent


class Ordered(BaseEvent, tag="ordered", frozen=True):
    """A receipt."""

    seat: int
    command: str
    targets: tuple[int, ...] = ()
    word: str = ""
    shared: bool = False  # the family sees it too


class OrderVoid(BaseEvent, tag="void", frozen=True):
    command: str = ""
    targets: tuple[int, ...] = ()
    target_left: bool = False  # otherwise the ability is gone


class OrderStopped(BaseEvent, tag="stopped", frozen=True):
    cause: str


class NoteLeft(BaseEvent, tag="note", frozen=True):
    """An order's comment, unsigned, for its target."""

    text: str


class PowerGained(BaseEvent, tag="gained", frozen=True):
    command: str
    how: Literal["lent", "copied", "looted", "granted"]


class PowersInherited(BaseEvent, tag="inherited", frozen=True):
    donor: int  # 0 if there was none


class Woken(BaseEvent, tag="woken", frozen=True):
    reason: str
    targets: tuple[int, ...]
    quota: int = 1  # how many of them may be chosen


class Caged(BaseEvent, tag="caged", frozen=True):
    pass


class Threw(BaseEvent, tag="threw", frozen=True):
    seat: int
    throw: str  # rock, paper, scissors or missed


class ThrowWon(BaseEvent, tag="throw_won", frozen=True):
    winner: int  # 0 for a drawn throw
    pair: tuple[int, ...] = ()


class CoinTossed(BaseEvent, tag="coin", frozen=True):
    pass
