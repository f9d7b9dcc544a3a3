"""The ways to play, by name, and seating players who follow them."""

from collections.abc import Mapping

from ...game.events import Event
from ...game.machine import Game
from ..characters import character
from ..levels import DEFAULT_LEVEL, LEVELS
from . import cheats
from .base import Contestant
from .loop import ComputerPlayers
from .random_player import RandomPlayer
from .smart import SmartPlayer

CHEATS: dict[str, type[SmartPlayer]] = {
    "silent": cheats.Silent,
    "accuse_all": cheats.AccuseAll,
    "fake_vouch": cheats.FakeVouch,
    "fake_check": cheats.FakeCheck,
    "bus": cheats.Bus,
    "early_check": cheats.EarlyCheck,
    "late_check": cheats.LateCheck,
    "fake_clear": cheats.FakeClear,
    "counterclaim": cheats.Counterclaim,
    "fake_role": cheats.FakeRole,
    "pile_on": cheats.PileOn,
    "flatter": cheats.Flatter,
}


def seat_all(game: Game, log: list[Event], level: str, characters: Mapping[int, int]) -> ComputerPlayers:
    """Smart players for a game at any point of its log. `characters` gives each seat's by its number."""
    computers = ComputerPlayers(game)
    computers.observe(log)
    for seat, number in characters.items():
        computers.seat(seat, SmartPlayer(computers.mind(seat, LEVELS[level], character(number))))
    return computers


def new_player(strategy: str, computers: ComputerPlayers, seat: int) -> Contestant:
    """A strategy is `random`, a level, `smart` for the usual level, or a cheat."""
    if strategy == "random":
        return RandomPlayer(seat, computers.random)
    level = LEVELS.get(strategy, LEVELS[DEFAULT_LEVEL])
    mind = computers.mind(seat, level, character(computers.seed + seat))
    return CHEATS.get(strategy, SmartPlayer)(mind)
