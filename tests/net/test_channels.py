import gc
import weakref

import pytest

from ircmafia.net.settings import Credentials
from ircmafia.net.wire import Priority
from tests.net.bench import NetBench


@pytest.mark.parametrize("numeric", ["437", "471", "473", "474", "475", "477", "479", "489", "520", "926"])
def test_a_refused_join_is_logged_and_retried(numeric, caplog):
    bench = NetBench()
    bench.receive(f":s {numeric} Bot #b :Not now")
    assert "JOIN #b" not in bench.sent()
    assert [line for line in bench.sent(1) if "ChanServ" not in line] == ["JOIN #b"]
    assert "Can't join #b yet: Not now" in caplog.text


@pytest.mark.parametrize(
    ("reason", "netsplit"),
    [
        ("hub.example.org leaf.example.org", True),
        ("*.net *.split", True),
        ("Quit: *.net *.split", False),
        ('"a.org b.org"', False),
        ("a.org a.org", False),
        ("see you", False),
    ],
)
def test_netsplits_are_told_from_quits(reason, netsplit):
    bench = NetBench()
    ann = bench.user("ann")
    bench.receive(f":ann!u@h QUIT :{reason}")
    assert bench.heard.all("left") == [(ann, "#a", netsplit)]


def test_a_user_lasts_while_any_channel_is_shared():
    bench = NetBench("Bot Вася")
    bench.enter("#b", "Bot Вася")
    user = bench.user("Вася")
    bench.receive(":Вася!u@h NICK Петя", ":Петя!u@h PART #a", ":Петя!u@h CHGHOST u cloak")
    assert bench.user("Петя") is user and user.mask == "u@cloak"
    assert bench.heard.all("changed") == [(user,), (user,)]
    bench.receive(":Петя!u@cloak PART #b", ":Петя!u@cloak JOIN #b")
    assert bench.user("Петя") is not user


@pytest.mark.parametrize(("mapping", "count"), [("ascii", 4), ("rfc1459", 3), ("rfc8265", 3)])
def test_nicks_are_compared_by_the_servers_rule(mapping, count):
    bench = NetBench("Bot a[ A{ Вася вася", tokens=f"CASEMAPPING={mapping}")
    assert len(bench.channel.members) == count


def test_a_stranger_is_answered_and_forgotten():
    bench = NetBench()
    bench.receive(":zed!z@h PRIVMSG bot :hello")
    _, stranger, *_ = bench.heard.events.pop()
    assert bench.user("zed") is None
    bench.outbox.say(stranger, "Hello.", Priority.REPLY, "")
    assert bench.sent() == ["PRIVMSG zed :Hello."]
    bench.receive(":zed!z@h PRIVMSG bot :again")
    again = weakref.ref(bench.heard.events.pop()[1])
    gc.collect()
    assert again() is None


def test_ctcp_and_notices_are_not_heard():
    bench = NetBench()
    bench.receive(
        ":ann!u@h PRIVMSG Bot :\x01DCC\x01", ":ann!u@h NOTICE #a :!go", ":ann!u@h PRIVMSG #a :a\x10nb"
    )
    assert bench.heard.all("heard") == [(bench.user("ann"), "#a", "a\x10nb", False)]


def test_what_is_said_while_the_bot_looks_around_is_heard_after_it_enters():
    bench = NetBench()
    bench.receive(":Bot!b@h JOIN #b", ":s 353 Bot = #b :Bot ann", ":s 324 Bot #b +n")
    bench.receive(":ann!u@h PRIVMSG #b :!reg", ":s 315 Bot #b :End")
    assert bench.heard.events[1:] == [("entered", "#b"), ("heard", bench.user("ann"), "#b", "!reg", False)]


def test_a_private_order_waits_until_the_senders_channel_is_entered():
    bench = NetBench()
    bench.receive(":Bot!b@h JOIN #b", ":s 353 Bot = #b :Bot zed", ":zed!u@h PRIVMSG Bot :!kill 2")
    bench.receive(":s 315 Bot #b :End")
    assert bench.heard.events[1:] == [("entered", "#b"), ("heard", bench.user("zed"), None, "!kill 2", False)]


def test_an_action_is_heard_as_one():
    bench = NetBench()
    bench.receive(":ann!u@h PRIVMSG Bot :\x01ACTION nods\x01")
    assert bench.heard.all("heard") == [(bench.user("ann"), None, "nods", True)]


