"""Marks are named statuses on players. The game knows what a few mean; roles declare the others."""

from typing import Literal

from .spec import Count, Translations
from .traits import Traits

STATUSES = {
    "frozen": "night orders fail, untold",
    "weightless": "votes weigh 0",
    "voteless": "can't vote, and is told so",
    "silent": "isn't voiced by day, and the channel is told so",
    "away": "can neither act nor be targeted in the coming night",
    "unprotected": "heals, cages and guards don't work on them",
    "doubled": "no vote, unless the round is critical or the lost vote would end the game",
    "pardoned": "if voted out, stays and is away that night, unless the round is critical",
    "cursed": "if voted out, takes along someone who didn't vote for that, unless the round is critical",
}


class MarkKind(Traits):
    name: Translations = {}  # what to call it, when someone is told of it
    # who learns of it: its `holder`, its `setter`, the `channel`, or `each_other` of those marked together
    tells: tuple[Literal["holder", "setter", "each_other", "channel"], ...] = ()
    vote_weight: Count | None = None  # in place of the holder's own
    spare_life: bool = False  # its holder survives one attack, and then loses it
    reads_as: str | None = None  # the role that checks see
    dies_as: str | None = None  # the role that the holder's death shows
    hides_death: bool = False  # the holder's death shows no role
    cleared_by_death: bool = False  # a revived holder no longer has it
    talks: bool = False  # its setter and its holders can talk at night
    linked: bool = False  # those who got it from one setter die together
    wins_as: str | None = None  # they win under this id as the last ones alive, if their sides differ
