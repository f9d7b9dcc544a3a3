"""How a family settles on a victim, with a word between them or without one."""

from collections.abc import Sequence

from ..knowledge.profiles import Aim
from ..reasoning.mind import Mind
from .suspects import best
from .targets import CHANCE, suitability, threats


def victim(mind: Mind, command: str, seats: Sequence[int], *, is_main: bool = True) -> int:
    """A person's wish comes first. Talk is about the main shot, and no order beside it."""
    secrets = mind.secrets
    outsiders = [seat for seat in seats if seat not in secrets.team] or list(seats)
    allowed = [seat for seat in outsiders if seat not in secrets.round.spared] or outsiders
    proposals = [
        (proposal.seat in mind.people, proposal.targets[0])
        for proposal in secrets.round.proposals
        if proposal.command in ((command, "") if is_main else (command,))
        and proposal.targets
        and proposal.targets[0] in (seats if proposal.command and proposal.seat in mind.people else allowed)
    ]
    if wishes := [target for by_person, target in proposals if by_person]:
        return wishes[-1]
    if proposals:
        return proposals[-1][1]
    if mind.history.turn.style == "night" and not mind.setup.relays_at_night:
        return _without_a_word(mind, command, allowed)
    taken = {seat for targets in secrets.round.orders.values() for seat in targets}
    scores = suitability(mind, Aim.KILL, command, allowed)
    return best({seat: score - (seat in taken) for seat, score in scores.items()})


def _without_a_word(mind: Mind, command: str, seats: Sequence[int]) -> int:
    """Goes only by what every member knows, and with a person among them, by the rule given in the huddle."""
    history = mind.history
    partners = [seat for seat in history.living if seat in mind.secrets.team and seat in mind.people]
    if partners:
        signs = [target for player, target in history.today.targets.items() if player in partners]
        return next((target for target in reversed(signs) if target in seats), min(seats))
    scores = threats(mind, command, seats)
    return best({seat: score + CHANCE * mind.shared_luck("victim", seat) for seat, score in scores.items()})
