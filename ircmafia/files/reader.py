"""A YAML file as a tree of nodes, with advice for the usual slips."""

import re
from pathlib import Path
from typing import Any

import yaml

from .nodes import QUOTE_IT, Mistake, Node

MAX_BYTES, MAX_DEPTH, MAX_VALUES = 1 << 20, 32, 200_000
NO_VALUE = ("", "~", "null")
GLUED_KEY = re.compile(r"\w+:\S")
LOOKS_LIKE_TEXT = re.compile(r"[ \t]*#\S")  # a comment with no space after the mark
# Text that was copied from a web page has other spaces than YAML's in its indents and after its keys.
WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f]")
LINE_START = re.compile(rf"^(?:[ -]|{WIDE_SPACE.pattern})*(?:\w+:{WIDE_SPACE.pattern}+)?", re.MULTILINE)


def read(file: Path) -> Node:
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
    if WIDE_SPACE.search(text):
        text = LINE_START.sub(lambda start: WIDE_SPACE.sub(" ", start[0]), text)
    return _Reader(text, str(file)).document()


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = [*text.splitlines(), ""]
        self.next_event = yaml.CSafeLoader(text).get_event
        self.anchors: dict[str, Node] = {}
        self.unused: dict[str, Node] = {}
        self.heights: dict[str, int] = {}  # a reference nests as deep as what it stands for
        self.count = self.deepest = 0

    def document(self) -> Node:
        try:
            starts = (event for event in iter(self.next_event, None) if isinstance(event, yaml.NodeEvent))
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

    def _node(self, event: Any, path: str, depth: int) -> Node:
        node, kind = Node(None, self.file, event.start_mark.line + 1, path), type(event)
        if kind is yaml.AliasEvent:
            return self._reference(node, event.anchor, depth)
        before = self.count
        self._count(node, depth)
        if event.tag:
            raise node.mistake(f"YAML reads a leading ! as a tag; {QUOTE_IT}")
        if event.anchor:
            deepest_outside, self.deepest = self.deepest, depth
        if kind is yaml.ScalarEvent:
            node.value = event.value if event.style else self._unquoted(node, event)
        else:
            read_children = self._list if kind is yaml.SequenceStartEvent else self._mapping
            node.value = read_children(path, depth + 1)
            node.size = self.count - before
        if event.anchor:
            self.anchors[event.anchor] = self.unused[event.anchor] = node
            self.heights[event.anchor] = self.deepest - depth
            self.deepest = max(self.deepest, deepest_outside)
        return node

    def _reference(self, node: Node, anchor: str, depth: int) -> Node:
        if anchor not in self.anchors:
            raise node.mistake(f"YAML reads a leading * as a reference; {QUOTE_IT}")
        self.unused.pop(anchor, None)
        node.value, node.size = self.anchors[anchor].value, self.anchors[anchor].size
        self._count(node, depth + self.heights[anchor])
        return node

    def _count(self, node: Node, depth: int) -> None:
        self.count += node.size
        if depth > self.deepest:
            self.deepest = depth
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            raise Node(None, self.file, node.line).mistake(
                f"past the limit of {MAX_DEPTH} levels or {MAX_VALUES} values"
            )

    def _unquoted(self, node: Node, event: Any) -> str | None:
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if "#" in line and LOOKS_LIKE_TEXT.match(line, end.column):
            node.cut = True
            if not event.value:
                raise node.mistake(f"YAML reads a leading # as a comment; {QUOTE_IT}")
        return None if event.value in NO_VALUE else event.value

    def _list(self, path: str, depth: int) -> list[Node]:
        elements = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            elements.append(self._node(event, path, depth))
        return elements

    def _mapping(self, path: str, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self._node(event, path, depth)
            name = key.value
            if not isinstance(name, str):
                raise key.mistake(f"this can't be a key; if it is text, {QUOTE_IT}")
            if ":" in name and GLUED_KEY.match(name):
                raise key.mistake(f"put a space after '{name.partition(':')[0]}:'")
            if name in entries:
                raise key.mistake(f"'{name}' is already set on line {entries[name].line}; remove one")
            node = entries[name] = self._node(self.next_event(), f"{path}.{name}" if path else name, depth)
            node.line = key.line
        if not (shared := entries.pop("<<", None)):
            return entries
        bases = reversed(shared.elements())
        return {name: node for base in bases for name, node in base.entries().items()} | entries
