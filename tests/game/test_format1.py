"""Games that the first release saved go on as they would have there.

The fixture holds states from random games of commit 581e4ce, each with the next step and that engine's
result. They cover every phase and each mechanic that kept state of its own. Never regenerate it.
"""

import gzip
from pathlib import Path
from random import Random

import pytest
from msgspec import json

from ircmafia.game import format1
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command
from ircmafia.game.rules import Rules
from ircmafia.game.state import State

from .random_play import steps, take

SAVED = json.decode(gzip.decompress(Path(__file__).with_name("format1_moments.json.gz").read_bytes()))


def read(plain, kind):
    return json.decode(json.encode(plain), type=kind)


def summary(state):
    seats = [
        [
            seat.role,
            bool(seat.fate),
            bool(seat.jailer),
            seat.purse and [seat.purse.money, sorted(seat.purse.items)],
        ]
        for seat in state.seats
    ]
    return {"phase": state.phase, "winner": state.winner, "seats": seats}


@pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["rules"]["id"])
def test_the_next_step_has_the_same_result_and_the_game_ends(saved):
    rules = read(saved["rules"], Rules)
    for moment in saved["moments"]:
        game = Game(rules, read(format1.upgrade_state(moment["state"], saved["rules"]), State))
        method, *arguments = moment["step"]
        take(game, (method, arguments[0], read(arguments[1], Command)) if arguments else (method,))
        assert summary(game.state) == moment["after"]
        for step in steps(game, Random(1)):
            take(game, step)
        assert game.state.winner
