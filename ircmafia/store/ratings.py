"""Skill ratings, by teams."""

from itertools import permutations
from statistics import fmean
from typing import NamedTuple

WON, DREW, LOST = 0, 1, 2  # a team's place
LEAST_SIGMA = 4.0  # so that a veteran's rating still moves
NEWCOMER_MU, NEWCOMER_RATING = 25.0, 1000
RATING_PER_MU = 20  # so that a first game moves a rating by a few tens


class Skill(NamedTuple):
    mu: float = NEWCOMER_MU
    sigma: float = NEWCOMER_MU / 3

    @classmethod
    def rated(cls, rating: int) -> "Skill":
        return cls(NEWCOMER_MU + (rating - NEWCOMER_RATING) / RATING_PER_MU)

    @property
    def rating(self) -> int:
        """The figure that players see."""
        return round(NEWCOMER_RATING + RATING_PER_MU * (self.mu - NEWCOMER_MU))


def rate(teams: list[list[Skill]], places: list[int]) -> list[list[Skill]]:
    """Each team plays a match with each that it placed above. Two that both lost haven't drawn."""
    rated = [list(team) for team in teams]
    for upper, lower in permutations(range(len(teams)), 2):
        if places[upper] < places[lower]:
            for index, after in zip((upper, lower), _match(teams[upper], teams[lower]), strict=True):
                rated[index] = [
                    Skill(so_far.mu + new.mu - old.mu, min(so_far.sigma, new.sigma))
                    for so_far, old, new in zip(rated[index], teams[index], after, strict=True)
                ]
    return rated


def _match(winners: list[Skill], losers: list[Skill]) -> tuple[list[Skill], list[Skill]]:
    from openskill.models import BradleyTerryFull

    # The model adds up a team's skills, and would bet on the town for its size alone.
    # The rules make up for size, so the smaller team is filled with its own average.
    model, size = BradleyTerryFull(), max(len(winners), len(losers))
    filled = [team + [_average(team)] * (size - len(team)) for team in (winners, losers)]
    rated = model.rate([[model.rating(*skill) for skill in team] for team in filled])
    after = [[Skill(rating.mu, rating.sigma) for rating in team] for team in rated]
    return _share(winners, after[0], len(losers)), _share(losers, after[1], len(winners))


def _share(team: list[Skill], rated: list[Skill], opponents: int) -> list[Skill]:
    """More is at stake for each of the few than for each of the many, or a table could gain as a whole."""
    stake = 2 * opponents / (len(team) + opponents)
    return [
        Skill(old.mu + stake * (new.mu - old.mu), max(new.sigma, LEAST_SIGMA))
        for old, new in zip(team, rated, strict=False)
    ]


def _average(team: list[Skill]) -> Skill:
    return Skill(fmean(skill.mu for skill in team), fmean(skill.sigma for skill in team))
