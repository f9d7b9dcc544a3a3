"""Which seat a typed word names. Where two fit equally well both are returned, and nobody guesses."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from .. import typos
from ..game.moves import Refusal
from .arguments import DIGITS, NICK_SIGNS, core, fold, retyped, spellings
from .word_forms import LONGEST_NAME, WordForms

SHORTEST_WITH_TYPO = 5  # letters in the nick
SHORTEST_PART = 3
SHOWN = 30  # characters of what was typed, in a refusal
LETTERS = re.compile(r"[^\W\d_]+")


def parts(nick: str) -> list[str]:
    """The words that a nick is made of, folded: `MadMax_77` has `madmax`, `mad` and `max`."""
    spaced = "".join(
        f" {letter}" if letter.isupper() and previous.islower() else letter
        for previous, letter in zip(f" {nick}", nick, strict=False)
    )
    found = dict.fromkeys(fold(word) for word in LETTERS.findall(f"{nick} {spaced}"))
    return [word for word in found if len(word) >= SHORTEST_PART]


def is_typo(typed: str, name: str) -> bool:
    """One letter added, lost, changed or swapped, in a name that is long enough to bear it."""
    return len(name) >= SHORTEST_WITH_TYPO and typos.is_within(typed, name, 1)


class Nicks:
    """The nicks of one table, in seat order."""

    def __init__(self, nicks: Sequence[str], languages: Sequence[WordForms], ordinals: Iterable[str]) -> None:
        self.shown = dict(enumerate(nicks, 1))
        self.languages = languages
        self._ordinals = {"", *ordinals}

    @cached_property
    def folded(self) -> dict[int, str]:
        return {seat: fold(nick) for seat, nick in self.shown.items()}

    def find(self, token: str, legal: Collection[int]) -> int:
        """The one seat that the word names. It may be an illegal one, which the caller then refuses."""
        seats = self.sure(token, legal) or self.guess(token, legal) or self.guess(token, self.shown)
        if not seats:
            raise Refusal("no_such_player", text=(core(token) or token)[:SHOWN])
        if len(seats) > 1:
            options = ", ".join(f"{seat} {self.shown[seat]}" for seat in seats)
            raise Refusal("ambiguous", text=(core(token) or token)[:SHOWN], options=options)
        return seats[0]

    def sure(self, token: str, legal: Collection[int] = ()) -> list[int]:
        """By the nick itself, its number, a case form or the other alphabet. Every seat is considered."""
        return self.exact(token, legal) or self.numbered(token) or self.by_form(token)

    def exact(self, token: str, legal: Collection[int] = ()) -> list[int]:
        options = spellings(token)
        for length in dict.fromkeys(map(len, options)):
            if seats := self._spelt([option for option in options if len(option) == length]):
                break
        else:
            return []
        if len({self.shown[seat] for seat in seats}) == 1:  # a living player has taken a dead one's nick
            seats = [seat for seat in seats if seat in legal][:1] or seats[:1]
        # `dan_` is `dan` with punctuation after it, and just as well the start of `dan_2`.
        if len(token) > length and len(signed := self._signed(token)) > length:
            seats += self._fitting(self.shown, lambda nick: nick.startswith(signed))
        return seats

    def numbered(self, token: str) -> list[int]:
        word = fold(core(token))
        digits = DIGITS.match(word)
        is_number = digits and word[digits.end() :].removeprefix("-") in self._ordinals
        return [int(digits[0])] if digits and is_number and int(digits[0]) in self.shown else []

    def by_form(self, token: str) -> list[int]:
        for word in dict.fromkeys((self._signed(token), fold(core(token)))):
            if seats := [seat for seat, nick in self.folded.items() if self.is_form(word, nick)]:
                return seats
        return []

    def guess(self, token: str, among: Collection[int]) -> list[int]:
        """By the start of a nick, or else by a slip of some kind."""
        word, signed, other_layout = fold(core(token)), self._signed(token), retyped(token)
        if not word or word.isdigit() or len(word) > LONGEST_NAME:
            return []

        def is_slip(seat: int) -> bool:
            """These rank alike, so that a typo in one nick never outbids a part of another."""
            nick = self.folded[seat]
            return (
                is_typo(word, nick)
                or is_typo(signed, nick)
                or nick.startswith(other_layout)
                or (len(word) >= SHORTEST_PART and self.is_start_in_other_alphabet(word, nick))
                or any(word == part or self.is_form(word, part) for part in parts(self.shown[seat]))
            )

        return (
            (self._fitting(among, lambda nick: nick.startswith(signed)) if signed != word else [])
            or self._fitting(among, lambda nick: nick.lstrip(NICK_SIGNS).startswith(word))
            or self._fitting(self.shown, lambda nick: nick in (other_layout, retyped(word)))
            or list(filter(is_slip, sorted(among)))
        )

    def is_form(self, word: str, name: str, *, by_ear: bool = False) -> bool:
        is_name = 0 < len(word) <= LONGEST_NAME
        return is_name and any(language.is_form(word, name, by_ear=by_ear) for language in self.languages)

    def is_start_in_other_alphabet(self, word: str, name: str) -> bool:
        return any(language.is_start(word, name) for language in self.languages)

    def _spelt(self, options: list[str]) -> list[int]:
        """Some servers tell Вася from вася, and all tell Лёва from Лева, so the closest spelling wins."""
        ways: tuple[Callable[[str], str], ...] = (str, str.casefold, fold)
        for blur in ways:
            wanted = set(map(blur, options))
            if seats := [seat for seat, nick in self.shown.items() if blur(nick) in wanted]:
                return seats
        return []

    def _fitting(self, among: Collection[int], fits: Callable[[str], bool]) -> list[int]:
        return [seat for seat, nick in self.folded.items() if seat in among and fits(nick)]

    @staticmethod
    def _signed(token: str) -> str:
        """The word, folded, with all the punctuation beside it that could be part of a nick."""
        word = core(token)
        return next((fold(text) for text in spellings(token) if text.strip(NICK_SIGNS) == word), "")
