"""Patterns over tagged words, such as `{i} {trust} {who}`. docs/listening.md describes how to write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from ..arguments import fold
from .words import CLAUSE_ENDS, NAME_TAGS, NOT, SENTENCE_ENDS, SKIPPED, Word

LONGEST_GAP = 6  # words that one gap passes over
START, SENTENCE_START, END, ANYTHING = "^", "^^", "$", "..."
CHOICE = re.compile(r"\{\w+\}|[^\W_][\w-]*\*?|[,:.?]")


@dataclass(frozen=True, slots=True)
class Step:
    choices: frozenset[str] = frozenset()
    sign: str = ""  # an anchor or a gap, in place of choices
    is_optional: bool = False
    is_forbidden: bool = False


@dataclass(slots=True)
class Hit:
    """Where a pattern fits."""

    places: list[int] = field(default_factory=list)  # of the words that it names
    players: list[int] = field(default_factory=list)  # those of them that stand for its players
    negations: int = 0  # among the words that it passed over, or just before it


class Pattern:
    def __init__(self, source: str) -> None:
        self.steps = [_read_step(part, source) for part in source.split()]
        self.tags = {tag for step in self.steps for tag in step.choices}
        self._needed = [
            step.choices
            for step in self.steps
            if step.choices and not (step.is_optional or step.is_forbidden)
        ]
        if not self._needed:
            raise ValueError(f"the pattern '{source}' needs a word that isn't optional")
        self._first: set[str] = set()
        for step in (step for step in self.steps if step.choices and not step.is_forbidden):
            self._first |= step.choices
            if not step.is_optional:
                break

    def find(self, words: Sequence[Word], present: set[str]) -> list[Hit]:
        """One hit for each place where it can start. `present` is all the words' tags."""
        for choices in self._needed:
            if choices.isdisjoint(present):
                return []
        starts = [place for place, word in enumerate(words) if not self._first.isdisjoint(word.tags)]
        hits = [hit for place in starts if (hit := self._fit(words, 0, place, is_first=True))]
        for hit in hits:
            hit.negations += _negations(_lead_in(words, hit.places[0], -1))
        return hits

    def _fit(self, words: Sequence[Word], number: int, place: int, *, is_first: bool = False) -> Hit | None:
        """The steps from this one on, at this place. Until one has taken a word, checks look back."""
        if number == len(self.steps):
            return Hit()
        step = self.steps[number]
        if step.sign == ANYTHING:
            for end in range(place, _reach(words, place) + 1):
                if hit := self._fit(words, number + 1, end):
                    hit.negations += _negations(words[place:end])
                    return hit
            return None
        if step.sign or step.is_forbidden:
            holds = _holds(step, words, place, looks_back=is_first)
            hit = self._fit(words, number + 1, place, is_first=is_first) if holds else None
            if hit and step.sign == END:  # «мафом быть не может»
                hit.negations += _negations(_lead_in(words, place - 1, 1))
            return hit
        last = place if is_first else place + len(_lead_in(words, place - 1, 1))
        for at in range(place, min(last + 1, len(words))):
            if words[at].has(step.choices) and (hit := self._fit(words, number + 1, at + 1)):
                hit.places.insert(0, at)
                if words[at].seats and not step.choices.isdisjoint(NAME_TAGS & words[at].tags):
                    hit.players.insert(0, at)
                hit.negations += _negations(words[place:at])
                return hit
        return self._fit(words, number + 1, place, is_first=is_first) if step.is_optional else None


@cache
def pattern(source: str) -> Pattern:
    return Pattern(source)


def _read_step(part: str, source: str) -> Step:
    if part in (START, SENTENCE_START, END, ANYTHING):
        return Step(sign=part)
    is_optional, is_forbidden = part.startswith("[") and part.endswith("]"), part.startswith("!")
    choices = fold(part[1:-1] if is_optional else part.removeprefix("!")).replace("'", "").split("|")
    if not all(map(CHOICE.fullmatch, choices)):
        raise ValueError(
            f"'{part}' in the pattern '{source}' must be words, stem*s or {{lists}}, joined by |"
        )
    return Step(frozenset(choices), "", is_optional, is_forbidden)


def _lead_in(words: Sequence[Word], place: int, direction: int) -> list[Word]:
    """The run of fillers and negations beside a word: after it, or before it for a direction of -1."""
    run: list[Word] = []
    place += direction
    while 0 <= place < len(words) and words[place].has(SKIPPED) and len(run) < LONGEST_GAP:
        run.append(words[place])
        place += direction
    return run


def _reach(words: Sequence[Word], place: int) -> int:
    """How far `...` may go: it stays in its clause, and passes over no player."""
    end = place
    while end < min(len(words), place + LONGEST_GAP) and not (
        words[end].has(CLAUSE_ENDS) or words[end].seats
    ):
        end += 1
    return end


def _negations(words: Sequence[Word]) -> int:
    return sum(NOT in word.tags for word in words)


def _holds(step: Step, words: Sequence[Word], place: int, *, looks_back: bool) -> bool:
    """Whether an anchor or a `!` is content with the words before or after this place."""
    if step.sign == SENTENCE_START:
        return place == 0 or words[place - 1].has(SENTENCE_ENDS)
    origin, direction = (place, -1) if looks_back else (place - 1, 1)
    run = _lead_in(words, origin, direction)
    beyond = origin + direction * (len(run) + 1)
    is_at_edge = not 0 <= beyond < len(words)
    near = run if is_at_edge else [*run, words[beyond]]
    if step.is_forbidden:
        return not any(word.has(step.choices) for word in near)
    return is_at_edge or any(word.has(CLAUSE_ENDS) for word in near)
