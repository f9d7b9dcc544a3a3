"""When a player speaks in the channel. Lines are dear, so each counts those that the table has had."""

from ...game import events
from ..knowledge.history import OPEN_VOTES
from ..reasoning.mind import Mind
from . import answers, opinions, speeches, stories
from .line import Utterance

FREE_TALK = ("talk", *OPEN_VOTES, "final")
FLOORS = ("speech", "defence", "trial", "last_word")
MOST_LINES = 4  # from one player in a day, beside answers and speeches
MOST_OPINIONS = 4  # from the whole table in a day; a small table has fewer
MOST_RETHINKS = 2  # that are announced in a day; later ones just show in the vote
NAMES_AN_ALLY = 0.25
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
        speeches.make_speech(line)
    elif history.today.cues and (cue := answers.cue_for(mind, has_floor=False)):
        answers.reply(line, cue)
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
    if word.news != mind.history.news and today.times_said("voice.rethink") >= MOST_RETHINKS:
        return []
    line = Utterance(mind, events.CHANNEL)
    if word.news == mind.history.news:
        line.accuse(target)
        line.say("compromise", target)
    else:
        opinions.accuse(line, target)
    return line.events()


def _speak_up(line: Utterance) -> None:
    mind = line.mind
    history = mind.history
    today = history.today
    if story := stories.volunteer(mind):
        stories.tell(line, story)
        if history.is_reported(mind.seat):
            opinions.name_suspect(line)
    elif history.turn.style not in FREE_TALK:
        return
    elif not today.lines[mind.seat] and _has_an_opinion(mind):
        speeches.open_the_day(line)
        if not line.phrases:
            speeches.name_an_ally(line, NAMES_AN_ALLY)
        opinions.name_suspect(line)
    elif not today.lines[mind.seat] and today.pressed and _would_defend(mind, today.pressed):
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
    return speeches.stands_by(mind, seat) or opinions.trusts(mind, seat)


def _draw_a_person_out(line: Utterance) -> None:
    """Nobody is hanged without being asked to speak, a seer is asked for news, and the quiet for a name."""
    mind = line.mind
    history = mind.history
    today = history.today
    people = [seat for seat in history.living if seat in mind.people]
    if (accused := today.pressed) in people:
        key = "last_chance" if accused in history.claims else "press"
        if not today.times_said("press", accused) and not today.times_said("last_chance", accused):
            line.ask(accused, "role")
            line.say(key, accused)
    elif history.turn.style == "majority" and len(today.votes) == len(history.living):
        if people and not today.times_said("deadlock"):
            line.say("deadlock")
    elif not today.lines or today.lines[mind.seat] or not today.asked.isdisjoint(people):
        return
    elif seers := [seat for seat in people if stories.owes_a_result(mind, seat)]:
        answers.ask_for_results(line, seers[0])
    elif quiet := [seat for seat in people if seat not in today.spoke and seat not in today.votes]:
        person = max(quiet, key=lambda seat: mind.luck("ask", seat))
        line.ask(person, "suspect")
        line.say("voice.invite", person)
