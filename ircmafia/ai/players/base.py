"""What the loop asks of whoever fills a seat."""

from collections.abc import Sequence

from msgspec import Struct

from ...game import events
from ...game.machine import Game
from ...game.moves import Command, Move


class Action(Struct, frozen=True):
    """A command, or talk: events that are ready to be published, since talk changes nothing in the game.

    A player may give both, to say something first if it is allowed to. The loop passes on only one.
    """

    seat: int
    command: Command | None = None
    talk: list[events.Event] = []
    note: events.SpokenPhrase | None = None  # to go with an order, as its comment


def perform(game: Game, action: Action | None) -> list[events.Event]:
    """No action stands for the end of the turn's time."""
    if action is None:
        return game.timeout()
    return game.submit(action.seat, action.command) if action.command else action.talk


class Contestant:
    """Asking it changes nothing: it learns of its own actions from their events, like anyone else."""

    reconsiders = True  # otherwise it makes a turn's optional moves at once, before any that it owes

    def observe(self, event: events.Event) -> None:
        """An event addressed to its seat, or one that marks a dawn or a death."""

    def begin_turn(self) -> None:
        """Called before it is first asked for a move in a turn."""

    def speak(self) -> list[events.Event]:
        return []

    def confer(self, team: events.Audience) -> list[events.Event]:
        return []

    def act(self, moves: Sequence[Move]) -> Action | None:
        raise NotImplementedError

    @property
    def acts_by_day(self) -> bool:
        """Whether it should be offered its side moves too."""
        return False
