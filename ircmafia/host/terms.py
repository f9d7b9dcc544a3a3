"""Lengths of time that run to hours and days, and the names of months."""

import math

from ..chat.translator import Translator
from .loaded_config import LoadedConfig

UNITS = {"days": 86_400, "hours": 3600, "minutes": 60}


def term_in_words(translator: Translator, seconds: float) -> str:
    """Rounded up, so that whoever waits that long has waited enough."""
    unit = next((unit for unit, length in UNITS.items() if seconds > 1.5 * length), "minutes")
    return translator(f"term.{unit}", count=max(1, math.ceil(seconds / UNITS[unit])))


def typed_units(loaded: LoadedConfig) -> dict[str, int]:
    """The seconds in each unit, as it is typed in any language."""
    return {
        word: length
        for language in loaded.library.languages
        for unit, length in UNITS.items()
        for word in loaded.translator(language)(f"term.typed.{unit}").split()
    }


def month_name(translator: Translator, month: str) -> str:
    """Of a month such as "2025-06"."""
    year, number = month.split("-")
    return f"{translator('term.months').split()[int(number) - 1]} {year}"
