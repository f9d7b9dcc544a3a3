"""How to reach a network and how fast to talk on it."""

import ipaddress
import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

_LOGIN_COMMAND = re.compile(r"(?i)\b(auth|identify|login|oper|pass)\b")


class Credentials(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    account: str
    password: str

    def __repr__(self) -> str:
        return f"Credentials(account={self.account!r})"


class Server(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    host: str  # a name, or an IPv4 or IPv6 address
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None  # 6697 with TLS, else 6667
    tls: bool = True  # encrypt the connection
    verify: bool = True  # check the server's certificate and name
    ca_file: str | None = None  # trust the certificates in this PEM file instead of the system's
    encoding: str = "utf-8"  # both ways; Russian networks also use cp1251 and koi8-r
    password: str | None = None  # the server's own password (PASS)
    certificate: str | None = None  # the bot's own: a PEM file that also holds its unencrypted key
    # Log in by SASL, or don't connect at all: with a password, or `external` for the certificate.
    sasl: Literal["external"] | Credentials | None = None
    nickserv: Credentials | None = None  # identify to NickServ before joining any channel
    ident: str = "mafia"  # the user part of the bot's user@host
    realname: str = "Mafia game host"
    bot_mode: bool = True  # mark the bot as one, where the server has a user mode for that
    bind: str | None = None  # the local IP address to connect from
    on_connect: list[str] = []  # raw IRC lines to send before joining; $nick stands for the bot's nick
    recipient_limit: Literal["auto", "none"] = "auto"  # `none` if the network has lifted it for the bot

    def __post_init__(self) -> None:
        try:
            keeps_ascii = "PING :#\r\n".encode(self.encoding) == b"PING :#\r\n"
        except LookupError:
            keeps_ascii = False
        if not keeps_ascii:
            raise ValueError(f"{self.encoding!r} is not an encoding for IRC; try utf-8, cp1251 or koi8-r")
        if not re.fullmatch(r"[^\s@!:]+", self.ident):
            raise ValueError("ident must be one word, without @, ! or a colon")
        if not self.realname.strip():
            raise ValueError("realname can't be empty")
        if self.certificate and not self.tls:
            raise ValueError("a certificate needs tls: true")
        if self.sasl == "external" and not self.certificate:
            raise ValueError("sasl: external needs a certificate")
        if self.bind is not None and _ip_address(self.bind) is None:
            raise ValueError(f"bind must be one of this machine's IP addresses, and {self.bind!r} isn't one")
        if any(not line.strip() or line.lstrip().startswith("/") for line in self.on_connect):
            raise ValueError("on_connect takes raw IRC lines, such as `MODE $nick +x`, with no leading slash")

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (6697 if self.tls else 6667)

    @property
    def cleartext_warning(self) -> str | None:
        """For the operator, if a password would cross a network unencrypted."""
        address = _ip_address(self.host)
        if self.tls or self.host.lower() == "localhost" or (address and address.is_loopback):
            return None
        keys = [f"server.{key}" for key in ("password", "sasl", "nickserv") if getattr(self, key)]
        if any(_LOGIN_COMMAND.search(line) for line in self.on_connect):
            keys.append("server.on_connect")
        if not keys:
            return None
        return f"The password in {' and '.join(keys)} goes to {self.host} unencrypted; set server.tls to true"

    def __repr__(self) -> str:
        return f"Server(host={self.host!r}, port={self.address[1]}, tls={self.tls})"


def _ip_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


class Rate(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    burst: Annotated[int, Meta(ge=1)]  # lines that may go at once
    rate: Annotated[float, Meta(gt=0)]  # lines per second after that


# "auto" goes by the server's software and network; "none" is for servers that exempt the bot.
Flood = Literal["auto", "none"] | Rate


class Timeouts(Struct, frozen=True, kw_only=True):
    """In seconds."""

    connect: float = 30  # to open the connection, and as long again to be welcomed
    quiet: float = 45  # of silence, before the bot sends a PING
    pong: float = 30  # more, before it gives the link up
    first_retry: float = 1  # of a connection or a JOIN; doubles with each failure
    last_retry: float = 60  # the most that it doubles to
    nick: float = 30  # between looks at whether the bot's nick is free
    chanserv: float = 5  # for an op, before the bot counts as muted
    nickserv: float = 15  # for the login, before the bot joins without it
    refusal: float = 7  # before a line goes again to a flooded target, if the server names no time
    muted: float = 15  # between tries in a channel that refuses the bot's lines
    away: float = 300  # between looks at who is away, on a server that doesn't announce it
    modes: float = 20  # on stopping, for the channels' modes to be put back
    last_lines: float = 4  # and after that, for the lines that are still waiting

    def backoff(self, failures: int) -> float:
        return min(self.first_retry * 2.0 ** min(failures, 20), self.last_retry)
