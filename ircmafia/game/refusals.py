"""Why a seat has no move of some name."""

from . import powers, voting
from .moves import Power, Refusal
from .phases.vote import VotePhase
from .rounds import Rounds

VOTING_VERBS = ("vote", "night", "yes", "no", "unvote")


def explain(game: Rounds, seat: int, verb: str) -> Refusal:
    if game.is_over or seat not in game.living:
        return Refusal("jailed" if game.seats[seat].jailer else "dead")
    if held := [power for power in powers.held(game, seat) if power.command == verb]:
        return Refusal(_why_unusable(game, seat, held[0]))
    if verb in ("order", "bribe"):
        return Refusal(f"no_{verb}", amount=game.rules.rewards.least_offer)
    if verb in VOTING_VERBS and game.phase.is_day:
        return Refusal(_why_no_vote(game, seat, verb))
    return Refusal("not_yours" if verb in game.rules.verbs else "not_now")


def _why_unusable(game: Rounds, seat: int, power: Power) -> str:
    phase = game.phase
    is_night = phase.style == "night"
    if not is_night and not (phase.is_day and phase.allows_abilities):
        return "not_now" if powers.terms(game, power).is_used_by_day or not phase.is_day else "night_only"
    if reason := powers.hindrance(game, seat, power, by_day=phase.is_day):
        return reason
    return "no_targets" if is_night and not game.has(seat, "away") else "not_now"


def _why_no_vote(game: Rounds, seat: int, verb: str) -> str:
    phase = game.phase
    if not voting.has_vote(game, seat):
        return "no_vote"
    if isinstance(phase, VotePhase) and seat in game.state.day.votes and not phase.can_change_vote:
        return "voted"
    return "not_voted" if verb == "unvote" and seat in phase.voters() else "not_now"
