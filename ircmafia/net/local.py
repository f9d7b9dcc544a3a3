"""A private IRC server on loopback, for playing with no network."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

HOST = "127.0.0.1"

# The child's input closes however the parent ends, SIGKILL included. miniircd's reverse lookup of
# its own address can stall for seconds, and its backlog of five makes a crowd wait to connect.
_CHILD = """
import os, socket, sys, threading, miniircd
threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
socket.getfqdn = lambda name: "localhost"
listen = socket.socket.listen
socket.socket.listen = lambda self, backlog: listen(self, socket.SOMAXCONN)
miniircd.main()
"""


@contextmanager
def local_server(preferred_port: int = 6667) -> Iterator[int]:
    """Yields the port: the preferred one if it is free. 0 asks for any."""
    port = _free_port(preferred_port)
    command = [sys.executable, "-P", "-c", _CHILD, "--listen", HOST, "--ports", str(port)]
    if os.name == "posix" and os.getuid() == 0:
        command += ["--setuid", "nobody"]
    # In a session of its own, Ctrl-C doesn't stop it before the bot has said goodbye.
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as child:
        try:
            deadline = time.monotonic() + 15
            while not _listens(port):
                if child.poll() is not None or time.monotonic() > deadline:
                    raise OSError(f"The local IRC server didn't start on port {port}")
                time.sleep(0.01)
            yield port
        finally:
            child.kill()


def _free_port(preferred: int) -> int:
    try:
        probe = socket.create_server((HOST, preferred))
    except OSError:
        probe = socket.create_server((HOST, 0))
    with probe:
        return int(probe.getsockname()[1])


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
