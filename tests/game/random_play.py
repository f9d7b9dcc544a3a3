"""Seeded games in which anyone does anything that is legal, and now and then nothing."""

import os
from functools import cache
from random import Random

import pytest
from msgspec import json

from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command
from ircmafia.game.state import Purse, State

from .invented_roles import IDS, LIBRARY, invented_rules

SCALE = int(os.environ.get("IRCMAFIA_GAMES_SCALE", "1"))  # for a longer hunt
GAMES = 6 * SCALE
GAMES_AN_INVENTION = 3
MOST_STEPS = 20_000
CASTS = ("dealt", "mixed", "invented")


@cache
def mixed_rules(ruleset):
    return LIBRARY.rules(ruleset, roles=LIBRARY.role_names(ruleset))


def games(ruleset, cast, topic):
    """As the ruleset deals, with any mix of the built-in roles, or with invented ones.

    Each topic gets games of its own, so that together the tests see more.
    """
    for number in range(GAMES):
        random = Random(f"{topic} {ruleset} {cast} {number}")
        rules = LIBRARY.rules(ruleset)
        size = random.randint(rules.players.min, min(rules.players.max, 16))
        roles = []
        if cast == "mixed":
            rules = mixed_rules(ruleset)
            roles = [*random.choices(list(rules.roles), k=size - 1), "mafia"]
        elif cast == "invented":
            rules = invented_rules(ruleset, number // GAMES_AN_INVENTION)
            roles = [*random.choices([*IDS, *IDS, *rules.roles][:20], k=size - 1), "mafia"]
        purses = [purse(rules, random) if random.random() < 0.75 else None for _ in range(size)]
        yield *Game.deal(rules, Dice(random.getrandbits(60)), purses, roles), random


def purse(rules, random):
    return Purse(random.choice([0, 25, 300]), random.choices(list(rules.items), k=random.randrange(4)))


def fill(move, random):
    return Command(
        move.verb,
        tuple(random.sample(move.targets, move.count)),
        random.choice(move.words or [""]),
        random.choice(move.amounts or [0]),
        random.choice(["", "", "psst", "boo"]),
        public=random.random() < 0.5,
    )


def steps(game, random):
    """Yields what happens next, as a method's name and its arguments, for the caller to carry out."""
    for _ in range(MOST_STEPS):
        if game.is_over:
            return
        roll, seat = random.random(), random.choice(list(game.seats))
        if roll < 0.01:
            moves = [move for move in game.all_moves(seat) if move.verb == "killme"]
        elif roll < 0.3:
            moves = [move for move in game.all_moves(seat) if move.verb != "killme"]
        else:
            seat = random.choice(game.awaited or [seat])
            moves = [move for move in game.moves(seat) if move.owed or move.verb == "nominate"]
            moves += 5 * [move for move in moves if move.count or move.ability or move.verb == "yes"]
        if moves and roll < 0.98:
            yield "submit", seat, follow_the_crowd(game, random.choice(moves), random)
        elif roll >= 0.98 or (not game.awaited and random.random() < 0.3):
            yield (random.choice(["timeout", "skip"]),)
    pytest.fail("the game doesn't end")


def follow_the_crowd(game, move, random):
    """Or there would seldom be a majority."""
    crowd = [target for target in game.standing_votes().values() if target in move.targets]
    if move.verb == "vote" and crowd and random.random() < 0.5:
        return Command(move.verb, (crowd[0],))
    return fill(move, random)


def take(game, step):
    return getattr(game, step[0])(*step[1:])


def restored(game, rules=None):
    return Game(rules or game.rules, json.decode(json.encode(game.state), type=State))
