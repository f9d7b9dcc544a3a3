"""How to reach a network and how fast to talk on it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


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
    sasl: Credentials | None = None  # log in with SASL PLAIN, or don't connect at all
    nickserv: Credentials | None = None  # identify to NickServ after connecting

    def __post_init__(self) -> None:
        try:
            keeps_ascii = "PING :#\r\n".encode(self.encoding) == b"PING :#\r\n"
        except LookupError:
            keeps_ascii = False
        if not keeps_ascii:
            raise ValueError(f"{self.encoding!r} is not an encoding for IRC; try utf-8, cp1251 or koi8-r")

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (6697 if self.tls else 6667)

    def __repr__(self) -> str:
        return f"Server(host={self.host!r}, port={self.address[1]}, tls={self.tls})"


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
    refusal: float = 15  # before a private message refused as "too fast" goes again

    def backoff(self, failures: int) -> float:
        return min(self.first_retry * 2.0 ** min(failures, 20), self.last_retry)
