"""Gives each value the type that its schema asks for, never the one that YAML would guess."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec import inspect as schema

from ..game.spec import Spec
from .nodes import QUOTE_IT, Mistake, Node, suggest

BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
DURATION = re.compile(
    r"(?:(\d+):(?=[0-5]\d$)|(\d+(?:\.\d+)?) ?m(?:in)? ?)?(?:(\d+(?:\.\d+)?) ?(?:s|sec)?)?", re.ASCII
)
WHOLE_NUMBER = re.compile(r"[-+]?\d{1,18}(_\d{3}){0,5}%?", re.ASCII)
MOST_MISTAKES = 20  # reported at once
SECRET_KEYS = ("password", "key")

_schema: Callable[[Any], schema.Type] = cache(schema.type_info)


class Located(Struct, dict=True):
    """Keeps its node, for mistakes that come to light later."""

    @property
    def source(self) -> Node:
        node: Node = self.__dict__["node"]
        return node


def build[T](node: Node, kind: type[T]) -> T:
    built: T = _build(node, _schema(kind))
    return built


def gather[T, R](items: Iterable[T], make: Callable[[T], R]) -> list[R]:
    """Map, and raise all the mistakes together."""
    made: list[R] = []
    problems: list[str] = []
    for item in items:
        try:
            made.append(make(item))
        except Mistake as mistake:
            problems += mistake.args
            if len(problems) >= MOST_MISTAKES:
                break
    if problems:
        raise Mistake(*problems)
    return made


def parse_seconds(text: str) -> float | None:
    """90, 90s, 1:30 or 1m30s."""
    match = DURATION.fullmatch(text.strip().lower())
    if not match or not any(match.groups()):
        return None
    return 60 * float(match[1] or match[2] or 0) + float(match[3] or 0)


def _build(node: Node, kind: schema.Type) -> Any:
    if type(kind) is schema.StrType and isinstance(node.value, str) and not node.cut:
        return node.value  # nearly every value
    match kind:
        case schema.UnionType():
            return None if node.value is None and kind.includes_none else _build(node, _pick(node, kind))
        case schema.Metadata():
            # One text alone, in place of its translations, serves every language.
            is_lone_text = kind.extra_json_schema == {"title": "translations"} and isinstance(node.value, str)
            return _build(node.holding({"any": node}) if is_lone_text else node, kind.type)
        case schema.CustomType():
            return node
        case schema.StructType() if issubclass(kind.cls, Spec):
            # Rules never change, so rulesets can share a role or a phase that they both take as it is.
            if type(node.built) is not kind.cls:
                node.built = _struct(node, kind)
            return node.built
        case schema.StructType():
            return _struct(node, kind)
        case schema.DictType():
            entries = [(key, child) for key, child in node.entries().items() if child.value is not None]
            return dict(
                gather(
                    entries,
                    lambda e: (_build(e[1].holding(e[0]), kind.key_type), _build(e[1], kind.value_type)),
                )
            )
        case schema.VarTupleType() | schema.ListType():
            items = gather(node.elements(), lambda child: _build(child, kind.item_type))
            return items if isinstance(kind, schema.ListType) else tuple(items)
    if node.value is None:
        raise node.mistake("needs a value")
    if not isinstance(node.value, str):
        raise node.mistake(f"expected a single value; if it is text that starts with {{ or [, {QUOTE_IT}")
    return _scalar(node, node.value, kind)


def _pick(node: Node, union: schema.UnionType) -> schema.Type:
    options = [kind for kind in union.types if not isinstance(kind, schema.NoneType)]
    structs = {kind.tag: kind for kind in options if isinstance(kind, schema.StructType)}
    if len(structs) <= 1:
        return next(
            (kind for kind in options if isinstance(kind, schema.StructType) == isinstance(node.value, dict)),
            options[0],
        )
    field = next(iter(structs.values())).tag_field or ""
    if field not in node.entries():
        raise node.mistake(f"needs '{field}', one of: {', '.join(map(str, structs))}")
    tag = build(node.at(field), str)
    if tag not in structs:
        raise node.at(field).mistake(f"'{tag}' is unknown; {suggest(tag, map(str, structs))}")
    return structs[tag]


def _struct(node: Node, kind: schema.StructType) -> Any:
    """A struct that names a `main_key` can be written as that key's value alone."""
    fields = {field.encode_name: field for field in kind.fields}
    if isinstance(node.value, str) and hasattr(kind.cls, "main_key"):
        node = node.holding({kind.cls.main_key: node})
    if isinstance(node.value, str | list):
        shown = [key for key, field in fields.items() if field.required] or [*fields][:2]
        raise node.not_a_mapping(", such as {" + ", ".join(_example(fields[key]) for key in shown) + "}")
    given = node.entries()

    def value(key: str) -> dict[str, Any]:
        if key not in fields:
            raise given[key].mistake(f"unknown key; {suggest(key, fields)}")
        if key not in given:
            raise node.mistake(f"'{key}' is missing; add it")
        is_default = given[key].value is None and not fields[key].required
        return {} if is_default else {fields[key].name: _build(given[key], fields[key].type)}

    keys = [key for key in given if key != kind.tag_field]
    if all(key in fields for key in keys):  # else the missing key is likely the misspelt one
        keys += [key for key, field in fields.items() if field.required and key not in given]
    try:
        struct = kind.cls(**{name: built for pair in gather(keys, value) for name, built in pair.items()})
    except ValueError as error:
        raise node.mistake(str(error)) from None
    if isinstance(struct, Located):
        struct.__dict__["node"] = node
    return struct


def _example(field: schema.Field) -> str:
    is_list = isinstance(field.type, schema.ListType | schema.VarTupleType)
    return f"{field.encode_name}: {'[...]' if is_list else '...'}"


def _scalar(node: Node, text: str, kind: schema.Type) -> Any:
    word = text.strip().lower()
    number: float | None
    match kind:
        case schema.BoolType():
            if word not in BOOLEANS:
                raise node.mistake(f"'{text}' is neither yes nor no")
            return BOOLEANS[word]
        case schema.LiteralType():
            if word not in kind.values:
                raise node.mistake(f"'{text}' is unknown; {suggest(text, map(str, kind.values))}")
            return word
        case schema.IntType():
            number = int(word.rstrip("%")) if WHOLE_NUMBER.fullmatch(word) else None
            expected = "a whole number"
        case schema.FloatType():
            number = parse_seconds(word)
            expected = "a number such as 0.5 or 90, or a time such as 90s or 1:30"
        case _:
            if node.cut and (node.path.endswith(SECRET_KEYS) or " " in text):
                raise node.mistake(f"YAML drops all from the # on; {QUOTE_IT}, or put a space after the #")
            return text
    if number is None:
        raise node.mistake(f"'{text[:40]}' isn't {expected}")
    if kind.ge is not None and number < kind.ge:
        raise node.mistake(f"{text} is too small; the least is {kind.ge:g}")
    if kind.gt is not None and number <= kind.gt:
        raise node.mistake(f"must be more than {kind.gt:g}")
    if kind.le is not None and number > kind.le:
        raise node.mistake(f"{text} is too large; the most is {kind.le:.0f}")
    return number
