"""How the game looks to one seat: the bystander's view, and its own secrets on top."""

from math import log

import numpy as np

from ..knowledge.profiles import Leaning
from ..knowledge.secrets import Secrets
from .table import Odds, Outlook, TableView
from .testimony import confirm, mixed_alarms
from .worlds import Evidence, effective_number

CERTAIN = 20.0  # the log-likelihood against a leaning that is known to be wrong
AT_THE_SCENE = (0.12, 1.0, 1.0, 0.1)  # by leaning: healers and watchers come to a victim too
MISCOMPARED = 0.06
FEWEST_WORLDS = 40  # with fewer of the table's worlds left to go by, a seat samples its own


class PrivateView:
    def __init__(self, table: TableView, secrets: Secrets) -> None:
        self._table, self._secrets = table, secrets
        self._odds: tuple[Outlook, int, Odds] | None = None

    @property
    def odds(self) -> Odds:
        outlook, news = self._table.outlook, self._secrets.news
        if not self._odds or self._odds[0] is not outlook or self._odds[1] != news:
            self._odds = outlook, news, self._work_out(outlook)
        return self._odds[2]

    def _work_out(self, outlook: Outlook) -> Odds:
        own, worlds = self._evidence(outlook), outlook.stage.worlds
        log_weights = outlook.log_weights + worlds.score(own)
        if not worlds.is_complete and effective_number(log_weights) < FEWEST_WORLDS:
            evidence = outlook.evidence + own
            worlds = outlook.stage.worlds_for(evidence)
            log_weights = worlds.log_prior + worlds.score(evidence)
        return Odds(worlds.chances(log_weights))

    def _evidence(self, outlook: Outlook) -> Evidence:
        setup, secrets, history = self._table.setup, self._secrets, self._table.history
        evidence = Evidence.none(setup.size)
        for seat, role in secrets.known.items():
            if seat in history.shown:
                continue
            evidence.single[seat] -= CERTAIN
            evidence.single[seat, setup.leanings[role]] += CERTAIN
            if role in setup.special:
                for claimant in outlook.testimony.stories.keys() - history.shown.keys() - {seat}:
                    room = outlook.testimony.room_beside(claimant, setup.told(role))
                    evidence.single[claimant, Leaning.INNOCENT] += log(room)
        if secrets.findings:
            self._add_findings(evidence)
        for comparison in secrets.comparisons:
            is_same = np.eye(len(Leaning)) > 0
            fits = is_same if comparison.same else ~is_same
            evidence.pairs()[comparison.about, :, comparison.other, :] += np.where(fits, 0, log(MISCOMPARED))
        return evidence

    def _add_findings(self, evidence: Evidence) -> None:
        setup, secrets, history = self._table.setup, self._secrets, self._table.history
        checks = {seat: found.guilty for seat, found in secrets.findings.items() if found.source == "check"}
        # It may have been told one role and dealt another, whose checks lie.
        selves = {
            role: setup.deck.expected.get(role, 0.01)
            for role in sorted(setup.told(secrets.role) & setup.seers)
        }
        alarms = np.array(mixed_alarms(confirm(selves, checks, history, setup), setup))
        reported = history.reports.get(secrets.seat, {})  # the table has counted these already
        for seat, finding in secrets.findings.items():
            if seat in reported:
                continue
            if finding.source == "check":
                evidence.single[seat] += np.log(alarms if finding.guilty else 1 - alarms)
            elif finding.source == "scene":
                evidence.single[seat] += np.log(AT_THE_SCENE)
