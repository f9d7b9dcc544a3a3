"""Recognises the bot's sentences, in either language, by the texts that they are made from."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from string import Formatter
from typing import NamedTuple

from ircmafia.files.library import Library

STYLE_TAG = re.compile(r"<(b|night|day|blood|/)>")
IRC_STYLE = re.compile(r"\x03\d\d|[\x02\x0f]")
NICK = r"\b[A-Za-z][A-Za-z0-9_-]*"
PLACEHOLDERS = {
    **dict.fromkeys(["who", "whom", "nick", "login"], NICK),
    **dict.fromkeys(["amount", "total", "count", "money"], r"\d+"),
    **dict.fromkeys(["moves", "command", "own", "shared"], r"![^.]+"),
    "seats": rf"\d+ {NICK}(?:, \d+ {NICK})*",
    "time": r"\d+ \w+(?: \d+ \w+)?",
    "role": r"[^.()]+",
}


class Phrase(NamedTuple):
    key: str
    language: str
    values: dict[str, str]
    start: int
    end: int


@cache
def _texts(language):
    """Each key's wordings, those of every ruleset among them."""
    library, wordings = Library(), defaultdict(dict)
    for ruleset in library.ruleset_names:
        for key, variants in library.texts(language, ruleset).items():
            wordings[key] |= dict.fromkeys(variants)
    return wordings


def _compile(template):
    pattern = ""
    for plain, name, forms, _ in Formatter().parse(STYLE_TAG.sub("", template)):
        pattern += re.escape(plain)
        if name:
            value = PLACEHOLDERS.get(name, ".+?")
            pattern += f"(?:{value})" if f"<{name}>" in pattern else f"(?P<{name}>{value})"
            pattern += f" (?:{forms})" if forms else ""
    return re.compile(pattern)


@cache
def _patterns(key):
    patterns = []
    for language in ("en", "ru"):
        for name, variants in _texts(language).items():
            if name == key or name.startswith(f"{key}."):
                patterns += [(language, _compile(template)) for template in variants]
    return patterns


def plain(text):
    return IRC_STYLE.sub("", text)


def nicks(seats):
    return [seat.split()[1] for seat in seats.split(", ") if seat]


def members(family):
    """The nicks in a list that also has roles, in brackets."""
    return re.findall(NICK, re.sub(r"\(.*?\)", "", family))


@lru_cache(maxsize=10_000)  # a whole channel reads the same lines
def find(text, *keys):
    """The phrases in order. A key stands for all texts under it; of two that overlap, the first counts."""
    found = [
        Phrase(key, language, match.groupdict(), *match.span())
        for key in keys
        for language, pattern in _patterns(key)
        for match in pattern.finditer(text)
    ]
    phrases = []
    for phrase in sorted(found, key=lambda phrase: phrase.start):
        if not phrases or phrase.start >= phrases[-1].end:
            phrases.append(phrase)
    return phrases
