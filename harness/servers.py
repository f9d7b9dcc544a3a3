"""Real IRC servers on free loopback ports, with stock flood rules unless said otherwise.

InspIRCd, ngIRCd, Atheme and WeeChat are found on the PATH. The rest are in the folder that
IRCMAFIA_SERVERS names, as docs/servers.md describes.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.isolation import NotAvailable, isolated
from harness.person import Person
from harness.processes import NotInstalled, configure, find, free_port, listens, running, scratch_folder

FOLDER = Path(os.environ.get("IRCMAFIA_SERVERS") or Path(__file__).parent.parent / ".servers").resolve()
INSPIRCD_OPTIONS = ["--runasroot", "--nofork", "--nopid", "--nolog", "--config"]


@dataclass(frozen=True)
class InspIRCd:
    stock: int  # 10 lines, then one a second
    fast: int  # unthrottled; also on ::1
    strict: int  # the stock allowance, but going over it is a disconnect
    tls: int  # unthrottled; the certificate is for 127.0.0.1, and a client may show one too
    locked: int  # unthrottled; asks for `password`
    link: int  # for other servers
    ca_file: str
    password: str = "open-sesame"


@contextmanager
def inspircd(*, services=False):
    """With `services`, Atheme provides NickServ, ChanServ and SASL."""
    with ExitStack() as stack:
        folder = stack.enter_context(scratch_folder())
        server = InspIRCd(*(free_port() for _ in range(6)), ca_file=str(folder / "cert.pem"))
        make_certificate(folder)
        _openssl("genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048 -out dh.pem", folder)
        config = configure("inspircd.conf", folder / "inspircd.conf", folder=folder, **vars(server))
        command = [find("inspircd"), *INSPIRCD_OPTIONS, config]
        stack.enter_context(running("inspircd", command, folder, lambda: listens(server.fast)))
        if services:
            config = configure("atheme.conf", folder / "atheme.conf", link=server.link)
            files = ["-c", config, "-D", folder, "-l", folder / "log", "-p", folder / "pid"]
            command = [find("atheme-services"), "-n", *files]
            probe = stack.enter_context(Person(server.fast, "probe"))
            stack.enter_context(running("atheme", command, folder, lambda: probe.sees("SaslServ")))
        yield server


@contextmanager
def inspircd_leaf(hub_port):
    """A second server, which keeps linking to the first. Yields its unthrottled port."""
    port = free_port()
    with scratch_folder() as folder:
        config = configure("inspircd-leaf.conf", folder / "leaf.conf", port=port, hub=hub_port)
        command = [find("inspircd"), *INSPIRCD_OPTIONS, config]
        with running("inspircd", command, folder, lambda: listens(port)):
            yield port


@contextmanager
def ngircd(*, throttled=True):
    """Yields the port, as the servers below do."""
    port = free_port()
    with scratch_folder() as folder:
        config = configure("ngircd.conf", folder / "ngircd.conf", port=port, penalty=-1 if throttled else 0)
        command = [find("ngircd"), "--nodaemon", "--config", config]
        with running("ngircd", command, folder, lambda: listens(port)):
            yield port


@contextmanager
def hybrid():
    package, port = _unpacked("ircd-hybrid"), free_port()
    with scratch_folder() as folder:
        configure("hybrid.conf", folder / "etc/ircd-hybrid/ircd.conf", port=port)
        _make_folders(folder, "var/run/ircd", "var/log/ircd", "var/lib/ircd-hybrid")
        with isolated(["/usr/sbin/ircd-hybrid", "-foreground"], folder, port, package=package):
            yield port


@contextmanager
def ircnet():
    """A lone server thinks that it is split off, so it ops a founder only in channels that begin with &."""
    package, port = _unpacked("ircd-irc2"), free_port()
    with scratch_folder() as folder:
        configure("ircnet.conf", folder / "etc/ircd/ircd.conf", port=port)
        (folder / "etc/ircd/iauth.conf").write_text("required\n")  # with no module, it asks no ident server
        (folder / "etc/ircd/ircd.m4").touch()
        _make_folders(folder, "var/run/ircd", "var/log/ircd")
        with isolated(["/usr/sbin/ircd", "-t", "-p", "standalone"], folder, port, package=package):
            yield port


@contextmanager
def solanum(*, network="TestNet"):
    prefix, port = _built("solanum"), free_port()
    (prefix / "var").mkdir(exist_ok=True)  # a mount point, which installing it does not make
    with scratch_folder() as folder:
        configure("solanum.conf", folder / "etc/ircd.conf", port=port, network=network)
        command = [prefix / "bin/solanum", "-foreground"]
        with isolated(command, folder, port, binds=[prefix / name for name in ("etc", "var", "logs")]):
            yield port


@contextmanager
def unrealircd(*, exempt=None):
    """The nick `exempt` may hold any number of conversations, as if the network's admin had agreed."""
    prefix, port = _built("unrealircd"), free_port()
    with scratch_folder() as folder:
        shutil.copytree(prefix / "conf", folder / "conf")
        values = {"port": port, "tls": free_port(), "exempt": exempt or "nobody"}
        configure("unrealircd.conf", folder / "conf/unrealircd.conf", **values)
        binds = [prefix / name for name in ("conf", "data", "logs", "cache", "tmp")]
        with isolated([prefix / "bin/unrealircd", "-F"], folder, port, binds=binds):
            yield port


@contextmanager
def ircu():
    prefix, port = _built("ircu"), free_port()
    with scratch_folder() as folder:
        config = configure("ircu.conf", folder / "ircd.conf", port=port)
        with isolated([prefix / "bin/ircd", "-n", "-d", folder, "-f", config], folder, port):
            yield port


@contextmanager
def weechat(server_port, nick):
    """A client on that server. Yields its folder, and the port by which a `Person` can type into it."""
    port = free_port()
    commands = (
        "/set logger.file.flush_delay 0",
        "/set relay.network.ipv6 off",
        "/set relay.network.bind_address 127.0.0.1",
        "/set relay.network.allow_empty_password on",
        f"/server add test 127.0.0.1/{server_port} -nicks={nick} -anti_flood_prio_high=0",
        "/connect test",
        f"/relay add irc.test {port}",
    )
    with scratch_folder() as folder:
        command = [find("weechat-headless"), "--dir", folder, "--run-command", ";".join(commands)]
        with running("weechat", command, folder, lambda: listens(port)):
            yield folder, port


def make_certificate(folder):
    """Writes cert.pem and key.pem."""
    _openssl(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=irc.test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem",
        folder,
    )


def _openssl(arguments, folder):
    subprocess.run([find("openssl"), *arguments.split()], cwd=folder, check=True, capture_output=True)


def _unpacked(package):
    if not (FOLDER / package).is_dir():
        raise NotInstalled(f"{package} is not in {FOLDER}; `make servers` unpacks it there")
    return FOLDER / package


def _built(name):
    if not (FOLDER / name / "bin").is_dir():
        raise NotAvailable(f"{name} is not installed in {FOLDER / name}")
    return FOLDER / name


def _make_folders(folder, *names):
    for name in names:
        (folder / name).mkdir(parents=True)
