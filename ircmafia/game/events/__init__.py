"""What comes out of the game, by topic. Games are stored as these: a new field needs a default."""

# ruff: noqa: F401
# mypy: implicit-reexport

from .base import CHANNEL, RECORD, Audience, BaseEvent
from .day import (
    AllOutDecided,
    BallotShown,
    BestMoveNamed,
    Judged,
    Nominated,
    NoResult,
    Reprieved,
    Silenced,
    UsedOpenly,
    VerdictReached,
    Voted,
    VoteLapsed,
    VoteLost,
    VoteRestored,
    VotesCleared,
    VoteTotal,
    VoteWithdrawn,
)
from .facts import (
    Ally,
    AttackedBy,
    BodySearched,
    CommandsSeen,
    Compared,
    Exposed,
    Fact,
    KilledBy,
    LabelSeen,
    Marked,
    Met,
    MotionSeen,
    NewRole,
    NoVision,
    Partner,
    Revealed,
    RoleFact,
    RoleSeen,
    RoleTold,
    SideSeen,
    Tallied,
    Teammate,
    TipOff,
    Undisturbed,
    Vision,
    VisitedBy,
    WentTo,
)
from .flow import (
    BonusEarned,
    Dawn,
    Dusk,
    Ending,
    FastForward,
    GameOver,
    GameStarted,
    Huddle,
    OpenerChosen,
    PracticeGame,
    Prompted,
    Rewarded,
    Substituted,
    TurnBegan,
    TurnStyle,
    Unmasked,
)
from .night import (
    Caged,
    CoinTossed,
    NoteLeft,
    Ordered,
    OrderStopped,
    OrderVoid,
    PowerGained,
    PowersInherited,
    Threw,
    ThrowWon,
    Woken,
)
from .purse import BribeOffered, CoinsChanged, ContractOffered, EmptyHanded, ItemChanged, OfferHeld
from .record import (
    AttackResult,
    Ayes,
    Ballot,
    CauseOfDeath,
    ChoiceMade,
    DuelEnded,
    NoteWritten,
    OrderResult,
    RoleAssigned,
    VoteCounted,
)
from .report import Death, Jailed, QuietNight, Quoted, Released, Revived, ShotBotched, Survived
from .statements import (
    Accused,
    Asked,
    Claimed,
    ComputerSpoke,
    Spoken,
    SpokenPhrase,
    Statement,
    Topic,
    Vouched,
)
from .talk import FamilyTalk, GhostTalk, JailerTalk, Overheard, PrisonerTalk, PrivateTalk, TeamTalk

Event = (
    Nominated | Voted | Judged | VoteLost | VoteRestored | Silenced | VoteTotal | NoResult
    | VerdictReached | Reprieved | VoteWithdrawn | VoteLapsed | VotesCleared | BallotShown | AllOutDecided
    | BestMoveNamed | UsedOpenly
    | RoleTold | NewRole | Ally | Teammate | Partner | Vision | Met | RoleSeen | Exposed | TipOff | SideSeen
    | LabelSeen | Compared | WentTo | VisitedBy | AttackedBy | KilledBy | CommandsSeen | Undisturbed
    | NoVision | Revealed | BodySearched | Marked | MotionSeen | Tallied
    | GameStarted | PracticeGame | Dusk | Dawn | TurnBegan | Prompted | Huddle | OpenerChosen | Substituted
    | FastForward | GameOver | Unmasked | BonusEarned | Rewarded
    | Ordered | OrderVoid | OrderStopped | NoteLeft | PowerGained | PowersInherited | Woken | Caged | Threw
    | ThrowWon | CoinTossed
    | ItemChanged | CoinsChanged | EmptyHanded | OfferHeld | ContractOffered | BribeOffered
    | RoleAssigned | CauseOfDeath | OrderResult | AttackResult | ChoiceMade | NoteWritten | VoteCounted
    | DuelEnded | Ayes
    | Death | Survived | ShotBotched | QuietNight | Jailed | Released | Quoted | Revived
    | Claimed | Accused | Vouched | Asked | ComputerSpoke
    | FamilyTalk | TeamTalk | GhostTalk | JailerTalk | PrisonerTalk | Overheard
)  # fmt: skip
