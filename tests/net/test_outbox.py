import random
import re

import pytest

from ircmafia.net.backlog import MAX_TEXTS
from ircmafia.net.outbox import GAME_STREAK, MAX_REFUSALS
from ircmafia.net.pace import CAUTIOUS, UNTHROTTLED, Pace, choose_pace
from ircmafia.net.protocol import Dialect
from ircmafia.net.settings import Rate
from ircmafia.net.text import Charset
from ircmafia.net.wire import Priority, User
from tests.net.stage import Stage

GAME, REPLY, ACK, HELP, *_ = Priority
STOCK = Pace(10, 1, targets=20)
ONE_BY_ONE = Pace(1, 1)
CROWD = [f"p{number}" for number in range(24)]


def crowded(pace):
    return Stage("@Bot " + " ".join(CROWD), pace=pace, tokens="MODES=20")


def texts(lines):
    return [line.partition(" :")[2] for line in lines]


def test_texts_for_one_target_share_a_line():
    stage = Stage()
    for target, text in [("#a", "One."), ("ann", "Psst."), ("#a", "Two.")]:
        stage.say(target, text, GAME)
    assert stage.sent() == ["PRIVMSG #a :One. Two.", "PRIVMSG ann :Psst."]


def test_a_line_of_its_own_is_given_only_when_lines_are_to_spare():
    stage = crowded(STOCK)
    stage.say("#a", "One.", GAME)
    stage.say("#a", "\nTwo.", GAME)
    assert texts(stage.sent(60)) == ["One.", "Two."]
    stage.say("#a", "One.", GAME)
    stage.say("#a", "\nTwo.", GAME)
    for nick in CROWD:
        stage.say(nick, nick, GAME)
    assert texts(stage.sent())[0] == "One. Two."


