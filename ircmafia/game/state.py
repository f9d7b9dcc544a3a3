"""A game in progress, as plain data. Running games are saved as this: give each new field a default."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field

from .abilities import Ability, AnyAbility
from .dice import Dice
from .events import Event, TurnStyle
from .moves import Command, Power

# Any ability may be stored, but msgspec needs every kind spelt out to read one back.
if TYPE_CHECKING:
    StoredAbility = Ability
else:
    StoredAbility = AnyAbility


class Data(Struct, omit_defaults=True):
    pass


class Doom(Data):
    """A death that has yet to be announced."""

    cause: str
    by: int = 0
    due: int = 0  # for a slow death, the half-day that it ends
    curable: bool = False
    command: str = ""  # of the order that did it
    by_attack: bool = False
    by_family: bool = False
    on_the_gallows: bool = False  # it counts as a hanging


class Purse(Data):
    money: int = 0
    items: list[str] = []


class SeatMark(Data):
    name: str
    by: int = 0
    until: int | None = None  # its last half-day
    command: str = ""  # of the order that set it


class Seat(Data):
    number: int
    role: str
    purse: Purse | None = None  # a guest has none
    first_role: str = ""  # the one that was dealt; set at the first change of role
    powers: list[Power] = []
    marks: list[SeatMark] = []
    fired: list[int] = []  # the place of a trigger among its role's, for each time that it has gone off
    dying: list[Doom] = []
    fate: str = ""  # the cause of death
    shown: str | None = None  # the role that its death showed
    jailer: int = 0
    exits: int = 0  # how often it has died or been jailed
    lives_lost: int = 0
    goal_met: str = ""  # the role whose goal it has met
    won: bool = False
    bonus: int = 0
    reward: int = 0  # what it earned, though a guest isn't paid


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
    kind: Literal["immune", "cage", "heal", "guard"]
    saves: bool = True
    cures: bool = False
    sacrifice: bool = False
    strikes_back: bool = False
    never_strikes: tuple[str, ...] = ()


class Letter(Data):
    """An event that waits for the report, and is lost if its author doesn't live to see that."""

    event: Event
    author: int = 0
    fee: int = 0


class Deferred(Data):
    """An effect that is yet to land."""

    owner: int
    ability: StoredAbility
    targets: tuple[int, ...]
    due: int = 0  # the half-day from which it is due
    word: str = ""


class Outcome(Data):
    """What some effects have brought about, until it is reported."""

    wards: list[Ward] = []
    sheltered: dict[int, int] = {}  # who is safe for the rest of the night, and thanks to whom
    saved: list[int] = []
    deaths: dict[int, Doom] = {}
    changes: list[Deferred] = []  # they come true after the deaths
    quotes: dict[int, list[str]] = {}  # comments for the report, by whom it is about
    late_quotes: dict[int, list[str]] = {}  # the same, for a jailing or a stay in hospital
    mail: list[Letter] = []


class Tonight(Data):
    orders: dict[int, dict[str, Command]] = {}  # by seat and slot
    idle: list[int] = []
    outcome: Outcome = field(default_factory=Outcome)
    report_due: bool = False


class Today(Data):
    nominees: list[int] = []
    nominators: list[int] = []
    tied: list[int] = []
    votes: dict[int, int] = {}  # earliest first; 0 is a vote for nobody
    answers: dict[int, bool] = {}  # yes or no


class Poll(Data):
    """As much of one vote as everybody may know."""

    day: int
    style: TurnStyle
    subjects: tuple[int, ...] = ()  # whom a yes or no is about
    votes: dict[int, int] = {}  # by voter; 0 is a vote for nobody
    answers: dict[int, bool] = {}
    totals: dict[int, int] = {}  # weights, by candidate
    turnout: int | None = None
    is_open: bool = False


class PendingChoice(Data, tag="choice"):
    """A player is to be woken, to choose whom an effect hits."""

    seat: int
    reason: str
    ability: StoredAbility
    targets: list[int]
    quota: int = 1
    chosen: list[int] = []
    decline: str = "pass"  # the command for choosing nobody
    by_lot: bool = False  # with no choice, one is drawn
    talks: bool = False  # the chooser and the targets can talk, unsigned
    trigger: int | None = None  # the place of the one whose charge it took


class PendingDuel(Data, tag="duel"):
    by: int
    pair: tuple[int, int]
    wins: list[int] = []  # the winner of each throw; 0 for a drawn one
    throws: dict[int, str] = {}


class State(Data):
    dice: Dice
    seats: list[Seat]
    team_powers: dict[str, list[Power]] = {}
    phase: str = ""
    agenda: list[str] = []  # what is left of this round
    round: int = 0
    half: int = 1  # days and nights, counted together
    turn: int = 0  # grows whenever the clock starts anew
    awaited: list[int] = []
    queue: list[int] = []  # who has the floor, then who follows
    opener: int = 0
    day: Today = field(default_factory=Today)
    night: Tonight = field(default_factory=Tonight)
    interludes: list[PendingChoice | PendingDuel] = []
    delayed: list[Deferred] = []
    reactions: list[tuple[int, int, int]] = []  # this half-day's answers to attacks: seat, trigger, attacker
    offers: list[Offer] = []
    polls: list[Poll] = []
    graves: list[int] = []  # in order of death
    fallen: list[int] = []  # those of them who were hanged or killed in this half-day
    last_blood: int = 0  # the half-day of the last death or jailing
    minted: int = 0  # what the bank has paid out, less what was drunk away
    winner: str | None = None  # still None in a game that was stopped

    @property
    def choices(self) -> list[PendingChoice]:
        return [pending for pending in self.interludes if isinstance(pending, PendingChoice)]
