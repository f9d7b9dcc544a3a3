import random

import pytest

from ircmafia.net.delivery import MAX_REFUSALS
from ircmafia.net.pace import Pace
from ircmafia.net.wire import Bounce, Priority
from tests.net.bench import NetBench, pong, texts

GAME, REPLY, ACK, HELP, SPECTATOR, CHATTER = Priority


def test_delivery_is_confirmed_after_the_lane_but_before_its_help():
    bench = NetBench(pace=Pace(1, 1))
    bench.say("ann", "Role.", GAME)
    bench.say("bob", "Help.", HELP)
    bench.await_delivery()
    role, ping, *rest = bench.sent(9)
    assert texts([role, *rest]) == ["Role.", "Help."]
    assert not bench.heard.all("done")
    bench.receive(pong(ping))
    assert bench.heard.all("done") == [()]


def test_without_hurry_the_ping_waits_for_a_full_allowance():
    bench = NetBench(pace=Pace(10, 1))
    bench.say("ann", "Role.", GAME)
    bench.await_delivery(hurry=False)
    assert bench.sent(0.5) == ["PRIVMSG ann :Role."]
    assert bench.sent(0.5) == ["PING :r1"]


def test_no_ping_for_a_turn_that_is_over_comes_between_the_next_turns_prompts():
    bench = NetBench(pace=Pace(2, 1))
    bench.say("#a", "Vote.", GAME)
    bench.await_delivery()
    assert bench.sent() == ["PRIVMSG #a :Vote."]
    for number in range(8):
        bench.say("ann", f"{number}" * 400, GAME)
    bench.await_delivery()
    lines = [line for _, line in bench.timeline(30, lambda line: [pong(line)] * line.startswith("PING"))]
    assert [line.split()[0] for line in lines] == ["PRIVMSG"] * 8 + ["PING"]
    assert len(bench.heard.all("done")) == 2


def test_only_a_later_ping_shows_that_the_link_is_alive():
    bench = NetBench()
    bench.await_delivery()
    (earlier,) = bench.sent()
    bench.outbox.wait(None, bench.heard.alive, hurry=True)
    bench.outbox.wait(None, bench.heard.alive, hurry=True)
    (later,) = bench.sent()
    bench.receive(pong(earlier))
    assert not bench.heard.all("alive")
    bench.receive(pong(later))
    assert len(bench.heard.all("alive")) == 2


def test_a_kick_forgets_the_lane_and_its_receipts():
    bench = NetBench()
    bench.enter("#b", "Bot ann")
    bench.say("#a", "Refused.", GAME)
    bench.await_delivery()
    ping = bench.sent()[-1]
    bench.say("ann", "Gone.", GAME)
    bench.say("ann", "Kept.", GAME, "#b")
    bench.receive(":op!u@h KICK #a Bot", pong(ping))
    assert texts(bench.served(5)) == ["Kept."]
    assert bench.heard.events[-1] == ("exited", "#a")


def test_a_late_refusal_is_waited_out_for_as_long_as_the_server_says():
    bench = NetBench()
    bench.say("ann", "Role.", GAME)
    bench.await_delivery()
    _, ping = bench.sent(28)
    bench.receive(":s 439 Bot ANN :Target change too fast. Please wait 40 seconds", pong(ping))
    assert bench.served(40) == [] and not bench.heard.all("done")
    assert bench.served(1) == ["PRIVMSG ann :Role."] and bench.heard.all("done")


def test_a_receipt_waits_for_a_line_that_is_on_its_way_again():
    bench = NetBench()
    bench.say("ann", "Role.", GAME)
    first = bench.sent(3)[-1]
    bench.await_delivery()
    second = bench.sent()[-1]
    bench.receive(":ann!u@h NICK anna", ":s 401 Bot ann :No such nick", pong(first))
    assert bench.sent() == ["PRIVMSG anna :Role."]
    bench.receive(pong(second))
    assert not bench.heard.all("done")
    bench.served()
    assert bench.heard.all("done")


@pytest.mark.parametrize("numeric", ["439", "707"])
def test_when_retries_run_out_the_true_reason_is_given(numeric, caplog):
    bench = NetBench()
    bench.say("ann", "Role.", GAME)
    bench.await_delivery()
    tries = []
    bench.served(600, lambda line: tries.append(line) or f":s {numeric} Bot ann :Too fast")
    assert len(tries) == MAX_REFUSALS + 1
    assert bench.heard.events[1:] == [("bounced", bench.user("ann"), Bounce(False, "Too fast")), ("done",)]
    assert "to ann is refused: Too fast" in caplog.text


@pytest.mark.parametrize(
    ("numeric", "words", "own_setting"),
    [
        ("716", "is in +g mode (server-side ignore.)", True),
        ("486", "You must log in with services to message this user", True),
        ("531", "User does not accept private messages", True),
        ("531", "Your message to this user was blocked: spam.", False),
        ("599", "Something new", False),
    ],
)
def test_a_lasting_refusal_bounces_once_before_the_receipt(numeric, words, own_setting):
    bench = NetBench()
    bench.say("ann", "Role. " * 200, GAME)
    bench.await_delivery()
    bench.served(60, lambda line: f":s {numeric} Bot ann :{words}")
    assert bench.heard.events[1:] == [("bounced", bench.user("ann"), Bounce(own_setting, words)), ("done",)]


def test_a_channel_known_to_forbid_colours_gets_none():
    bench = NetBench(modes="+cn")
    bench.say("#a", "\x02\x0304,12Night\x0f 1", GAME)
    bench.say("ann", "\x02Role", GAME)
    assert texts(bench.sent()) == ["Night 1", "\x02Role"]


