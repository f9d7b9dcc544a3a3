"""Nominations, votes and verdicts."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...game.moves import Command, Move
from ..knowledge.history import OPEN_VOTES
from ..reasoning.mind import Mind
from .suspects import best, desires, suspect

MOST_VOTES = 4  # from one player in one ballot
BENEFIT_OF_DOUBT = 0.8  # it acquits whoever looks less guilty than this share of the usual
BRIBE_SWAY = 0.25  # the most that a bribe adds to that share, or takes from it
BIG_BRIBE = 100
COMPROMISE = 0.25  # for its vote to count, it settles for a suspect this much worse than its own
DEADLOCK = 0.5  # and this much, if otherwise nobody would hang


def nomination(mind: Mind, move: Move) -> Command | None:
    choice = suspect(mind, mind.others)
    return Command(move.verb, (choice,)) if choice in move.targets else None


def ballot(mind: Mind, move: Move) -> int:
    """Whom to vote for now, or 0 to leave its vote as it is."""
    history = mind.history
    today, cast = history.today, history.today.votes.get(mind.seat)
    if move.owed and not (cast and history.turn.style == "majority"):
        return _first_vote(mind, move.targets)
    if history.turn.style not in OPEN_VOTES or today.vote_counts[mind.seat] >= MOST_VOTES:
        return 0
    if not cast:
        return _first_vote(mind, move.targets)
    choice = cast.target
    if cast.news != history.news:
        choice = suspect(mind, move.targets)
    if choice == cast.target and history.turn.style == "majority":
        choice = _compromise(mind, move.targets, choice)
    return 0 if choice == cast.target else choice


def _first_vote(mind: Mind, candidates: Sequence[int]) -> int:
    """One who hasn't given its word chooses among those who can still come first."""
    today = mind.history.today
    if mind.seat in today.accusations:
        return suspect(mind, candidates)
    tally = Counter(vote.target for vote in today.votes.values())
    to_come = len(mind.history.living) - len(today.votes)
    lead = max(tally.values(), default=0)
    in_the_running = [seat for seat in candidates if tally[seat] + to_come > lead]
    own = suspect(mind, candidates)
    if own in in_the_running or not in_the_running:
        return own
    choice = suspect(mind, in_the_running)
    scores = desires(mind, (choice, own))
    return choice if scores[choice] > scores[own] - COMPROMISE else own


def _compromise(mind: Mind, candidates: Sequence[int], current: int) -> int:
    """Once the computer players have all voted and nobody has a majority, the smaller wagons give way."""
    history = mind.history
    votes = history.today.votes
    if any(seat not in votes and seat not in mind.people for seat in history.living):
        return current
    tally = Counter(vote.target for vote in votes.values() if vote.target)
    lead = max(tally.values(), default=0)
    leaders = [seat for seat in tally if tally[seat] == lead]
    if current in leaders:  # a tie, which all of them break the same way
        leaders = [max(leaders, key=lambda seat: mind.shared_luck("suspect", seat))]
    if not (scores := desires(mind, [seat for seat in leaders if seat in candidates])):
        return current
    own = desires(mind, [current])[current] if current else 0
    return best(scores) if max(scores.values()) > own - DEADLOCK else current


def answers_call(mind: Mind) -> bool:
    """In a roll call, its one vote goes to the worst of those who haven't been passed over."""
    history = mind.history
    called, today = history.turn.subject, history.today
    waiting = [seat for seat in today.nominees or history.living if seat not in today.called[:-1]]
    choice = suspect(mind, [seat for seat in mind.others if seat in waiting or seat == called])
    return choice == called and desires(mind, [called])[called] > 0


def convicts(mind: Mind, accused: Sequence[int]) -> bool:
    today = mind.history.today
    if mind.friends.intersection(accused):
        return not mind.is_honest and not mind.is_critical and today.targets.get(mind.seat) in accused
    if not mind.is_honest:
        return True
    if mind.history.standing_accusation(mind.seat, accused):
        return True
    odds = mind.odds
    guilt = sum(odds.guilt[seat] - odds.trickery[seat] * mind.setup.hanging_can_lose for seat in accused)
    return guilt / len(accused) >= mind.usual_guilt * (BENEFIT_OF_DOUBT + _bribed(mind.secrets.round.bribes))


def _bribed(bribes: Mapping[str, int]) -> float:
    """Money settles a doubtful case, and no other."""
    lead = (bribes.get("no", 0) - bribes.get("yes", 0)) / BIG_BRIBE
    return BRIBE_SWAY * max(-1.0, min(lead, 1.0))


def best_guesses(mind: Mind, move: Move) -> Command:
    scores = desires(mind, move.targets)
    return Command(move.verb, tuple(sorted(scores, key=scores.__getitem__, reverse=True)[: move.count]))
