"""Replies to what a person has said."""

from ..choices.suspects import best, suspect
from ..knowledge.day import Cue
from ..knowledge.secrets import Clue
from ..reasoning.mind import Mind
from . import opinions, reasons, stories
from .line import Utterance

TRUSTED = 0.1  # it tells its role to one who looks no guiltier than this


def cue_for(mind: Mind, *, has_floor: bool) -> Cue | None:
    """What it should answer. What is said to the whole table isn't for one who has the floor."""
    for cue in mind.history.today.cues.values():
        if cue.speaker == mind.seat:
            continue
        concerned = _concerned(mind, cue)
        if concerned == mind.seat or (not concerned and not has_floor and _is_its_turn(mind, cue)):
            return cue
    return None


def _concerned(mind: Mind, cue: Cue) -> int:
    """Who must answer, or 0 if anyone may."""
    history = mind.history
    if cue.addressee:
        return cue.addressee
    if cue.topic == "accuse":
        seats = [cue.about]
    elif cue.topic == "why":
        seats = [seat for seat, target in history.today.targets.items() if cue.about in (0, target)]
    elif cue.topic == "checks":
        seats = list(history.reports)
    else:
        seats = []
    return next((seat for seat in seats if seat in history.living and seat not in mind.people), 0)


def _is_its_turn(mind: Mind, cue: Cue) -> bool:
    """What is said to the whole table goes round, so that one voice doesn't answer everything."""
    history = mind.history
    others = [
        seat for seat in history.living if seat not in mind.people and seat not in (cue.about, cue.speaker)
    ]
    answers = len(history.today.answered)
    lots = {seat: mind.shared_luck("answer", answers, seat) for seat in others}
    return bool(lots) and best(lots) == mind.seat


def reply(line: Utterance, cue: Cue) -> None:
    """News of its own comes before any answer, and serves as one."""
    mind = line.mind
    line.addressee = cue.speaker
    story = stories.volunteer(mind)
    if story and not (cue.topic == "accuse" and cue.about == mind.seat):
        stories.tell(line, story)
    else:
        _answer(line, cue)


def _answer(line: Utterance, cue: Cue) -> None:
    mind = line.mind
    match cue.topic:
        case "accuse" | "opinion" if cue.about == mind.seat:
            defend(line)
        case "vouch" if cue.about == mind.seat:
            line.say("thanks")
        case "accuse" | "vouch" | "opinion":
            opinions.give_opinion(line, cue.about)
        case "claim":
            _weigh_claim(line, cue.speaker)
        case "role":
            _tell_role(line, cue.speaker)
        case "checks":
            _tell_checks(line, cue)
        case "who":
            _point_out(line, cue.role)
        case "why":
            _explain(line, cue.about)
        case "hello":
            line.say("voice.hello" if cue.addressee else "greeting")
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
        opinions.name_suspect(line, explains=mind.history.turn.subject == mind.seat)


def _explain(line: Utterance, about: int) -> None:
    mind = line.mind
    target = suspect(mind, opinions.candidates(mind))
    if about in mind.others and about != target:
        was_against = about in mind.history.today.against.get(mind.seat, ())
        line.say("no_longer" if was_against else "not_my_suspect", about)
    opinions.accuse(line, target, explains=True)


def _weigh_claim(line: Utterance, claimant: int) -> None:
    mind = line.mind
    testimony = mind.table.outlook.testimony
    story = testimony.stories.get(claimant)
    if claimant not in mind.others:
        line.say("noted")
    elif story and (story.flaw or claimant in testimony.rivals):
        opinions.give_opinion(line, claimant)
    elif mind.history.claimed(claimant) in ("", mind.setup.rules.filler):
        line.say("everyone_says_so")
    elif stories.owes_a_result(mind, claimant):
        ask_for_results(line, claimant)
    elif opinions.trusts(mind, claimant):
        opinions.vouch(line, claimant)
    else:
        line.say("noted")


def ask_for_results(line: Utterance, seer: int) -> None:
    line.ask(seer, "checks")
    line.say("ask_results", seer)


def _tell_role(line: Utterance, asker: int) -> None:
    """Whether it answers doesn't depend on its role, or a refusal would be an answer."""
    mind = line.mind
    if role := mind.history.claimed(mind.seat):
        line.say("voice.plain" if role == mind.setup.rules.filler else "reclaim", role=role)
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


def _tell_checks(line: Utterance, cue: Cue) -> None:
    mind = line.mind
    reports = mind.history.reports.get(mind.seat, {})
    if reports:
        for seat, report in list(reports.items())[-stories.MOST_REPORTS :]:
            stories.say_finding(line, seat, Clue(report.guilty, "check"))
    elif not cue.addressee:
        line.say("no_reports")
    elif mind.seat in mind.history.claims:
        line.say("no_findings")
    else:
        _tell_role(line, cue.speaker)


def _point_out(line: Utterance, role: str) -> None:
    mind = line.mind
    history, setup = mind.history, mind.setup
    if role in setup.seers:  # "the cop" is whichever detective this deal has
        known = [*map(history.claimed, history.living), *history.shown.values()]
        role = role if role in known else next((other for other in known if other in setup.seers), role)
    claimants = [seat for seat in history.living if role in (history.claimed(seat), history.shown.get(seat))]
    dead = [seat for seat, shown in history.shown.items() if shown == role and seat not in history.living]
    if role not in setup.innocent:
        opinions.name_suspect(line)
    elif role not in setup.special:
        line.say("everyone_says_so")
    elif mind.seat in claimants:
        line.say("reclaim", role=role)
    elif len(claimants) > 1:
        line.say("holder.disputed", claimants[0], claimants[1], role)
    elif claimants:
        line.say("holder.claimed", claimants[0], role=role)
    elif mind.table.outlook.stage.deck.count(setup.told(role)):
        line.say("holder.unknown", role=role)
    else:
        line.say("holder.dead" if dead else "holder.none", dead[0] if dead else 0, role=role)
