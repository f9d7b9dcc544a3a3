"""Texts by key, in one language."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from babel import Locale

STYLES = {"<b>": "\x02", "<night>": "\x02\x0312", "<day>": "\x02\x0307", "<blood>": "\x0304", "</>": "\x0f"}
STYLE = re.compile("|".join(STYLES))
USUAL_PREFIX = "!"
COMMAND_MARK = re.compile(r"(?<![\w!])!(?=[\w{])")  # in `!vote` and `!{name}`, but not in `Hello!`
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")  # a text lists those of its language, in order


class CompiledText(NamedTuple):
    """A text, ready for `format_map`, which can't fill `{n:coin|coins}` or `{whom.them}` by itself."""

    text: str
    stand_ins: dict[str, tuple[str, list[str]]]  # for such fields: the placeholder, and its noun's forms


@dataclass(eq=False)
class Translator:
    """In a text, `{who}` is a value, and `{n:coin|coins}` is a number with its noun.

    Styles and the command prefix go into the text before the values do, so a player's words never change.
    """

    language: str
    texts: Mapping[str, list[str]]  # the variants of each that this language has
    colour: bool
    prefix: str = USUAL_PREFIX
    spellings: Mapping[str, str] = field(default_factory=dict)  # of commands, and of the words after them
    locale_name: str | None = None  # by default, the language's code
    fallback: Translator | None = None  # for the texts that this one lacks
    _compiled: dict[str, list[CompiledText]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.keys: frozenset[str] = frozenset(self.texts).union(self.fallback.keys if self.fallback else ())

    def __call__(self, key: str, /, **values: object) -> str:
        return self.fill(key, values)

    def __contains__(self, key: str) -> bool:
        return key in self.keys

    def fill(self, key: str, values: Mapping[str, object], variant: int = 0) -> str:
        """The variant must follow from what the listener knows, or its choice could give something away."""
        if key not in self._compiled:
            if key not in self.texts and self.fallback:
                return self.fallback.fill(key, values, variant)
            self._compiled[key] = [self._compile(text) for text in self.texts[key]]
        variants = self._compiled[key]
        text, stand_ins = variants[variant % len(variants)]
        if not stand_ins:
            return text.format_map(values)
        filled: dict[str, object] = {}
        for stand_in, (placeholder, forms) in stand_ins.items():
            value = values[placeholder]
            filled[stand_in] = (
                f"{value} {self._form(value, forms)}" if forms and type(value) is int else value
            )
        return text.format_map(ChainMap(filled, cast(dict[str, object], values)))

    def optional(self, key: str, /, **values: object) -> str:
        return self.fill(key, values) if key in self else ""

    def noun(self, key: str, number: int) -> str:
        """From a text such as `game|games`, the form that goes with the number."""
        if key not in self.texts and self.fallback:
            return self.fallback.noun(key, number)
        return self._form(number, self(key).split("|"))

    def either(self, options: Iterable[str]) -> str:
        *first, last = options
        return self("either", first=", ".join(first), last=last) if first else last

    def duration(self, seconds: float) -> str:
        minutes, rest = divmod(round(seconds), 60)
        key = "seconds" if not minutes else "both" if rest else "minutes"
        return self(f"duration.{key}", minutes=minutes, seconds=rest)

    def pick(self, translations: Mapping[str, str]) -> str:
        """From the name or description of a role, a ruleset or an item."""
        if not translations.get(self.language) and self.fallback:
            return self.fallback.pick(translations)
        text = translations.get(self.language) or next(iter(translations.values()))
        return text if self.prefix == USUAL_PREFIX else COMMAND_MARK.sub(lambda _: self.prefix, text)

    def spell(self, word: str) -> str:
        """A command, or a word that follows one, as this language writes it."""
        return self.spellings.get(word, word)

    def command(self, verb: str) -> str:
        return self.prefix + self.spell(verb)

    def all_texts(self) -> dict[str, list[str]]:
        return {**(self.fallback.all_texts() if self.fallback else {}), **self.texts}

    @property
    def language_name(self) -> str:
        """In the language itself."""
        return (not self.locale_name and self.locale.display_name) or self.language

    @property
    def locale(self) -> Locale:
        return _locale(self.locale_name or self.language)

    def _compile(self, text: str) -> CompiledText:
        text = COMMAND_MARK.sub(lambda _: _as_plain(self.prefix), text)
        text = STYLE.sub(lambda tag: STYLES[tag[0]] if self.colour else "", text)
        pattern = ""
        stand_ins: dict[str, tuple[str, list[str]]] = {}
        for plain, placeholder, forms, _ in Formatter().parse(text):
            name = placeholder
            if placeholder and (forms or not placeholder.isidentifier()):
                name = f"field {len(stand_ins)}"
                stand_ins[name] = placeholder, forms.split("|") if forms else []
            pattern += _as_plain(plain) + (f"{{{name}}}" if name else "")
        return CompiledText(pattern, stand_ins)

    def _form(self, number: int, forms: list[str]) -> str:
        """The last form also stands for any that the text leaves out."""
        rule = self.locale.plural_form
        kinds = [kind for kind in PLURAL_FORMS if kind in rule.tags or kind == "other"]
        return forms[min(kinds.index(rule(number)), len(forms) - 1)]


def _as_plain(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


@cache
def _locale(name: str) -> Locale:
    from babel import Locale

    return Locale.parse(name)
