"""Whole games between computer players, and the deals that they were used to tune."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from ircmafia.ai.autoplay import deliver, play_out
from ircmafia.ai.player import Player
from ircmafia.ai.simulator import Lineup, play, simulate
from ircmafia.files.library import Library
from ircmafia.game import deal
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game
from ircmafia.game.state import Purse

from .table import RULESETS, rules_of, sizes_of

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


@cache
def histories(ruleset):
    rules = rules_of(ruleset)
    sizes = sizes_of(rules)[::-1]
    return [play(rules, sizes[seed % len(sizes)], seed, Lineup())[1] for seed in range(60)]


def share(ruleset, size, games, lineup, winner):
    return simulate(rules_of(ruleset), [size], games, 1, lineup)[size].wins[winner] / games


@each_ruleset
def test_every_ability_is_used(ruleset):
    rules, used = rules_of(ruleset), set()
    for events in histories(ruleset):
        roles = {}
        for event in events:
            if event.kind == "cast":
                roles[event.whom] = event.role
            elif event.kind == "ordered":
                used |= {(roles[event.who], event.name), ("", event.name)}
    rare = {name for name, role in rules.roles.items() if role.dormant == "until_tried"}  # see test_sense.py
    held = {(role, verb) for role, verbs in rules.commands.items() if role not in rare for verb in verbs}
    assert held - used == set()


def test_prisoners_are_both_executed_and_spared():
    orders = {event.name for events in histories("workshop") for event in events if event.kind == "ordered"}
    assert {"execute", "spare"} <= orders


@each_ruleset
def test_the_table_says_a_handful_of_lines_a_day(ruleset):
    lines = []
    for events in histories(ruleset):
        days, day = Counter(), 0
        for event in events:
            if event.kind == "phase":
                day = event.total
            elif event.kind in ("claim", "accuse", "vouch"):
                days[day] += 1
        lines += days.values()
    assert 1 < sum(lines) / len(lines) < 6
    assert max(lines) <= 16


@pytest.mark.parametrize("ruleset", ["mafiozi", "club"])
def test_the_accused_always_answer(ruleset):
    for events in histories(ruleset):
        accused = 0
        for event in events:
            if event.kind == "phase":
                assert not accused
                accused = event.whom if event.word in ("trial", "defence") else 0
            elif event.kind in ("claim", "accuse") and event.who == accused:
                accused = 0


def test_the_mafia_sometimes_bluff():
    games_with_a_lie = 0
    for events in histories("mafiozi"):
        mafia = {event.whom for event in events if event.kind == "ally"}
        games_with_a_lie += any(e.kind == "accuse" and e.word == "checked" and e.who in mafia for e in events)
    assert 5 < games_with_a_lie < 58


def test_the_blitz_mafia_agree_without_seeing_each_others_votes():
    for events in histories("blitz"):
        mafia, victims = {event.whom for event in events if event.kind == "ally"}, set()
        for event in events:
            if event.kind == "ordered" and event.who in mafia:
                assert event.to == (event.who,)
                victims.add(event.seats)
            elif event.kind == "dawn":
                assert len(victims) == 1
                victims.clear()


@each_ruleset
def test_any_mix_of_roles_is_played_to_its_end(ruleset):
    library = Library()
    rules = library.rules(ruleset, roles=library.role_names(ruleset))
    for seed in range(25):
        roles = [*Random(seed).choices(list(rules.roles), k=11), "mafia"]
        game, events = Game.deal(rules, Dice(seed), [Purse(100) for _ in roles], roles)
        players = {seat: Player(rules, seat, len(roles), seed) for seat in game.seats}
        deliver(events, players)
        play_out(game, players)
        assert all(seat.fate != "idle" for seat in game.state.seats)


@pytest.mark.parametrize(
    ("ruleset", "side"),
    [("mafiozi", "town"), ("workshop", "town"), ("blitz", "mafia"), ("workshop", "mafia")],
)
def test_smart_play_beats_random_play(ruleset, side):
    chance = Lineup("random", "random", "random")
    smart = replace(chance, **{side: "smart"})
    assert share(ruleset, 12, 250, smart, side) > share(ruleset, 12, 250, chance, side) + 0.1


@pytest.mark.parametrize(("ruleset", "size"), [(r, size) for r in RULESETS for size in (8, 13)])
def test_the_town_wins_about_half_of_smart_games(ruleset, size):
    assert 0.3 < share(ruleset, size, 120, Lineup(), "town") < 0.7


@each_ruleset
def test_every_role_is_dealt_at_some_size_and_small_games_vary(ruleset):
    rules = rules_of(ruleset)
    casts = {size: [deal.draw(rules, size, Dice(seed)) for seed in range(30)] for size in sizes_of(rules)}
    assert {role for drawn in casts.values() for cast in drawn for role in cast} == rules.roles.keys()
    assert len({tuple(sorted(cast)) for cast in casts[rules.players.min]}) > 1


def test_carnival_has_exactly_one_chief():
    rules = rules_of("carnival")
    for size in sizes_of(rules):
        for seed in range(10):
            assert sum(rules.matches(role, ("chief",)) for role in deal.draw(rules, size, Dice(seed))) == 1