@pytest.mark.parametrize("numeric", ["404", "408", "479"])
def test_refused_colours_are_sent_again_plain(numeric):
    bench = NetBench()
    for text in ["Plain.", "\n\x02One.", "\n\x0304Two."]:
        bench.say("#a", text, GAME)
    bench.await_delivery()
    taken = bench.served(9, lambda line: not line.isprintable() and f":s {numeric} Bot #a :No colours")
    assert texts(taken) == ["Plain.", "One.", "Two."]
    assert bench.heard.events[1:] == [("done",)]


def test_a_ban_mutes_the_bot_and_nothing_is_lost():
    bench = NetBench("Bot ann")
    bench.say("#a", "\x02Night.", GAME)
    bench.await_delivery()
    taken = bench.served(100, lambda line: line.startswith("PRIVMSG #a") and ":s 404 Bot #a :You are banned")
    assert taken == ["PRIVMSG ChanServ :OP #a"]
    assert bench.heard.events[1:] == [("muted", "#a", "You are banned")]
    bench.receive(":op!u@h MODE #a -b Bot!*@*")
    assert texts(bench.served()) == ["Night."]
    assert bench.heard.events[2:] == [("muted", "#a", None), ("done",)]


def test_a_moderated_channel_mutes_the_bot_if_chanserv_doesnt_help():
    bench = NetBench("Bot ann")
    bench.say("#a", "Night.", GAME)
    bench.sent()
    bench.receive(":op!u@h MODE #a +m", ":s 404 Bot #a :You need voice")
    bench.say("ann", "Psst.", GAME)
    assert bench.served(4) == ["PRIVMSG ChanServ :OP #a", "PRIVMSG ann :Psst."]
    assert not bench.heard.all("muted")
    assert bench.served(60) == []
    bench.receive(":op!u@h MODE #a +v Bot")
    assert bench.heard.all("muted") == [("#a", "+m"), ("#a", None)]
    assert bench.served() == ["PRIVMSG #a :Night."]


def test_a_filtered_word_costs_one_sentence_and_doesnt_stop_the_game(caplog):
    bench = NetBench()
    for text in ["Dawn.", "A note: darn.", "Vote."]:
        bench.say("#a", text, GAME)
    bench.await_delivery()
    taken = bench.served(9, lambda line: "darn" in line and ":s 404 Bot #a :A banned phrase")
    assert texts(taken) == ["...", "Dawn.", "...", "Vote."]
    assert bench.heard.events[1:] == [("done",)] and "filter in #a" in caplog.text


@pytest.mark.parametrize("target", ["#a", "ann"])
def test_a_line_dropped_with_only_a_notice_is_sent_again(target):
    bench = NetBench()
    bench.say(target, "Dawn.", GAME)
    bench.await_delivery()
    notice = f":s NOTICE Bot :*** Message to {target} throttled due to flooding"
    assert bench.served(12, lambda line: notice) == [] and not bench.heard.all("done")
    assert texts(bench.served(9)) == ["Dawn."] and bench.heard.all("done")


def test_a_user_cant_forge_that_notice():
    bench = NetBench()
    bench.say("#a", "Dawn.", GAME)
    bench.sent()
    bench.receive(":ann!u@h NOTICE Bot :*** Message to #a throttled due to flooding")
    assert bench.served(60) == []


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_refused_for_a_while_has_arrived_by_the_receipt(seed):
    rng = random.Random(seed)
    bench = NetBench(pace=Pace(5, 1))
    said, got, answers = set(), set(), []

    def server(line):
        if line.startswith("PING"):
            answers.append(pong(line))
        elif rng.random() < 0.15:
            answers.append(f":s {rng.choice(['439', '531'])} Bot {line.split()[1]} :Wait 2 seconds")
        else:
            got.update(line.partition(" :")[2].split())
        return []

    missing_at_receipts = []
    for step in range(1500):
        if step < 60:
            words = [f"w{step}.{number}" for number in range(rng.choice([1, 5, 120]))]
            bench.say(rng.choice(["#a", "ann", "bob", "cat"]), " ".join(words), GAME)
            said.update(words)
            owed = set(said)
            bench.outbox.wait("#a", lambda owed=owed: missing_at_receipts.append(owed - got), hurry=True)
        bench.timeline(rng.random(), server)
        while answers and rng.random() < 0.5:  # the answers are late, but in order
            bench.receive(answers.pop(0))
    assert missing_at_receipts == [set()] * 60


def test_a_ban_that_refuses_several_batches_leaves_no_trace_in_the_channel():
    bench = NetBench("Bot ann")
    pings = []
    for text in ["One.", "Two."]:
        bench.say("#a", text, GAME)
        bench.await_delivery()
        pings.append(bench.sent()[-1])
    for ping in pings:
        bench.receive(":s 404 Bot #a :Banned", pong(ping))
    bench.served(40, lambda line: ":s 404 Bot #a :Banned")
    assert texts(bench.served(20)) == ["One. Two."]


def test_the_answer_to_a_mode_isnt_taken_for_a_refused_line():
    bench = NetBench()
    bench.say("ann", "Role.", GAME)
    bench.say("#a", "\x02Night.", GAME)
    bench.await_delivery()
    ping = bench.sent()[-1]
    bench.receive(":s 441 Bot ann #b :They aren't on that channel", ":s 482 Bot #a :Not an op", pong(ping))
    assert bench.heard.events[1:] == [("done",)] and bench.served(60) == []
