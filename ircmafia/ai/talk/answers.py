"""Replies to what a person has said."""

from ..choices.suspects import best, suspect
from ..knowledge.day import Cue
from ..knowledge.secrets import Clue
from ..reasoning.mind import Mind
from . import opinions, reasons, stories
from .line import Utterance

TRUSTED = 0.1  # it tells its role to one who looks no guiltier than this


def cue_for(mind: Mind, *, has_floor: bool) -> Cue | None:
    """What it should answer. Anything said to or about a computer player is left to that one."""
    living = mind.history.living
    for cue in mind.history.today.cues.values():
        concerned = cue.addressee or (cue.about if cue.topic == "accuse" else 0)
        if cue.speaker == mind.seat or cue.addressee in mind.people:
            continue
        if concerned == mind.seat:
            return cue
        is_for_anyone = (
            not concerned or concerned in mind.people or (concerned not in living and not cue.addressee)
        )
        if is_for_anyone and not has_floor and cue.about != mind.seat and _is_its_turn(mind, cue):
            return cue
    return None


def _is_its_turn(mind: Mind, cue: Cue) -> bool:
    """What is said to the whole table goes round, so that one voice doesn't answer everything."""
    history = mind.history
    others = [
        seat for seat in history.living if seat not in mind.people and seat not in (cue.about, cue.speaker)
    ]
    answers = len(history.today.answered)
    lots = {seat: mind.shared_luck("answer", answers, seat) for seat in others}
    return bool(lots) and best(lots) == mind.seat


def answer(line: Utterance, cue: Cue) -> None:
    mind = line.mind
    line.addressee = cue.speaker
    match cue.topic:
        case "accuse" if cue.about == mind.seat:
            defend(line)
        case "accuse" | "vouch" | "opinion":
            opinions.give_opinion(line, cue.about)
        case "claim":
            _weigh_claim(line, cue.speaker)
        case "role":
            _tell_role(line, cue.speaker)
        case "checks":
            _tell_checks(line, cue.speaker)
        case "who":
            _point_out(line, cue.role)
        case "why":
            target = mind.history.today.targets.get(mind.seat)
            opinions.accuse(line, target or suspect(mind, opinions.candidates(mind)), explains=True)
        case "hello":
            line.say("voice.hello")
        case "suspect":
            opinions.name_suspect(line)
        case _:
            line.say("voice.shrug")
            opinions.name_suspect(line)


def defend(line: Utterance) -> None:
    mind = line.mind
    story = stories.volunteer(mind)
    role = mind.history.claimed(mind.seat)
    if story and story.role:
        stories.tell(line, story)
    elif role in mind.setup.special:
        line.say("reclaim", role=role)
    elif reason := reasons.in_favour(mind, mind.seat):
        line.say(f"plea.{reason.key}", other=reason.other, role=reason.role)
    else:
        line.say("voice.deny")
    if not story or not story.role or story.role == mind.setup.rules.filler:
        opinions.name_suspect(line)


def _weigh_claim(line: Utterance, claimant: int) -> None:
    mind = line.mind
    testimony = mind.table.outlook.testimony
    if claimant not in mind.others:
        line.say("noted")
    elif mind.history.claimed(claimant) == mind.setup.rules.filler and not testimony.stories[claimant].flaw:
        line.say("everyone_says_so")
    elif testimony.stories[claimant].flaw or claimant in testimony.rivals or opinions.trusts(mind, claimant):
        opinions.give_opinion(line, claimant)
    else:
        line.say("noted")


def _tell_role(line: Utterance, asker: int) -> None:
    """Whether it answers doesn't depend on its role, or a refusal would be an answer."""
    mind = line.mind
    if role := mind.history.claimed(mind.seat):
        line.say("reclaim", role=role)
    elif _must_answer(mind, asker) and (story := stories.under_pressure(mind)):
        stories.tell(line, story)
    else:
        line.say("voice.decline")


def _must_answer(mind: Mind, asker: int) -> bool:
    is_trusted = mind.table.outlook.odds.guilt[asker] < TRUSTED
    return (
        is_trusted
        or mind.history.today.pressed == mind.seat
        or (mind.is_critical and mind.history.nights > 0)
    )


def _tell_checks(line: Utterance, asker: int) -> None:
    mind = line.mind
    reports = mind.history.reports.get(mind.seat, {})
    if reports:
        for seat, report in list(reports.items())[-stories.MOST_REPORTS :]:
            stories.say_finding(line, seat, Clue(report.guilty, "check"))
    elif mind.seat in mind.history.claims:
        line.say("no_findings")
    else:
        _tell_role(line, asker)


def _point_out(line: Utterance, role: str) -> None:
    mind = line.mind
    history, setup = mind.history, mind.setup
    claimants = [seat for seat in history.living if role in (history.claimed(seat), history.shown.get(seat))]
    dead = [seat for seat, shown in history.shown.items() if shown == role and seat not in history.living]
    if role not in setup.innocent:
        opinions.name_suspect(line)
    elif mind.seat in claimants:
        line.say("reclaim", role=role)
    elif claimants:
        line.say("holder.claimed", claimants[0], role=role)
    elif mind.table.outlook.stage.deck.count(setup.told(role)):
        line.say("holder.unknown", role=role)
    else:
        line.say("holder.dead" if dead else "holder.none", dead[0] if dead else 0, role=role)
