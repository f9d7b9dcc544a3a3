"""Lets a host with the earlier Listener signatures run. To be deleted when the host has moved."""

import inspect
from typing import Any

from ircmafia.net.wire import Bounce, User


class OldHost:
    def __init__(self, host: Any) -> None:
        self._host = host

    def __getattr__(self, name: str) -> Any:
        return getattr(self._host, name)

    def heard(self, user: User, channel: str | None, text: str, *, action: bool) -> None:
        if not action:
            self._host.heard(user, channel, text)

    def muted(self, channel: str, reason: str | None) -> None:
        self._host.muted(channel, reason is not None)

    def bounced(self, user: User, bounce: Bounce) -> None:
        self._host.bounced(user)


def adapt(host: Any) -> Any:
    return OldHost(host) if list(inspect.signature(host.heard).parameters)[-1] == "text" else host
