import base64

import pytest

from ircmafia.net.client import Client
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


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"ident": "the don"}, "ident must be one word"),
        ({"realname": " "}, "realname can't be empty"),
        ({"sasl": "external"}, "needs a certificate"),
        ({"certificate": "bot.pem", "tls": False}, "needs tls"),
        ({"bind": "eth0"}, "IP addresses"),
        ({"on_connect": ["/msg Q hello"]}, "no leading slash"),
    ],
)
def test_settings_that_cant_work_are_refused(settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        Server(host="h", **settings)


@pytest.mark.parametrize(
    "secret",
    [
        {"password": "hunter2"},
        {"sasl": Credentials(account="bot", password="hunter2")},
        {"nickserv": Credentials(account="bot", password="hunter2")},
        {"on_connect": ["PRIVMSG Q :AUTH bot hunter2"]},
    ],
)
def test_a_password_in_the_clear_is_warned_of_unless_it_stays_on_this_machine(secret, caplog):
    Client(Server(host="irc.test", tls=False, **secret), "Bot", {}).close("Bye")  # never polled
    assert f"server.{next(iter(secret))} goes to irc.test unencrypted" in caplog.text
    assert "hunter2" not in caplog.text
    assert not Server(host="irc.test", **secret).cleartext_warning
    assert not Server(host="irc.test", tls=False).cleartext_warning
    for host in ["localhost", "127.0.0.2", "::1"]:
        assert not Server(host=host, tls=False, **secret).cleartext_warning
