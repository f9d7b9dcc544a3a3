"""A game in progress, as plain data. Running games are saved as this: give each new field a default."""

from typing import Literal

from msgspec import Struct, field

from .dice import Dice
from .events import Event
from .moves import Command

Status = Literal[
    "frozen",  # night orders fail, untold
    "weightless",  # votes weigh 0
    "voteless",  # can't vote, and is told so
    "silent",  # isn't voiced by day, and the channel is told so
    "away",  # can neither act nor be targeted at night
    "doubled",  # no vote, unless the round is critical
    "pardoned",  # if voted out, stays and is away that night, unless the round is critical
    "cursed",  # if voted out, takes along someone who didn't vote for that, unless the round is critical
]
OWN = ""  # the slot of a personal order; a family order's slot is its command


class Data(Struct, omit_defaults=True):
    pass


class Power(Data):
    """One command of a role (or of a family, with no role) in someone's hands."""

    role: str
    command: str
    charges: int | None = None
    ready: int = 0  # the first round in which it can be used again
    resting: dict[int, int] = {}  # the same, by target
    source: Literal["role", "lent", "looted", "copied"] = "role"
    expires: int | None = None  # its last half-day

    @property
    def slot(self) -> str:
        return OWN if self.role else self.command


class Doom(Data):
    cause: str
    by: int = 0
    due: int = 0  # for a slow death, the half-day that it ends
    curable: bool = False


class Purse(Data):
    money: int = 0
    items: list[str] = []


class Seat(Data):
    number: int
    role: str
    purse: Purse | None = None  # a guest has none
    powers: list[Power] = []
    statuses: dict[Status, int] = {}  # each with its last half-day
    dying: list[Doom] = []
    fate: str = ""  # the cause of death
    jailer: int = 0
    lives_lost: int = 0
    town_victims: int = 0
    tried: bool = False
    bond: int = 0
    traps: list[int] = []  # where its trap lies: on two players, if it was doubled
    won: bool = False
    reward: int = 0


class Offer(Data):
    """Money held for a contract (on a target) or a bribe (for a vote)."""

    payer: int  # 0 is the bank
    amount: int
    target: int = 0
    vote: str = ""


class Ward(Data):
    """One night's protection."""

    target: int
    by: int
    kind: Literal["cage", "heal", "guard"]
    cures: bool = False
    sacrifice: bool = False
    strikes_back: bool = False
    never_strikes: tuple[str, ...] = ()


class Letter(Data):
    """An event that waits for dawn, and is lost if its author doesn't live to see it."""

    event: Event
    author: int = 0
    fee: int = 0


class Night(Data):
    orders: dict[int, dict[str, Command]] = {}  # by seat and slot
    idle: list[int] = []
    wards: list[Ward] = []
    sheltered: dict[int, int] = {}  # who is safe for the rest of the night, and thanks to whom
    saved: list[int] = []
    deaths: dict[int, Doom] = {}
    jailings: dict[int, int] = {}  # prisoner to jailer
    quotes: dict[int, list[str]] = {}  # comments for the report, by whom it is about
    late_quotes: dict[int, list[str]] = {}  # the same, for a jailing or a stay in hospital
    mail: list[Letter] = []


class Day(Data):
    nominees: list[int] = []
    nominators: list[int] = []
    tied: list[int] = []
    votes: dict[int, int] = {}  # earliest first; 0 is a vote for nobody
    verdicts: dict[int, bool] = {}


class Wake(Data):
    seat: int
    kind: Literal["cage", "loot", "strike", "retaliate", "revenge", "curse"]
    targets: list[int]
    quota: int = 1
    chosen: list[int] = []


class Duel(Data):
    by: int
    pair: tuple[int, int]
    wins: list[int] = []  # the winner of each throw; 0 for a drawn one
    throws: dict[int, str] = {}


class State(Data):
    dice: Dice
    seats: list[Seat]
    family_powers: dict[str, list[Power]] = {}
    phase: str = ""
    agenda: list[str] = []  # what is left of this round
    round: int = 0
    half: int = 1  # days and nights, counted together
    turn: int = 0  # grows whenever the clock starts anew
    awaited: list[int] = []
    queue: list[int] = []  # who has the floor, then who follows
    opener: int = 0
    day: Day = field(default_factory=Day)
    night: Night = field(default_factory=Night)
    wakes: list[Wake] = []
    duels: list[Duel] = []
    offers: list[Offer] = []
    graves: list[int] = []  # in order of death
    last_blood: int = 0  # the half-day of the last death or jailing
    minted: int = 0  # what the bank has paid out, less what was drunk away
    winner: str | None = None  # still None in a game that was stopped
