"""Games with a chosen cast, in which a test moves some seats and computer players watch."""

from functools import cache

from ircmafia.ai.autoplay import deliver
from ircmafia.ai.player import Player
from ircmafia.files.library import Library
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command

RULESETS = ["mafiozi", "blitz", "club", "carnival", "workshop"]


@cache
def rules_of(name):
    return Library().rules(name)


def sizes_of(rules):
    return range(rules.players.min, rules.players.max + 1)


class Table:
    def __init__(self, ruleset, cast, seed=0):
        rules, roles = rules_of(ruleset), cast.split()
        self.game, self.events = Game.deal(rules, Dice(seed), [None] * len(roles), roles)
        self.players = {seat: Player(rules, seat, len(roles), seed) for seat in self.game.seats}
        deliver(self.events, self.players)

    def publish(self, events):
        self.events += events
        deliver(events, self.players)

    def send(self, seat, verb, *targets, word=""):
        self.publish(self.game.submit(seat, Command(verb, targets, word)))

    def skip_to(self, phase):
        self.publish(self.game.skip())
        while self.game.state.phase != phase:
            self.publish(self.game.skip())

    def hang(self, seat):
        for voter in self.game.others(seat)[:2]:
            self.send(voter, "vote", seat)
        self.skip_to("verdict")
        for voter in self.game.others(seat):
            self.send(voter, "yes")

    def choice(self, seat):
        return self.players[seat].act(self.game.moves(seat))

    def speech(self, seat):
        """Lets the seat say all that it has to."""
        said = []
        while command := self.players[seat].speak(self.game.all_moves(seat)):
            said.append(command)
            self.publish(self.game.submit(seat, command))
        return said
