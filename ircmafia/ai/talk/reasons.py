"""The best thing that can be said against a player, or for one. Every reason is a true one."""

from collections.abc import Iterator
from typing import NamedTuple

from ..reasoning.mind import Mind

MANY_TARGETS = 3  # in one day
CLEARED = 0.12  # with no more guilt than this, a player can be crossed off
BELIEVED = 0.5


class Reason(NamedTuple):
    key: str
    other: int = 0
    role: str = ""


def against(mind: Mind, seat: int) -> Reason | None:
    return _freshest(mind, seat, _from_stories(mind, seat)) or _freshest(
        mind, seat, _from_conduct(mind, seat)
    )


def in_favour(mind: Mind, seat: int) -> Reason | None:
    return _freshest(mind, seat, _in_favour(mind, seat))


def _freshest(mind: Mind, seat: int, reasons: Iterator[Reason]) -> Reason | None:
    """The strongest of those that have been given least today."""
    today = mind.history.today
    found = sorted(reasons, key=lambda reason: today.times_said(f"why.{reason.key}", seat))
    return found[0] if found else None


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
    if testimony.rivals.get(me) == seat and (mine := history.claimed(me)):
        is_stolen = mine == history.claimed(seat) and mine in mind.setup.special
        yield Reason("impostor" if is_stolen else "no_room_beside_me", role=mine)
    for speaker, reports in history.reports.items():
        if speaker != me and seat in reports and reports[seat].guilty and _is_believed(mind, speaker):
            yield Reason("black_check", speaker)
    if (rival := testimony.rivals.get(seat)) and rival != me and rival in history.living:
        yield Reason("rival_claim", rival)
    elif rival in history.attacked and rival not in history.living:
        yield Reason("rival_was_killed", rival)
    if story and story.roles & mind.setup.seers and history.nights - history.claims[seat].nights >= 2:
        yield Reason("still_alive")
    if seat in history.jailed:
        yield Reason("was_jailed")


def _from_conduct(mind: Mind, seat: int) -> Iterator[Reason]:
    if mind.level.reads_conduct:
        yield from _from_earlier_days(mind, seat)
    if _is_left_over(mind):
        yield Reason("elimination")
    yield from _from_today(mind, seat)


def _from_earlier_days(mind: Mind, seat: int) -> Iterator[Reason]:
    history, setup = mind.history, mind.setup
    guilty = {dead for dead, role in history.shown.items() if setup.is_guilty(role)}
    mafia = {dead for dead in guilty if history.shown[dead] in setup.mafia}
    for day in reversed(history.days):
        for other in sorted(day.backed.get(seat, set()) & mafia):
            yield Reason("shielded", other)
        for other in mafia.intersection(day.hanged):
            if seat in day.votes and other not in day.against.get(seat, ()):
                yield Reason("off_the_wagon", other)
        for other in sorted(mafia):
            if seat in day.backed.get(other, ()):
                yield Reason("was_shielded", other)
    for yesterday in history.days[-2:-1]:
        for other in history.today.found_dead:
            if other not in guilty and seat in yesterday.against.get(other, ()):
                yield Reason("victim_suspected", other)
        for other in (history.shown.keys() - guilty).intersection(yesterday.hanged):
            # One who voted the same way can blame only whoever began it.
            hangmen = [player for player, targets in yesterday.against.items() if other in targets]
            if seat in (hangmen[:1] if mind.seat in hangmen else hangmen):
                yield Reason("hanged_innocent", other)
        if yesterday.spoke and seat not in yesterday.spoke and seat not in history.today.spoke:
            yield Reason("silent")


def _from_today(mind: Mind, seat: int) -> Iterator[Reason]:
    today = mind.history.today
    if len(today.against.get(seat, ())) >= MANY_TARGETS:
        yield Reason("accuses_everyone")
    if seat not in today.accusations:
        return
    target = today.accusations[seat].target
    leader = next(player for player, word in today.accusations.items() if word.target == target)
    has_grounds = mind.history.reports.get(seat) or any(
        key.startswith("why.") and today.has_said(seat, key) for key in today.said
    )
    if has_grounds:
        return
    if target == mind.seat:
        yield Reason("attacks_me")
    elif leader != seat and leader != mind.seat:
        yield Reason("echo", leader)
    elif len(today.accusations) == 1:
        yield Reason("first_stone")


def _is_left_over(mind: Mind) -> bool:
    """Whether so many are cleared that the rest are as likely guilty as not."""
    public = mind.table.outlook.odds.guilt
    in_doubt = [public[seat] for seat in mind.others if public[seat] > CLEARED]
    return len(in_doubt) < len(mind.others) and 2 * (sum(in_doubt) + public[mind.seat]) >= len(in_doubt) - 0.1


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
            if role in setup.mafia and other in day.against.get(seat, ()):
                yield Reason("hanged_guilty", other)


def _is_believed(mind: Mind, speaker: int) -> bool:
    return speaker == mind.seat or mind.table.outlook.odds.guilt[speaker] < BELIEVED
