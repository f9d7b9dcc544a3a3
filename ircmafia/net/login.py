"""From an open socket to the server's welcome: capabilities, SASL, passwords and a free nick."""

import base64
import random
import re
from collections.abc import Callable

from ircmafia.net.protocol import Dialect, Message
from ircmafia.net.settings import Server

CAPABILITIES = {
    "account-tag",
    "account-notify",
    "away-notify",
    "batch",
    "chghost",
    "extended-join",
    "multi-prefix",
}
SASL_CHUNK = 400


class LoginError(Exception):
    """The settings don't get the bot in. The message is for the operator."""


class Login:
    def __init__(self, server: Server, nick: str, send: Callable[[str], None]) -> None:
        self.nick = nick  # the one asked for, then the one given
        self.done = False
        self.server = server
        self.wanted_nick = nick
        self.dialect = Dialect()
        self._send = send
        self._offered: set[str] = set()
        self._welcomed = False
        self.authenticated = False

    def start(self) -> None:
        self._send("CAP LS 302")
        if self.server.password:
            self._send(f"PASS :{self.server.password}")
        self._send(f"NICK {self.nick}")
        self._send(f"USER {self.server.ident} 0 * :{self.server.realname}")

    def handle(self, message: Message) -> None:
        reason = message.param(-1)
        match message.command:
            case "CAP":
                self._negotiate(message)
            case "AUTHENTICATE":
                self._authenticate()
            case "900":  # also for a certificate that services know, or a login in the server's password
                self.authenticated = True
            case "903":
                self.authenticated = True
                self._send("CAP END")
            case "902" | "904" | "905" | "906" if self.server.sasl:
                sasl = self.server.sasl
                how = "with the certificate" if sasl == "external" else f"as {sasl.account}"
                raise LoginError(f"SASL login {how} failed: {reason}")
            case "468":
                raise LoginError(f"The server doesn't allow the ident {self.server.ident}: {reason}")
            case "464":
                raise LoginError(f"The server wants another server.password: {reason}")
            case "ERROR" if not self._welcomed and re.search("(?i)password|access denied", reason):
                raise LoginError(f"The server refuses the bot; check server.password: {reason}")
            case "432" if self.nick == self.wanted_nick:
                raise LoginError(f"The server doesn't allow the nick {self.nick}: {reason}")
            case "432" | "433" | "436" | "437" if not self._welcomed:
                # The second form fits even a limit of nine letters.
                first = self.nick == self.wanted_nick
                self.nick = f"{self.nick}_" if first else f"{self.wanted_nick[:6]}{random.randrange(1000)}"
                self._send(f"NICK {self.nick}")
            case "001":
                if self.server.sasl and not self.authenticated:
                    raise self._no_sasl()
                self._welcomed = True
                self.nick = message.param(0) or self.nick
            case "NICK" if message.nick == self.nick:
                self.nick = message.param(0) or self.nick
            case "004":
                self.dialect.software = message.param(2)
            case "005":
                for token in message.params[1:-1]:
                    self.dialect.learn(token)
            case "376" | "422":
                self.done = self._welcomed

    def _negotiate(self, message: Message) -> None:
        names = {word.partition("=")[0] for word in message.param(-1).split()}
        match message.param(1):
            case "LS":
                self._offered |= names
                if message.param(2) == "*":
                    return  # more to come
                if self.server.sasl and "sasl" not in self._offered:
                    raise self._no_sasl()
                wanted = sorted(CAPABILITIES & self._offered) + (["sasl"] if self.server.sasl else [])
                self._send(f"CAP REQ :{' '.join(wanted)}" if wanted else "CAP END")
            case "ACK":
                self.dialect.capabilities |= names
                mechanism = "EXTERNAL" if self.server.sasl == "external" else "PLAIN"
                self._send(f"AUTHENTICATE {mechanism}" if self.server.sasl else "CAP END")
            case "NAK":
                if self.server.sasl:
                    raise self._no_sasl()
                self._send("CAP END")

    def _authenticate(self) -> None:
        sasl = self.server.sasl
        if sasl == "external":
            self._send("AUTHENTICATE +")
        elif sasl:
            payload = base64.b64encode(f"\0{sasl.account}\0{sasl.password}".encode()).decode()
            for start in range(0, len(payload) + 1, SASL_CHUNK):
                self._send(f"AUTHENTICATE {payload[start : start + SASL_CHUNK] or '+'}")

    def _no_sasl(self) -> LoginError:
        return LoginError(f"{self.server.host} doesn't offer SASL now; server.nickserv may work instead")
