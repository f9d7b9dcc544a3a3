import random
from contextlib import suppress

from ircmafia.net.login import Login, LoginError
from ircmafia.net.pace import Pace
from ircmafia.net.protocol import parse
from ircmafia.net.settings import Server
from ircmafia.net.wire import Priority
from tests.net.stage import Stage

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
    "005 Bot x y :z", "376", "433", "CAP * LS :x", "AUTHENTICATE +",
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
    for _ in range(1000):
        stage = Stage(pace=Pace(10, 1, targets=4))
        login = Login(Server(host="irc.test"), "Bot", lambda _: None)
        for _ in range(100):
            line = random_line(rng)
            with suppress(LoginError):
                login.handle(parse(line))
            stage.receive(line)
            if rng.random() < 0.2:
                members = list(stage.channel.members)
                stage.outbox.say(rng.choice([*members, "#a"]), line, rng.choice(list(Priority)[:4]), "#a")
                stage.outbox.when_delivered("#a", stage.heard.done, hurry=rng.random() < 0.5)
                stage.channel.want(rng.choice([None, members[::2]]))
                stage.outbox.review_modes("#a")
                stage.run_timers()
                for sent in stage.sent(rng.random() * 4):
                    assert not set(sent) & set("\r\n\0\x10\x01")
                    if sent.startswith("PING"):
                        stage.answer(sent)
        heard += len(stage.heard.all("heard"))
    assert heard > 500  # the lines do get past the first checks
    assert not [record for record in caplog.records if record.exc_info]
