import random
from contextlib import suppress

from ircmafia.net.login import Login, LoginError
from ircmafia.net.pace import Pace
from ircmafia.net.protocol import parse
from ircmafia.net.settings import Server
from ircmafia.net.wire import ChannelModes, Priority
from tests.net.bench import NetBench, pong

NICKS = ["Bot", "bot", "ann", "ANN", "bob", "cat", "Вася", "a[", "a{"]
JUNK = [
    *NICKS, "#a", "#B", "#z", "", ":", "*", "@", "+", "@+ann", "+o", "-m", "+vvb", "\x01", "\x10n", "\r",
    "\0", "\ufffd", "LS", "ACK", "PREFIX=", "PREFIX=(qv)~", "MODES=٣", "MODES=²", "MODES=0",
    "TARGMAX=PRIVMSG:", "CHANMODES=,", "CASEMAPPING=x", "x" * 600,
]  # fmt: skip
SHAPES = [
    "PRIVMSG {c} :hi", "PRIVMSG {n} :hi", "JOIN {c}", "JOIN {c} {n} :x", "PART {c}", "KICK {c} {n}", "QUIT",
    "QUIT :a.b c.d", "NICK {n}", "MODE {c} +mo {n}", "MODE {c} -mv+v {n} {n}", "MODE {c} -o {n}",
    "ACCOUNT {n}", "CHGHOST u h", "303 Bot :", "315 Bot {c} :End", "324 Bot {c} +m",
    "352 Bot {c} u h s {n} H", "353 Bot = {c} :@Bot +{n}", "354 Bot {c} u h {n} 0", "396 Bot h",
    "437 Bot {c}", "707 Bot {n}", "716 Bot {n}", "001 Bot", "004 Bot s v", "005 Bot x y :z",
    "005 Bot x y :z", "376", "433", "CAP * LS :x", "AUTHENTICATE +", "404 Bot {c} :No", "401 Bot {n}",
    "439 Bot {n} :wait 3 seconds", "QUIT :Changing host", "BATCH +x chathistory", "INVITE Bot {c}", "AWAY :x",
]  # fmt: skip


def random_line(rng):
    shape = rng.choice(SHAPES).format(c=rng.choice(["#a", "#b"]), n=rng.choice(NICKS))
    words = [f":{rng.choice(NICKS)}!u@h", *shape.split(" ")]
    while rng.random() < 0.4:
        start = rng.randrange(len(words) + 1)
        words[start : start + rng.randrange(4)] = rng.choices(JUNK, k=rng.randrange(2))
    if rng.random() < 0.02:
        return rng.randbytes(rng.randrange(40)).decode(errors="replace")
    return rng.choice(["", "", "", "@account=ann;x ", "@ "]) + " ".join(words)


def test_no_line_raises_or_gets_a_bad_line_sent(caplog):
    rng = random.Random(6)
    heard = 0
    for _ in range(500):
        bench = NetBench(
            pace=Pace(10, 1, targets=4), software=rng.choice(["", "solanum", "u2.10", "UnrealIRCd"])
        )
        login = Login(Server(host="irc.test"), "Bot", lambda _: None)
        for _ in range(100):
            line = random_line(rng)
            with suppress(LoginError):
                login.handle(parse(line))
            bench.receive(line)
            if rng.random() < 0.2:
                members = list(bench.channel.members)
                bench.outbox.say(rng.choice([*members, "#a"]), line, rng.choice(list(Priority)), "#a")
                bench.await_delivery(hurry=rng.random() < 0.5)
                if rng.random() < 0.5:
                    bench.restore(ChannelModes())
                else:
                    bench.set_speakers(" ".join(user.nick for user in members[::2] if user.nick.isalpha()))
                for sent in bench.sent(rng.random() * 4):
                    assert not set(sent) & set("\r\n\0\x10\x01")
                    if sent.startswith("PING"):
                        bench.receive(pong(sent))
        heard += len(bench.heard.all("heard"))
    assert heard > 150  # the lines do get past the first checks
    assert not [record for record in caplog.records if record.exc_info]
