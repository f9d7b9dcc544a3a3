"""The player's own IRC connection."""

import socket
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Semaphore, Thread

from ..config import LOCAL_CHANNEL
from ..errors import Trouble
from ..net.local import HOST
from ..net.protocol import parse
from ..net.text import Charset

PATIENCE = 30  # seconds
LONGEST_TEXT = 400  # bytes; the rest of a line's 512 is for names
CHARSET = Charset("utf-8")

Hear = Callable[[str, str, bool], None]  # who, what, and whether in private


class Connection:
    """`hear` and `lost` are called on a thread of its own."""

    def __init__(self, port: int, nick: str, hear: Hear, lost: Callable[[], None]) -> None:
        self._socket = socket.create_connection((HOST, port))
        self._hear, self._lost = hear, lost
        self._sending, self._pongs = Lock(), Semaphore(0)
        self._closing = False
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()
        for line in (f"NICK {nick}", f"USER {nick} 0 * :{nick}", f"JOIN {LOCAL_CHANNEL}"):
            self._send(line)

    def say(self, target: str, text: str) -> None:
        self._send(f"PRIVMSG {target} :{CHARSET.encode(text)[:LONGEST_TEXT].decode(errors='ignore')}")

    def sync(self) -> None:
        """Wait until the server has all that was said, and all that it had for us is heard."""
        self._send("PING :sync")
        if not self._pongs.acquire(timeout=PATIENCE):
            raise Trouble("the local IRC server has stopped answering")

    def close(self) -> None:
        self._closing = True
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._reader.join(1)  # it may be stuck on a full pipe
        self._socket.close()

    def _send(self, line: str) -> None:
        with self._sending, suppress(OSError):  # the reader reports the loss
            self._socket.sendall(CHARSET.encode(line) + b"\r\n")

    def _read(self) -> None:
        with suppress(OSError), self._socket.makefile("rb") as lines:
            for line in lines:
                message = parse(CHARSET.decode(line).rstrip("\r\n"))
                if message.command == "PING":
                    self._send(f"PONG :{message.param(-1)}")
                elif message.command == "PONG":
                    self._pongs.release()
                elif message.command == "PRIVMSG" and not self._closing:
                    self._hear(message.nick, message.param(1), message.param(0) != LOCAL_CHANNEL)
        if not self._closing:
            self._lost()
