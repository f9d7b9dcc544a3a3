"""Typed text as commands: any alias, in any letter case, in either keyboard layout."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches

from ..game.moves import Command, Move, Refusal
from ..game.spec import Translations

LATIN, CYRILLIC = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхъфывапролджэячсмитьбюё"
OTHER_LAYOUT = str.maketrans(LATIN + CYRILLIC, CYRILLIC + LATIN)
UNSHIFTED = str.maketrans('{}:"<>~ё', "[];',.`е")
FORMATTING = re.compile(
    r"\x03(\d\d?(,\d\d?)?)?|[\x00-\x08\x0e-\x1f\x7f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)
NUMBER = re.compile(r"[#№]?([0-9]{1,18})[.,:!]?")
GLUED = re.compile(r"(\D*)([0-9]+)")  # !5, !vote5


def clean(text: str) -> str:
    """Without colours, control characters or runs of white space."""
    return " ".join(FORMATTING.sub("", text).split())


def number(token: str) -> int | None:
    match = NUMBER.fullmatch(token)
    return int(match[1]) if match else None


def _fold(word: str) -> str:
    return word.casefold().translate(UNSHIFTED)


def choose(typed: str, options: Mapping[str, Translations]) -> list[str]:
    """The ids that the text names, by id or by name in either language: whole, else by a word's start."""
    names = {
        key: [_fold(name) for name in (key, key.replace("_", " "), *known.values())]
        for key, known in options.items()
    }
    for text in (_fold(typed), _fold(typed.casefold().translate(OTHER_LAYOUT))):
        whole = [key for key in names if text in names[key]]
        if found := whole or [key for key in names if any(f" {text}" in f" {name}" for name in names[key])]:
            return found
    return []


def find_seat(token: str, nicks: Sequence[str], living: Collection[int]) -> int:
    """A number, a nick, or the unambiguous start of one."""
    if (seat := number(token)) is not None:
        if not 1 <= seat <= len(nicks):
            raise Refusal("no_such_player", text=token)
        return seat
    bare = token.removeprefix("@").rstrip(".,:;!?") or token
    folded = [nick.casefold() for nick in nicks]
    for text in (bare.casefold(), token.casefold().translate(OTHER_LAYOUT)):
        seats = [seat for seat, nick in enumerate(folded, 1) if nick == text]
        # A living player may have taken a dead one's nick, and some servers tell Вася from вася.
        seats = [seat for seat in seats if seat in living] or seats[:1]
        seats = [seat for seat in seats if nicks[seat - 1] == bare] or seats
        seats = seats or [seat for seat, nick in enumerate(folded, 1) if nick.startswith(text)]
        if len(seats) > 1:
            raise Refusal(
                "ambiguous", text=token, options=", ".join(f"{seat} {nicks[seat - 1]}" for seat in seats)
            )
        if seats:
            return seats[0]
    raise Refusal("no_such_player", text=token[:30])


class Parser:
    def __init__(self, aliases: Mapping[str, list[str]], verbs: Iterable[str]) -> None:
        self.aliases = aliases
        self._listed = {word: word for word in (*aliases, *verbs)}
        self._listed |= {alias: word for word, known in aliases.items() for alias in known}
        slips = {_fold(alias.translate(OTHER_LAYOUT)): word for alias, word in self._listed.items()}
        self._meanings = slips | {_fold(alias): word for alias, word in self._listed.items()}

    def meaning(self, token: str) -> str | None:
        return self._meanings.get(_fold(token)) or self._meanings.get(_fold(token.rstrip(".,:!?)")))

    def split(self, text: str) -> tuple[str, str]:
        """The verb and the rest. An unknown verb comes back as it was typed."""
        token, _, rest = text.removeprefix("!").lstrip().partition(" ")
        if verb := self.meaning(token):
            return verb, rest
        if (glued := GLUED.fullmatch(token.rstrip(".,!"))) and (verb := self.meaning(glued[1] or "vote")):
            return verb, f"{glued[2]} {rest}".strip()
        return token.casefold(), rest

    def nearest(self, token: str) -> str | None:
        return next(iter(get_close_matches(token[:30], self._listed, n=1, cutoff=0.8)), None)

    def spell(self, word: str, language: str) -> str:
        """How to show a command or word: in Russian, by its first Cyrillic alias."""
        aliases = self.aliases.get(word, ()) if language == "ru" else ()
        return next((alias for alias in aliases if not alias.isascii()), word)

    def bind(
        self, move: Move, rest: str, nicks: Sequence[str], living: Collection[int], *, public: bool
    ) -> Command:
        """Fill in a move from its arguments: targets, then an amount and a word; the rest is a comment."""
        tokens = rest.split()
        if len(tokens) < move.count + (move.amounts is not None):
            raise Refusal("usage")
        targets = tuple(find_seat(tokens.pop(0), nicks, living) for _ in range(move.count))
        if move.one_at_a_time and tokens:
            names = {name for seat in move.targets for name in (str(seat), nicks[seat - 1].casefold())}
            if tokens[0].casefold().strip("@#.,") in names:
                raise Refusal("usage")
        word, amount = "", 0
        for place in range(min(len(tokens), 1 + (move.amounts is not None))):
            if (meant := self.meaning(tokens[place]) or tokens[place].casefold()) in move.words:
                word = meant
                del tokens[place]
                break
        if move.amounts is not None and tokens:
            amount = number(tokens.pop(0)) or 0
            if tokens and number(tokens[0]) is not None:  # "1 000" must not pass for 1, nor "100 000" for 100
                raise Refusal("usage")
        return Command(move.verb, targets, word, amount, " ".join(tokens), public)
