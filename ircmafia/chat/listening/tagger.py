"""A line as words, each tagged with the lists that hold it, and with the players or role that it names."""

import re
from collections.abc import Sequence
from itertools import islice

from ..arguments import core, fold
from ..word_forms import WordForms
from .mentions import PlayerNames, RoleNames
from .patterns import CLAUSE_ENDS, FILLER, PUNCTUATION, WHO, Word, pattern
from .phrasebook import Phrasebook

MOST_TOKENS = 60  # words and marks that are read of one line
LONGEST_PHRASE = 4  # words
TOKEN = re.compile(
    r"(?P<skip>https?://\S+|(?<![^\s\w])[:;=]-?[DPdp3)(]+(?!\w)|<3+)"
    r"|(?P<figure>\d+(?:[:./]\d+)+|[+]\d+|\d+%)"
    r"|(?P<word>@?[\w\[\]\\`^{|}-]+(?:['’]\w+)?)"
    r"|(?P<quote>[\"«»“”„])"
    r"|(?P<stop>[.!?…]+)"
    r"|(?P<pause>[,:;()]+)"
    r"|(?P<joint>[&+/])"
)
JOINED = re.compile(r"([^'’-]+)['’-]([^'’-]+)")  # "dan's", "маша-маф"
DRAWN_OUT = re.compile(r"(\D)\1{2,}")  # "sooo"
QUOTED = "{quoted}"
AND = "{and}"


def plain(token: str) -> str:
    return DRAWN_OUT.sub(r"\1", fold(core(token))).replace("'", "").replace("’", "")


class Tagger:
    def __init__(self, phrasebooks: Sequence[Phrasebook], languages: Sequence[WordForms]) -> None:
        self._languages = languages
        self._tags: dict[str, set[str]] = {}  # by word, phrase or `stem*`
        self._grammar: list[tuple[str, frozenset[str]]] = []
        self._numbers: dict[str, int] = {}  # by word or `stem*`
        for book in phrasebooks:
            for name, entries in book.lists.items():
                for entry in entries:
                    self._tags.setdefault(fold(entry).replace("'", ""), set()).add(f"{{{name}}}")
            for name, kinds in book.grammar.items():
                self._grammar += [(f"{{{name}}}", frozenset(kind.split())) for kind in kinds]
            self._numbers |= {fold(word): number for number, words in book.numbers.items() for word in words}
            for source in book.patterns():
                for tag in pattern(source).tags:
                    self._tags.setdefault(tag, set())
        for word in self._numbers:
            self._tags.setdefault(word, set())

    def read(self, text: str, players: PlayerNames, roles: RoleNames) -> list[Word]:
        words = self._split(text, players)
        words = self._join_phrases(words, roles)
        for word in words:
            if not word.has(PUNCTUATION):
                self._tag_role(word, roles)
        _drop_counts(words)
        return _join_players(_drop_inner_commas(words))

    def _split(self, text: str, players: PlayerNames) -> list[Word]:
        words: list[Word] = []
        quote_start: int | None = None
        for token in islice(TOKEN.finditer(text), MOST_TOKENS):
            match token.lastgroup:
                case "word":
                    words += self._words(token[0], players)
                case "figure":
                    words.append(self._word(token[0]))
                case "joint":
                    words.append(Word(token[0], {AND}))
                case "stop":
                    words.append(_mark("?" if "?" in token[0] else "."))
                case "pause":
                    words.append(_mark(":" if token[0] == ":" else ","))
                case "quote" if quote_start is None:
                    quote_start = len(words)
                case "quote":
                    quoted, quote_start = words[quote_start:], None
                    for word in quoted if len(quoted) > 1 else ():  # one word in quotes is only stressed
                        word.tags.add(QUOTED)
        return words

    def _words(self, token: str, players: PlayerNames) -> list[Word]:
        """Nearly always one word."""
        word = self._word(plain(token))
        nicks = players.nicks
        if (joined := JOINED.fullmatch(token)) and not nicks.sure(token) and len(word.tags) == 1:
            first = self._words(joined[1], players)
            if first and first[0].seats:
                return first + self._words(joined[2], players)
        is_listed = word.text in self._tags or any(tag.endswith("*") for tag in word.tags)
        numbered = nicks.numbered(token) or [self._numbers[tag] for tag in word.tags & self._numbers.keys()]
        seat, is_oblique = 0, False
        if exact := nicks.exact(token):
            seat = exact[0] if len(exact) == 1 else 0
        elif numbered:
            seat = numbered[0] if numbered[0] in nicks.shown else 0
            is_oblique = self._is_oblique(word.text)
            word.tags.add("{number}")
        elif word.text and not (is_listed and word.has(NEVER_A_NAME)):
            may_guess = not is_listed and self._may_be_a_name(word.text)
            seat, is_oblique = players.find(token, word.text, may_guess=may_guess)
        if seat:
            word.seats = (seat,)
            word.tags |= {WHO, "{whom}" if is_oblique else "{name}"}
            word.tags |= {"{called}"} if token.startswith("@") else set()
        return [word] if word.text or seat else []

    def _word(self, text: str) -> Word:
        stems = [f"{text[:length]}*" for length in range(1, len(text) + 1)]
        keys = [text, *(stem for stem in stems if stem in self._tags)]
        tags = {tag for key in keys for tag in (key, *self._tags.get(key, ()))}
        grammar = self._grammar_of(text)
        return Word(text, tags | {name for name, wanted in self._grammar if wanted <= grammar})

    def _grammar_of(self, text: str) -> frozenset[str]:
        return frozenset().union(*(language.grammar(text) for language in self._languages))

    def _is_oblique(self, text: str) -> bool:
        return any(language.is_oblique(text) for language in self._languages)

    def _may_be_a_name(self, text: str) -> bool:
        grammar = self._grammar_of(text)
        return "known" not in grammar or not grammar.isdisjoint({"NOUN", "ADJF"})

    def _join_phrases(self, words: list[Word], roles: RoleNames) -> list[Word]:
        """A phrase from a list, or a role's name, becomes one word. The longest is taken."""
        joined = []
        while words:
            length, word = 1, words[0]
            for size in range(min(LONGEST_PHRASE, len(words)), 1, -1):
                phrase = " ".join(part.text for part in words[:size])
                if phrase in self._tags or phrase in roles.by_name:
                    tags = {phrase, *self._tags.get(phrase, ())} | (words[0].tags & {QUOTED})
                    length, word = size, Word(phrase, tags)
                    break
            joined.append(word)
            words = words[length:]
        return joined

    def _tag_role(self, word: Word, roles: RoleNames) -> None:
        if "{no_role}" in word.tags or (word.seats and word.text not in roles.by_name):
            return
        may_guess = word.text not in self._tags and "known" not in self._grammar_of(word.text)
        word.role, is_oblique = roles.find(word.text, may_guess=may_guess)
        if not word.role:
            return
        word.tags.add("{role_form}" if is_oblique else "{role}")
        camp = roles.roles[word.role].camp
        if not is_oblique and camp != "neutral":
            word.tags.add("{good_role}" if camp == "town" else "{guilty}")


