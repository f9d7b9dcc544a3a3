"""YAML as a tree of untyped text that remembers where each value stood."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from importlib.resources.abc import Traversable

import yaml

from ..errors import Trouble

MAX_BYTES, MAX_DEPTH, MAX_VALUES = 1 << 20, 32, 200_000
MOST_CHOICES = 150  # that a message lists
LONG_WORD = 8  # letters, from which a word may have two slips and still be recognised
QUOTE_IT = "put it in quotes"
LOOKS_LIKE_TEXT = re.compile(r"[ \t]*#\S")  # a comment with no space after the mark
# Text that was copied from a web page has other spaces than YAML's in its indents and after its keys.
WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f]")
LINE_START = re.compile(rf"^(?:[ -]|{WIDE_SPACE.pattern})*(?:\w+:{WIDE_SPACE.pattern}+)?", re.MULTILINE)

type Value = str | list[Node] | dict[str, Node] | None


class Mistake(Trouble):
    """Something to mend in a user's file."""


def closest(word: str, valid: Iterable[str]) -> str | None:
    """The choice that the word is a slip of, or the only one that it is the start of."""
    from rapidfuzz.distance import OSA

    word, options = word[:100].casefold(), sorted(valid)
    slips = {option: OSA.distance(word, option.casefold()) for option in options}
    near = [option for option in options if slips[option] <= (1 if len(word) < LONG_WORD else 2)]
    if near and len(word) > 1:
        return min(near, key=slips.__getitem__)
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

    __slots__ = ("cut", "file", "line", "path", "size", "value")

    def __init__(self, value: Value, file: str, line: int, path: str = "") -> None:
        self.value = value
        self.file = file
        self.line = line
        self.path = path
        self.cut = False  # unquoted, and followed by a `#` that may have been meant as part of it
        self.size = 1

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


def read(file: Traversable) -> Node:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Mistake(f"{file}: can't be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise Mistake(f"{file}: is larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        text = yaml.reader.Reader(data).buffer[:-1].removeprefix("\ufeff")
    except yaml.reader.ReaderError as error:
        if error.encoding != "unicode" or b"\0" in data:
            line = data[: error.position].count(b"\n") + 1
            raise Mistake(f"{file}:{line}: this isn't UTF-8 text; save it as UTF-8") from None
        line = data.decode(errors="replace")[: error.position].count("\n") + 1
        escape = f"\\x{error.character:02x}"
        raise Mistake(f"{file}:{line}: a control character; write it as {escape} in double quotes") from None
    text = LINE_START.sub(lambda start: WIDE_SPACE.sub(" ", start[0]), text)
    return _Reader(text, str(file)).document()


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = [*text.splitlines(), ""]
        self.events = yaml.parse(text, yaml.CSafeLoader)
        self.anchors: dict[str, Node] = {}
        self.unused: dict[str, Node] = {}
        self.heights: dict[str, int] = {}  # a reference nests as deep as what it stands for
        self.count = self.deepest = 0

    def document(self) -> Node:
        try:
            starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
            documents = [node for event in starts if (node := self._node(event, "", 0)).value is not None]
        except yaml.MarkedYAMLError as error:
            raise self._explain(error) from None
        if len(documents) > 1:
            raise documents[1].mistake("a second document starts here; remove the `---` above")
        for node in self.unused.values():
            if not isinstance(node.value, dict | list):
                raise node.mistake(f"YAML reads a leading & as a label; {QUOTE_IT}")
        return documents[0] if documents else Node(None, self.file, 1)

    def _explain(self, error: yaml.MarkedYAMLError) -> Mistake:
        # The line itself is never shown: it may hold a password.
        unclosed = error.context and re.search("flow|quoted|simple key", error.context)
        mark = error.context_mark if unclosed else error.problem_mark
        number = min(mark.line if mark else 0, len(self.lines) - 1)
        line = self.lines[number]
        if re.match(r" *\t", line):
            fix = "indent with spaces, not tabs"
        elif line.startswith("```"):
            fix = "remove the ``` lines"
        elif "\xa0" in "".join(self.lines[max(0, number - 1) : number + 1]):
            fix = "this line or the one above has a non-breaking space; type a plain one"
        elif re.search(r"[:\[,-]\s*[!@*&%`#{]|: .*: ", line):
            fix = f"if a value starts with one of ! @ * & % ` # {{ or holds a colon, {QUOTE_IT}"
        else:
            fix = "check the indentation, the space after each colon, and that quotes and brackets are closed"
        return Mistake(f"{self.file}:{number + 1}: {error.problem}; {fix}")

    def _node(self, event: yaml.NodeEvent, path: str, depth: int) -> Node:
        assert event.start_mark and event.end_mark
        node, before = Node(None, self.file, event.start_mark.line + 1, path), self.count
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.mistake(f"YAML reads a leading * as a reference; {QUOTE_IT}")
            self.unused.pop(event.anchor, None)
            depth += self.heights[event.anchor]
            node.value, node.size = self.anchors[event.anchor].value, self.anchors[event.anchor].size
        self.count += node.size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            raise Node(None, self.file, node.line).mistake(
                f"past the limit of {MAX_DEPTH} levels or {MAX_VALUES} values"
            )
        if isinstance(event, yaml.AliasEvent):
            return node
        deepest_outside, self.deepest = self.deepest, depth
        if getattr(event, "tag", None):
            raise node.mistake(f"YAML reads a leading ! as a tag; {QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            line = self.lines[min(event.end_mark.line, len(self.lines) - 1)]
            node.cut = not event.style and bool(LOOKS_LIKE_TEXT.match(line, event.end_mark.column))
            node.value = event.value if event.style or event.value not in ("", "~", "null") else None
            if node.cut and not event.value:
                raise node.mistake(f"YAML reads a leading # as a comment; {QUOTE_IT}")
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = [self._node(child, path, depth + 1) for child in self._children()]
        else:
            node.value = self._mapping(path, depth + 1)
        node.size = self.count - before
        if event.anchor:
            self.anchors[event.anchor] = self.unused[event.anchor] = node
            self.heights[event.anchor] = self.deepest - depth
        self.deepest = max(self.deepest, deepest_outside)
        return node

    def _children(self) -> Iterable[yaml.NodeEvent]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    def _mapping(self, path: str, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._children():
            key = self._node(event, path, depth)
            if not isinstance(key.value, str):
                raise key.mistake(f"this can't be a key; if it is text, {QUOTE_IT}")
            if re.match(r"\w+:\S", key.value):
                raise key.mistake(f"put a space after '{key.value.partition(':')[0]}:'")
            if key.value in entries:
                raise key.mistake(
                    f"'{key.value}' is already set on line {entries[key.value].line}; remove one"
                )
            node = entries[key.value] = self._node(
                next(self.events), f"{path}.{key.value}".lstrip("."), depth
            )
            node.line = key.line
        shared = entries.pop("<<", None)
        return {
            k: v for base in reversed(shared.elements() if shared else []) for k, v in base.entries().items()
        } | entries
