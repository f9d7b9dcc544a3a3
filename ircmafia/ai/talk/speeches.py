"""What a player says when it has the floor, and the parts that a day's first opinion borrows from that."""

from collections.abc import Iterator

from ...game import events
from ..choices.suspects import LOST_CAUSE, suspect
from ..knowledge.profiles import Leaning
from ..reasoning.mind import Mind
from . import answers, opinions, stories
from .line import Utterance
from .reasons import Reason

SHORTEST = 3  # phrases in a speech
NAMES_AN_ALLY = 0.6
STANDS_BY_A_FRIEND = 0.1
LIKELY = 0.6  # the guilt at which it calls a hidden death a hit
UNLIKELY = 0.2


def make_speech(line: Utterance) -> None:
    mind = line.mind
    style = mind.history.turn.style
    if style == "speech":
        _address_the_table(line)
    elif style == "last_word":
        _say_last_word(line)
    elif style == "trial" and (story := stories.under_pressure(mind)):
        stories.tell(line, story)
        opinions.name_suspect(line)
    else:
        answers.defend(line)


def _address_the_table(line: Utterance) -> None:
    """Where the game stands, what it has to answer, whom it trusts, and whom it wants out."""
    mind = line.mind
    if cue := answers.cue_for(mind, has_floor=True):
        answers.reply(line, cue)
    elif story := stories.volunteer(mind):
        stories.tell(line, story)
    else:
        open_the_day(line)
        if not _answer_a_charge(line):
            _size_up(line)
        if len(line.phrases) < SHORTEST - 1:
            name_an_ally(line, NAMES_AN_ALLY if line.phrases else 1)
        if not line.phrases:
            line.say("voice.opening")
    opinions.name_suspect(line)
    if len(line.phrases) < SHORTEST and not line.addressee:
        line.say("voice.closing")


def _say_last_word(line: Utterance) -> None:
    mind = line.mind
    if story := stories.under_pressure(mind):
        stories.tell(line, story)
    if not line.has(events.Accused) and mind.others:
        target = suspect(mind, mind.others)
        line.accuse(target)
        line.say("legacy", target)
    line.say("voice.farewell")


def _answer_a_charge(line: Utterance) -> bool:
    mind = line.mind
    accusers = [seat for seat, word in mind.history.today.accusations.items() if word.target == mind.seat]
    if accusers and accusers[0] != suspect(mind, opinions.candidates(mind)):
        line.say("rebuttal", accusers[0])
        return True
    return False


def _size_up(line: Utterance) -> None:
    """One remark on the state of the game, which nobody has made today."""
    today = line.mind.history.today
    for remark in _remarks(line.mind):
        if not today.times_said(f"state.{remark.key}"):
            line.say(f"state.{remark.key}", remark.other, role=remark.role)
            return


def _remarks(mind: Mind) -> Iterator[Reason]:
    history, setup, outlook = mind.history, mind.setup, mind.table.outlook
    if not history.nights:
        yield Reason("first_day")
        return
    if mind.is_critical:
        yield Reason("critical")
    for hanged in set(history.days[-2].hanged) - history.shown.keys():
        guilt = outlook.odds.guilt[hanged]
        yield Reason("hit" if guilt > LIKELY else "miss" if guilt < UNLIKELY else "blind", hanged)
    seers = [seat for seat in history.claims if history.claimed(seat) in setup.seers]
    if len([seat for seat in seers if seat in outlook.testimony.rivals and seat in mind.others]) > 1:
        yield Reason("two_claims", role=history.claimed(seers[0]))
    elif not seers and setup.deck.count(setup.seers):
        yield Reason("no_checks" if outlook.stage.deck.count(setup.seers) else "no_seer")


def open_the_day(line: Utterance) -> None:
    """The day's first speaker has a word for the dead."""
    history, setup = line.mind.history, line.mind.setup
    if history.today.said or not history.nights:
        return
    if not history.today.found_dead:
        line.say("morning.quiet")
        return
    dead = history.today.found_dead[0]
    role = history.shown.get(dead, "")
    if role and setup.is_guilty(role):
        line.say("morning.good_riddance", dead)
    elif role and setup.profiles[role].worth > 0.5:
        line.say("morning.great_loss", dead, role=role)
    else:
        line.say("morning.loss", dead)


def name_an_ally(line: Utterance, readiness: float) -> None:
    mind = line.mind
    today, public = mind.history.today, mind.table.outlook.odds
    if not mind.others or mind.luck("praise") > readiness:
        return
    target = suspect(mind, opinions.candidates(mind))
    ruled_out = {target, *today.against.get(mind.seat, ())}.union(*today.backed.values())
    options = [seat for seat in mind.others if seat not in ruled_out]
    if friends := [seat for seat in options if stands_by(mind, seat)]:
        opinions.vouch(line, max(friends, key=public.guilt.__getitem__))
    elif options:
        # It goes by what all can see, so as not to give away whom only its secrets clear.
        seat = min(options, key=lambda seat: public.guilt[seat] + 0.1 * mind.luck("like", seat))
        if mind.odds.guilt[seat] <= mind.usual_guilt * 1.05:
            opinions.vouch(line, seat)


def stands_by(mind: Mind, seat: int) -> bool:
    """Whether a mafioso speaks up for this friend today."""
    if mind.profile.leaning is not Leaning.MAFIA or seat not in mind.friends:
        return False
    is_hopeless = mind.odds.guilt[seat] > LOST_CAUSE
    return not is_hopeless and mind.luck("defend") < STANDS_BY_A_FRIEND * mind.level.cunning
