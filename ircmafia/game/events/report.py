"""Who has left the game, or nearly did."""

from .base import BaseEvent


class Death(BaseEvent, tag="death", frozen=True):
    seat: int
    cause: str  # as far as the town can tell: any blow in the night is just "killed"
    role: str | None  # None if the death is hidden


class Survived(BaseEvent, tag="saved", frozen=True):
    """Someone was attacked, and lives."""

    seat: int = 0  # most rulesets don't say who


class ShotBotched(BaseEvent, tag="botched", frozen=True):
    pass


class QuietNight(BaseEvent, tag="quiet_night", frozen=True):
    pass


class Jailed(BaseEvent, tag="jailed", frozen=True):
    seat: int


class Released(BaseEvent, tag="released", frozen=True):
    seat: int


class Quoted(BaseEvent, tag="quote", frozen=True):
    """An order's comment, unsigned, in the report."""

    text: str


class Revived(BaseEvent, tag="revived", frozen=True):
    seat: int
