import itertools
import os
from contextlib import ExitStack, contextmanager

import pytest

from harness import servers
from harness.bot_process import BotProcess
from harness.isolation import NotAvailable
from harness.party import Party, channel_settings
from harness.person import Person
from harness.processes import NotInstalled

NUMBERS = itertools.count()


@contextmanager
def skip_if_missing():
    try:
        yield
    except NotInstalled as missing:
        if os.environ.get("CI") and not isinstance(missing, NotAvailable):
            raise
        pytest.skip(str(missing))


def serve(server):
    with skip_if_missing(), server as running:
        yield running


@pytest.fixture(scope="session")
def inspircd():
    """Shared by all tests, so each picks nicks and channels of its own."""
    yield from serve(servers.inspircd())


@pytest.fixture(scope="session")
def inspircd_with_services():
    yield from serve(servers.inspircd(services=True))


@pytest.fixture(scope="session")
def ngircd():
    """The port of an ngIRCd with stock flood rules."""
    yield from serve(servers.ngircd())


@pytest.fixture(scope="session")
def fast_ngircd():
    yield from serve(servers.ngircd(throttled=False))


@pytest.fixture
def cleanup():
    """Enters a context until the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def gather(cleanup):
    """`gather(port, 7)` fills a new channel with players."""

    def connect(port, size, bot=None, **options):
        number = next(NUMBERS)
        return cleanup(Party(port, f"#t{number}p", size, bot or f"Host{number}", **options))

    return connect


@pytest.fixture
def host(cleanup):
    """`host(port, party)` runs a bot for them, in which nothing may fail."""
    bots = []

    def start(port, party, *channels, **settings):
        channels = list(channels) or [channel_settings(party.channel)]
        bots.append(bot := cleanup(BotProcess(port, channels, nick=party.bot, **settings)))
        bot.wait_for_log("Joined #", len(channels))
        return bot

    yield start
    for bot in bots:
        assert "Traceback" not in bot.log, bot.log


@pytest.fixture
def people():
    """`people(port, "ann", "bob", channel="#x")` connects them all, until the test ends."""
    with ExitStack() as stack:

        def connect(port, *nicks, channel=None, **options):
            crowd = [stack.enter_context(Person(port, nick, wait=False, **options)) for nick in nicks]
            for person in crowd:
                person.welcomed()
                if channel:
                    person.join(channel)
            return crowd

        yield connect
