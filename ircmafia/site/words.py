"""The site's own words, with numbers and dates, in one language."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.resources import files

from babel.dates import format_date
from babel.numbers import format_decimal

from ..chat.translator import Translator

DATA = files("ircmafia.data").joinpath("site")
# IRC colours, control characters, and the marks that turn text round.
UNPRINTABLE = re.compile(r"\x03(\d\d?(,\d\d?)?)?|[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return UNPRINTABLE.sub("", text)


class Words:
    def __init__(self, translator: Translator) -> None:
        self.language = translator.language
        self._translator = translator
        self._locale = translator.locale

    def __call__(self, key: str, n: int = 0, **fields: object) -> str:
        return self._translator(f"site.{key}", n=n, **fields)

    def __contains__(self, key: str) -> bool:
        return f"site.{key}" in self._translator

    def noun(self, key: str, n: int) -> str:
        return self._translator.noun(f"site.{key}", n)

    def number(self, n: int) -> str:
        return str(n) if abs(n) < 10_000 else format_decimal(n, locale=self._locale)

    def date(self, time: float) -> str:
        return format_date(datetime.fromtimestamp(time, UTC), "d MMM y", locale=self._locale)

    def moment(self, time: float) -> str:
        return f"{self.date(time)}, {datetime.fromtimestamp(time, UTC):%H:%M} UTC"

    def pick(self, translations: Mapping[str, str]) -> str:
        return self._translator.pick(translations) if translations else ""
