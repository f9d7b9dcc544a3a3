"""What the loop asks of whoever fills a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...game import events
from ...game.machine import Game
from ...game.moves import Command, Move


@dataclass(frozen=True)
class Action:
    """A command, or talk: events that are ready to be published, since talk changes nothing in the game.

    A player may give both, to say something first if it is allowed to. The loop passes on only one.
    """

    seat: int
    command: Command | None = None
    talk: list[events.Event] = field(default_factory=list)
    note: events.SpokenPhrase | None = None  # to go with an order, as its comment


def perform(game: Game, action: Action | None) -> list[events.Event]:
    """No action stands for the end of the turn's time."""
    if action is None:
        return game.timeout()
    return game.submit(action.seat, action.command) if action.command else action.talk


class Contestant:
    """Asking it changes nothing: it learns of its own actions from their events, like anyone else."""

    reconsiders = True  # with nothing to do now, it may yet have something later in the turn

    def observe(self, event: events.Event) -> None:
        """An event addressed to its seat, or one that marks a turn, a dawn or a death."""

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
