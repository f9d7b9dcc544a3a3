"""What claimed roles and reported checks say. A player's whole story is weighed as one: true, or made up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from math import log
from typing import NamedTuple

import numpy as np

from ..knowledge.deck import Deck
from ..knowledge.history import History
from ..knowledge.profiles import Leaning
from ..knowledge.setup import Roles, Setup
from .worlds import Evidence

# How often the guilty claim each sort of role, against how often its true holder does.
FAKE_SEERS = 0.9  # for all of the guilty together
MOST_FAKE_SEER = 0.45  # for one of them
FAKE_SPECIAL = 0.3
FAKE_PLAIN = 0.65

# How ready a mafioso is to dispute a true claim, against the usual.
WINNING_DISPUTE = 1.05  # if the true holder hangs, the mafia win
NEEDLESS_DISPUTE = 0.4  # the true holder might hang anyway, and the mafioso would be next
TRADE_WINS = 2.5  # with the mafia outnumbered by less, one wrong hanging is enough

INNOCENT_LIES = 0.05  # as a joke or a gambit, against how often the guilty do
TRICKSTER_LIES = 3.0
CHANGED_STORY = 0.3  # the chance that an innocent does that, against a liar's

DISPROVED = 0.85  # a check is called false if the role would give the other result this often
DISPUTES = 0.8  # the chance that a role's living holder exposes an impostor
OUTLIVES_NIGHT = (0.55, 0.9)  # the chance that a true seer who has come out does, unprotected and protected

# The chance that a made-up check says "guilty".
LIAR_BLAMES = 0.55
LIAR_BLAMES_OWN = 0.15


class Flaw(NamedTuple):
    """Why a story can't be true. The key is that of the reason's text."""

    key: str
    other: int = 0
    role: str = ""


@dataclass
class Story:
    roles: Roles  # the unshown roles that would make it true
    if_innocent: float  # its likelihood
    if_mafia: float
    if_loner: float
    truth: float  # the chance that it is true, if its teller is innocent
    alarms: list[float]  # by a subject's leaning, the chance that an innocent teller reports them guilty
    flaw: Flaw | None


class Testimony:
    def __init__(self, history: History, setup: Setup, deck: Deck) -> None:
        self._history, self._setup, self._deck = history, setup, deck
        self._innocents = max(deck.count(setup.innocent), 1)
        self._guilty = max(sum(deck.expected.values()) - self._innocents, 1)
        self.stories = {seat: self._weigh(seat) for seat in history.claims}
        self.rivals: dict[int, int] = {}  # for a player, another whose story can't be true as well
        self.evidence = Evidence.none(setup.size)
        self._add_stories()
        self._add_clashes()

    def room_beside(self, seat: int, roles: Roles, truth: float = 1.0) -> float:
        """How much likelier this player is to be innocent, given that another holds one of these roles."""
        story = self.stories[seat]
        both_true = story.truth * truth
        return both_true * self._deck.room(story.roles, roles) + 1 - both_true

    def _add_stories(self) -> None:
        history, evidence = self._history, self.evidence
        blames_own = self._blames(Leaning.MAFIA)
        blames = np.full((len(Leaning), len(Leaning)), LIAR_BLAMES)
        blames[Leaning.MAFIA, Leaning.MAFIA] = blames_own
        for seat, story in self.stories.items():
            bold = TRICKSTER_LIES if history.claimed(seat) != self._setup.rules.filler else 1 / TRICKSTER_LIES
            likelihoods = (story.if_innocent, story.if_mafia, story.if_loner, story.if_loner * bold)
            evidence.single[seat] = [log(likelihood) for likelihood in likelihoods]
            blames[Leaning.INNOCENT] = story.alarms
            for subject, report in history.reports.get(seat, {}).items():
                if subject not in history.shown:
                    evidence.pairs()[seat, :, subject, :] = np.log(blames if report.guilty else 1 - blames)

    def _add_clashes(self) -> None:
        unshown = [seat for seat in self.stories if seat not in self._history.shown]
        for first, second in combinations(unshown, 2):
            other = self.stories[second]
            room = self.room_beside(first, other.roles, other.truth)
            self.evidence.pairs()[first, Leaning.INNOCENT, second, Leaning.INNOCENT] += log(room)
            if not self._deck.room(self.stories[first].roles, other.roles):
                self.rivals |= {first: second, second: first}
                disputes = self.evidence.pairs()[first, Leaning.INNOCENT, second]
                disputes[Leaning.MAFIA] += log(self._will_to_dispute(first, second))

    def _will_to_dispute(self, first: int, second: int) -> float:
        """How much readier than usual a mafioso would be to dispute this claim, if it were true."""
        history = self._history
        if history.claims[second].is_forced:  # the usual case
            return 1.0
        mafia = self._deck.count(self._setup.mafia) * history.audience(first)
        if len(history.living) - 2 * mafia < TRADE_WINS:
            return WINNING_DISPUTE
        return NEEDLESS_DISPUTE if history.claims[first].is_forced else 1.0

    def _weigh(self, seat: int) -> Story:
        history, setup = self._history, self._setup
        reports = history.reports.get(seat, {})
        holders = self._holders(seat)
        flaw = None if holders else self._why_no_room(history.claimed(seat))
        able = {role: holder for role, holder in holders.items() if self._could_report(holder.acts_as, seat)}
        if holders and not able:
            flaw = self._why_no_checks(seat, [holder.acts_as for holder in holders.values()])
        roles = frozenset(able)

        lie = self._chance_of_lie(seat, roles)
        backing = self._backing(seat, roles) / self._innocents
        observers: dict[str, float] = {}
        for holder in able.values():
            observers[holder.acts_as] = observers.get(holder.acts_as, 0) + holder.number * backing
        if_mafia = if_loner = lie
        for subject, report in reports.items():
            if role := history.shown.get(subject):
                blames = self._blames(setup.leanings[role])
                if_mafia *= blames if report.guilty else 1 - blames
                if_loner *= LIAR_BLAMES if report.guilty else 1 - LIAR_BLAMES
                alarms = [setup.alarm(observer, role) for observer in observers]
                if not flaw and all(abs(alarm - report.guilty) > DISPROVED for alarm in alarms):
                    flaw = Flaw("false_black" if report.guilty else "false_red", subject)
        results = {subject: report.guilty for subject, report in reports.items()}
        observers = confirm(observers, results, history, setup)

        true, false = sum(observers.values()), INNOCENT_LIES * if_loner
        truth = true / (true + false)
        alarms = [truth * alarm + (1 - truth) * LIAR_BLAMES for alarm in mixed_alarms(observers, setup)]
        if_innocent = true + false
        if seat in history.changed_story:
            if_innocent *= CHANGED_STORY
            flaw = flaw or Flaw("changed_story")
        return Story(roles, if_innocent, if_mafia, if_loner, truth, alarms, flaw)

    def _holders(self, seat: int) -> dict[str, "Bearer"]:
        """The roles that an innocent who tells this story may have been dealt."""
        history, setup, deck = self._history, self._setup, self._deck
        if seat in history.shown:
            return {history.shown[seat]: Bearer(history.shown[seat], 1.0)}
        claimed = history.claimed(seat)
        roles = setup.told(claimed) & setup.innocent if claimed else setup.informed
        holders = {role: Bearer(role, deck.expected[role]) for role in sorted(roles) if role in deck.expected}
        if claimed in setup.special and claimed in history.shown.values():
            holders |= {heir: Bearer(claimed, deck.expected[heir]) for heir in setup.heirs(deck, claimed)}
        return holders

    def _could_report(self, role: str, seat: int) -> bool:
        reports = self._history.reports.get(seat, {}).values()
        return all(
            count <= self._setup.most_findings(role, report.nights) for count, report in enumerate(reports, 1)
        )

    def _why_no_room(self, role: str) -> Flaw:
        if not role:
            return Flaw("no_seers")
        if role not in self._setup.innocent:
            return Flaw("confessed", role=role)
        holders = [seat for seat, shown in self._history.shown.items() if shown == role]
        return Flaw("role_taken", holders[0], role) if len(holders) == 1 else Flaw("no_such_role", role=role)

    def _why_no_checks(self, seat: int, roles: list[str]) -> Flaw:
        if not any(self._setup.profiles[role].learns for role in roles):
            return Flaw("cannot_check", role=roles[0])
        first = next(iter(self._history.reports[seat].values()))
        return Flaw("too_many_checks" if first.nights else "early_check")

    def _chance_of_lie(self, seat: int, roles: Roles) -> float:
        """That a guilty player would claim just this. Liars pick among the roles that may be left."""
        setup, deck = self._setup, self._deck
        claimed = self._history.claimed(seat)
        if claimed == setup.rules.filler:
            # Anyone can say it, so it never earns trust.
            return max(FAKE_PLAIN, deck.count(roles) / self._innocents * (1 + INNOCENT_LIES))
        if not roles:
            return FAKE_SPECIAL
        if claimed and claimed not in setup.seers and seat not in self._history.reports:
            rate, choices = FAKE_SPECIAL, setup.special - setup.seers
        else:
            rate, choices = min(FAKE_SEERS / self._guilty, MOST_FAKE_SEER), setup.seers
        # A liar can claim a role as often as the innocent hold it, so the bare word earns no trust.
        as_often = deck.count(roles) / self._innocents
        return max(rate * len(roles) / len(roles | (choices & deck.expected.keys())), as_often)

    def _backing(self, seat: int, roles: Roles) -> float:
        """What has happened since the claim: no true holder has disputed it, and its maker has lived."""
        history, setup, deck = self._history, self._setup, self._deck
        if seat in history.shown:
            return self._innocents  # nothing is left to doubt but the checks
        claim = history.claims[seat]
        backing = 1 / (1 - DISPUTES * setup.chance_of_rival(deck, roles) * claim.audience)
        if roles and roles <= setup.seers and seat in history.living:
            outlives = OUTLIVES_NIGHT[deck.count(setup.protectors) >= 0.5]
            backing *= outlives ** min(history.nights - claim.nights, 2)
        return backing

    def _blames(self, subject: Leaning) -> float:
        """The chance that a mafioso's made-up check calls such a player guilty."""
        if subject is Leaning.MAFIA:
            return self._setup.among_mafia(own=LIAR_BLAMES_OWN, rival=LIAR_BLAMES)
        return LIAR_BLAMES


class Bearer(NamedTuple):
    acts_as: str  # its own role, or the one that it has inherited
    number: float  # how many the deck holds, on average


def confirm(
    observers: Mapping[str, float], results: Mapping[int, bool], history: History, setup: Setup
) -> dict[str, float]:
    """Weigh the roles that someone may have by how well their results fit the roles shown since."""
    weights = dict(observers)
    for subject, guilty in results.items():
        if role := history.shown.get(subject):
            for observer in weights:
                alarm = setup.alarm(observer, role)
                weights[observer] *= alarm if guilty else 1 - alarm
    return weights


def mixed_alarms(observers: Mapping[str, float], setup: Setup) -> Iterable[float]:
    """By a subject's leaning, the chance of "guilty" from someone who has one of these roles."""
    total = sum(observers.values())
    if not total:
        return setup.alarms(None)
    return [
        sum(weight * setup.alarms(role)[leaning] for role, weight in observers.items()) / total
        for leaning in Leaning
    ]
