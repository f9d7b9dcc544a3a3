"""The parts of the network's interface that the client doesn't have yet, in their simplest form."""

import time
from collections.abc import Callable

from ..net.client import Client
from ..net.wire import ChannelModes


class InterimClient(Client):
    @property
    def silence(self) -> float:
        return time.monotonic() - self._heard_at

    def when_alive(self, callback: Callable[[], None]) -> None:
        self.when_delivered("", callback, hurry=True)

    def modes(self, channel: str) -> ChannelModes:
        return ChannelModes()

    def restore_modes(self, channel: str, found: ChannelModes, then: Callable[[], None]) -> None:
        self.set_speakers(channel, None)
        self.when_delivered(channel, then, hurry=False)

    def visit(self, channel: str) -> None:
        raise NotImplementedError

    def leave(self, channel: str) -> None:
        raise NotImplementedError

    def deal_time(self, channel: str, players: int) -> float:
        return 0
