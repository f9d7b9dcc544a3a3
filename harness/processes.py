"""Starting another program on a free loopback port, in a folder of its own."""

import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from string import Template

from harness.waiting import PATIENCE

CONFIGS = Path(__file__).parent / "configs"
PORTS = range(20_000, 32_000)  # below those that the kernel hands to outgoing connections
_claims = []


class NotInstalled(Exception):
    pass


def find(program):
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
    if path is None:
        raise NotInstalled(f"{program} is not installed")
    return path


def free_port():
    """Until this process ends, no other that uses the harness is given the same one."""
    claim = socket.socket(socket.AF_UNIX)
    _claims.append(claim)
    while True:
        port = random.SystemRandom().choice(PORTS)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            claim.bind(f"\0ircmafia-port-{port}")
            return port


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)  # most servers run as "nobody"
        yield Path(name)


def configure(name, path, **values):
    """Writes the config of this name to `path`, with its `$` placeholders filled in."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(Template((CONFIGS / name).read_text()).substitute(values))
    return path


@contextmanager
def running(name, command, folder, is_ready):
    output = folder / f"{name}.out"
    with output.open("w") as log:
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, process_group=0
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not is_ready():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{name} did not start:\n{output.read_text()}")
            time.sleep(0.02)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # some servers start helpers
        process.wait()
