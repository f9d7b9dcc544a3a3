"""Short trials of a server's limits, by a client that ignores them. For comparing imitations with it."""

import re
import time
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from harness import imitations, servers
from harness.person import Person
from harness.reader import home_address
from harness.relay import Relay
from harness.waiting import PATIENCE, until

REFUSAL = r"^\S+ (4[0-9][0-9]|707) |(throttled) due to flooding"
SERVERS = {
    "Solanum": (servers.solanum, imitations.Solanum),
    "UnrealIRCd": (servers.unrealircd, imitations.UnrealIRCd),
    "ircu": (servers.ircu, imitations.Ircu),
}


class Trial(NamedTuple):
    server: str
    about: str
    line: str  # sent for each `{nick}` in the channel, all at once
    count: int
    is_op: bool


class TrialResult(NamedTuple):
    arrived: int  # of the private lines
    refusals: list[str]
    is_dropped: bool


TRIALS = [
    Trial("Solanum", "13 recipients, no op", "PRIVMSG {nick} :hello", 13, False),
    Trial("Solanum", "13 recipients, op", "PRIVMSG {nick} :hello", 13, True),
    Trial("Solanum", "19 lines to the channel, no op", "PRIVMSG #trial :hello", 19, False),
    Trial("Solanum", "30 lines at once", "PRIVMSG {nick} :hello", 30, True),
    Trial("UnrealIRCd", "7 recipients, op", "PRIVMSG {nick} :hello" + "!" * 90, 7, True),
    Trial("UnrealIRCd", "30 long lines at once", "PRIVMSG #trial :hello" + "!" * 400, 30, True),
    Trial("ircu", "12 recipients, op", "PRIVMSG {nick} :hello", 12, True),
    Trial("ircu", "12 by CPRIVMSG, op", "CPRIVMSG {nick} #trial :hello", 12, True),
    Trial("ircu", "2 by CPRIVMSG, no op", "CPRIVMSG {nick} #trial :hello", 2, False),
    Trial("ircu", "3 long lines at once", "PRIVMSG {nick} :hello" + "!" * 400, 3, True),
]


@contextmanager
def _ports(name, is_real):
    """The sender's port, and everyone else's."""
    real, imitation = SERVERS[name]
    if is_real:
        with real() as port:
            yield port, port
    else:
        with servers.inspircd() as server, Relay(server.fast, imitation) as relay:
            yield relay.port, server.fast


def run(trial, *, is_real, rest=0):
    """Returns the result, and the seconds until the server had dealt with the last line."""
    with ExitStack() as stack:
        senders_port, port = stack.enter_context(_ports(trial.server, is_real))
        nicks = [f"p{number}" for number in range(trial.count)]
        crowd = [stack.enter_context(Person(port, n, source=home_address(n), wait=False)) for n in nicks]
        sender = stack.enter_context(Person(senders_port, "sender"))
        for person in crowd:
            person.welcomed()
        for person in [sender, *crowd] if trial.is_op else [*crowd, sender]:
            person.join("#trial")
        time.sleep(rest)

        began = time.monotonic()
        with suppress(OSError):
            sender.send("\r\n".join([*(trial.line.format(nick=nick) for nick in nicks), "PING :done"]))
        (end, *_) = until(lambda: sender.lines("PONG .*done|^ERROR"), timeout=2 * PATIENCE)
        for person in crowd:
            person.catch_up()
        refusals = [re.search(REFUSAL, line.text) for line in sender.transcript if line.time > began]
        result = TrialResult(
            arrived=sum(bool(person.lines(f"PRIVMSG {person.nick} :hello")) for person in crowd),
            refusals=[refusal[1] or refusal[2] for refusal in refusals if refusal],
            is_dropped=end.text.startswith("ERROR"),
        )
        return result, end.time - began
