"""Texts by dotted key, such as `lobby.joined`. Each has one or more variants."""

from collections.abc import Collection, Iterable
from functools import cache
from string import Formatter

from .folders import BUILT_IN, DataFolder
from .nodes import Node, closest, suggest
from .typed import build, gather

Variants = list[str]
type Texts = dict[str, list[str]]

# Here an operator may add keys, for things of their own. These get the same values as the built-in ones.
OPEN_SECTIONS = (
    "labels.",
    "families.",
    "deeds.",
    "events.marked.",
    "events.used.",
    "story.weights.",
    "computers.slang.",
)


def placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def read_texts(folder: DataFolder, language: str, ruleset: str = "") -> Texts:
    """One folder's texts for every game or, given a ruleset, those for it alone."""
    topic = f"texts/{language}/rulesets/{ruleset}" if ruleset else f"texts/{language}"
    nodes = [node for layer in folder.layers(topic) for node in _leaves(layer)]
    if folder is not BUILT_IN:
        gather(nodes, _check)
    return {node.path: build(node, Variants) for node in nodes}


def _leaves(group: Node) -> Iterable[Node]:
    for child in group.entries().values():
        # YAML reads an unquoted `{nick}` as a mapping with no values. It was meant as a text.
        if isinstance(child.value, dict) and any(leaf.value is not None for leaf in child.value.values()):
            yield from _leaves(child)
        else:
            yield child


@cache
def _offered_placeholders() -> dict[str, set[str]]:
    """For each built-in key, those that it has in any language or ruleset."""
    offered: dict[str, set[str]] = {}
    for language in BUILT_IN.topics("texts"):
        for ruleset in ["", *BUILT_IN.topics(f"texts/{language}/rulesets")]:
            for key, variants in read_texts(BUILT_IN, language, ruleset).items():
                offered.setdefault(key, set()).update(*map(placeholders, variants))
    return offered


def _neighbours(key: str, keys: Collection[str]) -> set[str]:
    """What the key was likely meant as or, failing that, what its nearest real section holds."""
    if meant := closest(key, keys):
        return {meant}
    section = key.rpartition(".")[0]
    start = f"{section}." if section else ""
    inside = {
        start + other.removeprefix(start).partition(".")[0] for other in keys if other.startswith(start)
    }
    return inside or _neighbours(section, keys)


def _check(text: Node) -> None:
    """An operator's text may use only the values that the built-in one is given."""
    offered = _offered_placeholders()
    section = next((section for section in OPEN_SECTIONS if text.path.startswith(section)), None)
    if text.path not in offered and not section:
        raise text.mistake(f"unknown text; {suggest(text.path, _neighbours(text.path, offered))}")
    variants = build(text, Variants)
    if not variants:
        raise text.mistake("needs a value")
    try:
        used = set().union(*map(placeholders, variants))
    except ValueError:
        raise text.mistake("a brace isn't closed; write a plain one as {{ or }}") from None
    kin = [key for key in offered if key.startswith(section)] if section else [text.path]
    allowed = set().union(*(offered[key] for key in kin))
    if unknown := used - allowed:
        choices = ", ".join(sorted(allowed)) or "plain text"
        raise text.mistake(f"{{{min(unknown)}}} isn't known here; use only: {choices}")
