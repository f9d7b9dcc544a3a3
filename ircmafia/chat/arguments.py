"""A command's arguments, less the formatting, quotes and smileys that people type around them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from ..game.spec import Translations

QWERTY, JCUKEN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхъфывапролджэячсмитьбюё"
OTHER_LAYOUT = str.maketrans(QWERTY + JCUKEN, JCUKEN + QWERTY)
UNSHIFTED = str.maketrans('{}:"<>~', "[];',.`")
FORMATTING = re.compile(
    r"\x03(\d\d?(,\d\d?)?)?"  # a colour by number
    r"|\x04([0-9a-fA-F]{6}(,[0-9a-fA-F]{6})?)?"  # a colour in hex
    r"|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
NICK_SIGNS = "[]\\`_^{|}-"  # punctuation that can be part of a nick
MOST_NICK_SIGNS = 6  # at either end of one
CORE = re.compile(r"[^\W_](.*[^\W_])?")  # from the first letter or digit to the last
LETTER_SMILEY = re.compile(r"([:;=]['-]?[dpдрoо]+|(?<!\d)[:<]3+(?!>)|^[xх][dд]+|^[oо0]_[oо0])\W{0,9}$", re.I)
DIGITS = re.compile(r"[0-9]{1,18}")
MINUS_SIGNS = frozenset("-−–—")


def clean(text: str) -> str:
    """Without colours, control characters or runs of white space."""
    return " ".join(unicodedata.normalize("NFC", FORMATTING.sub("", text)).split())


def fold(text: str) -> str:
    """The same for all the ways in which one word is spelt."""
    return text.casefold().replace("ё", "е")


def retyped(text: str) -> str:
    """What the same keys give in the other keyboard layout."""
    return fold(text.casefold().translate(UNSHIFTED).translate(OTHER_LAYOUT))


def peel(text: str) -> tuple[str, str, str]:
    """The punctuation before a word, the word, and the punctuation and smileys after it."""
    smiley = LETTER_SMILEY.search(text)
    word = CORE.search(text[: smiley.start()] if smiley else text)
    return (text[: word.start()], word[0], text[word.end() :]) if word else (text, "", "")


def core(text: str) -> str:
    """Without the punctuation and smileys at its ends."""
    return peel(text)[1]


def spellings(text: str) -> list[str]:
    """The nicks that the text may stand for, the longest first: `[cat]:` gives `[cat]` before `cat`."""
    before, word, after = peel(text)
    if word == text:
        return [text]
    if not word:
        return [text, "".join(sign for sign in text if sign in NICK_SIGNS)]
    signs_before = min(len(before) - len(before.rstrip(NICK_SIGNS)), MOST_NICK_SIGNS)
    signs_after = min(len(after) - len(after.lstrip(NICK_SIGNS)), MOST_NICK_SIGNS)
    shorter = [
        before[len(before) - left :] + word + after[:right]
        for left, right in product(range(signs_before + 1), range(signs_after + 1))
    ]
    return sorted(dict.fromkeys([text, *shorter]), key=len, reverse=True)


def number(text: str) -> int | None:
    """A whole number, with its sign."""
    words = [word for word in text.split() if core(word)]
    before, digits, _ = peel(text if len(words) != 1 else words[0])
    is_fraction = before.endswith((".", ",")) and not before.endswith("..")
    if is_fraction or not DIGITS.fullmatch(digits):
        return None
    return int(digits) if MINUS_SIGNS.isdisjoint(before) else -int(digits)


@lru_cache(maxsize=1000)  # nearly every line starts with one of a few words
def readings(text: str) -> tuple[str, ...]:
    """What a word or a name may be, folded: as typed, without its punctuation, in the other layout."""
    words = " ".join(word for word in text.split() if core(word))
    unquoted = words.strip("«»“”()!?")  # the other marks are letters in the other layout
    found = (fold(text), fold(core(words)), retyped(words), retyped(unquoted), retyped(core(words)))
    return tuple(reading for reading in dict.fromkeys(found) if reading)


def choose(typed: str, options: Mapping[str, Translations], *, whole: bool = False) -> list[str]:
    """The ids that the text names, by id or by name in any language: in full, else by a word's start."""
    names = {
        key: [fold(name) for name in (key, key.replace("_", " "), *known.values())]
        for key, known in options.items()
    }
    for text in readings(typed):
        found = [key for key in names if text in names[key]]
        if not found and not whole:
            found = [key for key in names if any(f" {text}" in f" {name}" for name in names[key])]
        if found:
            return found
    return []
