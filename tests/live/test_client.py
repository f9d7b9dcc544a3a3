import itertools
import logging
import select
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress

import pytest

from harness import servers
from harness.person import Person
from ircmafia.net import login
from ircmafia.net.client import Client
from ircmafia.net.local import local_server
from ircmafia.net.login import LoginError
from ircmafia.net.settings import Credentials, Rate, Server, Timeouts
from ircmafia.net.wire import ChannelModes, Priority
from tests.live.conftest import skip_if_missing
from tests.net.recorder import Recorder

GAME, REPLY, ACK, HELP, *_ = Priority
NUMBERS = itertools.count()


class Bot(Client):
    """A client with a nick and a channel of its own, polled by the test."""

    def __init__(
        self, port, *, nick=None, channel=None, key=None, more=(), flood="none", timeouts=None, **server
    ):
        self.name = nick or f"Bot{next(NUMBERS)}"
        self.channel = channel or f"#net{next(NUMBERS)}"
        server = Server(**{"host": "127.0.0.1", "port": port, "tls": False} | server)
        timeouts = Timeouts(**{"first_retry": 0.05} | (timeouts or {}))
        super().__init__(server, self.name, {self.channel: key} | dict.fromkeys(more), flood, timeouts)
        self.listener = Recorder()

    def until(self, condition):
        deadline = time.monotonic() + 45
        while not condition():
            assert time.monotonic() < deadline, self.listener.events
            self.poll(0.02)

    def wait_for(self, event, count=1):
        self.until(lambda: len(self.listener.all(event)) >= count)
        return self.listener.all(event)[count - 1]

    def deliver(self):
        confirmed = []
        self.when_delivered(self.channel, lambda: confirmed.append(True), hurry=True)
        self.until(lambda: confirmed)

    def user(self, nick):
        self.until(lambda: any(user.nick == nick for user in self.members(self.channel)))
        return next(user for user in self.members(self.channel) if user.nick == nick)


@pytest.fixture
def bots(caplog):
    caplog.set_level(1)
    with ExitStack() as stack:

        def start(port, *, enter=True, **options):
            bot = Bot(port, **options)
            stack.callback(bot.close, "Bye")
            if enter:
                bot.wait_for("entered")
            return bot

        yield start


@pytest.fixture(scope="module")
def miniircd():
    with local_server(0) as port:
        yield port


@pytest.fixture(params=["inspircd", "fast_ngircd", "miniircd"])
def any_port(request):
    server = request.getfixturevalue(request.param)
    return getattr(server, "fast", server)


@pytest.fixture(scope="module")
def account(inspircd_with_services):
    with Person(inspircd_with_services.fast, "netowner") as owner:
        owner.say("NickServ", "REGISTER hunter2secret owner@example.org")
        owner.expect("is now registered")
        owner.join("#registered")
        owner.say("ChanServ", "REGISTER #registered")
        owner.expect("is now registered")
    return Credentials(account="netowner", password="hunter2secret")


def test_a_conversation_survives_any_bytes(any_port, bots, people, caplog):
    bot = bots(any_port)
    (ann,) = people(any_port, "net_ann", channel=bot.channel)
    user = bot.user("net_ann")
    ann.rename("net_anna")
    ann.send(f"PRIVMSG {bot.channel} :привет".encode("cp1251"))
    ann.say(bot.name, "тайна \x10rQUIT")
    assert bot.wait_for("heard", 2) == (user, None, "тайна \x10rQUIT", False)
    bot.say(user, "я" * 600, GAME, bot.channel)
    bot.say(bot.channel, "one\rQUIT :two", REPLY, bot.channel)
    bot.close("Bye")
    ann.expect(" QUIT .*Bye")
    assert (
        "".join(line.raw.decode().partition(" :")[2].removeprefix("… ") for line in ann.lines("я"))
        == "я" * 600
    )
    assert ann.lines(":one QUIT :two$")
    assert "тайна" not in caplog.text


def test_tls_is_verified(inspircd, bots):
    with pytest.raises(LoginError, match="can't be verified"):
        bots(inspircd.tls, tls=True)
    with pytest.raises(LoginError, match="Can't read"):
        bots(inspircd.tls, tls=True, ca_file=inspircd.ca_file + ".missing")
    trusting = bots(inspircd.tls, tls=True, ca_file=inspircd.ca_file)
    careless = bots(inspircd.tls, tls=True, verify=False, channel=trusting.channel)
    trusting.say(trusting.channel, "word " * 20_000 + "end", GAME, trusting.channel)
    trusting.deliver()
    careless.until(lambda: any(text.endswith("end") for *_, text, _ in careless.listener.all("heard")))
    assert sum(text.count("word") for *_, text, _ in careless.listener.all("heard")) == 20_000


