"""The socket, as a connection of the `irc` Reactor that never blocks and logs no lines."""

import errno
import socket
import ssl
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

import irc.client

from ircmafia.net.login import LoginError
from ircmafia.net.settings import Server

READ_SIZE = 2**14  # a whole TLS record, so none is left where select can't see it
_WOULD_BLOCK = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)

type Socket = socket.socket


class Link(irc.client.ServerConnection):  # type: ignore[misc]
    socket: Socket | None = None

    def __init__(
        self, reactor: irc.client.Reactor, on_line: Callable[[bytes], None], on_loss: Callable[[str], None]
    ) -> None:
        super().__init__(reactor)
        reactor.connections.append(self)
        self.unsent = b""
        self._partial = b""
        self._owes_ack = False
        self._on_line = on_line
        self._on_loss = on_loss

    def attach(self, opened: Socket) -> None:
        self.socket, self.connected = opened, True

    def hang_up(self) -> None:
        if self.socket:
            self.socket.close()
        self.socket, self.connected = None, False
        self.unsent = self._partial = b""

    def process_data(self) -> None:
        assert self.socket
        try:
            data = self.socket.recv(READ_SIZE)
        except _WOULD_BLOCK:
            return
        except OSError as error:
            self._on_loss(str(error))
            return
        if not data:
            self._on_loss("the server closed the connection")
            return
        self._owes_ack = True
        *lines, partial = (self._partial + data).split(b"\n")
        self._partial = partial[:READ_SIZE]
        for line in lines:
            if self.socket:
                self._on_line(line.rstrip(b"\r"))

    def write(self, lines: list[bytes]) -> None:
        """Send what the socket takes, and keep the rest for the next call."""
        if lines:
            self.unsent += b"\r\n".join(lines) + b"\r\n"
        if not self.socket:
            return
        try:
            if self.unsent:
                self.unsent = self.unsent[self.socket.send(self.unsent) :]
            elif self._owes_ack and hasattr(socket, "TCP_QUICKACK"):
                # With no answer to carry our ACK, a server without TCP_NODELAY holds its next line for 40 ms.
                self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        except _WOULD_BLOCK:
            pass
        except OSError:
            self.unsent = b""  # the next read reports the loss, after the server's last words
        self._owes_ack = False


class Waker:
    """Sits among the Reactor's connections to end its wait, from any thread or a signal handler."""

    def __init__(self, reactor: irc.client.Reactor) -> None:
        self.socket, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        reactor.connections.append(self)

    def wake(self) -> None:
        with suppress(OSError):  # already woken, or closed
            self._writer.send(b"!")

    def process_data(self) -> None:
        self.socket.recv(READ_SIZE)

    def close(self) -> None:
        self._writer.close()
        self.socket.close()


def dial(server: Server, timeout: float) -> Future[Socket]:
    """Connect in a thread, since looking up a name can't be done without blocking."""
    future = Future[Socket]()

    def run() -> None:
        try:
            future.set_result(_open(server, timeout))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="dial", daemon=True).start()
    return future


def _open(server: Server, timeout: float) -> Socket:
    context = _tls_context(server) if server.tls else None
    try:
        opened = socket.create_connection(server.address, timeout, (server.bind, 0) if server.bind else None)
    except OSError as error:
        if server.bind and error.errno in (errno.EADDRNOTAVAIL, socket.EAI_ADDRFAMILY):
            raise OSError(f"can't connect from server.bind, {server.bind}: {error.strerror}") from None
        raise
    opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if context:
        try:
            opened = context.wrap_socket(opened, server_hostname=server.host)
        except ssl.SSLCertVerificationError as error:
            raise LoginError(
                f"The certificate of {server.host} can't be verified: {error.verify_message}."
                " If you trust it, name it in server.ca_file."
            ) from None
    opened.setblocking(False)
    return opened


def _tls_context(server: Server) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=server.ca_file)
    except OSError as error:
        raise LoginError(f"Can't read certificates from {server.ca_file}: {error}") from None
    if server.certificate:
        try:
            context.load_cert_chain(server.certificate, password="")  # with none, OpenSSL would prompt
        except OSError as error:
            raise LoginError(
                f"Can't read server.certificate, {server.certificate}: {error.strerror}."
                " It must be a PEM file with the certificate and its unencrypted key."
            ) from None
    if not server.verify:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context
