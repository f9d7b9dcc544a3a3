"""Achievements are data. Each is judged from a career as it stands, so past games count toward a new one."""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, get_args

from msgspec import Struct

from ..game.spec import Count, Translations
from .careers import Career, Casting
from .deeds import Deed
from .ratings import NEWCOMER_RATING
from .standings import ANY, LADDER, PEOPLE

Variety = Literal["roles", "rulesets"]  # how many different ones were won with
Peak = Literal["win_streak", "day_streak", "rating", "titles"]


class Achievement(Struct, kw_only=True):
    name: Translations  # in each language
    about: Translations  # how to earn it, in each language
    count: Literal[Deed, Variety, Peak]  # what is counted
    at_least: Count = 1  # how many earn it
    roles: tuple[str, ...] = ()  # only games that ended in one of these roles
    camps: tuple[Literal["town", "mafia", "cult", "loner", "neutral"], ...] = ()  # only games in these camps
    rules: tuple[str, ...] = ()  # only games of these rulesets
    against: Literal["anyone", "people", "computers"] = "anyone"  # only games among people, or on the ladder

    def __post_init__(self) -> None:
        if self.count in get_args(Peak) and (self.roles or self.camps or self.rules):
            raise ValueError(f"{self.count} is of a whole career, so it takes no roles, camps or rules")
        if not self.at_least:
            raise ValueError("at_least must be 1 or more, or everyone would have it")

    def is_earned(self, career: Career) -> bool:
        return self.progress(career) >= self.at_least

    def nearness(self, career: Career) -> float:
        """From 0 for a newcomer to 1 once it is earned."""
        start = NEWCOMER_RATING if self.count == "rating" else 0
        return 1 if self.is_earned(career) else (self.progress(career) - start) / (self.at_least - start)

    def progress(self, career: Career) -> int:
        board = {"anyone": ANY, "people": PEOPLE, "computers": LADDER}[self.against]
        match self.count:
            case "win_streak":
                return career.standing(board).best_streak
            case "day_streak":
                return career.standing(board).best_days
            case "rating":
                return career.standing(LADDER if board == LADDER else PEOPLE).best_rating
            case "titles":
                return career.titles
            case "roles":
                return len({casting.role for casting in self._counts(career, "wins")})
            case "rulesets":
                return len({casting.rules for casting in self._counts(career, "wins")})
            case deed:
                return sum(self._counts(career, deed).values())

    def _counts(self, career: Career, deed: Deed) -> dict[Casting, int]:
        return {
            casting: deeds[deed]
            for casting, deeds in career.deeds.items()
            if deed in deeds and self._takes_in(casting)
        }

    def _takes_in(self, casting: Casting) -> bool:
        return (
            (not self.roles or casting.role in self.roles)
            and (not self.camps or casting.camp in self.camps)
            and (not self.rules or casting.rules in self.rules)
            and self.against != ("people" if casting.ladder else "computers")
        )


def unknown_names(
    known: Mapping[str, Achievement], roles: Collection[str], rulesets: Collection[str]
) -> Iterator[str]:
    """A warning for each achievement that names a misspelt role or ruleset, or one that was removed."""
    for key, achievement in known.items():
        unknown = [f"role {name!r}" for name in achievement.roles if name not in roles]
        unknown += [f"ruleset {name!r}" for name in achievement.rules if name not in rulesets]
        if unknown:
            yield f"achievements.yaml: {key}: there is no {unknown[0]}"
