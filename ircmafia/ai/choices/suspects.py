"""Whom a player wants hanged."""

from collections.abc import Sequence
from math import log

from ..knowledge.profiles import Leaning
from ..reasoning.mind import Mind

# Scores are in the units of a chance of guilt.
# With nothing to go on, the table's hunch picks the suspect. If the first speaker did, that would be a cheat.
TABLE_HUNCH = 0.05
NO_VOTES_TO_SPARE = 1.5  # with the mafia outnumbered by less, one stray vote can lose the game,
DISCIPLINE = 0.3  # and a player's own hunches count this much less
FOLLOWING = 0.008  # for each player who is against them already
TRUSTED = 0.08  # with no more guilt than this, a player leads the table
LEADERSHIP = 0.12
USEFUL_ROLE = 0.15  # the cost of hanging the holder of the best role, and the gain to the guilty
PERSUASION = 0.1  # of a person's bare accusation. More would let the loudest mafioso run the table
MERCY = 0.2  # on the first day, a hunch alone doesn't put a person out of the game
SECOND_THOUGHTS = 0.08  # how much better another suspect must be, for a player to go back on its word

NEVER = -2.0
LOST_CAUSE = 0.65  # the guilty let a friend go who looks this bad
# They spare a friend only if it is close. One who never voted against its own would stand out.
FRIENDSHIP = 0.05
INDIGNATION = 0.4  # at whoever reports it guilty, since an innocent would know that for a lie
UNITY = 0.15  # the pull of a vote from a person in the family
UNITY_TO_WIN = 0.5  # and from any of the family, when one stray vote would give them the game


def suspect(mind: Mind, candidates: Sequence[int]) -> int:
    """The one whom it has accused today, unless there has been news or they can't be voted for."""
    if accused := mind.history.standing_accusation(mind.seat, candidates):
        return accused
    scores = desires(mind, candidates)
    standing = mind.history.today.targets.get(mind.seat)
    if standing in scores:
        scores[standing] += SECOND_THOUGHTS
    return best(scores)


def best(scores: dict[int, float]) -> int:
    return max(scores, key=scores.__getitem__)


def desires(mind: Mind, candidates: Sequence[int]) -> dict[int, float]:
    scores = _case_against(mind, candidates) if mind.is_honest else _use_of_hanging(mind, candidates)
    history = mind.history
    is_tight = mind.table.outlook.spare_innocents < NO_VOTES_TO_SPARE
    whim = mind.level.whim * (DISCIPLINE if is_tight else 1)
    for seat in candidates:
        scores[seat] += -TABLE_HUNCH * log(mind.shared_luck("suspect", seat))
        scores[seat] += whim * mind.luck("suspect", seat)
    for seat in history.unhangable.intersection(scores):
        scores[seat] += NEVER
    if len(history.days) == 1 + mind.setup.rules.starts_at_night:
        for seat in scores.keys() & mind.people:
            scores[seat] -= MERCY
    _follow(mind, scores)
    _heed_appeals(mind, scores)
    return scores


def _case_against(mind: Mind, candidates: Sequence[int]) -> dict[int, float]:
    odds, friends = mind.odds, mind.friends
    scores = {}
    for seat in candidates:
        guilt = odds.guilt[seat]
        score = guilt - USEFUL_ROLE * claimed_worth(mind, seat) * (1 - guilt)
        score -= odds.trickery[seat] * mind.setup.hanging_can_lose
        scores[seat] = score + NEVER * (seat in friends)
    return scores


def _use_of_hanging(mind: Mind, candidates: Sequence[int]) -> dict[int, float]:
    """It goes by how each looks to the table, since it needs the table's votes."""
    odds, friends, profile = mind.odds, mind.friends, mind.profile
    # It has to stand by the checks that it and its friends have made up.
    told = [mind.history.reports.get(friend, {}) for friend in sorted(friends)]
    quarry = mind.secrets.marked([profile.quarry_mark])
    friendship = UNITY_TO_WIN if _is_one_vote_short(mind) else FRIENDSHIP
    scores = {}
    for seat in candidates:
        score = odds.guilt[seat] - odds.trickery[seat] * mind.setup.hanging_can_lose
        if seat in friends:
            score += NEVER if seat in mind.people and not _is_lost(mind, seat) else -friendship
        elif profile.leaning is Leaning.INNOCENT and not profile.quarry_mark:
            score *= odds.mafia[seat] < LOST_CAUSE  # it wants the town to lose, so it spares the killers
        elif profile.leaning is not Leaning.TRICKSTER:
            score += 2 * USEFUL_ROLE * claimed_worth(mind, seat) * odds.guilt[seat] + 0.3 * (seat in quarry)
        if (report := mind.history.reports.get(seat, {}).get(mind.seat)) and report.guilty:
            score += INDIGNATION
        scores[seat] = score + sum(
            0.5 if reports[seat].guilty else -0.3 for reports in told if seat in reports
        )
    return scores


def _is_one_vote_short(mind: Mind) -> bool:
    living = mind.history.living
    return 2 * len(mind.secrets.team.intersection(living)) + 1 >= len(living)


def _is_lost(mind: Mind, friend: int) -> bool:
    """Whether a friend will hang anyway. Until then, it doesn't turn on a person."""
    history = mind.history
    against = sum(target == friend for target in history.today.targets.values())
    return not mind.is_critical and (
        mind.odds.guilt[friend] > LOST_CAUSE or 2 * against >= len(history.living)
    )


def _follow(mind: Mind, scores: dict[int, float]) -> None:
    """Scattered votes hang nobody, so it leans the way that others do, the trusted most of all."""
    guilt, temper, team = mind.odds.guilt, mind.temper, mind.secrets.team
    closes_ranks = _is_one_vote_short(mind)
    for player, target in mind.history.today.targets.items():
        if target == mind.seat and player in scores:
            scores[player] += temper.resents
        if player == mind.seat or target not in scores:
            continue
        if player in team and target not in team and not mind.is_honest:
            scores[target] += UNITY_TO_WIN if closes_ranks else UNITY * (player in mind.people)
        if guilt[player] < TRUSTED:
            scores[target] += LEADERSHIP if player in mind.people else FOLLOWING * 2
        else:
            scores[target] += FOLLOWING * temper.follows * (1 - guilt[player])


def _heed_appeals(mind: Mind, scores: dict[int, float]) -> None:
    """Only the best voice against a player counts, so a family gains nothing by shouting together."""
    today = mind.history.today
    for target in scores.keys() & today.appeals.values():
        voices = (player for player, named in today.appeals.items() if named == target)
        weight = max(_credit(mind, player) / len(today.against[player]) for player in voices)
        scores[target] += PERSUASION * mind.temper.follows * weight


def _credit(mind: Mind, player: int) -> float:
    """What a player's word is worth: more for each of their suspects who proved guilty, less for the rest."""
    if player in mind.table.outlook.testimony.rivals:  # a party to a dispute would say so either way
        return 0.0
    history, credit = mind.history, 1.0
    for day in history.days:
        if role := history.shown.get(day.appeals.get(player, 0)):
            credit *= 1.5 if mind.setup.is_guilty(role) else 0.3
    return credit * (1 - mind.odds.guilt[player])


def claimed_worth(mind: Mind, seat: int) -> float:
    role = mind.history.shown.get(seat) or mind.history.claimed(seat)
    return mind.setup.profiles[role].worth if role else 0.0
