"""Words that are a slip or two apart. A slip is a letter added, lost, changed or swapped."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any


@cache
def _rapidfuzz() -> Any:
    import rapidfuzz  # only now, since most commands meet no typo

    return rapidfuzz


def is_within(one: str, other: str, slips: int) -> bool:
    return bool(_rapidfuzz().distance.OSA.distance(one, other, score_cutoff=slips) <= slips)


def near(
    word: str, choices: Sequence[str], slips: int, fold: Callable[[str], str] | None = None
) -> list[str]:
    """The choices within so many slips of the word: the nearest first, and then in their own order."""
    library = _rapidfuzz()
    found = library.process.extract(
        word, choices, scorer=library.distance.OSA.distance, processor=fold, score_cutoff=slips, limit=None
    )
    return [choice for choice, *_ in found]
