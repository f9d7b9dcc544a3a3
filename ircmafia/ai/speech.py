"""What to say by day. Lines are dear, so everyone counts those that the table has had."""

from ..game import events
from ..game.moves import Command
from .memory import HINT, SEEN
from .mind import BLUFF, CHATTER, COVER, Mind

MOST_REPORTERS = 2  # players a day who tell of their checks
MOST_LINES = 2  # a day from one player, beside a defence
SMALL_TALK = 2  # opinions are offered only while the day has had fewer lines


def line(mind: Mind) -> Command | None:
    memory = mind.memory
    if memory.seat not in memory.living or len(memory.living) < 2:
        return None
    if memory.phase.subject == memory.seat and memory.phase.style in ("trial", "defence"):
        return _report(mind) if memory.spoke_at == memory.turn else _defence(mind)
    if report := _report(mind):
        return report
    lines = memory.today.lines
    is_quiet = len(lines) < SMALL_TALK and all(line.speaker != memory.seat for line in lines)
    return _opinion(mind) if is_quiet and mind.luck(CHATTER) < SMALL_TALK / len(memory.living) else None


def _cites_check(line: events.Statement) -> bool:
    return isinstance(line, events.Accused | events.Vouched) and line.checked


def _defence(mind: Mind) -> Command:
    memory = mind.memory
    if memory.seat in memory.claims:
        finding = _finding(mind)
        return finding if finding and finding.verb == "accuse" else _opinion(mind)
    if not mind.is_threat:
        return Command("claim", word=memory.role)
    covers, luck = _covers(mind), mind.luck(COVER)
    is_bold = covers and luck < 0.5
    return Command("claim", word=covers[int(2 * luck * len(covers))] if is_bold else mind.lore.rules.filler)


def _opinion(mind: Mind) -> Command:
    memory = mind.memory
    others = sorted(memory.living - memory.allies) or sorted(memory.living - {memory.seat})
    return Command("accuse", (mind.best(mind.blame(others)),))


def _report(mind: Mind) -> Command | None:
    """A finding, and before it the claim that gives it weight."""
    memory = mind.memory
    finding = _finding(mind)
    has_claimed = memory.seat in memory.claims
    if not finding and (has_claimed or not _is_impersonated(mind)):
        return None
    lines = memory.today.lines
    reporters = {line.speaker for line in lines if _cites_check(line)}
    if sum(line.speaker == memory.seat for line in lines) >= MOST_LINES:
        return None
    if has_claimed:
        is_new = any(line.speaker == memory.seat for line in lines)  # it has just come out, to say this
        return finding if is_new or len(reporters) < MOST_REPORTERS else None
    if len(reporters | {line.speaker for line in lines if line.kind == "claim"}) >= MOST_REPORTERS + (
        not finding
    ):
        return None
    if not mind.is_threat:
        return Command("claim", word=memory.role)
    seers = [role for role in _covers(mind) if mind.lore.sight(role) == 1]
    return Command("claim", word=seers[int(mind.luck(COVER) * len(seers))]) if seers else None


def _finding(mind: Mind) -> Command | None:
    memory, me = mind.memory, mind.memory.seat
    if mind.is_threat:
        return _invention(mind)
    evidence, told = memory.own.evidence, memory.statements
    if len(evidence) <= len(memory.common.evidence) + 1 and not memory.comparisons:
        return None  # it knows nothing special but its own role
    if any(line.speaker == me and _cites_check(line) for line in memory.today.lines):
        return None
    found = {seat for event in memory.comparisons for seat in (event.about, event.other)} | evidence.keys()
    fresh = [
        seat
        for seat in sorted(found & memory.living)
        if seat != me and not ((me, seat) in told and told[me, seat].checked)
    ]
    for seat in fresh:
        if mind.suspicion[seat] - mind.reputation[seat] > 2 * HINT and mind.reputation[seat] < SEEN:
            return Command("accuse", (seat,), "checked")
    cleared = [seat for seat in fresh if evidence.get(seat, 0) <= -SEEN < mind.reputation[seat]]
    if cleared and me in memory.claims:  # good news isn't worth coming out for
        return Command("vouch", (max(cleared, key=mind.reputation.__getitem__),), "checked")
    return None


def _invention(mind: Mind) -> Command | None:
    """A made-up check: now and then, or to keep up an earlier bluff."""
    memory, me = mind.memory, mind.memory.seat
    if me in memory.claims:
        bluffs = mind.lore.sight(memory.claims[me]) > 0
    else:
        # A lie is out by the next day, so it pays best when one wrong hanging settles the game.
        family = memory.allies & memory.living
        is_endgame = len(memory.living) <= 2 * len(family) + 2
        urge = 0.6 if is_endgame else 0.25 / len(memory.living)
        bluffs = mind.luck(BLUFF) < urge and not family & memory.claims.keys()
    if not bluffs or any(line.speaker == me and _cites_check(line) for line in memory.today.lines):
        return None
    fresh = [seat for seat in sorted(memory.living - memory.allies) if (me, seat) not in memory.statements]
    return Command("accuse", (mind.best(mind.blame(fresh)),), "checked") if fresh else None


def _is_impersonated(mind: Mind) -> bool:
    memory = mind.memory
    if mind.is_threat or memory.role == mind.lore.rules.filler:
        return False
    claims = [role for seat, role in memory.claims.items() if seat in memory.living]
    return mind.lore.fits(memory.role, ()) and not mind.lore.fits(memory.role, claims)


def _covers(mind: Mind) -> list[str]:
    memory = mind.memory
    return mind.lore.covers([*(memory.claims | memory.own.roles).values()])
