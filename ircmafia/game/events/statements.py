"""What players say that computer players understand. It changes nothing in the game."""

from typing import Literal

from msgspec import Struct

from .base import BaseEvent

Topic = Literal["", "role", "suspect", "why", "checks", "hello", "who", "opinion"]


class Spoken(BaseEvent, frozen=True):
    speaker: int


class Statement(Spoken, frozen=True, kw_only=True):
    heard: bool = False  # it was found in a line that its audience has read already, so it isn't narrated


class Claimed(Statement, tag="claim", frozen=True):
    role: str


class Accused(Statement, tag="accuse", frozen=True):
    target: int
    checked: bool = False  # the speaker cites a check of their own


class Vouched(Statement, tag="vouch", frozen=True):
    target: int
    checked: bool = False


class Asked(Statement, tag="ask", frozen=True):
    target: int = 0  # 0 is the whole table
    topic: Topic = ""
    role: str = ""  # for "who": the role that is sought
    about: int = 0  # for "opinion": of whom


class SpokenPhrase(Struct, frozen=True, omit_defaults=True):
    key: str
    seat: int = 0
    other: int = 0
    role: str = ""
    variant: int = 0


class ComputerSpoke(Spoken, tag="computer_spoke", frozen=True):
    """The words of a computer player's line. What it means comes beside it, as statements."""

    manner: str
    phrases: tuple[SpokenPhrase, ...]
    addressee: int = 0  # whom it answers
