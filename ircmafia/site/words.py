"""What templates take from the translator: the texts under `site`, names, numbers and dates."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from functools import cache

from ..chat.hints import with_table_size
from ..chat.translator import Translator
from ..game.rules import Players
from ..game.spec import Translations

EPOCH, DAY = date(1970, 1, 1), 86_400


class SiteWords:
    def __init__(self, translator: Translator, names: Mapping[str, Translations]) -> None:
        self.translator = translator
        self.language = translator.language
        self._names = names

    def __call__(self, key: str, /, **values: object) -> str:
        return self.translator(f"site.{key}", **values)

    def noun(self, key: str, number: int) -> str:
        return self.translator.noun(f"site.{key}", number)

    def counted(self, key: str, number: int) -> str:
        return f"{self.number(number)} {self.noun(key, number)}"

    def table_size(self, players: Players) -> str:
        return with_table_size(self.translator, "site.table_size", players)

    def pick(self, translations: Translations) -> str:
        return self.translator.pick(translations)

    def name(self, kind: str, id: str) -> str:
        """Of a role, an item or a ruleset. One that the operator has since removed goes by its id."""
        translations = self._names.get(f"{kind}.{id}")
        return self.pick(translations) if translations else id

    def side(self, winner: str) -> str:
        """One that has no name of its own is called after its role."""
        kind = "side" if f"side.{winner}" in self._names else "role"
        return self.translator.optional(f"site.side_{winner}") or self.name(kind, winner)

    def outcome(self, winner: str | None) -> str:
        if not winner:
            return self("stopped")
        return self.translator.optional(f"site.won_by_{winner}") or self("won", name=self.side(winner))

    def fate(self, fate: str) -> str:
        return (self.translator.optional(f"site.fate_{fate}") or self("died")) if fate else self("survived")

    def number(self, number: int) -> str:
        if abs(number) < 10_000:
            return str(number)
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self.translator.locale)

    def day(self, time: float) -> str:
        return _format_day(int(time // DAY), "d MMM y", self.translator)

    def moment(self, time: float) -> str:
        return f"{self.day(time)}, {datetime.fromtimestamp(time, UTC):%H:%M} UTC"

    def month(self, month: str) -> str:
        """Given as 2025-06."""
        first_day = date.fromisoformat(f"{month}-01") - EPOCH
        return _format_day(first_day.days, "LLLL y", self.translator).capitalize()


@cache
def _format_day(days: int, pattern: str, translator: Translator) -> str:
    from babel.dates import format_date

    return format_date(EPOCH + timedelta(days), pattern, locale=translator.locale)
