"""Moderating a channel for a game, and leaving it as it was found, after a crash too."""

import logging
from collections.abc import Collection

from msgspec import json

from ..net.wire import ChannelModes, User, Wire
from ..store.connection import StoreError
from ..store.database import Store

log = logging.getLogger(__name__)


def read_modes(saved: bytes) -> ChannelModes:
    return json.decode(saved, type=ChannelModes)


class Moderation:
    def __init__(self, channel: str, wire: Wire, store: Store) -> None:
        self._channel = channel
        self._wire = wire
        self._store = store
        self._found: ChannelModes | None = None  # kept from the first change until all is put back

    @property
    def has_changed_modes(self) -> bool:
        return self._found is not None

    def remember(self, saved: bytes) -> None:
        """After a restart."""
        self._found = read_modes(saved)

    def voice_only(self, speakers: Collection[User]) -> None:
        if self._found is None:
            self._found = self._wire.modes(self._channel)
            try:
                self._store.channel_modes.save(self._channel, json.encode(self._found))
            except StoreError as error:
                log.warning("%s", error)
        self._wire.set_speakers(self._channel, speakers)

    def put_back(self) -> None:
        if self._found is not None:
            self._wire.restore_modes(self._channel, self._found, self._forget)

    def lift(self) -> None:
        """Take off a +m whose owner the bot doesn't know."""
        self._found = ChannelModes(moderated=False, voiced=self._wire.modes(self._channel).voiced)
        self.put_back()

    def _forget(self) -> None:
        try:
            self._store.channel_modes.clear(self._channel)
        except StoreError as error:
            log.warning("%s", error)
        self._found = None
