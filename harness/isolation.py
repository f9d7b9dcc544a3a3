"""Running a server whose paths are compiled in, and whose DNS lookups can't be switched off.

It runs as "nobody" in a mount namespace, where /etc and /var are folders of its own. Its resolv.conf names
a resolver on loopback that knows no names, so no lookup leaves the machine and none is waited for.
"""

import os
import shlex
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

from harness.processes import NotInstalled, find, listens, running

NOBODY = 65534
NO_SUCH_NAME = b"\x81\x83"  # the flags of a DNS answer


class NotAvailable(NotInstalled):
    """Needs more than Debian's packages, so its tests are skipped even in CI."""


@contextmanager
def isolated(command, folder, port, *, package=None, binds=()):
    """`package` is an unpacked .deb to lay over /usr. `binds` are replaced by their namesakes in `folder`."""
    if os.geteuid():
        raise NotAvailable("only root can give a server a mount namespace")
    binds = [*binds, Path("/var"), Path("/etc")]
    steps = []
    if package:
        steps.append(["mount", "-t", "overlay", "overlay", "-o", f"lowerdir={package}/usr:/usr", "/usr"])
    for path in binds:
        (folder / path.name).mkdir(exist_ok=True)
        steps.append(["mount", "--no-mtab", "--bind", folder / path.name, path])
    steps.append(["exec", "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *command])
    script = " && ".join(shlex.join(map(str, step)) for step in steps)
    with _resolver(port) as address:
        (folder / "etc/resolv.conf").write_text(f"nameserver {address}\n")
        (folder / "etc/passwd").write_text(f"nobody:x:{NOBODY}:{NOBODY}::/:/bin/false\n")
        (folder / "etc/services").write_text("domain 53/udp\n")
        for path in (folder, *folder.rglob("*")):
            os.chown(path, NOBODY, NOBODY)
        unshare = [find("unshare"), "--mount", "sh", "-c", script]
        with running(Path(command[0]).name, unshare, folder, lambda: listens(port)):
            yield


@contextmanager
def _resolver(server_port):
    """Yields its address, which is as unique as the server's port."""
    address = "127.53.{}.{}".format(*divmod(server_port, 256))
    with socket.socket(type=socket.SOCK_DGRAM) as resolver:
        resolver.bind((address, 53))

        def answer():
            while (received := resolver.recvfrom(512))[0]:
                question, asker = received
                resolver.sendto(question[:2] + NO_SUCH_NAME + question[4:], asker)

        thread = threading.Thread(target=answer, daemon=True)
        thread.start()
        try:
            yield address
        finally:
            resolver.sendto(b"", (address, 53))
            thread.join()
