"""Possible worlds: whole deals that give every seat its leaning, each with a weight.

Evidence is a sum of log-likelihoods, each about one seat or about two, so a world's weight is a
quadratic form of its row of marks. A small table has few worlds, and all are kept. A large one
keeps a fair sample.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..knowledge.profiles import Leaning

Numbers = NDArray[np.float32]
Mixes = Mapping[tuple[int, ...], float]  # so many seats of each leaning, and the chance of that

LEANINGS = len(Leaning)
MOST_WORLDS = 512


@dataclass
class Evidence:
    """Log-likelihoods. Seats index the arrays as they are, so row 0 stays empty."""

    single: Numbers  # by seat and leaning
    double: Numbers | None = None  # by one seat and its leaning, then another and its leaning

    @classmethod
    def none(cls, size: int) -> Self:
        return cls(np.zeros((size + 1, LEANINGS), np.float32))

    def pairs(self) -> Numbers:
        if self.double is None:
            self.double = np.zeros(self.single.shape * 2, np.float32)
        return self.double

    def __add__(self, other: "Evidence") -> "Evidence":
        if self.double is None or other.double is None:
            return Evidence(self.single + other.single, other.double if self.double is None else self.double)
        return Evidence(self.single + other.single, self.double + other.double)

    def square(self) -> Numbers:
        """As a matrix by seat-and-leaning, with what is about one seat on the diagonal."""
        matrix = np.diag(self.single.ravel())
        return matrix if self.double is None else matrix + self.double.reshape(matrix.shape)


class Worlds:
    def __init__(self, known: Mapping[int, Leaning], mixes: Mixes, evidence: Evidence, seed: int) -> None:
        """The mixes are of the seats that aren't known. The evidence decides which worlds are kept."""
        self.size = len(evidence.single) - 1
        marks, log_weights, self.is_complete = _grow(known, mixes, evidence, np.random.default_rng(seed))
        self._columns = np.flatnonzero(marks.any(axis=0))
        self._marks = marks[:, self._columns]
        self.log_prior = log_weights - self.score(evidence)  # so that later evidence can replace that

    def score(self, evidence: Evidence) -> Numbers:
        """The log-likelihood of the evidence in each world."""
        if evidence.double is None:
            scores: Numbers = self._marks @ evidence.single.ravel()[self._columns]
        else:
            square = evidence.square()[self._columns][:, self._columns]
            scores = np.einsum("ij,ij->i", self._marks @ square, self._marks)
        return scores

    def count(self, seats: list[int], leaning: Leaning) -> Numbers:
        """In each world, how many of these seats have this leaning."""
        tally = Evidence.none(self.size)
        tally.single[seats, leaning] = 1
        return self.score(tally)

    def chances(self, log_weights: Numbers) -> Numbers:
        """By seat and leaning."""
        chances = np.zeros((self.size + 1) * LEANINGS, np.float32)
        chances[self._columns] = _normalised(log_weights) @ self._marks
        return chances.reshape(-1, LEANINGS)


def effective_number(log_weights: Numbers) -> float:
    """How many worlds of equal weight would say as much as these do."""
    weights = _normalised(log_weights)
    return 1 / float(weights @ weights)


def _normalised(log_weights: Numbers) -> Numbers:
    weights: Numbers = np.exp(log_weights - log_weights.max())
    weights /= weights.sum()
    return weights


def _grow(
    known: Mapping[int, Leaning], mixes: Mixes, evidence: Evidence, random: np.random.Generator
) -> tuple[Numbers, Numbers, bool]:
    """Deal to one seat after another in every possible way, thinning the deals out when they are too many.

    Returns each world's marks and log-weight, and whether none was dropped.
    """
    square = evidence.square()
    own_terms = square.diagonal().reshape(-1, LEANINGS)
    pair_terms = (square + square.T).reshape(len(square), -1, LEANINGS)
    # The seats with the most evidence go first, so that the thinning knows what matters.
    stakes = np.abs(pair_terms).sum(axis=(0, 2))
    seats = sorted((seat for seat in range(1, len(stakes)) if seat not in known), key=lambda s: -stakes[s])

    cards = np.array(list(mixes), np.float32)
    weights = np.array(list(mixes.values()), np.float32)
    marks = np.zeros((len(mixes), len(square)), np.float32)
    marks[:, [seat * LEANINGS + leaning for seat, leaning in known.items()]] = 1
    is_complete = True
    for seat in seats:
        scores = marks @ pair_terms[:, seat] + own_terms[seat]
        # The floor keeps a world that is all but ruled out, in case every other proves worse.
        likelihoods = np.exp(np.maximum(scores - scores.max(), -25))
        options = (cards * likelihoods * weights[:, None]).ravel()
        (chosen,) = options.nonzero()
        weights = options[chosen]
        if len(chosen) > MOST_WORLDS:
            is_complete = False
            kept, weights = _thin(weights, random)
            chosen = chosen[kept]
        weights = np.maximum(weights / weights.max(), 1e-20)
        parents, leanings = chosen // LEANINGS, chosen % LEANINGS
        rows = np.arange(len(chosen))
        marks, cards = marks.take(parents, axis=0), cards.take(parents, axis=0)
        marks[rows, seat * LEANINGS + leanings] = 1
        cards[rows, leanings] -= 1
    return marks, np.log(weights), is_complete


def _thin(weights: Numbers, random: np.random.Generator) -> tuple[NDArray[np.intp], Numbers]:
    """Priority sampling: the heavy all stay, and each light one that stays stands for those that went."""
    priorities = weights / (1 - random.random(len(weights), np.float32))
    order = np.argpartition(-priorities, MOST_WORLDS)
    kept = np.sort(order[:MOST_WORLDS])
    return kept, np.maximum(weights[kept], priorities[order[MOST_WORLDS]])
