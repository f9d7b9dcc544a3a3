"""What is saved of a registration or a game. A restart may be an upgrade: give new fields defaults."""

from msgspec import Struct, field, json

from ..ai.levels import DEFAULT_LEVEL
from ..game.events import Event
from ..game.rules import Rules
from ..game.state import State
from ..store.identity import Identity
from ..store.running import Change


class Guess(Struct, frozen=True):
    """A dead player's guess at the killers who were still alive."""

    right: int
    wrong: int
    made_at: int  # the length of the game's log, to tell which guess came first


class Proposal(Struct, frozen=True):
    """The computer players that someone has asked for."""

    count: int
    level: str
    by_host: bool = False  # then it needs no vote


class Participant(Struct, eq=False, omit_defaults=True):
    """Who holds a seat."""

    nick: str
    mask: str = ""  # user@host; a computer player has none
    account: int | None = None
    language: str | None = None
    mode: str = ""  # the ruleset voted for
    eager: bool = False  # said !go
    opening_money: int = field(default=0, name="opening")
    missed_from: int | None = field(default=None, name="missed")  # while absent: how much of the log they had
    in_netsplit: bool = field(default=False, name="split")
    former: Change | None = None  # what the seat's first holder left with
    away: bool = False  # let a whole vote go by, and hasn't spoken since
    stand_in: bool = False  # a computer plays the seat until its owner is back
    guess: Guess | None = None
    earlier: list["Participant"] = []  # who held the seat before a substitute, the first holder first
    blameless: bool = False  # gone through the bot's trouble, or put out by others: no loss and no penalty
    expelled: bool = False  # a computer plays the seat, and they can't take it back
    asks_for: Proposal | None = None  # by !bots
    level: str = DEFAULT_LEVEL  # of a computer player

    @property
    def identity(self) -> Identity:
        return Identity(self.nick, self.mask, self.account)

    @property
    def is_computer(self) -> bool:
        return not self.mask

    @property
    def is_played_by_computer(self) -> bool:
        return self.is_computer or self.stand_in


class Progress(Struct, omit_defaults=True):
    participants: list[Participant] = field(name="sitters")  # in seat order
    started: float  # times are of the wall clock, which goes on through a restart
    saved_at: float = 0
    left: float = 0  # seconds on the clock, when saved
    ticking: bool = False
    stalled_at: float | None = None  # since when the bot has been out of the channel
    paused: bool = False  # by a host
    paused_for: float = 0  # seconds, over all of the game's pauses
    extensions: int = 0
    practice: bool = False
    delivered: int = 0  # events of the log that the server has confirmed
    state: State | None = None  # a registration has none
    granted: Proposal | None = None  # the request by which the computer players have their seats
    summary: str = ""  # once the game is settled: what to say of pay, ratings and penalties

    @property
    def level(self) -> str:
        """Of the table's computer players."""
        return next((each.level for each in self.participants if each.is_computer), DEFAULT_LEVEL)


encode = json.Encoder().encode
decode_progress = json.Decoder(Progress).decode
decode_rules = json.Decoder(Rules).decode
decode_events = json.Decoder(list[Event]).decode
