"""How the game looks to a bystander. It is worked out once, for all the computer players at a table."""

from dataclasses import dataclass
from functools import cached_property
from math import exp, factorial

import numpy as np

from ...game import events
from ...game.rules import Rules
from ..knowledge.deck import Deck
from ..knowledge.history import History
from ..knowledge.profiles import Leaning
from ..knowledge.setup import Setup
from .conduct import conduct, outcomes
from .testimony import Testimony
from .worlds import LEANINGS, Evidence, Mixes, Numbers, Worlds

RULED_OUT = -12.0  # the log-likelihood of a world in which the game would be over
TURNS = 0.35  # the chance that a role which may join a family has done so
RECRUITS = 0.45  # the chance that a night's recruiting has worked
MOST_CONVERTS = 3
CONDUCT = (events.Voted, events.Spoken, events.Nominated, events.Judged)


class Odds:
    """By seat, the chance of each leaning."""

    def __init__(self, chances: Numbers) -> None:
        self.mafia: list[float] = chances[:, Leaning.MAFIA].tolist()
        self.guilt: list[float] = (chances[:, Leaning.MAFIA] + chances[:, Leaning.LONER]).tolist()
        self.trickery: list[float] = chances[:, Leaning.TRICKSTER].tolist()


@dataclass
class Stage:
    """The game as the latest death or dawn left it. Talk since then reweighs its worlds, and adds none."""

    setup: Setup
    deck: Deck
    known: dict[int, Leaning]
    living: list[int]
    converts: float  # how many of the deck's innocent may have joined a family, on average
    background: Evidence  # all but the testimony
    opening: Evidence  # with the testimony so far
    seed: int

    @cached_property
    def worlds(self) -> Worlds:
        return self.worlds_for(self.opening)

    def worlds_for(self, evidence: Evidence) -> Worlds:
        worlds = Worlds(self.known, self._mixes, evidence, self.seed)
        mafia, loners = worlds.count(self.living, Leaning.MAFIA), worlds.count(self.living, Leaning.LONER)
        victory = self.setup.rules.victory
        is_over = mafia + loners * victory.loners_matter == 0
        if victory.rule == "parity" and self.setup.family_share == 1:
            is_over |= 2 * mafia >= len(self.living)
        worlds.log_prior += np.float32(RULED_OUT) * is_over
        return worlds

    @cached_property
    def _mixes(self) -> Mixes:
        mixes: dict[tuple[int, ...], float] = {}
        for (innocent, mafia, *rest), chance in self.deck.mixes(self.setup.leanings, LEANINGS).items():
            for count in range(min(innocent, MOST_CONVERTS) + 1 if self.converts else 1):
                mix = (innocent - count, mafia + count, *rest)
                poisson = exp(-self.converts) * self.converts**count / factorial(count)
                mixes[mix] = mixes.get(mix, 0) + chance * poisson
        return mixes


@dataclass
class Outlook:
    """A stage, and the claims and checks heard up to now."""

    stage: Stage
    testimony: Testimony

    @cached_property
    def evidence(self) -> Evidence:
        return self.stage.background + self.testimony.evidence

    @cached_property
    def log_weights(self) -> Numbers:
        return self.stage.worlds.log_prior + self.stage.worlds.score(self.evidence)

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.stage.worlds.chances(self.log_weights))

    @cached_property
    def usual_guilt(self) -> float:
        """That of the average living player."""
        living = self.stage.living
        return sum(self.odds.guilt[seat] for seat in living) / max(len(living), 1)

    @cached_property
    def spare_innocents(self) -> float:
        """By how many the others outnumber the mafia."""
        living = self.stage.living
        return len(living) - 2 * sum(self.odds.mafia[seat] for seat in living)


class TableView:
    """It depends on the channel's events alone, and not on when it was asked, so a replay rebuilds it."""

    def __init__(self, rules: Rules, size: int, seed: int, *, reads_conduct: bool) -> None:
        self.setup, self.seed = Setup(rules, size), seed
        self.history = History(size, rules.filler, self.setup.seers)
        self._reads_conduct = reads_conduct
        self._stage: Stage | None = None
        self._outlook: Outlook | None = None

    def note(self, event: events.Event) -> None:
        is_conduct = isinstance(event, CONDUCT)
        if is_conduct and not self._stage:
            self._set_stage()
        news = self.history.news
        self.history.note(event)
        if self.history.news != news:
            self._outlook = None
            if not is_conduct:
                self._stage = None

    @property
    def outlook(self) -> Outlook:
        if self._outlook is None:
            if self._stage is None:
                return self._set_stage()
            self._outlook = Outlook(self._stage, Testimony(self.history, self.setup, self._stage.deck))
        return self._outlook

    def _set_stage(self) -> Outlook:
        history, setup = self.history, self.setup
        deck = setup.deck_after(history.shown.values())
        known = {seat: setup.leanings[role] for seat, role in history.shown.items()}
        background = outcomes(history, setup)
        if self._reads_conduct:
            background += conduct(history, setup)
        testimony = Testimony(history, setup, deck)
        opening = background + testimony.evidence
        self._stage = Stage(
            setup, deck, known, history.living, self._converts(deck), background, opening, self.seed
        )
        self._outlook = Outlook(self._stage, testimony)
        return self._outlook

    def _converts(self, deck: Deck) -> float:
        history, profiles = self.history, self.setup.profiles
        if not history.nights:
            return 0.0
        if not any(map(self.setup.is_guilty, deck.expected)):
            return TURNS  # the game goes on, so somebody has changed sides
        turncoats = deck.count(role for role, profile in profiles.items() if profile.may_turn)
        recruiters = {role for role, profile in profiles.items() if profile.recruits}
        recruiting = deck.count(recruiters) + sum(role in recruiters for role in history.shown.values())
        return TURNS * turncoats + RECRUITS * recruiting * min(history.nights, MOST_CONVERTS)