def test_ipv6(inspircd, bots):
    first = bots(inspircd.fast, host="::1")
    second = bots(inspircd.fast, channel=first.channel)
    assert second.user(first.name).mask.endswith("::1")


def test_server_password(inspircd, bots, caplog):
    bots(inspircd.locked, password=inspircd.password)
    with pytest.raises(LoginError, match=r"server\.password"):
        bots(inspircd.locked, password="wrong-guess")
    assert inspircd.password not in caplog.text and "wrong-guess" not in caplog.text


def test_an_erroneous_nick_is_an_error(fast_ngircd, bots):
    with pytest.raises(LoginError, match="nick Ведущий"):
        bots(fast_ngircd, nick="Ведущий")


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
def test_logging_in_to_services(inspircd_with_services, account, bots, caplog, method):
    watcher = bots(inspircd_with_services.fast)
    bot = bots(inspircd_with_services.fast, channel=watcher.channel, **{method: account})
    watcher.until(lambda: watcher.user(bot.name).services_account == account.account)
    assert account.password not in caplog.text and "AUTHENTICATE" not in caplog.text


def test_failed_sasl_is_an_error(inspircd_with_services, fast_ngircd, account, bots):
    with pytest.raises(LoginError, match="SASL login as netowner failed"):
        bots(inspircd_with_services.fast, sasl=Credentials(account=account.account, password="wrong"))
    with pytest.raises(LoginError, match="doesn't offer SASL"):
        bots(fast_ngircd, sasl=account)


def test_a_channel_left_moderated_is_opened_with_chanservs_help(
    inspircd_with_services, account, bots, people
):
    port = inspircd_with_services.fast
    (ann,) = people(port, "net_ann", channel="#registered")
    crashed = bots(port, channel="#registered", sasl=account)
    crashed.set_speakers("#registered", [crashed.user("net_ann")])
    crashed.say("#registered", "Night.", GAME, "#registered")
    crashed.until(lambda: ann.lines(r"MODE #registered \+vm"))
    crashed.close("Bye")
    fresh = bots(port, channel="#registered", sasl=account)
    fresh.restore_modes("#registered", ChannelModes(), fresh.listener.restored)
    fresh.wait_for("restored")
    fresh.until(lambda: ann.lines("MODE #registered -mv :?net_ann"))


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
def test_legacy_charsets(miniircd, bots, people, encoding):
    bot = bots(miniircd, encoding=encoding, channel=f"#мафия-{encoding}")
    (ann,) = people(miniircd, f"ann{encoding}", channel=bot.channel, encoding=encoding)
    ann.say(bot.channel, "!рег")
    assert bot.wait_for("heard")[1:] == (bot.channel, "!рег", False)
    bot.say(bot.channel, "Ночь → утро", GAME, bot.channel)
    bot.deliver()
    ann.expect(":Ночь -> утро$")


def test_keys_kicks_and_bans(fast_ngircd, bots, people, caplog):
    (op,) = people(fast_ngircd, "net_op", channel="#keyed")
    op.send("MODE #keyed +k sesame")
    op.expect(r"\+k")
    bot = bots(fast_ngircd, channel="#keyed", key="sesame")
    assert bot.is_op("#keyed", bot.user("net_op")) and bot.user("net_op").mask == "~person@127.0.0.1"
    op.send(f"MODE #keyed +b {bot.name}!*@*\r\nKICK #keyed {bot.name}")
    bot.until(lambda: "Can't join #keyed" in caplog.text)
    op.send(f"MODE #keyed -b {bot.name}!*@*")
    bot.wait_for("entered", 2)
    assert [event[0] for event in bot.listener.events] == ["entered", "exited", "entered"]
    assert "sesame" not in caplog.text


@pytest.mark.parametrize("in_sight", [True, False])
def test_a_taken_nick_is_regained(fast_ngircd, bots, people, in_sight):
    nick = f"Taken{in_sight}"
    (ghost,) = people(fast_ngircd, nick, channel="#haunted" if in_sight else None)
    bot = bots(fast_ngircd, nick=nick, channel="#haunted", timeouts={"nick": 99 if in_sight else 0.05})
    assert bot.nick == nick + "_"
    ghost.close()
    bot.until(lambda: bot.nick == nick)


