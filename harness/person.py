"""An IRC user on a bare socket, sharing no code with the bot."""

import re
import socket
import threading
import time
from contextlib import suppress
from typing import NamedTuple


class Line(NamedTuple):
    time: float  # of arrival, by time.monotonic
    text: str
    raw: bytes


class Person:
    """Reads in a thread of its own, so the transcript's times are true and PINGs are answered."""

    def __init__(
        self, port, nick, *, host="127.0.0.1", source=None, user="person", encoding="utf-8", wait=True
    ):
        """`source` is the address in 127.0.0.0/8 to connect from.

        InspIRCd admits newcomers once a second: for a crowd, pass `wait=False`, then call `welcomed`.
        """
        self.nick = nick
        self.encoding = encoding
        self.transcript = []
        self._unread = 0
        self._arrival = threading.Condition()
        self._socket = socket.create_connection((host, port), source_address=source and (source, 0))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=self._read, daemon=True).start()
        self.send(f"NICK {nick}\r\nUSER {user} 0 * :Person")
        if wait:
            self.welcomed()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def welcomed(self):
        self.expect(r"^\S+ (376|422) ")

    def send(self, line):
        """Send a raw line, as text or bytes."""
        self._socket.sendall((line if isinstance(line, bytes) else line.encode(self.encoding)) + b"\r\n")

    def join(self, channel):
        self.send(f"JOIN {channel}")
        self.expect(rf"(?i) 366 \S+ {re.escape(channel)} ")

    def say(self, target, text):
        self.send(f"PRIVMSG {target} :{text}")

    def rename(self, nick):
        self.send(f"NICK {nick}")
        self.expect(rf" NICK :?{re.escape(nick)}$")
        self.nick = nick

    def sees(self, nick):
        self.send(f"ISON {nick}")
        return nick in self.expect(r" 303 \S+ :?(.*)")[1].split()

    def expect(self, pattern, timeout=15):
        """Wait for a line that matches, after the one last expected, and return the match."""
        deadline = time.monotonic() + timeout
        with self._arrival:
            position = self._unread
            while True:
                while position < len(self.transcript):
                    position += 1
                    if match := re.search(pattern, self.transcript[position - 1].text):
                        self._unread = position
                        return match
                if not self._arrival.wait(deadline - time.monotonic()):
                    recent = "\n".join(line.text for line in self.transcript[-20:])
                    raise AssertionError(f"{self.nick} never saw {pattern!r}. The last lines:\n{recent}")

    def catch_up(self):
        """Returns once the server has done all that was sent, and all that it wrote till then is read."""
        self.skip()
        self.send("PING :caught-up")
        self.expect(" PONG .*caught-up")

    def skip(self):
        """Make `expect` look only at lines that are yet to come."""
        self._unread = len(self.transcript)

    def lines(self, pattern):
        """Every line so far that matches."""
        return [line for line in self.transcript if re.search(pattern, line.text)]

    def receive(self, text):
        """For subclasses: each line, on the reading thread, before it reaches the transcript."""

    def close(self):
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def _read(self):
        with suppress(OSError), self._socket.makefile("rb") as stream:
            for received in stream:
                raw = received.rstrip(b"\r\n")
                if raw.startswith(b"PING "):
                    self.send(b"PONG " + raw[5:])
                line = Line(time.monotonic(), raw.decode(self.encoding, "replace"), raw)
                self.receive(line.text)
                with self._arrival:
                    self.transcript.append(line)
                    self._arrival.notify_all()
