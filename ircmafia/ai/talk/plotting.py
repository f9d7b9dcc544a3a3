"""A team's private talk. Computer players bother with it only when a person is listening."""

from ...game import events
from ..choices.suspects import claimed_worth, suspect
from ..choices.victims import victim
from ..reasoning.mind import Mind
from .line import Utterance

MOST_LINES = 8  # in one night or huddle


def confer(mind: Mind, team: events.Audience) -> list[events.Event]:
    """Its next line to the team, if it has one. The computer player in the lowest seat does the talking."""
    secrets = mind.secrets.round
    computers = [seat for seat in team if seat not in mind.people]
    outsiders = [seat for seat in mind.history.living if seat not in team]
    if len(computers) == len(team) or mind.seat != min(computers) or not outsiders:
        return []
    heard = secrets.unanswered
    if secrets.team_lines >= MOST_LINES or (secrets.team_lines and not heard):
        return []
    line = Utterance(mind, team)
    line.addressee = heard.speaker if heard else 0
    if not mind.profile.shoots:
        line.say("team.suspect", suspect(mind, outsiders))
    elif isinstance(heard, events.Accused) and heard.target not in outsiders:
        line.say("team.not_that_one", heard.target)
    else:
        if isinstance(heard, events.Vouched) and heard.target in outsiders:
            line.say("team.spared", heard.target)
        _settle_on_victim(line, outsiders, explains=isinstance(heard, events.Asked) and heard.topic == "why")
    if mind.history.turn.style == "huddle" and mind.profile.shoots and not secrets.team_lines:
        line.say("team.signs")
    return line.events()


def _settle_on_victim(line: Utterance, outsiders: list[int], *, explains: bool) -> None:
    mind = line.mind
    target = victim(mind, mind.setup.shot, outsiders)
    proposals = mind.secrets.round.proposals
    if any(proposal.seat in mind.people and target in proposal.targets for proposal in proposals):
        line.say("team.agreed", target)
        return
    line.accuse(target)
    role = mind.history.claimed(target)
    if claimed_worth(mind, target) and role:
        line.say("team.victim.claimed", target, role=role)
    elif mind.history.today.against.get(target, set()) & mind.secrets.team:
        line.say("team.victim.on_to_us", target)
    elif mind.odds.guilt[target] < 0.6 * mind.usual_guilt:
        line.say("team.victim.trusted", target)
    else:
        line.say("team.victim.no_reason" if explains else "team.victim.any", target)
