"""YAML as a tree of untyped text that remembers where each value stood."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from .. import typos
from ..errors import Trouble

MOST_CHOICES = 150  # that a message lists
LONG_WORD = 8  # letters, from which a word may have two slips and still be recognised
QUOTE_IT = "put it in quotes"

type Value = str | list[Node] | dict[str, Node] | None


class Mistake(Trouble):
    """Something to mend in a user's file."""


def closest(word: str, valid: Iterable[str]) -> str | None:
    """The choice that the word is a slip of, or the only one that it is the start of."""
    word, options = word[:100].casefold(), sorted(valid)
    near = typos.near(word, options, 1 if len(word) < LONG_WORD else 2, str.casefold)
    if near and len(word) > 1:
        return near[0]
    begun = [option for option in options if len(word) > 2 and option.startswith(word)]
    return begun[0] if len(begun) == 1 else None


def suggest(word: str, valid: Iterable[str]) -> str:
    options = sorted(valid)
    if meant := closest(word, options):
        return f"did you mean '{meant}'?"
    more = f", and {len(options) - MOST_CHOICES} more" if len(options) > MOST_CHOICES else ""
    return f"use one of: {', '.join(options[:MOST_CHOICES])}{more}"


class Node:
    """In a schema, a field of this type is left as it was read."""

    __slots__ = ("built", "cut", "file", "line", "path", "size", "value")

    def __init__(self, value: Value, file: str, line: int, path: str = "") -> None:
        self.value = value
        self.file = file
        self.line = line
        self.path = path
        self.cut = False  # unquoted, and followed by a `#` that may have been meant as part of it
        self.size = 1
        self.built: object = None  # the rules that it was last read as

    @classmethod
    def of(cls, plain: object) -> Node:
        """Settings that come from no file."""
        if isinstance(plain, dict):
            return cls({key: cls.of(value) for key, value in plain.items()}, "", 0)
        return cls([*map(cls.of, plain)] if isinstance(plain, list) else str(plain), "", 0)

    def mistake(self, problem: str) -> Mistake:
        if not self.file:
            return Mistake(problem)
        return Mistake(f"{self.file}:{self.line}: {self.path + ': ' if self.path else ''}{problem}")

    def entries(self) -> dict[str, Node]:
        if isinstance(self.value, dict) or self.value is None:
            return self.value or {}
        raise self.not_a_mapping()

    def not_a_mapping(self, example: str = "") -> Mistake:
        if isinstance(self.value, list):
            found = "a list"
        elif re.search(r"\w:\S", str(self.value)):
            found = "text with no space after its colon"
        else:
            found = "a single value"
        return self.mistake(f"expected `key: value` pairs here{example}, but this is {found}")

    def elements(self) -> list[Node]:
        """A lone value counts as a list of one."""
        return self.value if isinstance(self.value, list) else [] if self.value is None else [self]

    def at(self, *keys: str) -> Node:
        """The value under these keys or, if one is missing, the nearest above it."""
        if keys and isinstance(self.value, dict) and keys[0] in self.value:
            return self.value[keys[0]].at(*keys[1:])
        return self

    def get(self, key: str) -> Node:
        """The value under this key, or an empty one."""
        return self.entries().get(key) or self.holding(None)

    def holding(self, value: Value) -> Node:
        node = Node(value, self.file, self.line, self.path)
        node.cut = self.cut
        return node

    def without(self, keys: Collection[str]) -> Node:
        return self.holding({key: node for key, node in self.entries().items() if key not in keys})

    def without_empty(self) -> Node:
        """`null` removes an entry."""
        return self.without([key for key, node in self.entries().items() if node.value is None])

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def under(self, over: Node, *, add_lists: bool = False) -> Node:
        """This, changed by another: mappings are merged key by key, and all else is replaced."""
        if add_lists and isinstance(self.value, list) and over.value is not None:
            return over.holding(self.value + over.elements())
        if not (isinstance(self.value, dict) and isinstance(over.value, dict)):
            return over
        changed = {
            key: self.value[key].under(node, add_lists=add_lists) if key in self.value else node
            for key, node in over.value.items()
        }
        return over.holding(self.value | changed)


def known(node: Node, name: str, kind: str, valid: Collection[str]) -> str:
    if name not in valid:
        raise node.mistake(f"unknown {kind} '{name}'; {suggest(name, valid)}")
    return name
