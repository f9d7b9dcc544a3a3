"""A loopback TCP relay, whose links can be cut."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, port):
        self._upstream = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._lock = threading.Lock()
        self.port = self._listener.getsockname()[1]
        self.is_open = True  # else it hangs up on callers
        self.swallows = False  # what the caller sends is lost on the way
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.is_open = False
        _close(self._listener)
        self.cut()

    def cut(self):
        with self._lock:
            while self._sockets:
                _close(self._sockets.pop())
            self.swallows = False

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
                for ends in ((caller, server, True), (server, caller, False)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink, is_outbound):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if not (is_outbound and self.swallows):
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
