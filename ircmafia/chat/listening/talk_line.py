"""One line of talk, as the patterns see it."""

from collections.abc import Iterable

from .patterns import Hit, Pattern
from .words import PUNCTUATION, QUOTED, SENTENCE_ENDS, WHO, Word


class TalkLine:
    """The words of one line, and which of them aren't the speaker's own view."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.tags = {tag for word in words for tag in word.tags}
        self.ignored = {place for place, word in enumerate(words) if QUOTED in word.tags}
        self.questioned: set[int] = set()

    def find(self, patterns: Iterable[Pattern]) -> list[Hit]:
        return [hit for each in patterns for hit in each.find(self.words, self.tags)]

    def asserted(self, patterns: Iterable[Pattern]) -> list[Hit]:
        """A hit within a question counts only if its pattern asks for the question mark."""
        return [
            hit
            for hit in self.find(patterns)
            if self.ignored.isdisjoint(hit.places)
            and (self.questioned.isdisjoint(hit.places) or self.words[hit.places[-1]].text == "?")
        ]

    def crosses_barrier(self, hit: Hit) -> bool:
        passed = set(range(hit.places[0], hit.places[-1])) - set(hit.places)
        return any("{barrier}" in self.words[place].tags or place in self.ignored for place in passed)

    def tag(self, place: int, *tags: str) -> None:
        self.words[place].tags.update(tags)
        self.tags.update(tags)

    def seats(self, hit: Hit) -> list[int]:
        return [seat for place in hit.players for seat in self.words[place].seats]

    def named_before(self, place: int) -> tuple[int, ...]:
        """The last players named before this place. After hearsay of one about another, there are none."""
        named = [earlier for earlier in range(place) if self.words[earlier].seats]
        is_hearsay = len(self.ignored.intersection(named)) > 1
        return self.words[named[-1]].seats if named and not is_hearsay else ()

    def end_after(self, place: int, ends: frozenset[str]) -> int:
        """The place of the first such mark or word from here on."""
        later = range(place, len(self.words))
        return next((end for end in later if self.words[end].has(ends)), len(self.words))

    def start_before(self, place: int, ends: frozenset[str]) -> int:
        """The place after the last such mark or word before this one."""
        return next((end + 1 for end in reversed(range(place)) if self.words[end].has(ends)), 0)

    def sentence(self, place: int) -> range:
        """The places of the sentence that holds this one."""
        return range(self.start_before(place, SENTENCE_ENDS), self.end_after(place, SENTENCE_ENDS) + 1)

    def role(self, hit: Hit) -> str:
        """The last that it names: "town doctor" is a doctor."""
        return next((self.words[place].role for place in hit.places[::-1] if self.words[place].role), "")

    def resolve_pronouns(self, speaker: int, addressees: list[int]) -> None:
        """Gives pronouns their seats: "you" is the one who is spoken to, "he" the last player named."""
        latest: tuple[int, ...] = ()
        several: tuple[int, ...] = ()
        spoken_to: tuple[int, ...] = self.words[addressees[0]].seats if addressees else ()
        for place, word in enumerate(self.words):
            if place in addressees:
                spoken_to = word.seats
            if word.seats:
                if speaker not in word.seats:
                    several = word.seats if len(word.seats) > 1 else tuple(dict.fromkeys(latest + word.seats))
                    latest = word.seats
                continue
            if "{you}" in word.tags:
                word.seats = spoken_to
            elif "{he}" in word.tags and len(latest) == 1:
                word.seats = latest
            elif "{they}" in word.tags:
                word.seats = several
            if word.seats:
                self.tag(place, WHO)

    def mark_questions(self) -> None:
        """A question states nothing, unless it is a guess: "maybe dan?", "dan is mafia, right?"."""
        for place, word in enumerate(self.words):
            if word.text == "?" and place and "{agree}" not in self.words[place - 1].tags:
                start = self.start_before(place, PUNCTUATION)
                if place - start == 1 and self.words[start].seats:  # "are you mafia, dan?"
                    start = self.start_before(max(start - 1, 0), PUNCTUATION)
                if not any("{hedge}" in first.tags for first in self.words[start : start + 2]):
                    self.questioned.update(range(start, place))
