"""The bot's plans, against small models of what servers do."""

import math

import pytest

from ircmafia.net import profiles
from ircmafia.net.protocol import Dialect
from ircmafia.net.settings import Rate
from ircmafia.net.wire import Priority
from tests.net.bench import NetBench, pong

GAME, SPECTATOR = Priority.GAME, Priority.SPECTATOR
CROWD = [f"p{number}" for number in range(16)]


class LimitedServer:
    """Remembers its latest recipients, and takes a new one only if it has a slot."""

    def __init__(self, bench, slots, interval, remembered):
        self.bench, self.slots, self.interval, self.remembered = bench, slots, interval, remembered
        self.latest, self.next_slot = [], -math.inf
        self.arrivals, self.refusals = {}, 0

    def __call__(self, line):
        if line.startswith("PING"):
            return [pong(line)]
        answers = [self.write_to(nick) for nick in line.split()[1].split(",")]
        return [answer for answer in answers if answer]

    def write_to(self, nick):
        now = self.bench.now
        if nick not in self.latest[: self.remembered]:
            if now < self.next_slot:
                self.refusals += 1
                self.next_slot += 2
                return f":s 439 Bot {nick} :Please wait {math.ceil(self.next_slot - now)} seconds"
            self.next_slot = max(self.next_slot, now - (self.slots - 1) * self.interval) + self.interval
        self.latest = [nick, *(other for other in self.latest if other != nick)]
        self.arrivals[nick] = now
        return None


def table(software, rank="@", **options):
    return NetBench(f"{rank}Bot " + " ".join(CROWD), software=software, pace=None, **options)


def deal(bench, server, nicks=CROWD):
    """Seconds until the last role."""
    start = bench.now
    for seat, nick in enumerate(nicks):
        bench.say(nick, f"Role {seat % 5}.", GAME)
    bench.timeline(1000, server)
    assert all(server.arrivals[nick] >= start for nick in nicks)
    return max(server.arrivals.values()) - start


@pytest.mark.parametrize("slots", [4, 10])
def test_unrealircds_limit_is_learnt_from_one_trial(slots):
    bench = table("UnrealIRCd-6.1.8")
    server = LimitedServer(bench, slots, 15, slots)
    least = (16 - slots) * 15
    assert deal(bench, server) < least + 15
    assert server.refusals <= 2
    server.refusals = 0
    assert deal(bench, server) < least + 15
    assert server.refusals == 0
    assert bench.connection.deal_time(bench.channel, 16) == least


def test_a_lifted_limit_is_noticed():
    bench = table("UnrealIRCd-6.1.8")
    server = LimitedServer(bench, 20, 1, 20)
    assert deal(bench, server) < 10 and server.refusals == 0
    assert bench.connection.deal_time(bench.channel, 16) < 45


def test_a_limit_that_was_not_expected_is_planned_by_once_it_is_met():
    bench = table("UnrealIRCd-6.1.8", recipient_limit="none")
    server = LimitedServer(bench, 4, 15, 4)
    deal(bench, server)
    deal(bench, server)
    server.refusals = 0
    deal(bench, server)
    assert server.refusals == 0 and not bench.heard.all("bounced")


@pytest.mark.parametrize("interval", [1, 15, 40])
def test_an_unknown_limits_interval_is_learnt_from_the_refusals(interval):
    bench = table("InspIRCd-3")
    server = LimitedServer(bench, 10, interval, 10)
    deal(bench, server)
    server.refusals = 0
    assert deal(bench, server) < (16 - 10) * (interval + 3)
    assert server.refusals == 0 and not bench.heard.all("bounced")


def test_solanum_is_never_tried_and_rank_lifts_its_limit():
    bench = table("solanum-1.0", rank="")
    server = LimitedServer(bench, 10, 60, 15)
    assert 360 <= deal(bench, server) < 370 and server.refusals == 0
    bench.receive(":op!u@h MODE #a +v Bot")
    assert deal(bench, LimitedServer(bench, 99, 1, 99)) < 2


def test_on_solanum_someone_who_writes_first_needs_no_slot():
    bench = table("solanum-1.0", rank="")
    for nick in CROWD:
        bench.say(nick, f"Role of {nick}.", GAME)
    assert len(bench.served(20)) == 10
    bench.receive(":p15!u@h PRIVMSG Bot :!role")
    assert bench.served(1) == ["PRIVMSG p15 :Role of p15."]


