"""Texts by key, in one language."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from string import Formatter

STYLES = {"<b>": "\x02", "<night>": "\x02\x0312", "<day>": "\x02\x0307", "<blood>": "\x0304", "</>": "\x0f"}
STYLE = re.compile("|".join(STYLES))
PLURAL_FORMS = ("one", "few", "many", "other")

Template = list[tuple[str, str | None, list[str]]]  # plain text, a placeholder, its plural forms


class Translator:
    """In a text, `{who}` is a value, and `{n:coin|coins}` a number with its noun (three forms in Russian)."""

    def __init__(self, language: str, texts: Mapping[str, list[str]], *, colour: bool) -> None:
        self.language = language
        self.texts = texts
        self.colour = colour
        self._templates: dict[str, list[Template]] = {}

    def __call__(self, key: str, /, **values: object) -> str:
        return self.fill(key, values)

    def fill(self, key: str, values: Mapping[str, object], variant: int = 0) -> str:
        """The variant must follow from what the listener knows, or its choice could give something away."""
        if key not in self._templates:
            self._templates[key] = [self._compile(text) for text in self.texts[key]]
        variants = self._templates[key]
        parts = []
        for plain, name, forms in variants[variant % len(variants)]:
            parts.append(plain)
            if name is not None:
                value = values[name]
                parts.append(self._count(value, forms) if forms and isinstance(value, int) else str(value))
        return "".join(parts)

    def optional(self, key: str, /, **values: object) -> str:
        return self.fill(key, values) if key in self.texts else ""

    def either(self, options: Iterable[str]) -> str:
        *first, last = options
        return self("either", first=", ".join(first), last=last) if first else last

    def duration(self, seconds: float) -> str:
        minutes, rest = divmod(round(seconds), 60)
        key = "seconds" if not minutes else "both" if rest else "minutes"
        return self(f"duration.{key}", minutes=minutes, seconds=rest)

    def pick(self, translations: Mapping[str, str]) -> str:
        return translations.get(self.language) or next(iter(translations.values()))

    def _compile(self, variant: str) -> Template:
        styled = STYLE.sub(lambda tag: STYLES[tag[0]] if self.colour else "", variant)
        return [
            (plain, name, forms.split("|") if forms else [])
            for plain, name, forms, _ in Formatter().parse(styled)
        ]

    def _count(self, number: int, forms: list[str]) -> str:
        return f"{number} {forms[min(PLURAL_FORMS.index(self._plural(number)), len(forms) - 1)]}"

    @cached_property
    def _plural(self) -> Callable[[int], str]:
        from babel import Locale

        return Locale(self.language).plural_form
