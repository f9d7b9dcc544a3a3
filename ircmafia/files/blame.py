"""A built-in file is right by itself, so a mistake that shows there comes from an operator's change."""

import re
from collections.abc import Callable, Iterable

from .folders import BUILT_IN
from .nodes import Mistake, Node

BUILT_IN_PLACE = re.compile(rf"{re.escape(str(BUILT_IN.root))}\W.*?:\d+: ")


def is_built_in(node: Node) -> bool:
    return bool(BUILT_IN_PLACE.match(f"{node.file}:{node.line}: "))


def blamed(mistake: Mistake, suspects: Iterable[Node], try_without: Callable[[Node], object]) -> Mistake:
    """The same problems, each moved out of a built-in file to the first suspect without which it is gone."""
    unexplained = {problem for problem in mistake.args if BUILT_IN_PLACE.match(problem)}
    moved: dict[str, str] = {}
    for suspect in suspects:
        if not unexplained:
            break
        try:
            try_without(suspect)
            remaining = set()
        except Mistake as other:
            remaining = set(other.args)
        for problem in unexplained - remaining:
            what = BUILT_IN_PLACE.sub("", problem, count=1)
            moved[problem] = str(suspect.mistake(f"doesn't fit the built-in rules: {what}"))
        unexplained &= remaining
    return Mistake(*(moved.get(problem, problem) for problem in mistake.args))