def test_cprivmsg_is_used_while_the_bot_has_a_rank():
    bench = table("u2.10.12.19", tokens="CPRIVMSG")
    for nick in CROWD:
        bench.say(nick, "Role.", GAME)
    assert bench.served(60) == [f"CPRIVMSG {nick} #a :Role." for nick in CROWD]
    bench.say("p0", "Check.", GAME)
    bench.sent()
    bench.receive(":op!u@h MODE #a -o Bot", ":s 489 Bot #a :You're neither voiced nor channel operator")
    assert bench.served(9) == ["PRIVMSG p0 :Check."]


def test_ircu_never_has_a_kilobyte_to_read_at_once():
    bench = table("u2.10.12.19", tokens="CPRIVMSG")
    for nick in CROWD:
        bench.say(nick, "я" * 230, GAME)
    lines = bench.timeline(200)
    for start, _ in lines:
        assert sum(len(line.encode()) + 2 for time, line in lines if start <= time < start + 1.5) <= 1024


def test_spectators_leave_the_slots_to_a_game():
    bench = table("UnrealIRCd-6.1.8")
    server = LimitedServer(bench, 4, 15, 4)
    bench.say("#a", "Registration is open.", GAME)
    bench.served(5)
    for nick in CROWD[3:]:
        bench.say(nick, f"An answer for {nick}.", SPECTATOR, "")
    bench.timeline(40, server)
    assert len(server.arrivals) == 3
    for nick in CROWD[:3]:
        bench.say(nick, f"Role of {nick}.", GAME)
    bench.timeline(0, server)
    assert set(CROWD[:3]) <= set(server.arrivals) and server.refusals == 0


def test_the_order_of_roles_doesnt_depend_on_whom_the_server_remembers():
    bench = table("solanum-1.0", rank="")
    bench.say("p5", "An answer.", SPECTATOR, "")
    bench.served(9)
    for nick in CROWD[:6]:
        bench.say(nick, f"Role of {nick}.", GAME)
    assert [line.split()[1] for line in bench.served(9)] == CROWD[:6]


@pytest.mark.parametrize(
    ("software", "tokens", "name", "targets"),
    [
        ("mystery-1", "MAXTARGETS=20", "", 1),
        ("ircd-hybrid-1:8.2.43+dfsg.1-1", "MAXTARGETS=4", "ircd-hybrid", 4),
        ("solanum-1.0", "NETWORK=Libera.Chat", "Libera.Chat", 4),
        ("ergo-v2.16", "TARGMAX=NAMES:1,PRIVMSG:3", "Ergo", 3),
        ("2.11.2p3", "", "IRCnet", 5),
        ("2.0.6/ru_RU.KOI8-R", "NETWORK=RusNet", "RusNet", 1),
    ],
)
def test_the_server_is_recognised(software, tokens, name, targets):
    dialect = Dialect()
    dialect.software = software
    for token in tokens.split():
        dialect.learn(token)

    def choose(flood="auto", times_flooded=0):
        return profiles.choose_profile(dialect, flood, logged_in=False, times_flooded=times_flooded)

    assert (choose().name, choose().pace.targets) == (name, targets)
    assert choose(times_flooded=1).pace.rate < choose().pace.rate
    assert choose("none").pace.rate == math.inf
    assert (choose(Rate(burst=3, rate=9)).pace.rate, choose(Rate(burst=3, rate=9)).pace.targets) == (
        9,
        targets,
    )


def test_a_long_wait_for_slots_is_reported_and_the_channel_is_still_reached():
    bench = table("solanum-1.0", rank="")
    bench.say("#a", "Dealing.", GAME)
    for nick in CROWD:
        bench.say(nick, f"Role of {nick}.", GAME)
    bench.served(10)
    channel, seconds, writing_first_helps = bench.heard.all("delayed")[-1]
    assert (channel, writing_first_helps) == ("#a", True)
    bench.say("#a", "Please wait.", GAME)
    assert bench.served(1) == ["PRIVMSG #a :Please wait."]
    assert len(bench.served(seconds - 5)) == 6 and len(bench.served(10)) == 1


def test_no_wait_is_reported_where_the_limit_is_lifted():
    bench = table("UnrealIRCd-6.1.8")
    deal(bench, LimitedServer(bench, 20, 1, 20))
    assert not bench.heard.all("delayed")


@pytest.mark.parametrize("lost_second", range(9, 40, 5))
def test_a_strict_inspircd_that_skips_a_second_never_counts_ten(lost_second):
    bench = table("InspIRCd-3")
    bench.say("#a", "word " * 9000, GAME)
    for count, (time, _) in enumerate(bench.timeline(60), start=1):
        # At worst it reads a line just before it takes the present second off the count.
        ticks = len([second for second in range(1, int(time)) if second != lost_second])
        assert count - ticks < 10
