import gc
import weakref

import pytest

from ircmafia.net.wire import Priority
from tests.net.stage import Stage


def test_modes_are_minimal_and_go_before_game_text():
    stage = Stage("@Bot ann bob cat dan +eve", tokens="MODES=3")
    stage.say("#a", "Speak.", Priority.GAME)
    stage.set_speakers("ann bob cat dan")
    assert stage.sent() == ["MODE #a +m-v+v eve ann", "MODE #a +vvv bob cat dan", "PRIVMSG #a :Speak."]
    stage.set_speakers("")
    stage.set_speakers("ann bob cat")
    assert stage.sent() == ["MODE #a -v dan"]


def test_a_speaker_who_renames_under_the_mode_is_voiced_again():
    stage = Stage()
    stage.set_speakers("ann")
    stage.sent()
    stage.receive(":ann!u@h NICK anna", ":Bot!b@h MODE #a +m")
    assert stage.sent() == ["MODE #a +v anna"]


def test_modes_wait_for_an_op():
    stage = Stage("Bot ann")
    stage.set_speakers("ann")
    assert stage.sent() == []
    stage.receive(":ChanServ!s@h MODE #a +lo 50 Bot")
    assert stage.sent() == ["MODE #a +mv ann"]


def test_a_channel_left_moderated_is_opened_only_when_asked_and_only_once():
    stage = Stage("@Bot +ann bob", modes="+mn")
    assert stage.opening_lines == ["MODE #a", "WHO #a"]
    stage.set_speakers(None)
    assert stage.sent() == ["MODE #a -mv ann"]
    stage.receive(":Bot!b@h MODE #a -mv ann")
    stage.sent()
    stage.receive(":op!u@h MODE #a +mv bob", ":dan!u@h JOIN #a")
    assert stage.sent() == []


def test_voices_in_an_open_channel_are_not_the_bots_business():
    stage = Stage("@Bot +ann")
    stage.set_speakers(None)
    assert stage.sent() == []


def test_a_muted_bot_asks_chanserv_and_holds_its_channel_text():
    stage = Stage("Bot ann", modes="+m")
    assert stage.opening_lines[-1] == "PRIVMSG ChanServ :OP #a"
    stage.say("#a", "Night.", Priority.GAME)
    stage.say("ann", "Psst.", Priority.GAME)
    assert stage.sent() == ["PRIVMSG ann :Psst."]
    assert stage.heard.all("muted") == []
    stage.run_timers()
    stage.receive(":op!u@h MODE #a +v Bot")
    assert stage.heard.all("muted") == [("#a", "+m"), ("#a", None)]
    assert stage.sent() == ["PRIVMSG #a :Night."]


@pytest.mark.parametrize("numeric", ["437", "471", "473", "474", "475", "477"])
def test_a_refused_join_is_retried(numeric):
    stage = Stage()
    stage.receive(f":s {numeric} Bot #b :Not now")
    assert stage.sent() == []
    stage.run_timers()
    assert stage.sent() == ["JOIN #b"]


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
    stage = Stage()
    ann = stage.user("ann")
    stage.receive(f":ann!u@h QUIT :{reason}")
    assert stage.heard.all("left") == [(ann, "#a", netsplit)]


def test_a_user_lasts_while_any_channel_is_shared():
    stage = Stage("Bot Вася")
    stage.enter("#b", "Bot Вася")
    user = stage.user("Вася")
    stage.receive(":Вася!u@h NICK Петя", ":Петя!u@h PART #a", ":Петя!u@h CHGHOST u cloak")
    assert stage.user("Петя") is user and user.mask == "u@cloak"
    assert stage.heard.all("changed") == [(user,), (user,)]
    stage.receive(":Петя!u@cloak PART #b", ":Петя!u@cloak JOIN #b")
    assert stage.user("Петя") is not user


@pytest.mark.parametrize(("mapping", "count"), [("ascii", 4), ("rfc1459", 3), ("rfc8265", 3)])
def test_nicks_are_compared_by_the_servers_rule(mapping, count):
    stage = Stage("Bot a[ A{ Вася вася", tokens=f"CASEMAPPING={mapping}")
    assert len(stage.channel.members) == count


def test_a_stranger_is_answered_and_forgotten():
    stage = Stage()
    stage.receive(":zed!z@h PRIVMSG bot :hello")
    _, stranger, *_ = stage.heard.events.pop()
    assert stage.user("zed") is None
    stage.outbox.say(stranger, "Hello.", Priority.REPLY, "")
    assert stage.sent() == ["PRIVMSG zed :Hello."]
    stage.receive(":zed!z@h PRIVMSG bot :again")
    again = weakref.ref(stage.heard.events.pop()[1])
    gc.collect()
    assert again() is None


def test_ctcp_and_notices_are_not_heard():
    stage = Stage()
    stage.receive(
        ":ann!u@h PRIVMSG Bot :\x01DCC\x01", ":ann!u@h NOTICE #a :!go", ":ann!u@h PRIVMSG #a :a\x10nb"
    )
    assert stage.heard.all("heard") == [(stage.user("ann"), "#a", "a\x10nb")]


def test_what_is_said_while_the_bot_looks_around_is_heard_after_it_enters():
    stage = Stage()
    stage.receive(":Bot!b@h JOIN #b", ":s 353 Bot = #b :Bot ann", ":ann!u@h PRIVMSG #b :!reg")
    stage.receive(":s 315 Bot #b :End")
    assert stage.heard.events[1:] == [("entered", "#b"), ("heard", stage.user("ann"), "#b", "!reg")]


def test_a_private_order_waits_until_the_senders_channel_is_entered():
    stage = Stage()
    stage.receive(":Bot!b@h JOIN #b", ":s 353 Bot = #b :Bot zed", ":zed!u@h PRIVMSG Bot :!kill 2")
    stage.receive(":s 315 Bot #b :End")
    assert stage.heard.events[1:] == [("entered", "#b"), ("heard", stage.user("zed"), None, "!kill 2")]
