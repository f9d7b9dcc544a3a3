"""The site's own words, with numbers and dates, in one language."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.resources import files

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal

from ..files.nodes import read
from ..files.typed import build

DATA = files("ircmafia.data").joinpath("site")
PLURAL_FORMS = {"en": ("one", "other"), "ru": ("one", "few", "many")}
PLURAL = re.compile(r"\[([^]]*)]")
# IRC colours, control characters, and the marks that turn text round.
UNPRINTABLE = re.compile(r"\x03(\d\d?(,\d\d?)?)?|[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return UNPRINTABLE.sub("", text)


def load(language: str) -> dict[str, str]:
    return build(read(DATA.joinpath(f"{language}.yaml")), dict[str, str])


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale(language)
        self._texts = load(language)

    def __call__(self, key: str, n: int = 0, **fields: object) -> str:
        """In a text, `[game|games]` takes the form that goes with `n`."""
        form = PLURAL_FORMS[self.language].index(self._locale.plural_form(n))
        text = PLURAL.sub(lambda forms: forms[1].split("|")[form], self._texts[key])
        return text.format(n=self.number(n) if "{n}" in text else "", **fields)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def number(self, n: int) -> str:
        return str(n) if abs(n) < 10_000 else format_decimal(n, locale=self._locale)

    def date(self, time: float) -> str:
        return format_date(datetime.fromtimestamp(time, UTC), "d MMM y", locale=self._locale)

    def moment(self, time: float) -> str:
        return f"{self.date(time)}, {datetime.fromtimestamp(time, UTC):%H:%M} UTC"

    def pick(self, translations: Mapping[str, str]) -> str:
        return translations.get(self.language, next(iter(translations.values()), ""))
