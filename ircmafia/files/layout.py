"""Finds the files in an operator's folder that look like data, and that nothing reads."""

from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from .folders import BUILT_IN, SUFFIXES, stem
from .nodes import closest

MOST_NAMED, MOST_LEVELS = 20, 4
NOT_TOPICS = {"site", "original_ids", "__init__.py", "__pycache__"}  # built in, but not for operators
HINTS = {
    "site": "the site's words are texts: put them in texts/LANGUAGE.yaml, under `site:`",
    "rulesets": "each ruleset is a file of its own, rulesets/NAME.yaml",
    "texts": "texts go in texts/LANGUAGE.yaml, and a ruleset's own in texts/LANGUAGE/rulesets/RULESET.yaml",
}


def unread_files(root: Path, read: Collection[str]) -> list[str]:
    """A line for each, with where it may have been meant to go."""
    topics = {stem(entry): entry.name for entry in BUILT_IN.entries("") if stem(entry) not in NOT_TOPICS}
    unread = (file for file in _files(root, MOST_LEVELS) if str(file) not in read)
    stray = (file for file in unread if _looks_like_data(file.relative_to(root), topics))
    return [
        f"{file}: isn't read; {_hint(file.relative_to(root), topics)}" for file in islice(stray, MOST_NAMED)
    ]


def _files(folder: Path, levels: int) -> Iterator[Path]:
    for entry in sorted(folder.glob("[!.]*")):
        if not entry.is_dir():
            yield entry
        elif levels > 1:
            yield from _files(entry, levels - 1)


def _topic(path: Path) -> str:
    return path.parts[0].partition(".")[0]


def _looks_like_data(path: Path, topics: Collection[str]) -> bool:
    name = str(path).lower()
    if "scenario" in name or name.endswith((".md", "~")) or path.stem.lower() == "config":
        return False
    return _topic(path).lower() in topics or any(suffix in name for suffix in SUFFIXES)


def _hint(path: Path, topics: dict[str, str]) -> str:
    topic = _topic(path)
    if path.suffix.lower() not in SUFFIXES:
        return "its name must end in .yaml"
    if topic in HINTS:
        return HINTS[topic]
    if topic in topics:
        return f"lay it out as the built-in {topics[topic]} is"
    if meant := closest(topic, topics):
        return f"did you mean '{meant}' for '{topic}'?"
    return f"the folder can hold: {', '.join(topics.values())}"