def test_history_is_known_by_its_place_without_batches():
    bench = NetBench()
    bench.receive(":Bot!b@h JOIN #b", ":s 353 Bot = #b :Bot ann", ":ann!old@old PRIVMSG #b :!stop")
    bench.receive(":s 324 Bot #b +H 5:60", ":s 315 Bot #b :End")
    assert bench.heard.events[1:] == [("entered", "#b")]
    assert bench.user("ann").mask == "u@h"


def test_history_is_known_by_its_batch_at_any_time():
    bench = NetBench(capabilities="batch")
    bench.receive(":s BATCH +1 chathistory #a", "@batch=1 :ann!u@h PRIVMSG #a :!stop", ":s BATCH :-1")
    bench.receive(":s BATCH +1 netsplit a.b c.d", "@batch=1 :bob!u@h QUIT :a.b c.d", ":s BATCH -1")
    assert [event[0] for event in bench.heard.events] == ["entered", "left"]


@pytest.mark.parametrize("reason", ["Changing host", "Changing hostname", "Registered"])
def test_a_host_change_keeps_the_user(reason):
    bench = NetBench()
    bench.enter("#b", "Bot ann")
    ann = bench.user("ann")
    bench.receive(f":ann!u@h QUIT :{reason}", ":ann!u@cloak JOIN #a", ":ann!u@cloak JOIN #b")
    bench.sent(10)
    assert bench.user("ann") is ann and ann.mask == "u@cloak"
    assert bench.heard.events[2:] == [("changed", ann)]


def test_a_host_change_with_no_join_is_a_quit():
    bench = NetBench()
    ann = bench.user("ann")
    bench.receive(":ann!u@h QUIT :Changing host")
    bench.sent(3)
    bench.receive(":ann!x@y JOIN #a")
    assert bench.heard.all("left") == [(ann, "#a", False)] and bench.user("ann") is not ann


def test_away_follows_who_and_notifications():
    bench = NetBench()
    bench.receive(":s 352 Bot #a u h s ann G@ :0 x", ":s 354 Bot #a u h bob G 0", ":cat!u@h AWAY :lunch")
    assert all(user.away for user in bench.channel.members)
    bench.receive(":cat!u@h AWAY")
    assert not bench.user("cat").away


def test_chanserv_is_asked_for_an_invitation():
    bench = NetBench()
    bench.receive(":s 473 Bot #b :Cannot join channel (+i)")
    assert bench.sent() == ["PRIVMSG ChanServ :INVITE #b"]
    bench.receive(":ChanServ!s@h INVITE Bot :#b")
    assert bench.sent() == ["JOIN #b"]


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (":s 900 Bot Bot!b@h bot :You are now logged in", None),
        (":s MODE Bot :+r", None),
        (":NickServ!s@h NOTICE Bot :Password accepted - you are now recognized.", None),
        (":NickServ!s@h NOTICE Bot :Invalid password \x02hunter2\x02.", "Invalid password ***."),
        (":s 401 Bot NickServ :No such nick", "there is no NickServ on this network now"),
        (":NickServ!s@h NOTICE Bot :Hm.", "Hm."),
    ],
)
def test_joining_waits_for_nickserv(answer, failure, caplog):
    bench = NetBench(enter=False, nickserv=Credentials(account="bot", password="hunter2"))
    bench.receive(":NickServ!s@h NOTICE Bot :This nickname is registered. Please identify.")
    assert bench.first_lines + bench.sent(5) == ["PRIVMSG NickServ :IDENTIFY bot hunter2"]
    bench.receive(answer)
    assert bench.sent(15 if failure == "Hm." else 0) == ["JOIN #a", "JOIN #b"]
    assert bench.connection.login_failure == failure
    assert (failure or "") in caplog.text and "hunter2" not in caplog.text


def test_bot_mode_and_the_operators_commands_come_before_joining():
    bench = NetBench(enter=False, tokens="BOT=B", on_connect=["MODE $nick +x"])
    assert bench.first_lines == ["MODE Bot +B", "MODE Bot +x", "JOIN #a", "JOIN #b"]
    assert NetBench(enter=False, tokens="BOT=B", bot_mode=False).first_lines == ["JOIN #a", "JOIN #b"]
