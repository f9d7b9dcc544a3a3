"""The geometry of charts, in percent of their boxes."""

from typing import NamedTuple


class Line(NamedTuple):
    points: str  # for an SVG polyline
    low: int
    high: int


def percent(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0


def line(values: list[int]) -> Line | None:
    if len(values) < 2:
        return None
    low, high = min(values), max(values)
    heights = [100 * (high - value) / (high - low) if high > low else 50 for value in values]
    points = (f"{100 * step / (len(values) - 1):.1f},{height:.1f}" for step, height in enumerate(heights))
    return Line(" ".join(points), low, high)
