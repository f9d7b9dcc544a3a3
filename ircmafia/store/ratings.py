"""Skill ratings, by teams."""

from statistics import fmean
from typing import NamedTuple

WON, DREW, LOST = 0, 1, 2  # a team's place


class Skill(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3


def shown(mu: float | None) -> int:
    """A newcomer has 1000, and a first game moves that by a few tens."""
    return 1000 if mu is None else round(1000 + 20 * (mu - Skill().mu))


def rate(teams: list[list[Skill]], places: list[int]) -> list[list[Skill]]:
    if len(set(places)) < 2:
        return teams
    from openskill.models import BradleyTerryFull

    # The model adds up a team's skills, and would bet on the town for its size alone.
    # The rules make up for size, so every team is filled to the largest with its own average.
    model, size = BradleyTerryFull(), max(map(len, teams))
    filled = [team + [_average(team)] * (size - len(team)) for team in teams]
    rated = model.rate([[model.rating(*skill) for skill in team] for team in filled], ranks=[*places])
    return [
        [Skill(_in_step(old.mu, new.mu, place), new.sigma) for old, new in zip(before, after, strict=False)]
        for before, after, place in zip(teams, rated, places, strict=True)
    ]


def _average(team: list[Skill]) -> Skill:
    return Skill(fmean(skill.mu for skill in team), fmean(skill.sigma for skill in team))


def _in_step(old: float, new: float, place: int) -> float:
    """To the model, sharing a place is a draw. That mustn't reward a loss or punish a win."""
    return {WON: max(old, new), DREW: new, LOST: min(old, new)}[place]
