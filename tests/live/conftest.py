import os
from contextlib import ExitStack

import pytest

from tests.live import servers
from tests.live.person import Person


def serve(server):
    try:
        with server as running:
            yield running
    except servers.NotInstalled as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(missing))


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
