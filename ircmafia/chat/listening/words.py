"""A word of talk with its tags. docs/listening.md lists those that the code reads."""

from dataclasses import dataclass

WHO, FILLER, NOT, BREAK, AND, QUOTED = "{who}", "{filler}", "{not}", "{break}", "{and}", "{quoted}"
NAME_TAGS = frozenset({WHO, "{name}", "{whom}", "{called}", "{addressee}"})
SENTENCE_ENDS = frozenset(".?")
PUNCTUATION = SENTENCE_ENDS | frozenset(",:")
CLAUSE_ENDS = PUNCTUATION | {BREAK}
SKIPPED = frozenset({FILLER, NOT})


@dataclass(slots=True)
class Word:
    text: str
    tags: set[str]  # the word itself, its `stem*`s, and the `{lists}` that hold it
    seats: tuple[int, ...] = ()  # whom it names
    role: str = ""  # which role it names

    def has(self, tags: frozenset[str]) -> bool:
        return not tags.isdisjoint(self.tags)


def mark(sign: str) -> Word:
    return Word(sign, {sign})
