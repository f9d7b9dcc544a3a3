"""A loopback TCP proxy, whose links can be cut, stalled or made to lose what they carry."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, port):
        self._upstream = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._lock = threading.Lock()
        self._flowing = threading.Event()
        self._flowing.set()
        self.port = self._listener.getsockname()[1]
        self.is_open = True  # else it hangs up on callers
        self.swallows = False  # what the caller sends is lost on the way
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.is_open = False
        hang_up(self._listener)
        self.cut()

    def stall(self):
        """The link goes silent both ways. What is sent arrives after `flow`, or is lost by `cut`."""
        self._flowing.clear()

    def flow(self):
        self._flowing.set()

    def cut(self):
        with self._lock:
            while self._sockets:
                hang_up(self._sockets.pop())
            self.swallows = False
            self.flow()

    def carriers(self, caller, server):
        """The functions that take a new link's bytes, the caller's and the server's. No bytes is the end."""
        return server.sendall, caller.sendall

    def _accept(self):
        with suppress(OSError):
            while True:
                caller, _ = self._listener.accept()
                with self._lock:
                    if not self.is_open:
                        caller.close()
                        continue
                    server = socket.create_connection(self._upstream)
                    self._sockets += [caller, server]
                outbound, inbound = self.carriers(caller, server)
                for ends in ((caller, server, outbound, True), (server, caller, inbound, False)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink, carry, is_outbound):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self._flowing.wait()
                if not (is_outbound and self.swallows):
                    carry(data)
        with suppress(OSError):
            carry(b"")
            sink.shutdown(socket.SHUT_RDWR)


def hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
