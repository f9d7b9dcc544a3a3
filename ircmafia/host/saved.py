"""What is saved of a registration or a game. A restart may be an upgrade: give new fields defaults."""

from msgspec import Struct, json

from ..game.events import Event
from ..game.rules import Rules
from ..game.state import State
from ..store.running import Change


class Sitter(Struct, eq=False, omit_defaults=True):
    """Who holds a seat."""

    nick: str
    mask: str = ""  # a computer player has none
    account: int | None = None
    language: str | None = None
    mode: str = ""  # the ruleset voted for
    eager: bool = False  # said !go
    opening: int = 0  # money at the deal
    missed: int | None = None  # while away: how much of the log had been delivered
    split: bool = False
    former: Change | None = None  # what the seat's first holder left with

    @property
    def is_computer(self) -> bool:
        return not self.mask


class Progress(Struct, omit_defaults=True):
    sitters: list[Sitter]
    started: float  # times are of the wall clock, which goes on through a restart
    saved_at: float = 0
    left: float = 0  # seconds, when saved
    ticking: bool = False
    stalled_at: float | None = None
    paused: bool = False
    extensions: int = 0
    practice: bool = False
    delivered: int = 0  # events of the log
    state: State | None = None  # a registration has none


encode = json.Encoder().encode
decode_progress = json.Decoder(Progress).decode
decode_rules = json.Decoder(Rules).decode
decode_events = json.Decoder(list[Event]).decode
