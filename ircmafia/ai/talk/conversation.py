"""When a player speaks in the channel. Lines are dear, so each counts those that the table has had."""

from ...game import events
from ..choices.suspects import LOST_CAUSE, suspect
from ..knowledge.day import Cue
from ..knowledge.history import OPEN_VOTES
from ..knowledge.profiles import Leaning
from ..reasoning.mind import Mind
from . import answers, opinions, stories
from .line import Utterance

FREE_TALK = ("talk", *OPEN_VOTES, "final")
FLOORS = ("speech", "defence", "trial", "last_word")
MOST_LINES = 4  # from one player in a day, beside answers and speeches
MOST_OPINIONS = 4  # from the whole table in a day; a small table has fewer
MOST_RETHINKS = 2  # that are announced in a day; later ones just show in the vote
MOST_ALLIES = 3  # that a day's speeches name
NAMES_AN_ALLY = 0.4
STANDS_BY_A_FRIEND = 0.6
EAGERNESS = 1.5  # how much more the guilty want a say in who hangs


def speak(mind: Mind) -> list[events.Event]:
    """Its next line, if it has one."""
    history = mind.history
    turn = history.turn
    has_floor = (
        turn.subject == mind.seat and turn.style in FLOORS and mind.seat not in history.spoke_this_turn
    )
    line = Utterance(mind, events.CHANNEL)
    if has_floor:
        _make_speech(line)
    elif history.today.cues and (cue := answers.cue_for(mind, has_floor=False)):
        _answer(line, cue)
    elif history.today.lines[mind.seat] < MOST_LINES and mind.seat in history.living:
        _speak_up(line)
    return line.events()


def announce_vote(mind: Mind, target: int) -> list[events.Event]:
    """One who is about to vote against its word says so first."""
    today = mind.history.today
    word = today.accusations.get(mind.seat)
    if not word or word.target == target or word.target not in mind.history.living:
        return []
    if mind.history.turn.style not in FREE_TALK:
        return []
    if word.news != mind.history.news and len(today.said.get("voice.rethink", ())) >= MOST_RETHINKS:
        return []
    line = Utterance(mind, events.CHANNEL)
    if word.news == mind.history.news:
        line.accuse(target)
        line.say("compromise", target)
    else:
        opinions.accuse(line, target)
    return line.events()


def _answer(line: Utterance, cue: Cue) -> None:
    """News of its own comes before any answer, and serves as one."""
    story = stories.volunteer(line.mind)
    if story and not (cue.topic == "accuse" and cue.about == line.mind.seat):
        line.addressee = cue.speaker
        stories.tell(line, story)
    else:
        answers.answer(line, cue)


def _make_speech(line: Utterance) -> None:
    mind = line.mind
    style = mind.history.turn.style
    if style == "last_word":
        _say_last_word(line)
    elif style == "trial" and (story := stories.under_pressure(mind)):
        stories.tell(line, story)
    elif style != "speech":
        answers.defend(line)
    else:
        if cue := answers.cue_for(mind, has_floor=True):
            _answer(line, cue)
        elif story := stories.volunteer(mind):
            stories.tell(line, story)
        else:
            _open_the_day(line)
            _name_an_ally(line)
        opinions.name_suspect(line)


def _say_last_word(line: Utterance) -> None:
    mind = line.mind
    story = stories.under_pressure(mind)
    if story:
        stories.tell(line, story)
    if not line.has(events.Accused) and mind.others:
        target = suspect(mind, mind.others)
        line.accuse(target)
        line.say("legacy", target)
    line.say("voice.farewell")


def _speak_up(line: Utterance) -> None:
    mind = line.mind
    history = mind.history
    today = history.today
    if story := stories.volunteer(mind):
        stories.tell(line, story)
        if history.is_reported(mind.seat):
            opinions.name_suspect(line)
    elif history.turn.style not in FREE_TALK or today.lines[mind.seat]:
        return
    elif _has_an_opinion(mind):
        _open_the_day(line)
        _name_an_ally(line)
        opinions.name_suspect(line)
    elif today.pressed and _would_defend(mind, today.pressed):
        opinions.vouch(line, today.pressed)
    elif mind.people:
        _draw_a_person_out(line)


def _has_an_opinion(mind: Mind) -> bool:
    history = mind.history
    today = history.today
    if mind.seat in today.targets or mind.seat in today.spoke:
        return False
    opinions_so_far = len(today.lines)
    if opinions_so_far >= min(1 + len(history.living) // 3, MOST_OPINIONS):
        return False
    return not opinions_so_far or mind.luck("talk") < mind.temper.talks * (1 if mind.is_honest else EAGERNESS)


def _would_defend(mind: Mind, seat: int) -> bool:
    today = mind.history.today
    if seat == mind.seat or today.targets.get(mind.seat) == seat:
        return False
    if any(seat in backed for backed in today.backed.values()):
        return False
    return _stands_by(mind, seat) or opinions.trusts(mind, seat)


def _draw_a_person_out(line: Utterance) -> None:
    """Nobody is hanged without being asked to speak, and somebody quiet is asked for an opinion."""
    mind = line.mind
    history = mind.history
    today = history.today
    if today.pressed in mind.people and today.pressed not in history.claims:
        if "press" not in today.said:
            line.ask(today.pressed, "role")
            line.say("press", today.pressed)
    elif today.lines and not today.asked:
        heard = today.spoke | today.votes.keys()
        if quiet := [seat for seat in history.living if seat in mind.people and seat not in heard]:
            person = max(quiet, key=lambda seat: mind.luck("ask", seat))
            line.ask(person, "suspect")
            line.say("voice.invite", person)


def _open_the_day(line: Utterance) -> None:
    """The day's first speaker has a word for the dead."""
    history = line.mind.history
    if history.today.lines or not history.nights:
        return
    dead = history.today.found_dead
    if not dead:
        line.say("morning.quiet")
        return
    role = history.shown.get(dead[0], "")
    if role and line.mind.setup.is_guilty(role):
        line.say("morning.good_riddance", dead[0])
    elif role and line.mind.setup.profiles[role].worth > 0.5:
        line.say("morning.great_loss", dead[0], role=role)
    else:
        line.say("morning.loss", dead[0])


def _name_an_ally(line: Utterance) -> None:
    """With its first opinion of the day, it may say whom it trusts."""
    mind = line.mind
    today, public = mind.history.today, mind.table.outlook
    if mind.seat in today.accusations or not mind.others:
        return
    target = suspect(mind, mind.others)
    backed = {seat for seats in today.backed.values() for seat in seats}
    options = [seat for seat in mind.others if seat != target and seat not in backed]
    if friends := [seat for seat in options if _stands_by(mind, seat)]:
        opinions.vouch(line, max(friends, key=public.odds.guilt.__getitem__))
    elif options and len(backed) < MOST_ALLIES and mind.luck("praise") < NAMES_AN_ALLY:
        # It goes by what all can see, so as not to give away whom only its secrets clear.
        seat = min(options, key=lambda seat: public.odds.guilt[seat] + 0.1 * mind.luck("like", seat))
        if mind.odds.guilt[seat] <= mind.usual_guilt * 1.05:
            opinions.vouch(line, seat)


def _stands_by(mind: Mind, seat: int) -> bool:
    """Whether a mafioso speaks up for this friend today."""
    if mind.profile.leaning is not Leaning.MAFIA or seat not in mind.friends:
        return False
    is_hopeless = mind.odds.guilt[seat] > LOST_CAUSE
    return not is_hopeless and mind.luck("defend") < STANDS_BY_A_FRIEND * mind.level.cunning
