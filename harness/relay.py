"""A proxy that puts a stricter server's limits in front of an unthrottled one. See `imitations` for those."""

import queue
import re
import threading
import time
from contextlib import suppress

from harness.flood_rules import FloodRule
from harness.proxy import Proxy, hang_up

ANSWER = b"relay-answer"


class Relay(Proxy):
    """`Relay(port, imitations.Solanum)` gives each caller an imitation of its own."""

    def __init__(self, port, imitation):
        self._imitation = imitation
        super().__init__(port)

    def carriers(self, caller, server):
        imitation = self._imitation(caller, server)
        return imitation.from_client, imitation.from_server


class Imitation:
    """Reads one client's lines at its server's pace. Subclasses say what that server refuses."""

    version = None  # as 004 gives it; without one, the real server shows through
    features = ""  # the tokens of 005
    flood_rule = FloodRule(credit=0, per_line=0)

    def __init__(self, client, server):
        self.nick = "*"
        self.debt_until = 0.0
        self.privileged_in = set()  # the channels where the client has op or voice
        self._client, self._server = client, server
        self._from_client = self._from_server = b""
        self._unread = queue.SimpleQueue()
        self._unread_bytes = 0
        self._answers = queue.SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def overflows(self, lines, size):
        """Whether so much unread input is a flood."""
        return False

    def admits(self, target):
        """Whether a message may go to this nick or channel. If not, it calls `answer`."""
        return True

    def heard(self, sender, target):
        """Someone else's message has reached the client."""

    def execute(self, line):
        command, _, rest = line.partition(b" ")
        if command == b"PRIVMSG":
            targets, _, text = rest.partition(b" ")
            for target in targets.split(b","):
                if self.admits(target.decode().lower()):
                    self.forward(b"PRIVMSG %s %s" % (target, text))
        else:
            self.forward(line)

    def forward(self, line):
        self._server.sendall(line + b"\r\n")

    def answer(self, command, text):
        """It stands in for the PONG of a PING, to keep its place among the real server's answers."""
        self._answers.put(f":irc.test {command} {self.nick} {text}".encode())
        self.forward(b"PING :" + ANSWER)

    def from_client(self, data):
        if not data:
            self._unread.put(None)
            return
        *lines, self._from_client = (self._from_client + data).split(b"\r\n")
        for line in lines:
            self._unread_bytes += len(line) + 2
            self._unread.put(line)
        if self.overflows(self._unread.qsize(), self._unread_bytes):
            self._client.sendall(b"ERROR :Closing Link: (Excess Flood)\r\n")
            hang_up(self._server)
            hang_up(self._client)

    def from_server(self, data):
        *lines, self._from_server = (self._from_server + data).split(b"\r\n")
        for line in lines:
            if line.endswith(ANSWER):
                line = self._answers.get()
            self._watch(line.decode(errors="replace"))
            if shown := self._disguise(line):
                self._client.sendall(shown + b"\r\n")

    def _work(self):
        with suppress(OSError):
            while True:
                time.sleep(max(0, self.debt_until - self.flood_rule.credit - time.monotonic()))
                if (line := self._unread.get()) is None:
                    return
                self._unread_bytes -= len(line) + 2
                self.debt_until = max(self.debt_until, time.monotonic()) + self.flood_rule.cost(line)
                self.execute(line)

    def _watch(self, text):
        if welcome := re.match(r"\S+ 001 (\S+)", text):
            self.nick = welcome[1]
        elif message := re.match(r"(?:@\S+ )?:([^!\s]+)!\S+ PRIVMSG (\S+)", text):
            self.heard(message[1].lower(), message[2].lower())
        elif names := re.search(rf" 353 \S+ \S (\S+) .*[@+]{re.escape(self.nick)}\b", text):
            self.privileged_in.add(names[1].lower())
        elif mode := re.search(rf" MODE (#\S+) ([+-])[ov] :?{re.escape(self.nick)}$", text):
            change = self.privileged_in.add if mode[2] == "+" else self.privileged_in.discard
            change(mode[1].lower())

    def _disguise(self, line):
        if not self.version:
            return line
        if re.match(rb"(@\S+ )?\S+ 004 ", line):
            start = f":irc.test %s {self.nick}"
            lines = (
                f"{start % '004'} irc.test {self.version} io imnotv",
                f"{start % '005'} {self.features} :ok",
            )
            return "\r\n".join(lines).encode()
        return None if re.match(rb"(@\S+ )?\S+ 005 ", line) else line
