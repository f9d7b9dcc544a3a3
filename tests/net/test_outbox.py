import random
import re

import pytest

from ircmafia.net.backlog import MAX_ANSWERS, MAX_EXTRAS
from ircmafia.net.outbox import GAME_STREAK
from ircmafia.net.pace import Pace
from ircmafia.net.text import Charset
from ircmafia.net.wire import Priority, User
from tests.net.bench import NetBench, texts

GAME, REPLY, ACK, HELP, SPECTATOR, CHATTER = Priority
STOCK = Pace(10, 1, targets=20)
ONE_BY_ONE = Pace(1, 1)
CROWD = [f"p{number}" for number in range(24)]


def crowded(pace):
    return NetBench("@Bot " + " ".join(CROWD), pace=pace, tokens="MODES=20")


def test_texts_for_one_target_share_a_line():
    bench = NetBench()
    for target, text in [("#a", "One."), ("ann", "Psst."), ("#a", "Two.")]:
        bench.say(target, text, GAME)
    assert bench.sent() == ["PRIVMSG #a :One. Two.", "PRIVMSG ann :Psst."]


def test_a_line_of_its_own_is_given_only_when_lines_are_to_spare():
    bench = crowded(STOCK)
    bench.say("#a", "One.", GAME)
    bench.say("#a", "\nTwo.", GAME)
    assert texts(bench.sent(60)) == ["One.", "Two."]
    bench.say("#a", "One.", GAME)
    bench.say("#a", "\nTwo.", GAME)
    for nick in CROWD:
        bench.say(nick, nick, GAME)
    assert texts(bench.sent())[0] == "One. Two."


