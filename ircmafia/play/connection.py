"""The player's own IRC connection."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Semaphore, Thread

import irc.client

from ..config import LOCAL_CHANNEL
from ..errors import Trouble
from ..net.local import HOST

PATIENCE = 30  # seconds
POLL = 1  # seconds; a line or a hang-up ends the wait at once
LONGEST_TEXT = 400  # bytes; the rest of a line's 512 is for names

Hear = Callable[[str, str, bool], None]  # who, what, and whether in private


class PlayerConnection:
    """`hear` and `lost` are called on a thread of its own."""

    def __init__(self, port: int, nick: str, hear: Hear, lost: Callable[[], None]) -> None:
        self._hear, self._lost = hear, lost
        self._pongs, self._closing = Semaphore(0), Event()
        self._reactor = irc.client.Reactor()
        self._server = self._reactor.server()
        self._server.add_global_handler("welcome", lambda *_: self._server.join(LOCAL_CHANNEL))
        self._server.add_global_handler("pong", lambda *_: self._pongs.release())
        self._server.add_global_handler("pubmsg", self._on_message)
        self._server.add_global_handler("privmsg", self._on_message)
        self._server.connect(HOST, port, nick)
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def say(self, target: str, text: str) -> None:
        one_line = " ".join(text.split()).encode()[:LONGEST_TEXT].decode(errors="ignore")
        with suppress(irc.client.ServerNotConnectedError):  # the reader reports the loss
            self._server.privmsg(target, one_line)

    def sync(self) -> None:
        """Wait until the server has all that was said, and all that it had for us is heard."""
        with suppress(irc.client.ServerNotConnectedError):
            self._server.ping("sync")
        if not self._pongs.acquire(timeout=PATIENCE):
            raise Trouble("the local IRC server has stopped answering")

    def close(self) -> None:
        self._closing.set()
        with suppress(irc.client.ServerNotConnectedError):
            self._server.quit()  # the server hangs up, which wakes the reader
        self._reader.join(1)  # it may be stuck on a full pipe

    def _on_message(self, _: irc.client.ServerConnection, event: irc.client.Event) -> None:
        if not self._closing.is_set():
            self._hear(event.source.nick, event.arguments[0], event.type == "privmsg")

    def _read(self) -> None:
        while self._server.is_connected():
            self._reactor.process_once(POLL)
        if not self._closing.is_set():
            self._lost()
