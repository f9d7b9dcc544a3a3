"""Tells an operator's own role or ruleset from a change to a built-in one that has the same id."""

from msgspec import Struct

from .folders import BUILT_IN, stack
from .nodes import Node
from .typed import build


class OriginalIds(Struct):
    rulesets: list[str]
    roles: list[str]


ORIGINAL = build(stack(BUILT_IN.layers("original_ids")), OriginalIds)


def is_own_role(name: str, entry: Node) -> bool:
    """Whether the entry is a whole role. A translation into a new language is only a change."""
    if name in ORIGINAL.roles:
        return False
    return "extends" in entry.entries() or (_is_worded(entry.get("name")) and _is_worded(entry.get("about")))


def is_own_ruleset(name: str, file: Node) -> bool:
    keys = file.entries().keys()
    return name not in ORIGINAL.rulesets and ("extends" in keys or keys >= {"name", "phases", "order"})


def _is_worded(text: Node) -> bool:
    if isinstance(text.value, dict):
        return any(language in text.value for language in BUILT_IN.topics("texts"))
    return text.value is not None
