import pytest

from ircmafia.store.database import Store


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "mafia.db")


@pytest.fixture
def store(path):
    """With four accounts, numbered from 1, that have 100 coins each."""
    with Store(path, exclusive=True) as opened:
        for login in ("Ann", "Bob", "Cid", "Dot"):
            opened.accounts.create(login, f"hash of {login}", 100)
        yield opened
