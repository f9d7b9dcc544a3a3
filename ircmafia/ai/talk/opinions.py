"""Saying whom it suspects and whom it trusts, and why."""

from ...game import events
from ..choices.suspects import suspect
from ..reasoning.mind import Mind
from . import reasons
from .line import Utterance

# Against the guilt of the average player.
TRUSTS_BELOW = 0.6
DOUBTS_ABOVE = 1.3


def candidates(mind: Mind) -> list[int]:
    """Once the nominations are closed, only a nominee is worth accusing."""
    history = mind.history
    is_closed = history.turn.style in ("defence", "secret", "roll_call")
    nominees = [seat for seat in mind.others if seat in history.today.nominees]
    return nominees if is_closed and nominees else mind.others


def name_suspect(line: Utterance, *, explains: bool = False) -> None:
    if not line.has(events.Accused) and line.mind.others:
        accuse(line, suspect(line.mind, candidates(line.mind)), explains=explains)


def accuse(line: Utterance, target: int, *, explains: bool = False) -> None:
    """One who `explains` gives its reason even if the table has heard it."""
    mind = line.mind
    today = mind.history.today
    earlier = today.accusations.get(mind.seat)
    leader = next((player for player, word in today.accusations.items() if word.target == target), 0)
    reason = reasons.against(mind, target)
    line.accuse(target)
    if earlier and earlier.target != target and not line.phrases:
        line.say("voice.rethink")
    if reason and (explains or not today.times_said(f"why.{reason.key}", target)):
        line.say(f"why.{reason.key}", target, reason.other, reason.role)
        line.round_off("voice.conclude")
    elif earlier and earlier.target == target and not explains:
        line.say("voice.insist", target)
    elif leader and leader == line.addressee:
        line.say("seconded", target)
    elif leader and leader != mind.seat:
        line.say("why.with_others" if explains else "voice.agree", target, leader)
    else:
        line.say("why.no_proof" if explains else "voice.hunch", target)


def vouch(line: Utterance, target: int) -> None:
    line.vouch(target)
    if reason := reasons.in_favour(line.mind, target):
        line.say(f"why.{reason.key}", target, reason.other, reason.role)
        line.round_off("voice.spare")
    else:
        line.say("voice.trust", target)


def trusts(mind: Mind, seat: int) -> bool:
    return mind.odds.guilt[seat] < TRUSTS_BELOW * mind.usual_guilt


def doubts(mind: Mind, seat: int) -> bool:
    return mind.odds.guilt[seat] > DOUBTS_ABOVE * mind.usual_guilt


def give_opinion(line: Utterance, seat: int) -> None:
    """It accuses only the one whom it means to vote for."""
    mind = line.mind
    if seat not in mind.others:
        name_suspect(line)
    elif seat == suspect(mind, candidates(mind)):
        accuse(line, seat, explains=seat == line.addressee)
    elif trusts(mind, seat):
        vouch(line, seat)
    else:
        line.say("second_choice" if doubts(mind, seat) else "voice.unsure", seat)
        if mind.seat not in mind.history.today.accusations:
            name_suspect(line)
