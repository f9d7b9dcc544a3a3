"""A game and its log of events, kept in step with what the store holds."""

from ...game.events import Event
from ...game.machine import Game
from ..room import Room
from ..saved import Progress, decode_progress, encode
from ..snapshots import Snapshots
from . import settlement


class SavedGame:
    def __init__(
        self, room: Room, progress: Progress, snapshots: Snapshots, game: Game, events: list[Event]
    ) -> None:
        self.game = game  # `roll_back` replaces it, so don't keep it
        self.log = events
        self.progress = progress
        self._room = room
        self._snapshots = snapshots
        self._committed = encode(progress)

    def begin(self, events: list[Event]) -> None:
        """Save a game that has just been dealt, in place of its registration."""
        game = self.game
        accounts = [participant.account for participant in self.progress.participants if participant.account]
        snapshot = self._snapshots.take(0 if game.is_over else game.seconds)
        self._room.services.store.running.begin(
            self._room.name, encode(game.rules), snapshot, encode(events), accounts
        )
        self.log += events
        if game.is_over:  # a ruleset with no time for anything
            self._settle([])

    def commit(self, events: list[Event], *, new_turn: bool) -> None:
        if self.game.is_over:
            self._settle(events)
        else:
            snapshot = self._snapshots.take(self.game.seconds if new_turn else None)
            self._room.services.store.running.save(self._room.name, snapshot, encode(events))
            self._committed = snapshot
        self.log += events

    def roll_back(self) -> None:
        """Put the game back as it was at the last commit."""
        self.progress.state = state = decode_progress(self._committed).state
        assert state
        self.game = Game(self.game.rules, state)

    def _settle(self, events: list[Event]) -> None:
        snapshot = self._snapshots.take(0)
        settlement.close(self._room, self.progress, self.game, self.log + events, snapshot, encode(events))
        self._snapshots.try_save()  # with the summary, which a restart may have to say again
