"""The end of a game that has no living person left: it is played at once, and only its outline is told."""

import time
from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...ai.players.base import Action, perform
from ...game import events
from ...game.events import CHANNEL, RECORD, Event
from ...game.machine import Game

if TYPE_CHECKING:
    from ...ai.players.loop import ComputerPlayers

TOLD = (events.Death, events.GameOver, events.Unmasked, events.Rewarded)
SLICE = 0.005  # seconds of thinking, before the bot attends to its other work


def outline(ending: list[Event]) -> list[Event]:
    hidden = (
        replace(event, to=RECORD) if event.to == CHANNEL and not isinstance(event, TOLD) else event
        for event in ending
    )
    return [events.FastForward(CHANNEL), *hidden]


class Lookahead:
    """Works a long ending out on a copy of the game, a slice at a time, so that no other table waits."""

    def __init__(self, game: Game, seat_players: Callable[[Game], "ComputerPlayers"]) -> None:
        self._copy = Game(game.rules, deepcopy(game.state))
        self._players = seat_players(self._copy)
        self._actions: list[Action | None] = []

    def advance(self) -> bool:
        """Whether it has reached the end."""
        until = time.monotonic() + SLICE
        while not self._copy.is_over:
            self._actions.append(self._players.step())
            if time.monotonic() > until:
                break
        return self._copy.is_over

    def replay(self, game: Game) -> list[Event]:
        """On the real game, which must still stand as it was copied."""
        return outline([event for action in self._actions for event in perform(game, action)])
