"""What votes, accusations and deaths say."""

from itertools import pairwise
from math import log

import numpy as np

from ..knowledge.history import History
from ..knowledge.profiles import Leaning
from ..knowledge.setup import Setup
from .worlds import Evidence

# Only what costs the mafia something may earn trust. A staged quarrel is free, and so are kind words, and
# keeping off a wagon that hangs an innocent. If any of them counted, it would be a way to game the town.
HANGS_OWN = 0.75  # how likely a mafioso is to help hang a partner, against an innocent voter
BACKS_OWN = 1.6  # and to have spoken up for one who is then shown to be mafia
FOLLOWING = 0.4  # going along with a reported check says this much less: even a partner would
VICTIM_WAS_RIGHT = 1.06  # the killers favour those who were on to them

# By leaning.
JAILED = (0.15, 1.0, 1.0, 1.0)
UNHANGABLE = (1.0, 0.05, 0.05, 0.05)

MAFIA_ATTACKED = 0.02  # by their own; each other killer in the deal adds to it
MAFIA_ATTACKED_BY_OTHERS = 0.4


def conduct(history: History, setup: Setup) -> Evidence:
    """A player's voice for a day is shared among all whom they named."""
    evidence = Evidence.none(setup.size)
    is_mafia = evidence.single[:, Leaning.MAFIA]
    both_mafia = evidence.pairs()[:, Leaning.MAFIA, :, Leaning.MAFIA]
    hangs_own = log(setup.among_mafia(own=HANGS_OWN, rival=1))
    backs_own = log(setup.among_mafia(own=BACKS_OWN, rival=1))
    for number, day in enumerate(history.days):
        for hanged in day.hanged:
            weight = hangs_own * (FOLLOWING if _was_reported(history, hanged, number) else 1)
            for player, targets in day.against.items():
                if hanged in targets and hanged not in history.reports.get(player, ()):
                    both_mafia[player, hanged] += weight / len(targets)
        for player, targets in day.backed.items():
            for target in targets:
                if history.shown.get(target) in setup.mafia and not _was_reported(history, target, number):
                    is_mafia[player] += backs_own / len(targets)
    for eve, morning in pairwise(history.days):
        for victim in morning.found_dead:
            suspects = eve.against.get(victim, set())
            for suspect in suspects:
                is_mafia[suspect] += log(VICTIM_WAS_RIGHT) / len(suspects)
    return evidence


def _was_reported(history: History, seat: int, day: int) -> bool:
    return any(seat in reports and reports[seat].nights <= day for reports in history.reports.values())


def outcomes(history: History, setup: Setup) -> Evidence:
    """What the nights and the gallows have shown of players, short of their roles."""
    evidence = Evidence.none(setup.size)
    killers = [role for role, profile in setup.profiles.items() if profile.kills]
    rivals = setup.deck.count(killers) + (setup.family_share < 1)
    attacked = np.log(MAFIA_ATTACKED + MAFIA_ATTACKED_BY_OTHERS * min(rivals, 1))
    for seat in history.attacked:
        evidence.single[seat, Leaning.MAFIA] += attacked
    for seat in history.jailed:
        evidence.single[seat] += np.log(JAILED)
    for seat in history.unhangable:
        evidence.single[seat] += np.log(UNHANGABLE)
    alarms = np.array(setup.alarms(None))
    for seat, role in history.exposed.items():
        evidence.single[seat] += np.log(alarms if setup.is_guilty(role) else 1 - alarms)
    return evidence
