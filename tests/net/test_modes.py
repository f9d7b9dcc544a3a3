from ircmafia.net.pace import Pace
from ircmafia.net.wire import ChannelModes, Priority
from tests.net.bench import NetBench

GAME = Priority.GAME


def echo(bench):
    """Let the server carry out the bot's MODE lines."""
    lines = bench.served()
    bench.receive(*(f":Bot!b@h {line}" for line in lines if line.startswith("MODE")))
    return lines


def test_modes_are_minimal_and_go_first_when_that_delays_nothing():
    bench = NetBench("@Bot ann bob cat dan +eve", tokens="MODES=3")
    bench.say("#a", "Speak.", GAME)
    bench.set_speakers("ann bob cat dan")
    assert bench.sent() == ["MODE #a +vvv ann bob cat", "MODE #a +vm-v dan eve", "PRIVMSG #a :Speak."]
    bench.set_speakers("")
    bench.set_speakers("ann bob cat")
    assert bench.sent() == ["MODE #a -v dan"]


def test_roles_go_before_dear_voices_and_delivery_waits_for_both():
    bench = NetBench(pace=Pace(5, 0.5, mode_cost=3))
    bench.set_speakers("ann bob cat")
    for nick in ["ann", "bob", "cat"]:
        bench.say(nick, f"Role of {nick}.", GAME)
    bench.await_delivery()
    assert [line.split()[0] for line in bench.sent(60)] == ["PRIVMSG"] * 3 + ["MODE"] * 2 + ["PING"]


def test_a_speaker_who_renames_under_the_mode_is_voiced_again():
    bench = NetBench()
    bench.set_speakers("ann")
    bench.sent()
    bench.receive(":ann!u@h NICK anna", ":Bot!b@h MODE #a +m")
    assert bench.sent() == ["MODE #a +v anna"]


def test_modes_wait_for_an_op():
    bench = NetBench("Bot ann")
    bench.set_speakers("ann")
    assert bench.sent() == []
    bench.receive(":ChanServ!s@h MODE #a +lo 50 Bot")
    assert bench.sent() == ["MODE #a +vm ann"]


def test_the_channel_is_left_as_it_was_found():
    bench = NetBench("@Bot +ann bob cat")
    found = bench.channel.modes
    assert found == ChannelModes(False, ("ann!u@h",))
    bench.set_speakers("bob")
    assert echo(bench) == ["MODE #a +vm-v bob ann"]
    bench.receive(":ann!u@h NICK anna", ":cat!u@h CHGHOST c at", ":cat!c@at NICK ann")
    bench.restore(found)
    assert bench.channel.modes == ChannelModes(False, ("anna!u@h",))
    assert bench.sent() == ["MODE #a -m+v-v anna bob"] and not bench.heard.all("restored")
    bench.receive(":Bot!b@h MODE #a -m+v-v anna bob")
    assert bench.heard.all("restored") == [()]
    bench.receive(":op!u@h MODE #a +mv bob")
    assert bench.sent() == []


def test_a_channel_that_was_moderated_stays_so_after_a_crash():
    bench = NetBench("@Bot ann +bob", modes="+mn")
    bench.restore(ChannelModes(True, ("ann!u@h",)))
    assert echo(bench) == ["MODE #a +v-v ann bob"]
    assert bench.heard.all("restored") == [()]


def test_voices_that_others_gave_or_took_during_the_game_stand():
    bench = NetBench("@Bot +ann bob cat")
    found = bench.channel.modes
    bench.set_speakers("ann")
    echo(bench)
    bench.receive(":ChanServ!s@h MODE #a -v+v ann cat")
    bench.set_speakers("")
    echo(bench)
    bench.restore(found)
    assert echo(bench) == ["MODE #a -m+v cat"]


def test_with_nothing_to_restore_no_op_is_needed():
    bench = NetBench("Bot +ann")
    bench.restore(bench.channel.modes)
    assert not bench.heard.all("restored")
    assert bench.sent() == [] and bench.heard.all("restored") == [()]


def test_on_stopping_every_channel_is_opened_before_anything_else():
    bench = NetBench("@Bot +ann +bob +cat", modes="+m", pace=Pace(1, 1))
    bench.enter("#b", "@Bot +ann +bob +cat", "+m")
    bench.sent(5)
    bench.say("ann", "Role.", GAME)
    bench.say("#a", "Goodbye.", GAME)
    for channel in bench.connection.roster.channels:
        channel.restore(ChannelModes(), bench.heard.restored)
        bench.connection.review_modes(channel)
    bench.outbox.wind_down()
    lines = bench.served(9)
    assert lines[:2] == ["MODE #a -mvv ann bob", "MODE #b -mvv ann bob"]
    assert lines[4:] == ["PRIVMSG #a :Goodbye.", "PRIVMSG ann :Role."]
