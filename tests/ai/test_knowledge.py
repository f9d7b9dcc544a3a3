"""A computer player knows its own events, and nothing else."""

import pytest

from ircmafia.ai.autoplay import play_out
from ircmafia.ai.player import Player
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game

from .table import RULESETS, Table, rules_of


class Watched(Player):
    """Checks each choice against that of a player rebuilt from the same events."""

    def __init__(self, *identity):
        super().__init__(*identity)
        self.identity, self.seen = identity, []

    def observe(self, event):
        self.seen.append(event)
        super().observe(event)

    def rebuilt(self):
        twin = Player(*self.identity)
        for event in self.seen:
            twin.observe(event)
        return twin

    def act(self, moves):
        command = super().act(moves)
        assert command or not any(move.owed for move in moves)
        assert command == self.rebuilt().act(moves)
        return command

    def speak(self, moves):
        command = super().speak(moves)
        assert command == self.rebuilt().speak(moves)
        return command


@pytest.mark.parametrize("ruleset", RULESETS)
def test_players_get_just_their_own_events_and_can_be_rebuilt_from_them(ruleset):
    rules = rules_of(ruleset)
    for seed in range(4):
        game, events = Game.deal(rules, Dice(seed), [None] * 12)
        players = {seat: Watched(rules, seat, 12, seed) for seat in game.seats}
        for seat, player in players.items():
            for event in (event for event in events if event.reaches(seat)):
                player.observe(event)
        events += play_out(game, players)
        for seat, player in players.items():
            assert player.seen == [event for event in events if event.reaches(seat)]


def test_roles_hidden_from_a_seat_do_not_sway_it():
    def choices(cast, seed):
        table = Table("mafiozi", cast, seed)
        night = table.choice(1)
        table.skip_to("nomination")
        return night, table.speech(1), table.choice(1)

    seen = set()
    for seed in range(20):
        first = choices("doctor mafia mafia holmes citizen citizen citizen", seed)
        assert first == choices("doctor citizen citizen citizen holmes mafia mafia", seed)
        seen.add(first[2])
    assert len(seen) > 3


def test_a_game_with_silent_seats_is_played_out():
    table = Table("mafiozi", "citizen citizen kattani doctor mafia mafia citizen")
    events = play_out(table.game, {seat: table.players[seat] for seat in range(3, 8)})
    assert table.game.state.winner
    assert not any(event.kind == "voted" and event.voter < 3 for event in events)
