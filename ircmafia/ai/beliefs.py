"""From what was seen and said to how suspicious each player is."""

from ..game import events
from .memory import CHECKED, HINT, SEEN, Knowledge, Memory


def suspicions(memory: Memory, knowledge: Knowledge) -> dict[int, float]:
    """For each living player, in log-odds against a stranger, as it looks to one with this knowledge."""
    facts = _with_comparisons(memory, knowledge)
    doubts = _doubt_claims(memory, knowledge)
    for statement in memory.statements.values():
        if statement.checked and abs(fact := facts.get(statement.target, 0)) >= CHECKED:
            doubts[statement.speaker] = doubts.get(statement.speaker, 0) + _audit(
                memory, knowledge, statement, fact
            )
    scores = {seat: facts.get(seat, 0) + doubts.get(seat, 0) + memory.conduct[seat] for seat in memory.living}
    exposed: set[int] = set()  # so far: what they say afterwards is just what a guilty player would say
    for statement in memory.statements.values():
        speaker, sign = statement.speaker, 1 if statement.kind == "accuse" else -1
        doubt = facts.get(speaker, 0) + doubts.get(speaker, 0) + HINT * (speaker in exposed)
        if statement.target in scores:
            scores[statement.target] += sign * _weight(memory, knowledge, statement, doubt)
        if statement.checked and sign > 0:
            exposed.add(statement.target)
    return scores


def _with_comparisons(memory: Memory, knowledge: Knowledge) -> dict[int, float]:
    if knowledge is not memory.own or not memory.comparisons:
        return knowledge.evidence
    facts = dict(knowledge.evidence)
    for event in memory.comparisons:
        same = event.same
        for seat, other in ((event.other, event.about), (event.about, event.other)):
            known = knowledge.evidence.get(other, 0)
            if abs(known) >= SEEN:
                weight = SEEN if same == (known > 0) else -SEEN
            else:
                weight = -2 * HINT if same else HINT  # most pairs of one side are of the town
            facts[seat] = facts.get(seat, 0) + weight
    return facts


def _doubt_claims(memory: Memory, knowledge: Knowledge) -> dict[int, float]:
    lore, doubts = memory.lore, {}
    claims = {seat: role for seat, role in memory.claims.items() if seat not in knowledge.roles}
    known = list(knowledge.roles.values())
    for seat, role in claims.items():
        rivals = [other for rival, other in claims.items() if rival != seat]
        if role == lore.rules.filler:
            continue
        if lore.is_threat(role):
            doubts[seat] = CHECKED
        elif not lore.fits(role, known):
            doubts[seat] = HINT if lore.passes_on(role) else CHECKED
        elif not lore.fits(role, known + rivals):
            doubts[seat] = 1.5 * HINT
        else:
            doubts[seat] = -1.5 * HINT
    return doubts


def _audit(
    memory: Memory, knowledge: Knowledge, statement: events.Accused | events.Vouched, fact: float
) -> float:
    """What a reported check says of its speaker, once the truth is known."""
    if (statement.kind == "accuse") == (fact > 0):
        return -2 * HINT if fact > 0 else 0
    subject = memory.lore.rules.roles.get(knowledge.roles.get(statement.target, ""))
    if subject and (subject.shapeshifts or subject.reads_as):
        return 0
    claim = memory.claims.get(statement.speaker)
    sureness = (memory.lore.sight(claim) if claim else 0) or 1  # a fallible role may be honestly wrong
    return (CHECKED if statement.kind == "accuse" else SEEN) * sureness


def _weight(
    memory: Memory, knowledge: Knowledge, statement: events.Accused | events.Vouched, doubt: float
) -> float:
    if doubt >= SEEN:
        return -HINT  # a liar accuses the honest, and covers for friends
    credit = 1.2 if doubt <= -2 else 1 if doubt <= 0 else 0.35
    if not statement.checked:
        return 0.4 * credit
    role = knowledge.roles.get(statement.speaker) or memory.claims.get(statement.speaker)
    return credit * (max(HINT, 3.5 * memory.lore.sight(role)) if role else 2)
