"""Coming out: when a player names its role and its checks, truly or not."""

from dataclasses import dataclass, field

from ..choices.suspects import best, desires
from ..knowledge.profiles import Leaning
from ..knowledge.secrets import Clue
from ..reasoning.mind import Mind
from .line import Utterance

MOST_REPORTS = 3  # in one line
WORTH_TELLING = 0.5  # it reports "guilty" if it believes so at least this much, and likewise "innocent"
CLEARS_ENOUGH = 0.25  # the share of the living whose clearing is worth coming out for

# How often the guilty pose as a seer: when checked, when a friend is, on a day that can win,
# and when the true seer may be gone.
BLUFFS_WHEN_CAUGHT = 0.6
BLUFFS_WHEN_CORNERED = 0.15
BLUFFS_FOR_A_FRIEND = 0.15
BLUFFS_TO_WIN = 0.6
BLUFFS_ANYWAY = 0.2
SCHEMER_BLUFFS = 0.3  # one who needs a certain player hanged
TRICKSTER_SLIPS = 0.35  # one who wants the rope lets itself be caught in a lie
CLAIMS_A_ROLE = 0.8  # when cornered, and not just the plain one
BRAVES_A_RIVAL = 2.0  # above 1, it now and then claims a role that someone is sure to hold


@dataclass
class Disclosure:
    role: str = ""  # empty if it has been claimed already
    findings: dict[int, Clue] = field(default_factory=dict)


def volunteer(mind: Mind) -> Disclosure | None:
    """What it has a reason to tell, with nobody asking."""
    if mind.history.is_cornered(mind.seat):
        return under_pressure(mind)
    return _volunteer_truth(mind) if mind.is_honest else _volunteer_lie(mind)


def under_pressure(mind: Mind) -> Disclosure | None:
    """All that it has left to tell."""
    has_claimed = mind.seat in mind.history.claims
    if mind.is_honest:
        story = Disclosure("" if has_claimed else mind.secrets.role, _untold(mind))
    else:
        role = mind.history.claimed(mind.seat) or _cover(mind)
        story = Disclosure("" if has_claimed else role, _made_up(mind, role))
    return story if story.role or story.findings else None


def tell(line: Utterance, story: Disclosure) -> None:
    mind = line.mind
    if story.role:
        line.claim(story.role)
        rival = impostor(mind, story.role)
        if rival:
            is_same = mind.history.claimed(rival) == story.role
            line.say("counterclaim" if is_same else "no_room_for_both", rival, role=story.role)
        else:
            line.say(
                "voice.plain" if story.role == mind.setup.rules.filler else "voice.claim", role=story.role
            )
        if rival and not any(finding.guilty for finding in story.findings.values()):
            line.accuse(rival)
    # The latest accusation is the one that it stands by.
    for seat, finding in sorted(story.findings.items(), key=lambda item: item[1].guilty):
        (line.accuse if finding.guilty else line.vouch)(seat, checked=True)
        say_finding(line, seat, finding)


def say_finding(line: Utterance, seat: int, finding: Clue) -> None:
    line.say(f"found.{finding.source}.{'guilty' if finding.guilty else 'clean'}", seat, finding.other)


def impostor(mind: Mind, role: str) -> int:
    """A living player whose story leaves no room for this role."""
    if role not in mind.setup.special:
        return 0
    outlook, roles = mind.table.outlook, mind.setup.told(role)
    for seat, story in outlook.testimony.stories.items():
        is_stranger = seat != mind.seat and seat not in mind.secrets.known
        if is_stranger and seat in mind.history.living and not outlook.stage.deck.room(story.roles, roles):
            return seat
    return 0


def owes_a_result(mind: Mind, seat: int) -> bool:
    """Whether this player claims to check by night, and has told nothing today."""
    history = mind.history
    return (
        bool(history.nights)
        and history.claimed(seat) in mind.setup.seers
        and not history.has_reported_today(seat)
    )


def _volunteer_truth(mind: Mind) -> Disclosure | None:
    history, secrets = mind.history, mind.secrets
    if secrets.role not in mind.setup.special and not secrets.findings:
        return None
    findings = _untold(mind)
    if mind.seat in history.claims:
        return Disclosure("", findings) if findings else None
    if history.claims and impostor(mind, secrets.role):
        return Disclosure(secrets.role, findings)
    if mind.profile.side != "town":
        return None
    living = {seat: finding for seat, finding in findings.items() if seat in history.living}
    has_reason = (
        any(finding.guilty for finding in living.values())
        or history.today.pressed in living
        or len(living) >= max(2, CLEARS_ENOUGH * len(history.living))
        or (secrets.role in mind.setup.special and history.nights and mind.is_critical)
    )
    return Disclosure(secrets.role, findings) if has_reason else None


def _untold(mind: Mind) -> dict[int, Clue]:
    """True findings that it still believes, the guilty first, and no more than its role can account for."""
    history = mind.history
    told = history.reports.get(mind.seat, {})
    fresh = [seat for seat in mind.secrets.findings if seat not in told and seat not in history.shown]
    if not fresh:
        return {}
    room = mind.setup.most_findings(history.claimed(mind.seat) or mind.secrets.role, history.nights) - len(
        told
    )
    findings, guilt = mind.secrets.findings, mind.odds.guilt
    believed = [
        seat
        for seat in fresh
        if (guilt[seat] > WORTH_TELLING if findings[seat].guilty else guilt[seat] < mind.usual_guilt)
    ]
    believed.sort(key=lambda seat: (seat not in history.living, not findings[seat].guilty))
    return {seat: findings[seat] for seat in believed[: max(0, min(room, MOST_REPORTS))]}


