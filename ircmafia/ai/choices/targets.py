"""How well each player suits an ability, by what the ability does to them. Scores run from about 0 to 1."""

from collections.abc import Callable, Sequence

from ..knowledge.profiles import Aim, Leaning
from ..reasoning.mind import Mind
from .suspects import NEVER, claimed_worth, desires

Scores = dict[int, float]

CHANCE = 0.15  # how much of a choice is luck, so that nobody can count on it
AT_THE_OBVIOUS_DOOR = 0.85  # how often a protector guards the likeliest victim
BRAVES_A_GUARD = 0.15  # how often the killers go for that victim while a protector may be alive
OUTLIVED = 0.6
BIG_CONTRACT = 200


def suitability(mind: Mind, aim: Aim, command: str, seats: Sequence[int]) -> Scores:
    scores = BY_AIM[aim](mind, command, seats)
    spread = CHANCE * (0.3 if mind.is_honest and aim is Aim.KILL else 1) + mind.level.whim
    return {seat: score + spread * mind.luck(command, seat) for seat, score in scores.items()}


def threats(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    """How much a killer gains by each one's death, going by what its whole family knows."""
    history, outlook, setup = mind.history, mind.table.outlook, mind.setup
    may_be_guarded = outlook.stage.deck.count(setup.protectors) >= 0.5 or any(
        history.shown.get(seat) in setup.protectors for seat in history.living
    )
    avoids_guards = may_be_guarded and mind.shared_luck("brave") > BRAVES_A_GUARD
    star = max(seats, key=lambda seat: _fame(mind, seat))
    scores = {}
    for seat in seats:
        # Whoever the town suspects will do the killers' work for them, by getting hanged.
        score = 0.3 + claimed_worth(mind, seat) - 0.6 * outlook.odds.guilt[seat]
        score -= 0.1 * (history.claimed(seat) == setup.rules.filler)
        score += 0.08 * bool(history.today.against.get(seat, set()) & mind.secrets.team)
        score -= 1.0 * (avoids_guards and seat == star and claimed_worth(mind, seat) >= 0.6)
        # They have outlived it before, so something may keep them alive.
        score -= OUTLIVED * mind.secrets.times_used(command, seat) * (1 if may_be_guarded else 0.3)
        scores[seat] = score - 0.3 * (not history.nights and seat in mind.people)
    return scores


def _fame(mind: Mind, seat: int) -> float:
    """How plainly the killers must want this player dead."""
    return (0.2 + claimed_worth(mind, seat)) * (1 - mind.table.outlook.odds.guilt[seat])


def _to_kill(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    secrets = mind.secrets
    scores = (
        _to_hinder(mind, command, seats)
        if mind.is_honest
        else _enemies(mind, seats, threats(mind, command, seats))
    )
    for seat in seats:
        scores[seat] += 0.6 * min(secrets.contracts[seat] / BIG_CONTRACT, 1)
    return scores


def _to_hinder(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    if not mind.is_honest:
        plain = mind.setup.rules.filler
        uses = {
            seat: claimed_worth(mind, seat) + 0.2 * (mind.history.claimed(seat) != plain) for seat in seats
        }
        return _enemies(mind, seats, uses)
    guilt, friends = mind.odds.guilt, mind.friends
    return {
        seat: guilt[seat] - 0.2 * claimed_worth(mind, seat) * (1 - guilt[seat]) + NEVER * (seat in friends)
        for seat in seats
    }


def _enemies(mind: Mind, seats: Sequence[int], scores: Scores) -> Scores:
    """Those public scores, with what it knows of its own added."""
    secrets, profiles, friends = mind.secrets, mind.setup.profiles, mind.friends
    for seat in seats:
        if role := secrets.known.get(seat) or secrets.seen.get(seat):
            is_rival = mind.setup.is_guilty(role)
            scores[seat] += 0.6 if is_rival else profiles[role].worth - claimed_worth(mind, seat)
        scores[seat] += NEVER * (seat in friends)
    return scores


def _to_smear(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    """The suspects are the ones who get checked."""
    return desires(mind, seats)


def _to_inspect(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    secrets, guilt = mind.secrets, mind.odds.guilt
    scores = {}
    for seat in seats:
        if mind.is_honest:
            score = 4 * guilt[seat] * (1 - guilt[seat])  # the most doubtful
        else:
            score = 0.8 - 0.5 * bool(mind.history.claimed(seat))  # it is looking for the town's roles
        is_known = seat in secrets.known or seat in mind.history.shown
        scores[seat] = score - 0.4 * secrets.times_used(command, seat) + NEVER * is_known
    return scores


def _to_protect(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    guilt = mind.odds.guilt
    if not mind.is_honest:
        return {seat: guilt[seat] + (seat in mind.friends) for seat in seats}
    heed = 1.0 if mind.luck("door") < AT_THE_OBVIOUS_DOOR else 0.1
    scores = {}
    for seat in seats:
        known = mind.secrets.known.get(seat) if seat != mind.seat else None
        fame = _fame(mind, seat) + (0.3 * mind.setup.profiles[known].worth if known else 0)
        # Its own innocence is no news to it, so it rates itself as the table does.
        trust = 1 - (mind.table.outlook.odds if seat == mind.seat else mind.odds).guilt[seat]
        scores[seat] = (0.3 + heed * fame) * trust
    return scores


def _to_help(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    """A friend, and one with a role if possible."""
    secrets, profiles, guilt = mind.secrets, mind.setup.profiles, mind.odds.guilt
    if mind.is_honest:
        return {seat: (0.5 + claimed_worth(mind, seat)) * (1 - guilt[seat]) for seat in seats}
    return {
        seat: 0.5 + profiles[secrets.known[seat]].worth if seat in secrets.team else 0.2 * guilt[seat]
        for seat in seats
    }


def _to_recruit(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    """One whom the town trusts, and who hasn't turned it down before."""
    guilt, secrets = mind.odds.guilt, mind.secrets
    return {
        seat: 1 - guilt[seat] - secrets.times_used(command, seat) + NEVER * (seat in secrets.team)
        for seat in seats
    }


def _to_spread(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    """One who lacks the mark, and will live long enough for it to matter."""
    guilt = mind.odds.guilt
    return {
        seat: 1
        - 0.5 * guilt[seat]
        - 0.3 * claimed_worth(mind, seat)
        + NEVER * mind.secrets.times_used(command, seat)
        for seat in seats
    }


def _to_borrow(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    """Whose role is most worth having, or bringing back."""
    shown, leanings = mind.history.shown, mind.setup.leanings
    return {
        seat: claimed_worth(mind, seat)
        - (seat in shown and leanings[shown[seat]] is not Leaning.INNOCENT)
        + 0.2 * (1 - mind.odds.guilt[seat])
        for seat in seats
    }


def _to_accompany(mind: Mind, command: str, seats: Sequence[int]) -> Scores:
    victims = mind.secrets.round.orders.get(mind.setup.shot, ())
    return {seat: float(seat in victims) for seat in seats}


BY_AIM: dict[Aim, Callable[[Mind, str, Sequence[int]], Scores]] = {
    Aim.KILL: _to_kill,
    Aim.HINDER: _to_hinder,
    Aim.SMEAR: _to_smear,
    Aim.INSPECT: _to_inspect,
    Aim.PROTECT: _to_protect,
    Aim.HELP: _to_help,
    Aim.RECRUIT: _to_recruit,
    Aim.SPREAD: _to_spread,
    Aim.BORROW: _to_borrow,
    Aim.ACCOMPANY: _to_accompany,
}
