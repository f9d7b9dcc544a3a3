"""Nominations, votes and verdicts."""

from collections import Counter
from collections.abc import Iterable

from ..game.moves import Command, Move
from .memory import SEEN
from .mind import Mind

MOST_NOMINEES = 3  # each costs the table a defence
BANDWAGON = 0.45  # the pull of each vote already cast: scattered votes hang nobody


def choose(mind: Mind, moves: list[Move]) -> Command | None:
    offered = {move.verb: move for move in moves}
    if "nominate" in offered and (nominee := _nominee(mind, offered["nominate"].targets)):
        return Command("nominate", (nominee,))
    if "yes" in offered and "no" not in offered:
        return Command("yes") if _answers_call(mind) else None
    if "unvote" in offered or not (owed := [move for move in moves if move.owed]):
        return None
    if "no" in offered:
        turn = mind.memory.phase
        accused = [seat for seat in turn.seats or (turn.subject,) if seat in mind.memory.living]
        return Command("yes" if all(_convicts(mind, seat) for seat in accused) else "no")
    if "vote" in offered:
        return Command("vote", (_favourite(mind, offered["vote"].targets),))
    whims = mind.whims()
    move = whims.choice(owed)  # the end of a speech, or a throw in a duel
    return Command(move.verb, tuple(whims.sample(move.targets, move.count)))


def _favourite(mind: Mind, seats: Iterable[int]) -> int:
    scores = mind.blame(seats)
    for seat, count in Counter(mind.memory.today.votes.values()).items():
        if seat in scores:
            scores[seat] += BANDWAGON * min(count, 3) + 0.01 * count
    return mind.best(scores)


def _nominee(mind: Mind, free: tuple[int, ...]) -> int:
    memory = mind.memory
    choice = mind.best(mind.blame(sorted(memory.living - {memory.seat})))
    has_room = len(memory.today.nominees) < MOST_NOMINEES or mind.blame([choice])[choice] >= SEEN
    return choice if choice in free and has_room else 0


def _answers_call(mind: Mind) -> bool:
    """Its one vote goes to the worst of those who are still to be called."""
    memory = mind.memory
    called = memory.phase.subject
    waiting = memory.living.intersection(memory.today.nominees or memory.living) - {*memory.today.called}
    choice = _favourite(mind, sorted((waiting | {called}) - {memory.seat}))
    return choice == called and mind.blame([called])[called] > -SEEN


def _convicts(mind: Mind, accused: int) -> bool:
    memory = mind.memory
    if mind.is_threat:
        return accused not in memory.allies
    others = sorted(mind.suspicion[seat] for seat in memory.living if seat != memory.seat)
    return mind.blame([accused])[accused] >= others[len(others) // 2]
