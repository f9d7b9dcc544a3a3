"""Reply times on an unthrottled server, beside those of a bare echo bot."""

import socket
import statistics
import subprocess
import sys
import time

import click

from benchmarks.options import program_option
from harness.bot_process import BotProcess
from harness.servers import inspircd

PLAYERS, CROWD, SAMPLES, GAP = 12, 30, 1000, 0.005


class Probe:
    """A client with no thread, so that its own delay is as small as can be."""

    def __init__(self, port, nick):
        self.nick = nick
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=20)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")
        self.send(f"NICK {nick}\r\nUSER {nick} 0 * :Probe")

    def send(self, line):
        self.socket.sendall(line.encode() + b"\r\n")

    def expect(self, text):
        return next(line for line in self.lines if text.encode() in line).decode()

    def time(self, bot, text):
        began = time.perf_counter()
        self.send(f"PRIVMSG {bot} :{text}")
        self.expect(f" PRIVMSG {self.nick} ")
        return (time.perf_counter() - began) * 1000


def gather(port, nicks):
    probes = [Probe(port, nick) for nick in nicks]
    for probe in probes:
        probe.expect(" 001 ")
        probe.send("JOIN #bench")
        probe.expect(" 366 ")
    return probes


def describe(label, times, baseline):
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98]
    ratio = median / statistics.median(baseline)
    print(f"| {label} | {median:.2f} | {ratio:.1f}x | {p99:.2f} | {max(times):.2f} |")


@click.command(help=__doc__)
@program_option
def main(program):
    # Two loners, of whom only one ever gives an order, so that the night stays open.
    rules = {"replace": ["deal"], "deal": {4: {"maniac": 2}}, "players": {"max": PLAYERS}}
    channels = [{"name": "#bench", "set": rules}]
    with inspircd() as server, BotProcess(server.fast, channels, program=program) as bot:
        echo = subprocess.Popen([sys.executable, "-m", "benchmarks.echo_bot", str(server.fast)])
        try:
            bot.wait_for_log("Connected as")
            players = gather(server.fast, [f"p{n}" for n in range(PLAYERS)])
            crowd = gather(server.fast, [f"c{n}" for n in range(CROWD)])
            for player in players:
                player.send("PRIVMSG #bench :!reg")
            killer = next(p for p in players if "!kill" in p.expect(f" PRIVMSG {p.nick} "))
            targets = [player.nick for player in players if player is not killer]
            times = {"echo": [], "order": [], "question": []}
            for n in range(SAMPLES):
                order = f"!kill {targets[n % len(targets)]}"
                for key, nick, text in (
                    ("echo", "Echo", order),
                    ("order", bot.nick, order),
                    ("question", bot.nick, "!time"),
                ):
                    time.sleep(GAP)
                    times[key].append(killer.time(nick, text))
            for person in crowd:
                person.send(f"PRIVMSG {bot.nick} :!ide {person.nick} secret1")
            began, during = time.perf_counter(), []
            while bot.query("SELECT count(*) FROM accounts")[0][0] < CROWD:
                time.sleep(GAP)
                during.append(killer.time(bot.nick, f"!kill {targets[len(during) % len(targets)]}"))
            took = time.perf_counter() - began
        finally:
            echo.kill()
            echo.wait()
    print("| milliseconds | median | against echo | p99 | worst |\n|---|---|---|---|---|")
    describe("echo bot", times["echo"], times["echo"])
    describe("`!time`", times["question"], times["echo"])
    describe("a night order, committed", times["order"], times["echo"])
    describe(f"the same while {CROWD} people sign up ({took:.1f} s)", during, times["echo"])