def test_control_characters_are_never_sent():
    stage = Stage()
    stage.say("#a", "a\rQUIT\nb\0c\x10d\x01", GAME)
    assert stage.sent() == ["PRIVMSG #a :a QUIT b c d"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize("text", ["я" * 1200, "длинное слово " * 99 + "всё"], ids=["letters", "words"])
def test_long_text_fits_when_relayed(encoding, text):
    stage = Stage(encoding=encoding)
    stage.say("ann", text, GAME)
    lines = stage.sent()
    assert 480 < max(len(f":Bot!b@h {line}".encode(encoding)) for line in lines) <= 510
    assert (" " if " " in text else "").join(texts(lines)) == text


def test_a_cut_spares_colour_codes_and_carries_the_style_on():
    for room in range(21, 26):
        assert Charset("utf-8").cut(b"x" * 20 + b"\x0304,12red", room) == (b"x" * 20, b"\x0304,12red")
    assert Charset("utf-8").cut(b"\x02\x0304aaaaaa 12", 11)[1] == b"\x0304\x02\x02\x0212"


def test_only_the_marks_a_charset_lacks_are_replaced():
    assert Charset("koi8-r").encode("«Да» — №1… → 2×").decode("koi8-r") == '"Да" - N1... -> 2x'
    assert Charset("cp1251").encode("«Да» → 🙂").decode("cp1251") == "«Да» -> ?"


def test_the_same_private_text_goes_in_one_line():
    stage = Stage(pace=STOCK)
    for nick, text in [("ann", "Civilian."), ("bob", "Mafia."), ("cat", "Civilian."), ("#a", "Civilian.")]:
        stage.say(nick, text, GAME)
    assert stage.sent() == ["PRIVMSG ann,cat :Civilian.", "PRIVMSG bob :Mafia.", "PRIVMSG #a :Civilian."]


def test_everyone_gets_exactly_their_own_words_in_order():
    rng = random.Random(1)
    stage = crowded(STOCK)
    phrases = [" ".join(f"слово{kind}.{n}" for n in range(size)) for kind, size in enumerate([1, 3, 20, 70])]
    said, lines = {target: [] for target in [*CROWD, "#a"]}, []
    for _ in range(150):
        for target in rng.sample(sorted(said), 6):
            phrase = rng.choice(phrases)
            stage.say(target, rng.choice(["", "\n"]) + phrase, GAME, rng.choice(["#a", ""]))
            said[target] += phrase.split()
        lines += stage.sent(rng.randrange(6))
    got = {target: [] for target in said}
    for line in lines + stage.sent(5000):
        assert len(line.encode()) <= 510
        names, text = re.fullmatch(r"PRIVMSG (\S+) :(.*)", line).groups()
        for name in names.split(","):
            got[name] += text.split()
    assert got == said


def test_the_pace_is_kept():
    stage = crowded(STOCK)
    for nick in CROWD:
        stage.say(nick, nick, GAME)
    assert [len(stage.sent(seconds)) for seconds in (0, 0.5, 0.5, 5)] == [10, 0, 1, 5]


def test_game_text_overtakes_help_but_not_answers():
    stage = Stage(pace=ONE_BY_ONE)
    for text, priority in [("Help.", HELP), ("Ack.", ACK), ("Reply.", REPLY), ("Game.", GAME)]:
        stage.say("ann", text, priority)
    assert texts(stage.sent(5)) == ["Ack. Reply. Game.", "Help."]


def test_a_reply_waits_only_a_few_lines_behind_a_deal():
    stage = crowded(STOCK)
    for nick in CROWD:
        stage.say(nick, nick, GAME)
    stage.say("#a", "Reply.", REPLY)
    assert texts(stage.sent()).index("Reply.") == GAME_STREAK


def test_acks_after_the_first_linger_only_when_throttled():
    throttled, free = Stage(pace=STOCK), Stage()
    for stage, expected in [(throttled, ["0"]), (free, ["0", "1", "2"])]:
        lines = []
        for number in "012":
            stage.say("#a", number, ACK)
            lines += stage.sent(0.25)
        assert texts(lines) == expected
    assert texts(throttled.sent(0.25)) == ["1 2"]


def test_help_leaves_most_of_the_burst():
    stage = crowded(STOCK)
    for nick in CROWD:
        stage.say(nick, f"help {nick}", HELP)
    stage.sent(3)
    for nick in CROWD:
        stage.say(nick, nick, GAME)
    assert texts(stage.sent()) == CROWD[:5]


def test_lanes_take_turns():
    stage = crowded(ONE_BY_ONE)
    for nick in CROWD[:6]:
        stage.say(nick, nick, GAME, "#a" if nick < "p4" else "#b")
    assert texts(stage.sent(9)) == ["p0", "p4", "p1", "p5", "p2", "p3"]


def test_all_but_game_text_is_bounded():
    stage = Stage(pace=ONE_BY_ONE)
    for _ in range(1000):
        stage.outbox.say(stage.session.roster.stranger("pest", "p@h", None), "x" * 400, REPLY, "")
    assert len(list(stage.outbox.backlog)) == 10
    for number in range(5000):
        for priority in (GAME, REPLY, HELP):
            stage.outbox.say(User(f"u{number}", "u@h"), "x", priority, "")
    assert len(list(stage.outbox.backlog)) == 5000 + sum(MAX_TEXTS)


def test_text_follows_a_rename_and_dies_with_a_quit():
    stage = Stage()
    stage.say("ann", "Doctor.", GAME)
    stage.say("bob", "Mafia.", GAME)
    stage.receive(":ann!u@h NICK anna", ":bob!u@h QUIT", ":bob!u@h JOIN #a", ":cat!u@h NICK ann")
    assert stage.sent() == ["PRIVMSG anna :Doctor."]


def test_delivery_is_confirmed_after_the_lane_but_before_its_help():
    stage = Stage(pace=ONE_BY_ONE)
    stage.say("ann", "Role.", GAME)
    stage.say("bob", "Help.", HELP)
    stage.outbox.when_delivered("#a", stage.heard.done, hurry=True)
    stage.say("cat", "Later.", GAME)
    role, ping, *rest = stage.sent(9)
    assert texts([role, *rest]) == ["Role.", "Later.", "Help."]
    assert not stage.heard.all("done")
    stage.answer(ping)
    assert stage.heard.all("done") == [()]


def test_without_hurry_the_ping_waits_for_a_full_allowance():
    stage = Stage(pace=STOCK)
    stage.say("ann", "Role.", GAME)
    stage.outbox.when_delivered("#a", stage.heard.done, hurry=False)
    assert stage.sent(0.5) == ["PRIVMSG ann :Role."]
    assert stage.sent(0.5) == ["PING :r1"]


def test_a_kick_forgets_the_lane_and_its_receipts():
    stage = Stage()
    stage.enter("#b", "Bot ann")
    stage.outbox.when_delivered("#a", stage.heard.done, hurry=True)
    ping = stage.sent()[-1]
    stage.say("ann", "Gone.", GAME)
    stage.say("ann", "Kept.", GAME, "#b")
    stage.receive(":op!u@h KICK #a Bot")
    stage.answer(ping)
    assert texts(stage.sent()) == ["Kept."]
    assert stage.heard.events[-1] == ("exited", "#a")


@pytest.mark.parametrize("numeric", ["439", "707"])
def test_a_message_refused_as_too_fast_is_retried_and_then_bounces(numeric):
    stage = Stage()
    stage.say("ann", "Role.", GAME)
    stage.outbox.when_delivered("#a", stage.heard.done, hurry=True)
    for _ in range(MAX_REFUSALS + 1):
        assert not stage.heard.all("bounced") and not stage.heard.all("done")
        line, ping = stage.sent()
        assert line == "PRIVMSG ann :Role."
        stage.receive(f":s {numeric} Bot ann :Too fast")
        stage.answer(ping)
        assert stage.sent() == []
        stage.run_timers()
    assert [event[0] for event in stage.heard.events[-2:]] == ["bounced", "done"]


@pytest.mark.parametrize(
    ("software", "tokens", "flood", "expected"),
    [
        ("miniircd-2.3", "", "auto", UNTHROTTLED),
        ("mystery-1", "MAXTARGETS=20", "auto", CAUTIOUS),
        ("solanum-1.0", "NETWORK=Libera.Chat", "auto", CAUTIOUS),
        ("ergo-v2.16", "TARGMAX=NAMES:1,PRIVMSG:3", "auto", Pace(5, 2, targets=3)),
        ("InspIRCd-3", "MAXTARGETS=20", Rate(burst=3, rate=9), Pace(3, 9, targets=20)),
        ("InspIRCd-3", "", "none", UNTHROTTLED),
    ],
)
def test_the_pace_suits_the_server(software, tokens, flood, expected):
    dialect = Dialect()
    dialect.software = software
    for token in tokens.split():
        dialect.learn(token)
    assert choose_pace(flood, dialect, 0) == expected
    assert choose_pace(flood, dialect, 1).rate < expected.rate
