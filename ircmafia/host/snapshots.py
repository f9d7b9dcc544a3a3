"""Saving a registration's or a game's progress, with the time that is left on its clock."""

import logging

from ..store.connection import StoreError
from .countdown import Countdown
from .room import Room
from .saved import Progress, encode

log = logging.getLogger(__name__)


class Snapshots:
    def __init__(self, room: Room, progress: Progress, countdown: Countdown) -> None:
        self.is_closed = False  # the channel's row in the store is no longer this one's
        self._room = room
        self._progress = progress
        self._countdown = countdown

    def take(self, new_turn_seconds: float | None = None) -> bytes:
        progress = self._progress
        progress.saved_at = self._room.services.wall_clock()
        if new_turn_seconds is None:
            progress.left, progress.ticking = self._countdown.uncut, not self._countdown.holds
        else:
            progress.left, progress.ticking = new_turn_seconds, False
        return encode(progress)

    def save(self) -> None:
        if not self.is_closed:
            self._room.services.store.running.save(self._room.name, self.take())

    def try_save(self) -> None:
        """For what nobody was promised: if the store refuses it now, it goes with the next save."""
        try:
            self.save()
        except StoreError as error:
            log.warning("%s", error)
