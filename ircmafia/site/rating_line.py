"""The geometry of a player's rating chart, in percent of its box."""

from typing import NamedTuple


class RatingLine(NamedTuple):
    points: str  # for an SVG polyline
    low: int
    high: int
    games: int


def rating_line(ratings: list[int]) -> RatingLine | None:
    if len(ratings) < 2:
        return None
    low, high = min(ratings), max(ratings)
    heights = [100 * (high - rating) / (high - low) if high > low else 50 for rating in ratings]
    points = (f"{100 * step / (len(ratings) - 1):.1f},{height:.1f}" for step, height in enumerate(heights))
    return RatingLine(" ".join(points), low, high, len(ratings))
