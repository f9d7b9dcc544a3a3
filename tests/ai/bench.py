"""Games with a chosen cast, in which a test plays the people and computers play the rest."""

from functools import cache

from ircmafia.ai.players.base import perform
from ircmafia.ai.players.strategies import seat_all
from ircmafia.files.library import Library
from ircmafia.game import events
from ircmafia.game.dice import Dice
from ircmafia.game.events import CHANNEL
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command
from ircmafia.languages import Translators

RULESETS = ["mafiozi", "blitz", "club", "carnival", "workshop", "sport", "forum", "wolves"]
SEEDS = range(12)
TRANSLATORS = Translators(Library())


@cache
def rules_of(name):
    return Library().rules(name)


def sizes_of(rules):
    return range(rules.players.min, rules.players.max + 1)


def middle_size(rules):
    return min(12, rules.players.max)


class Bench:
    """The cast is the roles in seat order. A `*` marks a person."""

    def __init__(self, ruleset, cast, seed=0, level="hard"):
        seats = cast.split()
        roles = [role.rstrip("*") for role in seats]
        self.game, self.log = Game.deal(rules_of(ruleset), Dice(seed), [None] * len(roles), roles)
        characters = {seat: seed + seat for seat, role in enumerate(seats, 1) if not role.endswith("*")}
        self.computers = seat_all(self.game, self.log, level, characters)

    def publish(self, news):
        self.log += news
        self.computers.observe(news)

    def send(self, seat, verb, *targets, word=""):
        self.publish(self.game.submit(seat, Command(verb, targets, word)))

    def say(self, kind, seat, *details, public=True, **named):
        self.publish([kind(self.game.hearers(seat, public=public), seat, *details, **named)])

    def skip_to(self, phase):
        self.publish(self.game.skip())
        while self.game.state.phase != phase:
            self.publish(self.game.skip())

    def run(self, *, patient=False):
        """Lets the computers do all that they will in this turn, and returns what came of it."""
        start, turn = len(self.log), self.game.state.turn
        while self.game.state.turn == turn and (action := self.computers.next_action(patient=patient)):
            self.publish(perform(self.game, action))
        return self.log[start:]

    def talk(self):
        return self.run(patient=True)

    def mind(self, seat):
        return self.computers.players[seat].mind

    def guilt(self, seat, *, to):
        return self.mind(to).odds.guilt[seat]


def of_kind(kind, news):
    return [event for event in news if isinstance(event, kind)]


def phrases(news, speaker=None):
    lines = of_kind(events.ComputerSpoke, news)
    return [phrase.key for line in lines if speaker in (None, line.speaker) for phrase in line.phrases]


def votes(news):
    return {event.voter: event.target for event in of_kind(events.Voted, news) if event.to == CHANNEL}


def orders(news, command):
    return {event.seat: event.targets for event in of_kind(events.Ordered, news) if event.command == command}
