"""200 games of 12 at once in one bot, on an unthrottled server: reply times, and memory over 2,000 games."""

import asyncio
import gc
import random
import re
import resource
import statistics
import time
from pathlib import Path

import click

from benchmarks.options import program_option
from harness import phrases
from harness.bot_process import BotProcess
from harness.servers import inspircd
from harness.waiting import PATIENCE
from ircmafia.store.passwords import hash_password

TABLES, SEATS, GAMES = 200, 12, 2000
THINK = 0.25  # mean seconds between two commands at one table
BOT = "Mafiozi"
PHASES = ("night", "nomination", "trial", "verdict")
CUES = (*(f"events.phase.{phase}" for phase in PHASES), "prompt.night", "refusal.target", "events.over")


class Seat(asyncio.Protocol):
    def __init__(self, table, nick):
        self.table, self.nick, self.unread = table, nick, b""
        self.joined = asyncio.Event()

    def connection_made(self, transport):
        self.transport = transport
        self.send(f"NICK {self.nick}\r\nUSER {self.nick} 0 * :Load")

    def send(self, line):
        self.transport.write(line.encode() + b"\r\n")

    def data_received(self, data):
        *lines, self.unread = (self.unread + data).split(b"\r\n")
        for line in map(bytes.decode, lines):
            if line.startswith(f":{BOT}!") and " PRIVMSG " in line:
                self.table.read(self, line.partition(" :")[2])
            elif line.startswith("PING"):
                self.send("PONG" + line[4:])
            elif " 001 " in line:  # one seat reads the channel for its table, and the others are deaf to it
                self.send(
                    f"JOIN {self.table.name}" + f"\r\nMODE {self.nick} +d" * (self is not self.table.seats[0])
                )
            elif " 366 " in line:
                self.joined.set()


class Table:
    """Sends one command at a time, and times the bot's first line after it."""

    def __init__(self, number, times):
        self.name, self.times = f"#t{number}", times
        self.seats = [Seat(self, f"t{number}p{seat}") for seat in range(SEATS)]
        self.todo, self.living, self.games = [], [], 0
        self.answer = asyncio.Event()
        self.answered_at = 0

    def read(self, seat, text):
        if not self.answer.is_set():
            self.answered_at = time.perf_counter()
            self.answer.set()
        for phrase in phrases.find(text, *CUES):
            self.follow(seat, phrase.key, phrase.values)

    def follow(self, seat, cue, values):
        if "seats" in values:
            self.living = [s for s in self.seats if s.nick in phrases.nicks(values["seats"])]
        match cue:
            case "prompt.night":
                self.todo.append((seat, BOT, "!kill" if "!kill" in values["moves"] else "!pass"))
            case "refusal.target":
                self.todo.append((seat, BOT, "!pass"))
            case "events.phase.nomination":
                self.accused = random.choice(self.living)
                vote = f"!vote {self.accused.nick}"
                self.todo = [(s, self.name, "!night" if s is self.accused else vote) for s in self.living]
            case "events.phase.trial":
                self.todo = [(self.accused, self.name, "!all")]
            case "events.phase.verdict":
                self.todo = [(s, self.name, "!yes") for s in self.living if s is not self.accused]
            case _ if cue.startswith("events.over"):
                self.games += 1
                self.register()

    def register(self):
        self.living = self.seats  # the roles come before the first list of players
        self.todo = [(seat, self.name, "!reg") for seat in self.seats]

    async def ask(self, seat, target, text):
        if text == "!kill":
            text += " " + random.choice([other for other in self.living if other is not seat]).nick
        self.answer.clear()
        began = time.perf_counter()
        seat.send(f"PRIVMSG {target} :{text}")
        await asyncio.wait_for(self.answer.wait(), 30)
        return (self.answered_at - began) * 1000

    async def play(self):
        await asyncio.sleep(random.uniform(0, 20))  # or all would deal and end in step
        self.register()
        while True:
            await asyncio.sleep(random.uniform(0.5, 1.5) * THINK)
            if self.todo:
                self.times.append(await self.ask(*self.todo.pop(0)))
            assert time.perf_counter() < self.answered_at + PATIENCE, f"{self.name} is stuck"


def resident_mib(bot, field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{bot.process.pid}/status").read_text())[1]) / 1024


async def run(port, bot):
    loop, times = asyncio.get_running_loop(), []
    tables = [Table(number, times) for number in range(TABLES)]
    seats = [seat for table in tables for seat in table.seats]
    for seat in seats:
        await loop.create_connection(lambda seat=seat: seat, "127.0.0.1", port)
    for seat in seats:
        await asyncio.wait_for(seat.joined.wait(), 60)
    for table in tables:  # so that every game is paid and rated
        await table.ask(table.seats[0], BOT, f"!ide {table.seats[0].nick} secret1")
    gc.disable()  # its pauses would count as the bot's
    began, tasks = time.monotonic(), [asyncio.create_task(table.play()) for table in tables]
    print(
        "| games finished | commands a second | median, ms | p99, ms | worst, ms | MiB |\n" + "|---" * 6 + "|"
    )
    for goal in range(GAMES // 5, GAMES + 1, GAMES // 5):
        while sum(table.games for table in tables) < goal:
            for task in (await asyncio.wait(tasks, timeout=0.5))[0]:
                task.result()
        rate, p99 = len(times) / (time.monotonic() - began), statistics.quantiles(times, n=100)[98]
        figures = f"{statistics.median(times):.1f} | {p99:.1f} | {max(times):.0f} | {resident_mib(bot):.1f}"
        print(f"| {goal} | {rate:.0f} | {figures} |", flush=True)
        began = time.monotonic()
        times.clear()
    print(f"\nPeak memory, password hashing included: {resident_mib(bot, 'VmHWM'):.1f} MiB")


@click.command(help=__doc__)
@program_option
def main(program):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    channels = [{"name": f"#t{number}", "set": {"players": {"max": SEATS}}} for number in range(TABLES)]
    with inspircd() as server, BotProcess(server.fast, channels, colour=False, program=program) as bot:
        bot.wait_for_log("Connected as")
        password = hash_password("secret1")
        for number in range(TABLES):  # more than one host may open by `!ide`
            bot.query("INSERT INTO accounts (login, password_hash) VALUES (?, ?)", f"t{number}p0", password)
        time.sleep(2)  # to join its channels first, and so be opped
        asyncio.run(run(server.fast, bot))