def _volunteer_lie(mind: Mind) -> Disclosure | None:
    history = mind.history
    if role := history.claimed(mind.seat):
        findings = _made_up(mind, role)
        return Disclosure("", findings) if findings else None
    luck_today = mind.luck("bluff") / max(mind.level.cunning * mind.temper.dares, 1e-6)
    if not _checks_to_show(mind) or luck_today > BLUFFS_TO_WIN:
        return None
    urge, fears_a_rival = _urge_to_bluff(mind)
    if luck_today >= urge or not (role := _seer_to_pose_as(mind)):
        return None
    if fears_a_rival and luck_today >= urge * (1 - _risk(mind, role)):
        return None
    return Disclosure(role, _made_up(mind, role))


def _urge_to_bluff(mind: Mind) -> tuple[float, bool]:
    """The chance that it poses as a seer today, and whether the risk of a rival lessens that."""
    history, profile = mind.history, mind.profile
    if profile.leaning is Leaning.TRICKSTER:
        return TRICKSTER_SLIPS, False
    if profile.quarry_mark:
        return SCHEMER_BLUFFS, False
    if profile.leaning is not Leaning.MAFIA:
        return 0.0, False
    if any(history.is_cornered(friend) for friend in mind.friends if friend in history.living):
        return BLUFFS_TO_WIN if mind.is_critical else BLUFFS_FOR_A_FRIEND, False
    return BLUFFS_TO_WIN if mind.is_critical else BLUFFS_ANYWAY, True


def _seer_to_pose_as(mind: Mind) -> str:
    """One that the deal has room for, unless a friend is posing already."""
    history, seers = mind.history, mind.setup.seers
    if any(history.claimed(friend) in seers for friend in mind.friends):
        return ""
    deck = mind.table.outlook.stage.deck
    claimed = [history.claimed(seat) for seat in history.living if history.claimed(seat) in seers]
    return claimed[0] if claimed and deck.count(claimed) else _safest(mind, seers)


def _cover(mind: Mind) -> str:
    """The role that it claims when cornered."""
    setup, history = mind.setup, mind.history
    boldness = mind.level.cunning * mind.temper.dares
    is_caught = mind.history.is_reported(mind.seat)
    rate = BLUFFS_WHEN_CAUGHT if is_caught else BLUFFS_WHEN_CORNERED
    has_nothing_to_lose = mind.is_critical and mind.friends.isdisjoint(mind.others)
    bluffs = mind.luck("bluff") < boldness * (1 if has_nothing_to_lose else rate)
    if history.nights and bluffs and (seer := _seer_to_pose_as(mind)):
        return seer
    role = _safest(mind, frozenset(role for role in setup.special - setup.seers if not impostor(mind, role)))
    if not mind.table.outlook.stage.deck.count(setup.told(setup.rules.filler)):  # nobody here is plain
        return role or _safest(mind, setup.special) or setup.rules.filler
    is_bold = mind.profile.leaning is not Leaning.TRICKSTER and mind.luck("cover") < CLAIMS_A_ROLE * boldness
    if role and is_bold and _risk(mind, role) < mind.luck("risk") * BRAVES_A_RIVAL:
        return role
    return setup.rules.filler


def _safest(mind: Mind, roles: frozenset[str]) -> str:
    """Of those that the deal has room for, and that a holder would know by name."""
    profiles = mind.setup.profiles
    options = [
        role
        for role in mind.table.outlook.stage.deck.expected
        if role in roles and profiles[role].told_as == role
    ]
    return min(options, key=lambda role: _risk(mind, role) + 0.3 * mind.luck(role), default="")


def _risk(mind: Mind, role: str) -> float:
    """That a living player knows this claim to be false."""
    rival = mind.setup.chance_of_rival(mind.table.outlook.stage.deck, mind.setup.told(role))
    return rival * mind.history.audience(mind.seat)


def _checks_to_show(mind: Mind) -> int:
    """One for each night. A trickster shows one too many, for the table to catch."""
    return mind.history.nights + (mind.profile.leaning is Leaning.TRICKSTER)


def _made_up(mind: Mind, role: str) -> dict[int, Clue]:
    """The checks that it hasn't shown yet: one against its best target, and the rest kind."""
    history = mind.history
    told = history.reports.get(mind.seat, {})
    count = min(_checks_to_show(mind) - len(told), MOST_REPORTS)
    if role not in mind.setup.seers or count <= 0 or history.has_reported_today(mind.seat):
        return {}
    fresh = [seat for seat in mind.others if seat not in told and seat not in history.shown]
    outsiders = [seat for seat in fresh if seat not in mind.friends]
    findings = {}
    if outsiders and not any(report.guilty and seat in history.living for seat, report in told.items()):
        # Its rival is against it anyway. Anyone else would know the result for a lie, and have a vote.
        rival = impostor(mind, role)
        findings[rival if rival in outsiders else best(desires(mind, outsiders))] = Clue(True, "check")
    rest = [seat for seat in fresh if seat not in findings and not mind.history.is_reported(seat)]
    rest.sort(key=lambda seat: mind.luck("clear", seat) - 0.3 * (seat in mind.friends))
    return findings | dict.fromkeys(rest[: count - len(findings)], Clue(False, "check"))
