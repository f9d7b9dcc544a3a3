"""Real IRC servers on free loopback ports, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from string import Template

from tests.live.person import Person

CONFIGS = Path(__file__).parent / "configs"
INSPIRCD_OPTIONS = ["--runasroot", "--nofork", "--nopid", "--nolog", "--config"]


class NotInstalled(Exception):
    pass


@dataclass(frozen=True)
class InspIRCd:
    stock: int  # 10 lines, then one a second
    fast: int  # unthrottled; also on ::1
    strict: int  # the stock allowance, but going over it is a disconnect
    tls: int  # unthrottled; the certificate is for 127.0.0.1
    locked: int  # unthrottled; asks for `password`
    link: int  # for other servers
    ca_file: str
    password: str = "open-sesame"


@contextmanager
def inspircd(*, services=False):
    """With `services`, Atheme provides NickServ, ChanServ and SASL."""
    ports = free_ports(6)
    with ExitStack() as stack:
        folder = stack.enter_context(_scratch_folder())
        server = InspIRCd(*ports, ca_file=str(folder / "cert.pem"))
        _make_certificate(folder)
        config = _configure("inspircd.conf", folder, **vars(server))
        options = [*INSPIRCD_OPTIONS, config]
        stack.enter_context(_running("inspircd", options, folder, lambda: _listens(server.fast)))
        if services:
            config = _configure("atheme.conf", folder, link=server.link)
            options = ["-n", "-c", config, "-D", folder, "-l", folder / "log", "-p", folder / "pid"]
            probe = stack.enter_context(Person(server.fast, "probe"))
            stack.enter_context(_running("atheme-services", options, folder, lambda: probe.sees("SaslServ")))
        yield server


@contextmanager
def inspircd_leaf(hub_port):
    """A second server, which keeps linking to the first. Yields its unthrottled port."""
    (port,) = free_ports(1)
    with _scratch_folder() as folder:
        config = _configure("inspircd-leaf.conf", folder, port=port, hub=hub_port)
        with _running("inspircd", [*INSPIRCD_OPTIONS, config], folder, lambda: _listens(port)):
            yield port


@contextmanager
def ngircd(*, throttled=True):
    """Yields the port."""
    (port,) = free_ports(1)
    with _scratch_folder() as folder:
        config = _configure("ngircd.conf", folder, port=port, penalty=-1 if throttled else 0)
        with _running("ngircd", ["--nodaemon", "--config", config], folder, lambda: _listens(port)):
            yield port


@contextmanager
def weechat(server_port, nick):
    """A client on that server. Yields its folder, and the port by which a `Person` can type into it."""
    (port,) = free_ports(1)
    commands = (
        "/set logger.file.flush_delay 0",
        "/set relay.network.ipv6 off",
        "/set relay.network.bind_address 127.0.0.1",
        "/set relay.network.allow_empty_password on",
        f"/server add test 127.0.0.1/{server_port} -nicks={nick} -anti_flood_prio_high=0",
        "/connect test",
        f"/relay add irc.test {port}",
    )
    with _scratch_folder() as folder:
        options = ["--dir", folder, "--run-command", ";".join(commands)]
        with _running("weechat-headless", options, folder, lambda: _listens(port)):
            yield folder, port


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def find(program):
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
    if path is None:
        raise NotInstalled(f"{program} is not installed")
    return path


@contextmanager
def _scratch_folder():
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)  # started as root, ngIRCd becomes "nobody"
        yield Path(name)


def _configure(name, folder, **values):
    (folder / name).write_text(Template((CONFIGS / name).read_text()).substitute(values, folder=folder))
    return folder / name


def _make_certificate(folder):
    for command in (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=irc.test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem",
        "genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048 -out dh.pem",
    ):
        subprocess.run([find("openssl"), *command.split()], cwd=folder, check=True, capture_output=True)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _running(program, options, folder, is_ready):
    output = folder / f"{program}.out"
    with output.open("w") as log:
        process = subprocess.Popen(
            [find(program), *options], cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        deadline = time.monotonic() + 20
        while not is_ready():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{program} did not start:\n{output.read_text()}")
            time.sleep(0.02)
        yield
    finally:
        process.kill()
        process.wait()
