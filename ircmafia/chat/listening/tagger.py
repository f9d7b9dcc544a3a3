"""A line as words, each tagged with the lists that hold it, and with the players or role that it names."""

import re
from collections.abc import Sequence
from itertools import islice

from ... import typos
from ..arguments import core, fold
from ..word_forms import WordForms
from .grouping import group
from .mentions import PlayerNames, RoleNames
from .patterns import pattern
from .phrasebook import Phrasebook
from .words import AND, BREAK, FILLER, NOT, PUNCTUATION, QUOTED, WHO, Word, mark

MOST_TOKENS = 40  # words and marks that are read of one line
SHORTEST_MISSPELT = 7  # letters; shorter words are one letter away from too many others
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
JOINED = re.compile(r"([^'’-]+)['’-]([^'’-]+)|([a-z]+)([A-Z][a-z]+)")  # "dan's", "маша-маф", "voteDan"
DRAWN_OUT = re.compile(r"(\D)\1{2,}")  # "sooo"
NEVER_A_NAME = frozenset({FILLER, NOT, BREAK, "{common}", "{he}", "{they}", "{you}", "{i}"})


def plain(token: str) -> str:
    return DRAWN_OUT.sub(r"\1", fold(core(token))).replace("'", "").replace("’", "")


class Tagger:
    def __init__(self, phrasebooks: Sequence[Phrasebook], languages: Sequence[WordForms]) -> None:
        self._languages = languages
        self._tags: dict[str, set[str]] = {}  # by word, phrase or `stem*`
        self._grammar: list[tuple[str, frozenset[str]]] = []
        self._numbers: dict[str, int] = {}  # by word or `stem*`
        self._dialects: dict[str, dict[str, str]] = {}
        for book in phrasebooks:
            for ruleset, meanings in book.dialects.items():
                self._dialects.setdefault(ruleset, {}).update(meanings)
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
        self._long_words = [word for word in self._tags if word.isalpha() and len(word) > SHORTEST_MISSPELT]

    def read(self, text: str, players: PlayerNames, roles: RoleNames, ruleset: str) -> list[Word]:
        words = self._join_phrases(self._split(text, players), roles)
        dialect = self._dialects.get(ruleset, {})
        for word in words:
            if word.text in dialect and not word.seats:
                word.text = fold(dialect[word.text])
                word.tags = self._word(word.text).tags | (word.tags & {QUOTED})
            if not word.has(PUNCTUATION):
                self._tag_role(word, roles)
        return group(words)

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
                    words.append(mark("?" if "?" in token[0] else "."))
                case "pause":
                    words.append(mark(":" if token[0] == ":" else ","))
                case "quote" if quote_start is None:
                    quote_start = len(words)
                case "quote":
                    quoted, quote_start = words[quote_start:], None
                    for word in quoted if len(quoted) > 1 else ():  # one word in quotes is only stressed
                        word.tags.add(QUOTED)
        return words

    def _words(self, token: str, players: PlayerNames) -> list[Word]:
        """One word, unless a name is joined to the next."""
        word = self._word(plain(token))
        joined = JOINED.fullmatch(token)
        if joined and word.text not in self._tags and not players.nicks.sure(token):
            halves = [half for part in joined.groups() if part for half in self._words(part, players)]
            if halves and (halves[0].seats or players.nicks.exact(halves[-1].text)):
                return halves
        seat, is_oblique = self._find_player(token, word, players)
        if not seat and len(word.tags) == 1 and (spelt := self._respell(word.text)):
            word = self._word(spelt)
        if seat:
            word.seats = (seat,)
            word.tags |= {WHO, "{whom}" if is_oblique else "{name}"}
            if token.startswith("@"):
                word.tags.add("{called}")
        return [word] if word.text or seat else []

    def _find_player(self, token: str, word: Word, players: PlayerNames) -> tuple[int, bool]:
        """The seat that the word names, or 0; and whether it is in an oblique case."""
        nicks = players.nicks
        if exact := nicks.exact(token):
            return exact[0] if len(exact) == 1 else 0, False
        in_words = [self._numbers[tag] for tag in word.tags & self._numbers.keys()]
        if numbers := nicks.numbered(token) or in_words:
            word.tags.add("{number}")
            return numbers[0] if numbers[0] in nicks.shown else 0, self._is_oblique(word.text)
        if not word.text or word.has(NEVER_A_NAME):
            return 0, False
        is_listed = word.text in self._tags or any(tag.endswith("*") for tag in word.tags)
        return players.find(token, word.text, may_guess=not is_listed and self._may_be_a_name(word.text))

    def _word(self, text: str) -> Word:
        stems = [f"{text[:length]}*" for length in range(1, len(text) + 1)]
        keys = [text, *(stem for stem in stems if stem in self._tags)]
        tags = {tag for key in keys for tag in (key, *self._tags.get(key, ()))}
        grammar = self._grammar_of(text)
        return Word(text, tags | {name for name, wanted in self._grammar if wanted <= grammar})

    def _respell(self, text: str) -> str:
        """The listed word of which this is a misspelling: "aggresive", «падозрение»."""
        if text in self._tags or len(text) < SHORTEST_MISSPELT or "known" in self._grammar_of(text):
            return ""
        near = typos.near(text, self._long_words, 1)
        # Another last letter is more likely another form of the word: "murdered" is no "murderer".
        return next((word for word in near if word[-1] == text[-1]), "")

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
