"""The course of a game: its start, its turns and its end."""

from typing import Literal

from .base import BaseEvent

TurnStyle = Literal[
    "night", "huddle", "talk", "speech", "defence", "trial", "last_word", "best_move",
    "nomination", "open", "final", "secret", "roll_call", "majority", "verdict", "all_out",
    "reaction", "duel", "throw",
]  # fmt: skip
Ending = Literal["town", "family", "loner", "pair", "draw", "stalemate", "stopped"]


class GameStarted(BaseEvent, tag="started", frozen=True):
    rules: str
    players: int


class PracticeGame(BaseEvent, tag="practice", frozen=True):
    pass


class Dusk(BaseEvent, tag="dusk", frozen=True):
    round: int


class Dawn(BaseEvent, tag="dawn", frozen=True):
    round: int
    banner: bool = False  # it gets a line of its own


class TurnBegan(BaseEvent, tag="phase", frozen=True):
    """The clock starts anew: a phase begins, or its next speaker or candidate is called."""

    phase: str
    style: TurnStyle
    round: int
    seconds: int
    subject: int = 0  # who has the floor, or is voted on
    seats: tuple[int, ...] = ()  # the players, the candidates or the duellists
    needed: int = 0  # the votes that make a majority


class Prompted(BaseEvent, tag="prompt", frozen=True):
    """These seats owe a move. The host tells them which, from their legal moves."""

    style: Literal["night", "night_or_die", "reaction", "duel", "more"]


class Huddle(BaseEvent, tag="huddle", frozen=True):
    pass


class OpenerChosen(BaseEvent, tag="opener", frozen=True):
    seat: int


class Substituted(BaseEvent, tag="substituted", frozen=True):
    seat: int
    former: str = ""  # the nick of the seat's holder until now, if it is known


class FastForward(BaseEvent, tag="fast_forward", frozen=True):
    pass


class GameOver(BaseEvent, tag="over", frozen=True):
    ending: Ending
    winner: str = ""  # a side, the role of one who won alone, or "draw"
    winners: tuple[int, ...] = ()


class Unmasked(BaseEvent, tag="unmasked", frozen=True):
    seat: int
    role: str
    first_role: str = ""  # the one that was dealt, if it was another


class BonusEarned(BaseEvent, tag="bonus", frozen=True):
    """For a best move. The reward includes it."""

    seat: int
    coins: int


class Rewarded(BaseEvent, tag="reward", frozen=True):
    seat: int
    coins: int