def test_control_characters_are_never_sent():
    bench = NetBench()
    bench.say("#a", "a\rQUIT\nb\0c\x10d\x01", GAME)
    assert bench.sent() == ["PRIVMSG #a :a QUIT b c d"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize("text", ["я" * 1200, "длинное слово " * 99 + "всё"], ids=["letters", "words"])
def test_long_text_fits_when_relayed(encoding, text):
    bench = NetBench(encoding=encoding)
    bench.say("ann", text, GAME)
    lines = bench.sent()
    assert 480 < max(len(f":Bot!b@h {line}".encode(encoding)) for line in lines) <= 510
    assert (" " if " " in text else "").join(part.removeprefix("… ") for part in texts(lines)) == text


def test_a_cut_spares_colour_codes_and_carries_the_style_on():
    for room in range(21, 26):
        assert Charset("utf-8").cut(b"x" * 20 + b"\x0304,12red", room) == (
            b"x" * 20,
            "… \x0304,12red".encode(),
        )
    assert Charset("utf-8").cut(b"\x02\x0304aaaaaa 12", 11)[1] == "… \x0304\x02\x02\x0212".encode()


def test_only_the_marks_a_charset_lacks_are_replaced():
    assert Charset("koi8-r").encode("«Да» — №1… → 2×").decode("koi8-r") == '"Да" - N1... -> 2x'
    assert Charset("cp1251").encode("«Да» → 🙂").decode("cp1251") == "«Да» -> ?"


def test_the_same_private_text_goes_in_one_line():
    bench = NetBench(pace=STOCK)
    for nick, text in [("ann", "Civilian."), ("bob", "Mafia."), ("cat", "Civilian."), ("#a", "Civilian.")]:
        bench.say(nick, text, GAME)
    assert bench.sent() == ["PRIVMSG ann,cat :Civilian.", "PRIVMSG bob :Mafia.", "PRIVMSG #a :Civilian."]


def test_everyone_gets_exactly_their_own_words_in_order():
    rng = random.Random(1)
    bench = crowded(STOCK)
    phrases = [" ".join(f"слово{kind}.{n}" for n in range(size)) for kind, size in enumerate([1, 3, 20, 70])]
    said, lines = {target: [] for target in [*CROWD, "#a"]}, []
    for _ in range(150):
        for target in rng.sample(sorted(said), 6):
            phrase = rng.choice(phrases)
            bench.say(target, rng.choice(["", "\n"]) + phrase, GAME, rng.choice(["#a", ""]))
            said[target] += phrase.split()
        lines += bench.sent(rng.randrange(6))
    got = {target: [] for target in said}
    for line in lines + bench.sent(5000):
        if line.startswith("PING"):
            continue
        assert len(line.encode()) <= 510
        names, text = re.fullmatch(r"PRIVMSG (\S+) :(.*)", line).groups()
        for name in names.split(","):
            got[name] += text.removeprefix("… ").split()
    assert got == said


def test_the_pace_is_kept():
    bench = crowded(STOCK)
    for nick in CROWD:
        bench.say(nick, nick, GAME)
    assert [len(bench.sent(seconds)) for seconds in (0, 0.5, 0.5, 5)] == [10, 0, 1, 5]


def test_game_text_overtakes_help_but_not_answers():
    bench = NetBench(pace=ONE_BY_ONE)
    for text, priority in [("Help.", HELP), ("Ack.", ACK), ("Reply.", REPLY), ("Game.", GAME)]:
        bench.say("ann", text, priority)
    assert texts(bench.sent(5)) == ["Ack. Reply. Game.", "Help."]


def test_a_reply_waits_only_a_few_lines_behind_a_deal():
    bench = crowded(STOCK)
    for nick in CROWD:
        bench.say(nick, nick, GAME)
    bench.say("#a", "Reply.", REPLY)
    assert texts(bench.sent()).index("Reply.") == GAME_STREAK


def test_a_channels_news_follows_its_earlier_receipts_but_no_later_ones():
    bench = crowded(ONE_BY_ONE)
    bench.say("p0", "Elsewhere.", REPLY, "")
    for nick in ("p1", "p2"):
        bench.say(nick, f"Got it, {nick}.", REPLY)
    bench.say("#a", "Morning.", GAME)
    bench.say("p3", "Too late.", REPLY)
    assert texts(bench.sent(60)) == ["Got it, p1.", "Got it, p2.", "Morning.", "Elsewhere.", "Too late."]


def test_acks_after_the_first_linger_only_when_throttled():
    throttled, free = NetBench(pace=STOCK), NetBench()
    for bench, expected in [(throttled, ["0"]), (free, ["0", "1", "2"])]:
        lines = []
        for number in "012":
            bench.say("#a", number, ACK)
            lines += bench.sent(0.25)
        assert texts(lines) == expected
    assert texts(throttled.sent(0.25)) == ["1 2"]


def test_help_leaves_most_of_the_burst():
    bench = crowded(STOCK)
    for nick in CROWD:
        bench.say(nick, f"help {nick}", HELP)
    bench.sent(3)
    for nick in CROWD:
        bench.say(nick, nick, GAME)
    assert texts(bench.sent()) == CROWD[:5]


def test_lanes_take_turns():
    bench = crowded(ONE_BY_ONE)
    for nick in CROWD[:6]:
        bench.say(nick, nick, GAME, "#a" if nick < "p4" else "#b")
    assert texts(bench.sent(9)) == ["p0", "p4", "p1", "p5", "p2", "p3"]


def test_all_but_game_text_is_bounded():
    bench = NetBench(pace=ONE_BY_ONE)
    for _ in range(1000):
        bench.outbox.say(bench.connection.roster.stranger("pest", "p@h", None), "x" * 400, REPLY, "")
    assert len(list(bench.outbox.backlog)) == 10
    for number in range(5000):
        for priority in (GAME, REPLY, HELP):
            bench.outbox.say(User(f"u{number}", "u@h"), "x", priority, "")
    assert len(list(bench.outbox.backlog)) == 5000 + MAX_ANSWERS + MAX_EXTRAS


def test_text_follows_a_rename_and_dies_with_a_quit():
    bench = NetBench()
    bench.say("ann", "Doctor.", GAME)
    bench.say("bob", "Mafia.", GAME)
    bench.receive(":ann!u@h NICK anna", ":bob!u@h QUIT", ":bob!u@h JOIN #a", ":cat!u@h NICK ann")
    assert bench.sent() == ["PRIVMSG anna :Doctor."]


def test_spectators_dont_delay_a_players_answer():
    bench = crowded(STOCK)
    answers = []
    for second in range(60):
        for nick in CROWD[:20]:
            bench.say(nick, f"About {nick}, {second}. " + "x" * 300, SPECTATOR, "")
        answers += bench.served(1)
        if second % 5 == 0:
            bench.say("p23", "Noted.", REPLY)
            assert texts(bench.served())[0] == "Noted."
    assert len(answers) > 40


def test_people_who_ask_for_long_answers_take_turns():
    bench = NetBench(pace=ONE_BY_ONE)
    for nick in ["ann", "ann", "ann", "bob"]:
        bench.say(nick, "x" * 400, SPECTATOR, "")
    assert [line.split()[1] for line in bench.served(9)] == ["ann", "bob", "ann", "ann"]


def test_chatter_keeps_to_its_share_and_goes_stale():
    bench = NetBench(pace=STOCK)
    for number in range(15):
        bench.say("#a", f"{number} " + "x" * 400, CHATTER)
    assert bench.outbox.has_chatter("#a") and not bench.outbox.has_chatter("#b")
    assert [text.split()[0] for text in texts(bench.served(60))] == list("0123456")
    assert not bench.outbox.has_chatter("#a")


@pytest.mark.parametrize(("pace", "expected"), [(STOCK, ["I vote.", "Night."]), (ONE_BY_ONE, ["Night."])])
def test_chatter_never_comes_after_later_game_text(pace, expected):
    bench = NetBench(pace=pace)
    bench.say("#a", "I vote.", CHATTER)
    bench.say("#a", "Night.", GAME)
    assert texts(bench.served(60)) == expected


def test_an_answer_doesnt_bring_forward_those_who_share_the_askers_role():
    bench = crowded(Pace(1, 1, targets=20))
    citizen = "Citizen. " + "x" * 460
    for nick in CROWD[:8]:
        bench.say(nick, f"Role of {nick}.", GAME)
    for nick in CROWD[8:11]:
        bench.say(nick, citizen, GAME)
    bench.say("p9", "An answer that is too long to fit on the same line.", REPLY)
    recipients = [line.split()[1] for line in bench.served(30) if citizen in line]
    assert recipients == ["p9", "p8,p10"]