def test_refused_private_messages_bounce_and_a_netsplit_cannot_be_faked(inspircd, bots, people):
    bot = bots(inspircd.fast)
    crowd = people(inspircd.fast, "net_g", "net_R", channel=bot.channel)
    for person in crowd:
        person.send(f"MODE {person.nick} +{person.nick[-1]}")
        person.expect(f"MODE {person.nick}")
        bot.say(bot.user(person.nick), "Role.", GAME, bot.channel)
    bot.deliver()
    assert [user.nick for user, _ in bot.listener.all("bounced")] == ["net_g", "net_R"]
    crowd[0].send("QUIT :*.net *.split")
    assert bot.wait_for("left")[2] is False


@pytest.mark.parametrize("server", ["inspircd", "ngircd"])
def test_a_deal_goes_before_help_and_floods_nobody(request, bots, people, server):
    port = request.getfixturevalue(server)
    port = getattr(port, "stock", port)
    bot = bots(port, flood="auto")
    pest, *players = people(port, *(f"net{number}" for number in range(26)))
    for person in [pest, *players]:
        person.send(f"JOIN {bot.channel}")
    users = [bot.user(person.nick) for person in players]
    for _ in range(200):
        bot.say(bot.user(pest.nick), "help " * 80, HELP, "")
    for seat, user in enumerate(users):
        # ngIRCd takes a line for each, so a part of the deal shows as much.
        if server == "inspircd" or seat < 8:
            bot.say(user, f"Role {seat % 7}. " + "я" * 150, GAME, bot.channel)
    bot.deliver()
    assert not pest.lines("help") and not bot.listener.all("exited")
    for seat, person in enumerate(players[: 25 if server == "inspircd" else 8]):
        person.expect(f"PRIVMSG {person.nick} :Role {seat % 7}")


def test_the_bot_returns_when_the_server_does(bots, caplog):
    with local_server(0) as port:
        bot = bots(port)
    bot.until(lambda: "refused" in caplog.text)
    with local_server(port):
        bot.wait_for("entered", 2)
    assert bot.listener.all("exited") == [(bot.channel,)]


def test_a_silent_server_is_given_up(bots):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        bot = bots(port, nick="Bot", channel="#a", enter=False, timeouts={"quiet": 0.1, "pong": 0.1})
        bot.poll(0)
        with listener.accept()[0] as link:
            link.sendall(b":s 001 Bot\n:s 422 Bot\n:Bot!b@h JOIN #a\nPING\nQUIT\n\n:s 315 Bot #a\n")
            bot.wait_for("exited")
            assert link.recv(4096).endswith(b"PING :alive\r\n")
        bot.until(lambda: select.select([listener], [], [], 0)[0])


def test_a_failing_listener_is_logged_and_outlived(miniircd, bots, people, caplog):
    bot = bots(miniircd)
    bot.listener.joined = lambda *_: 1 / 0
    (ann,) = people(miniircd, "net_zoe", channel=bot.channel)
    ann.say(bot.channel, "still there?")
    assert bot.wait_for("heard")[2] == "still there?"
    assert [record.exc_info[0] for record in caplog.records if record.levelno >= logging.ERROR] == [
        ZeroDivisionError
    ]


def test_wake_ends_a_poll(miniircd, bots):
    bot = bots(miniircd, timeouts={"quiet": 999, "nick": 999, "connect": 999, "last_retry": 999})
    bot.deliver()
    poller = threading.Thread(target=bot.poll, args=[999], daemon=True)
    poller.start()
    poller.join(0.1)
    assert poller.is_alive()
    bot.wake()
    poller.join(15)
    assert not poller.is_alive()


