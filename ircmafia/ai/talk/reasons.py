"""The best thing that can be said against a player, or for one. Every reason is a true one."""

from collections.abc import Iterator
from typing import NamedTuple

from ..knowledge.profiles import Leaning
from ..reasoning.mind import Mind

MANY_TARGETS = 3  # in one day
FEW_LEFT = 0.45  # guilt that the head count alone can explain only when few are in doubt
BELIEVED = 0.5


class Reason(NamedTuple):
    key: str
    other: int = 0
    role: str = ""


def against(mind: Mind, seat: int) -> Reason | None:
    return _freshest(mind, _from_stories(mind, seat)) or _freshest(mind, _from_conduct(mind, seat))


def in_favour(mind: Mind, seat: int) -> Reason | None:
    return _freshest(mind, _in_favour(mind, seat))


def _freshest(mind: Mind, reasons: Iterator[Reason]) -> Reason | None:
    """The strongest that nobody has given today, or else the strongest."""
    found = list(reasons)
    said = mind.history.today.said
    return next((reason for reason in found if f"why.{reason.key}" not in said), found[0] if found else None)


def _from_stories(mind: Mind, seat: int) -> Iterator[Reason]:
    history, testimony, me = mind.history, mind.table.outlook.testimony, mind.seat
    if (own := history.reports.get(me, {}).get(seat)) and own.guilty:
        yield Reason("my_check")
    role = history.shown.get(seat) or history.exposed.get(seat)
    if role and mind.setup.is_guilty(role):
        yield Reason("exposed", role=role)
    if (story := testimony.stories.get(seat)) and story.flaw:
        yield Reason(*story.flaw)
    if (report := history.reports.get(seat, {}).get(me)) and report.guilty:
        yield Reason("slanders_me")
    if testimony.rivals.get(me) == seat and history.claimed(me):
        yield Reason("impostor", role=history.claimed(me))
    for speaker, reports in history.reports.items():
        if speaker != me and seat in reports and reports[seat].guilty and _is_believed(mind, speaker):
            yield Reason("black_check", speaker)
    if (rival := testimony.rivals.get(seat)) and rival != me:
        yield Reason("rival_claim", rival)
    if seat in history.jailed:
        yield Reason("was_jailed")


def _from_conduct(mind: Mind, seat: int) -> Iterator[Reason]:
    history, setup = mind.history, mind.setup
    guilty = {dead for dead, role in history.shown.items() if setup.is_guilty(role)}
    innocent = history.shown.keys() - guilty
    mafia = {dead for dead in guilty if setup.leanings[history.shown[dead]] is Leaning.MAFIA}
    days = history.days[::-1] if mind.level.reads_conduct else []
    for day in days:
        for other in sorted(day.backed.get(seat, set()) & mafia):
            yield Reason("shielded", other)
        for other in mafia.intersection(day.hanged):
            if seat in day.votes and other not in day.against.get(seat, ()):
                yield Reason("off_the_wagon", other)
    for day in days[1:2]:
        for other in history.today.found_dead:
            if other not in guilty and seat in day.against.get(other, ()):
                yield Reason("victim_suspected", other)
        for other in innocent.intersection(day.hanged):
            if other in day.against.get(seat, ()) and other not in day.against.get(mind.seat, ()):
                yield Reason("hanged_innocent", other)
    if len(history.today.against.get(seat, ())) >= MANY_TARGETS:
        yield Reason("accuses_everyone")
    if mind.table.outlook.odds.guilt[seat] > FEW_LEFT and _has_cleared_players(mind):
        yield Reason("elimination")
    if history.today.targets.get(seat) == mind.seat:
        yield Reason("attacks_me")
    accusations = history.today.accusations
    if seat in accusations:
        first, word = next(iter(accusations.items()))
        if first == seat and len(accusations) == 1 and not history.reports.get(seat):
            yield Reason("first_stone")
        elif (
            first != seat
            and accusations[seat].target == word.target
            and seat in history.today.said.get("voice.agree", ())
        ):
            yield Reason("echo", first)
    if len(days) > 2 and seat in mind.people and not any(seat in day.spoke for day in days[:2]):
        yield Reason("silent")


def _in_favour(mind: Mind, seat: int) -> Iterator[Reason]:
    history, outlook, setup = mind.history, mind.table.outlook, mind.setup
    if seat in history.shown and not setup.is_guilty(history.shown[seat]):
        yield Reason("proven", role=history.shown[seat])
    for speaker, reports in history.reports.items():
        if seat in reports and not reports[seat].guilty and _is_believed(mind, speaker):
            yield Reason("my_red_check" if speaker == mind.seat else "red_check", speaker)
    story, role = outlook.testimony.stories.get(seat), history.claimed(seat)
    if story and role in setup.special and not story.flaw and seat not in outlook.testimony.rivals:
        yield Reason("undisputed", role=role)
    if seat in history.saved:
        yield Reason("was_attacked")
    for day in history.days[::-1] if mind.level.reads_conduct else ():
        for other in day.hanged:
            role = history.shown.get(other, "")
            if role and setup.leanings[role] is Leaning.MAFIA and other in day.against.get(seat, ()):
                yield Reason("hanged_guilty", other)


def _is_believed(mind: Mind, speaker: int) -> bool:
    return speaker == mind.seat or mind.table.outlook.odds.guilt[speaker] < BELIEVED


def _has_cleared_players(mind: Mind) -> bool:
    outlook = mind.table.outlook
    return any(outlook.odds.guilt[seat] < outlook.usual_guilt / 2 for seat in mind.history.living)
