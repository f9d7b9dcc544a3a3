"""One name in its grammatical cases, and in another alphabet. All words here are folded."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from .arguments import fold
from .vocabulary import Vocabulary

LONGEST_NAME = 40  # letters; nothing longer is looked up
SHORTEST_STEM = 2
SHORTEST_PET_STEM = 3
OBLIQUE_CASES = frozenset({"gent", "datv", "accs", "ablt", "loct"})
NAME_LIKE = frozenset({"NOUN", "ADJF"})

Spellings = dict[str, list[tuple[str, str]]]  # by first letter: a group of letters, and a Latin spelling


@cache
def _analyzer(dictionary: str) -> Any:
    # It takes 25 MB, so it waits for the first word in its language.
    import pymorphy3  # type: ignore[import-untyped]

    return pymorphy3.MorphAnalyzer(lang=dictionary)


@lru_cache(maxsize=4096)
def _look_up(dictionary: str, word: str) -> tuple[frozenset[str], frozenset[str]]:
    """The nominatives of which the word may be another case, and the grammar of its likeliest reading."""
    parses = _analyzer(dictionary).parse(word)
    nominatives = (
        parse.inflect({"nomn"})
        for parse in parses
        if parse.tag.POS in NAME_LIKE and parse.tag.case in OBLIQUE_CASES and parse.tag.number == "sing"
    )
    grammar = {*parses[0].tag.grammemes, *(["known"] if parses[0].is_known else [])} if parses else ()
    return frozenset(fold(form.word) for form in nominatives if form), frozenset(grammar)


def _by_first_letter(*tables: Mapping[str, list[str]]) -> Spellings:
    spellings: Spellings = {}
    for table in tables:
        for letters, options in table.items():
            spellings.setdefault(fold(letters)[:1], []).extend((fold(letters), fold(o)) for o in options)
    return spellings


class WordForms:
    """For one language that has letters of its own."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._dictionary = vocabulary.dictionary
        rows = [[fold(ending[1:]) for ending in row.split()] for row in vocabulary.declensions]
        self._to_case = [(nominative, ending) for nominative, *endings in rows for ending in endings]
        self._to_nominative = [(ending, nominative) for nominative, ending in self._to_case]
        self._vowels = set(vocabulary.vowels)
        self._pet_endings = [(fold(ending).removeprefix("-"), "") for ending in vocabulary.pet_endings]
        self._latin = _by_first_letter(vocabulary.latin)
        self._latin_by_ear = _by_first_letter(vocabulary.latin, vocabulary.latin_by_ear)
        self._silent_last = {"", *vocabulary.silent_last}
        self.nominatives = lru_cache(maxsize=256)(self._nominatives)

    def is_native(self, word: str) -> bool:
        return not self._latin.keys().isdisjoint(word)

    def grammar(self, word: str) -> frozenset[str]:
        """The word's grammemes, as pymorphy3 names them, and `known` if it is in the dictionary."""
        return _look_up(self._dictionary, word)[1] if self._can_look_up(word) else frozenset()

    def is_form(self, typed: str, name: str, *, by_ear: bool = False) -> bool:
        """Whether the word is the name in another case, in the other alphabet, or both."""
        if self.is_native(typed) == self.is_native(name):
            return self.is_native(typed) and name in self.nominatives(typed)
        if self.is_native(typed) and self._start_alike(typed, name):
            pairs = [(word, name) for word in self.nominatives(typed)]
        elif self.is_native(name) and self._start_alike(name, typed):
            pairs = [(word, typed) for word in (name, *self._swap_endings(name, self._to_case))]
        else:
            return False
        return any(self._silent_last & self._left_over(*pair, by_ear=by_ear) for pair in pairs)

    def is_same(self, typed: str, name: str) -> bool:
        """Whether a word of this language is the name as it stands, in either alphabet."""
        return typed == name or bool(self._silent_last & self._left_over(typed, name, by_ear=True))

    def is_oblique(self, word: str) -> bool:
        """Whether the word may be in a case other than the nominative, and isn't known to be in that one."""
        return len(self.nominatives(word)) > 1 and not {"known", "nomn"} <= self.grammar(word)

    def is_start(self, typed: str, name: str) -> bool:
        """Whether the word is the start of the name in the other alphabet."""
        if self.is_native(typed):
            return not self.is_native(name) and bool(self._left_over(typed, name))
        starts = (name[:length] for length in range(1, len(name))) if self.is_native(name) else ()
        return any("" in self._left_over(start, typed) for start in starts)

    def pet_stems(self, typed: str) -> set[str]:
        """How the name may start, if the word is a friendly form of it: «карамел» for «карамельку»."""
        stems = {
            stem for word in self.nominatives(typed) for stem in self._swap_endings(word, self._pet_endings)
        }
        return {stem for stem in stems if len(stem) >= SHORTEST_PET_STEM}

    def _swap_endings(self, word: str, swaps: Iterable[tuple[str, str]]) -> set[str]:
        """A word with no ending ends in a consonant, so «машаа» is no form of Маша."""
        return {
            stem + new
            for old, new in swaps
            if word.endswith(old)
            and len(stem := word.removesuffix(old)) >= SHORTEST_STEM
            and ((old and new) or stem[-1] not in self._vowels)
        }

    def _start_alike(self, word: str, latin: str) -> bool:
        """A quick look that rules out most pairs: every word of talk is tried against every nick."""
        spellings = self._latin_by_ear.get(word[0])
        return not spellings or latin.startswith(tuple(spelling for _, spelling in spellings))

    def _can_look_up(self, word: str) -> bool:
        return bool(self._dictionary) and len(word) <= LONGEST_NAME and self.is_native(word)

    def _nominatives(self, word: str) -> frozenset[str]:
        # Most nicks are in no dictionary, so the endings find regular forms, and the dictionary the rest.
        irregular = _look_up(self._dictionary, word)[0] if self._can_look_up(word) else ()
        return frozenset({word, *self._swap_endings(word, self._to_nominative), *irregular})

    def _left_over(self, word: str, latin: str, *, by_ear: bool = False) -> set[str]:
        """What remains of `latin` after each way in which its start spells the whole word."""
        table = self._latin_by_ear if by_ear else self._latin
        reached: dict[int, set[int]] = {0: {0}}  # by letters of the word spelt: Latin letters used
        for place, letter in enumerate(word):
            if not reached:
                break
            may_double = place > 0 and letter not in self._vowels  # Bill is «бил»
            for used in reached.pop(place, ()):
                for letters, spelling in table.get(letter) or [(letter, letter)]:
                    if latin.startswith(spelling, used) and word.startswith(letters, place):
                        ends = reached.setdefault(place + len(letters), set())
                        ends.add(used + len(spelling))
                        if may_double and len(spelling) == 1 and latin.startswith(spelling * 2, used):
                            ends.add(used + 2)
        return {latin[used:] for used in reached.get(len(word), ())}