def test_the_local_server_avoids_a_busy_port_and_dies_with_its_parent(miniircd):
    script = f"""
from ircmafia.net.local import local_server
with local_server({miniircd}) as port:
    print(port, flush=True)
    input()
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        port = int(parent.stdout.readline())
        with (
            socket.create_connection(("127.0.0.1", port), timeout=15) as link,
            suppress(ConnectionResetError),
        ):
            parent.kill()
            assert link.recv(1) == b""
    assert port != miniircd


def test_a_private_line_that_crosses_a_nick_change_is_sent_again(any_port, bots, people):
    bot = bots(any_port)
    (ann,) = people(any_port, "net_before", channel=bot.channel)
    user = bot.user("net_before")
    ann.rename("net_after")  # which the bot hasn't read yet
    bot.say(user, "Role.", GAME, bot.channel)
    bot.deliver()
    ann.expect("PRIVMSG net_after :Role.$", timeout=5)


def test_the_bot_shows_its_ident_real_name_address_and_bot_mode(inspircd, bots, people):
    settings = {
        "ident": "don",
        "realname": "Хозяин стола",
        "bind": "127.0.0.9",
        "on_connect": ["AWAY :$nick"],
    }
    bot = bots(inspircd.fast, **settings)
    (ann,) = people(inspircd.fast, "net_who")
    ann.send(f"WHOIS {bot.name}")
    ann.expect(" 318 ")
    assert ann.lines(r" 311 .* don 127\.0\.0\.9 \* :Хозяин стола$")
    assert ann.lines(" 335 ") and ann.lines(f" 301 .* :{bot.name}$")


def test_logging_in_with_a_certificate(inspircd_with_services, account, bots, tmp_path):
    server = inspircd_with_services
    servers.make_certificate(tmp_path)
    certificate = tmp_path / "bot.pem"
    certificate.write_text((tmp_path / "cert.pem").read_text() + (tmp_path / "key.pem").read_text())
    tls = {"tls": True, "ca_file": server.ca_file, "certificate": str(certificate)}
    with pytest.raises(LoginError, match="SASL login with the certificate failed"):
        bots(server.tls, sasl="external", **tls)
    with pytest.raises(LoginError, match="its unencrypted key"):
        bots(server.tls, **tls | {"certificate": str(tmp_path / "cert.pem")})

    watcher = bots(server.tls, sasl=account, on_connect=["PRIVMSG NickServ :CERT ADD"], **tls)
    bot = bots(server.tls, channel=watcher.channel, sasl="external", **tls)
    assert watcher.user(bot.name).services_account == account.account


def test_a_wrong_nickserv_password_is_logged(inspircd_with_services, account, bots, caplog):
    bots(inspircd_with_services.fast, nickserv=Credentials(account=account.account, password="wrong-guess"))
    assert "NickServ login failed" in caplog.text and "Invalid password" in caplog.text
    assert "wrong-guess" not in caplog.text


def test_chanserv_lets_the_bot_back_into_an_invite_only_channel(
    inspircd_with_services, account, bots, people
):
    port = inspircd_with_services.fast
    (op,) = people(port, "net_inviter")
    op.say("NickServ", f"IDENTIFY {account.account} {account.password}")
    op.expect(" 900 ")
    op.join("#private")
    op.say("ChanServ", "REGISTER #private")
    op.expect("is now registered")
    op.send("MODE #private +iR")
    op.catch_up()
    bot = bots(port, channel="#private", nickserv=account)
    op.send(f"KICK #private {bot.name}")
    bot.wait_for("entered", 2)


def test_a_channel_name_that_the_server_forbids_is_logged(cleanup, bots, caplog):
    with skip_if_missing():
        port = cleanup(servers.hybrid())
    bot = bots(port, channel="#Россия", enter=False)
    bot.until(lambda: "Can't join #Россия yet: Illegal channel name" in caplog.text)


def test_colours_that_cross_a_new_ban_on_them_arrive_plain(inspircd, bots, people):
    (op,) = people(inspircd.fast, "net_plain", channel="#plain")
    bot = bots(inspircd.fast, channel="#plain")
    op.send("MODE #plain +c")
    op.catch_up()  # which the bot hasn't read yet
    bot.say("#plain", "\x02Night\x02 falls.", GAME, "#plain")
    bot.deliver()
    op.catch_up()
    assert [line.text.partition(" :")[2] for line in op.lines("PRIVMSG #plain")] == ["Night falls."]


def test_a_ban_mutes_the_bot_until_it_is_lifted(inspircd, bots, people):
    (op,) = people(inspircd.fast, "net_banner", channel="#banned")
    bot = bots(inspircd.fast, channel="#banned")
    op.send(f"MODE #banned +b {bot.name}!*@*")
    op.catch_up()
    bot.say("#banned", "Night.", GAME, "#banned")
    assert "banned" in bot.wait_for("muted")[1]
    op.send(f"MODE #banned -b {bot.name}!*@*")
    assert bot.wait_for("muted", 2) == ("#banned", None)
    op.expect("PRIVMSG #banned :Night.$")


@pytest.mark.parametrize("has_batches", [True, False])
def test_replayed_history_is_not_heard(inspircd, bots, people, monkeypatch, has_batches):
    if not has_batches:
        monkeypatch.setattr(login, "CAPABILITIES", login.CAPABILITIES - {"batch"})
    channel = f"#history{has_batches}"
    (ann,) = people(inspircd.fast, f"net_old{has_batches}", channel=channel)
    ann.send(f"MODE {channel} +H 50:1h")
    ann.say(channel, "!stop")
    (witness,) = people(inspircd.fast, f"net_new{has_batches}", channel=channel)
    witness.expect(":!stop$")
    bot = bots(inspircd.fast, channel=channel)
    ann.say(channel, "!reg")
    assert bot.wait_for("heard")[2] == "!reg"


def test_away_is_known_from_before_and_after_the_bot_joins(inspircd, bots, people):
    (ann,) = people(inspircd.fast, "net_away", channel="#away")
    ann.send("AWAY :lunch")
    ann.catch_up()
    bot = bots(inspircd.fast, channel="#away")
    assert bot.user("net_away").away
    ann.send("AWAY")
    bot.until(lambda: not bot.user("net_away").away)


def test_a_strict_server_doesnt_drop_the_bot(inspircd, bots):
    bot = bots(inspircd.strict, flood="auto")
    bot.until(lambda: bot.connection.outbox.is_rested)
    bot.say(bot.channel, "word " * 1000, GAME, bot.channel)
    bot.deliver()
    assert not bot.listener.all("exited")


def test_a_bot_that_is_dropped_for_flooding_slows_down(inspircd, bots):
    bot = bots(inspircd.strict, flood=Rate(burst=12, rate=1), timeouts={"last_lines": 0})
    bot.say(bot.channel, "word " * 2000, GAME, bot.channel)
    bot.wait_for("entered", 2)
    bot.say(bot.channel, "word " * 2000, GAME, bot.channel)
    end = time.monotonic() + 2
    bot.until(lambda: time.monotonic() > end)
    assert [event[0] for event in bot.listener.events] == ["entered", "exited", "entered"]


def test_closing_just_after_deals_opens_every_throttled_channel(inspircd, bots, people):
    channels = [f"#closing{number}" for number in range(4)]
    bot = bots(
        inspircd.stock, channel=channels[0], more=channels[1:], flood="auto", timeouts={"last_lines": 0}
    )
    bot.wait_for("entered", 4)
    (ann,) = people(inspircd.fast, "net_closing")
    for channel in channels:
        ann.join(channel)
    bot.wait_for("joined", 4)
    for channel in channels:
        bot.set_speakers(channel, bot.members(channel))
    bot.until(lambda: len(ann.lines(r"MODE \S+ \+vm")) == 4)
    for channel in channels:
        bot.say(bot.user("net_closing"), "role " * 1000, GAME, channel)
        bot.restore_modes(channel, ChannelModes(), bot.listener.restored)
    bot.close("Bye")
    assert len(bot.listener.all("restored")) == len(ann.lines(r"MODE \S+ -mv")) == 4


def test_a_visit_puts_a_channel_back_and_is_otherwise_unheard(inspircd, bots, people):
    bot = bots(inspircd.fast)
    bot.visit("#former")
    bot.wait_for("entered", 2)
    (ann,) = people(inspircd.fast, "net_former", channel="#former")
    ann.say("#former", "!reg")
    bot.say("#former", "Goodbye.", GAME, "#former")
    bot.leave("#former")
    bot.until(lambda: ann.lines(f"^:{bot.name}.* PART "))
    assert ann.lines(":Goodbye.$")
    assert bot.listener.events == [("entered", bot.channel), ("entered", "#former")]


def test_a_line_that_solanum_drops_in_a_busy_channel_is_sent_again(cleanup, bots, people):
    with skip_if_missing():
        port = cleanup(servers.solanum())
    op, *crowd = people(port, "op", "ann", "bob", "cat", "dan", channel="#busy")
    bot = bots(port, channel="#busy", flood="auto")
    bot.until(lambda: bot.connection.outbox.is_rested)
    for person in crowd * 4:
        person.say("#busy", "chatter")
    bot.until(lambda: any(person.lines("throttled") for person in crowd))
    bot.say("#busy", "Dawn.", GAME, "#busy")
    bot.deliver()
    op.catch_up()
    assert len(op.lines(":Dawn.$")) == 1
