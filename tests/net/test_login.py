import base64

import pytest

from ircmafia.net.login import Login, LoginError
from ircmafia.net.protocol import parse
from ircmafia.net.settings import Credentials, Server


def answers(*lines, password="secret"):
    sent = []
    login = Login(
        Server(host="irc.test", sasl=Credentials(account="bot", password=password)), "Bot", sent.append
    )
    for line in lines:
        login.handle(parse(line))
    return sent


def test_sasl_is_found_on_any_line_of_the_list():
    lines = [":s CAP * LS * :sasl=PLAIN", ":s CAP * LS :chghost echo-message", ":s CAP * ACK :chghost sasl "]
    assert answers(*lines) == ["CAP REQ :chghost sasl", "AUTHENTICATE PLAIN"]


def test_a_payload_that_fills_its_last_chunk_is_closed():
    chunk, end = answers("AUTHENTICATE +", password="x" * 295)
    assert base64.b64decode(chunk.split()[1]) == b"\0bot\0" + b"x" * 295
    assert end == "AUTHENTICATE +"


@pytest.mark.parametrize("line", [":s CAP * LS :batch", ":s CAP * NAK :sasl", ":s 001 Bot :Hi"])
def test_the_bot_never_goes_on_without_sasl(line):
    with pytest.raises(LoginError, match="SASL"):
        answers(line)


def test_settings_keep_their_secrets():
    login = Credentials(account="bot", password="hunter2")
    assert "hunter2" not in repr([login, Server(host="h", password="hunter2", sasl=login, nickserv=login)])


@pytest.mark.parametrize("encoding", ["utf-16", "klingon", "base64"])
def test_an_unusable_encoding_is_refused(encoding):
    with pytest.raises(ValueError, match="not an encoding for IRC"):
        Server(host="h", encoding=encoding)
