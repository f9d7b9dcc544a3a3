"""Channels that left the config in mid-game. The bot visits them to put their modes back."""

from ..net.wire import ChannelModes, Priority
from .moderation import read_modes
from .services import Services


class FormerChannels:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._found: dict[str, ChannelModes] = {}

    def add(self, channel: str, saved_modes: bytes) -> None:
        self._found[channel] = read_modes(saved_modes)
        self._services.wire.visit(channel)

    def entered(self, channel: str) -> None:
        services = self._services

        def leave() -> None:
            text = services.loaded.translator(None)("table.closed")
            services.wire.say(channel, text, Priority.GAME, channel)
            services.wire.leave(channel)
            services.store.channel_modes.clear(channel)

        services.wire.restore_modes(channel, self._found[channel], leave)