NEVER_A_NAME = frozenset({FILLER, "{not}", "{break}", "{common}", "{he}", "{they}", "{you}", "{i}"})


def _mark(sign: str) -> Word:
    return Word(sign, {sign})


def _drop_counts(words: list[Word]) -> None:
    """In "day 2" and "5 minutes" the number is nobody's seat."""
    for place, word in enumerate(words):
        before, after = words[max(place - 1, 0)], words[min(place + 1, len(words) - 1)]
        if "{number}" in word.tags and ("{counted}" in before.tags or "{unit}" in after.tags):
            word.seats = ()
            word.tags -= {WHO, "{name}", "{whom}"}


def _drop_inner_commas(words: list[Word]) -> list[Word]:
    """Those that end no clause: «думаю, что», «маша, похоже, маф»; and doubled marks."""
    kept: list[Word] = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        if word.text == "," and following:
            is_aside = len(following) == 2 and "{aside}" in following[0].tags and following[1].text == ","
            if "{that}" in following[0].tags or is_aside or (kept and "{aside}" in kept[-1].tags):
                continue
        if word.text == "," and (not kept or not following or kept[-1].has(PUNCTUATION)):
            continue
        kept.append(word)
    return kept


def _join_players(words: list[Word]) -> list[Word]:
    """A list of players becomes one word: "ann, bob or cat"."""
    joined: list[Word] = []
    place = 0
    while place < len(words):
        word, end = words[place], place + 1
        if word.seats:
            said = [earlier for earlier in joined if FILLER not in earlier.tags or earlier.has(CLAUSE_ENDS)]
            starts_clause = not said or said[-1].has(CLAUSE_ENDS)
            end = _list_end(words, place, starts_clause=starts_clause)
        if end > place + 1:
            seats = tuple(dict.fromkeys(seat for member in words[place:end] for seat in member.seats))
            word = Word("", word.tags & {WHO, "{name}", "{whom}", "{called}", QUOTED}, seats)
        joined.append(word)
        place = end
    return joined


def _list_end(words: list[Word], first: int, *, starts_clause: bool) -> int:
    """The place after the last player of the list that begins here."""
    members, end = [first], first + 1
    for place in range(first + 1, len(words)):
        word = words[place]
        if not word.seats:
            if place - members[-1] > 2 or not (word.text == "," or word.has(frozenset({AND, "{also}"}))):
                break
            continue
        following = words[place + 1] if place + 1 < len(words) else _mark(".")
        has_and = any(AND in between.tags for between in words[members[-1] : place])
        has_or = any("{or}" in between.tags for between in words[members[-1] : place])
        members.append(place)
        # "I trust ann and bob is mafia" holds no list, and nor does "ann, bob is mafia".
        if "{single}" in following.tags and not (has_and and (starts_clause or has_or)):
            break
        is_addressed = words[place - 1].text == "," and (first == 0 or following.text == "?")
        ends_clause = following.has(CLAUSE_ENDS) and not is_addressed
        if has_and or len(members) > 2 or ends_clause or "{plural}" in following.tags:
            end = place + 1
    return end
