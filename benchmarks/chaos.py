"""Kills the bot and cuts its link at random, while socket clients play every ruleset on a real ngIRCd.

The seed fixes the faults and the players' choices. The deals and the timing differ from run to run.
"""

import random
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

import click

from harness import audit, phrases, servers
from harness.bot_process import PROGRAM, BotProcess
from harness.party import PASSWORD, Party, channel_settings
from harness.player import Player
from harness.proxy import Proxy
from harness.reader import Reader
from harness.waiting import PATIENCE, until

SIZES = {"mafiozi": 9, "blitz": 7, "club": 6, "carnival": 10, "workshop": 9}
ACCOUNTS = 3  # at each table; the rest are guests
THINK = 0.25  # seconds, at most, before a player's move
CALM = 1.2  # seconds, at most, between the bot's return and the next fault
START_UP = 0.6  # seconds, about as long as the bot takes to be back
TICK = 0.2  # seconds between looks at the tables
# Timers this long never end a turn, so a lost prompt shows as a game that is stuck.
AWAITED = {
    "mafiozi": ("night", "nomination", "trial", "verdict"),
    "blitz": ("night", "vote"),
    "club": ("night", "speeches", "defence", "second_defence"),
    "carnival": ("night", "nomination", "trial", "verdict"),
    "workshop": ("night", "vote"),
}
BRUSH_OFFS = tuple(f"refusal.{why}" for why in ("not_playing", "no_game", "not_started", "join_first"))


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


class Table:
    """A channel that plays one game after another, and an impostor who preys on it."""

    def __init__(self, party: Party, impostor: Reader, bot: BotProcess, report: Report) -> None:
        self.party = party
        self.impostor = impostor
        self.bot = bot
        self.report = report
        self.is_playing = False
        self.absentee: Player | None = None
        self._last_record: int | None = None

    def tend(self, *, may_deal: bool) -> None:
        rows = self.bot.query("SELECT length(rules) FROM running WHERE channel = ?", self.party.channel)
        is_dealt = bool(rows and rows[0][0])
        if not self.is_playing and (is_dealt or self.party.keeper.heard("events.started")):
            self.is_playing = True
            self.report.counts["games dealt"] += 1
        elif self.is_playing and not is_dealt:
            self._audit()
        elif not self.is_playing and may_deal:
            self._register()

    def _register(self) -> None:
        for place, player in enumerate(self.party.players):
            if place < ACCOUNTS and not (player.heard("account.welcome") or player.heard("account.created")):
                player.tell_bot(f"!ide {player.nick} {PASSWORD}")
            else:
                player.tell_channel(player.command("reg"))
                player.tell_channel("!go")

    def _audit(self) -> None:
        party, counts = self.party, self.report.counts
        for person in (party.keeper, *party.players):
            person.catch_up()
        [(number,)] = self.bot.query("SELECT max(id) FROM games WHERE channel = ?", party.channel)
        record = self.bot.record(number) if number != self._last_record else None
        if not (record and record.counts and party.keeper.heard("events.over")):
            problems = ["a game was lost"]
        else:
            problems = [*audit.lost_orders(party.players, record), *audit.leaks(party, record)]
            problems += [f"{p.nick} lost a seat" for p in record.players if p.fate in ("idle", "quit")]
            counts["games finished"] += 1
            counts["acknowledged orders checked"] += sum(len(p.acknowledged) for p in party.players)
        self.report.problems += [f"{party.channel}, game {number}: {problem}" for problem in problems]
        self.is_playing, self._last_record = False, number
        for person in (party.keeper, *party.players):
            person.public, person.private = [], []
        for player in party.players:
            player.new_game()

    def impersonate(self, player: Player) -> None:
        self.absentee = player
        _swap(player, self.impostor, player.nick)
        self.report.counts["impostors"] += 1

    def unmask(self) -> None:
        if player := self.absentee:
            _swap(self.impostor, player, player.nick)
            self.absentee = None
        for line in self.impostor.private:
            if sum(p.end - p.start + 1 for p in phrases.find(line, *BRUSH_OFFS)) < len(line):
                self.report.problems.append(f"{self.party.channel}: an impostor read: {line}")
        self.impostor.private = []


def _swap(leaver: Reader, comer: Reader, nick: str) -> None:
    """Neither's `nick` changes, since the audit knows them by it."""
    leaver.send(f"PART {leaver.channel}\r\nNICK {leaver.nick}-out")
    leaver.catch_up()
    comer.send(f"NICK {nick}\r\nJOIN {comer.channel}")
    comer.catch_up()


class Chaos:
    def __init__(self, stack: ExitStack, seed: int, program: Sequence[str]) -> None:
        self.random = random.Random(seed)
        self.report = Report()
        port = stack.enter_context(servers.ngircd(throttled=False))
        self.proxy = stack.enter_context(Proxy(port))
        parties: list[Party] = []
        channels: list[object] = []
        for rules, size in SIZES.items():
            parties.append(party := stack.enter_context(Party(port, f"#{rules}", size, think=THINK)))
            for player in party.players:
                player.random.seed(self.random.random())
            timers = dict.fromkeys((*AWAITED[rules], "registration", "reaction", "duel"), 3600)
            changes = {"players": {"min": size}}
            language = "ru" if len(channels) % 2 else "en"
            channels.append(channel_settings(party.channel, rules, timers, changes, language=language))
        self.bot = stack.enter_context(BotProcess(self.proxy.port, channels, program=program, grace=3600))
        self.tables = [
            Table(party, stack.enter_context(Reader(port, f"thief{n}", party.channel)), self.bot, self.report)
            for n, party in enumerate(parties)
        ]
        self.watcher = parties[0].keeper

    def run(self, faults: int) -> Report:
        self.bot.wait_for_log("Joined #", len(self.tables))
        self._tend(CALM)
        for left in reversed(range(faults)):
            self._strike(is_last=not left)
        deadline = time.monotonic() + 2 * PATIENCE
        while any(table.is_playing for table in self.tables) and time.monotonic() < deadline:
            self._tend(TICK, may_deal=False)
        problems = self.report.problems
        for table in self.tables:
            table.unmask()
            if table.is_playing:
                problems.append(f"{table.party.channel} is stuck at: {table.party.keeper.public[-3:]}")
        problems += audit.wrong_payments(self.bot)
        problems += ["the bot logged a failure:\n" + self.bot.log] * ("Traceback" in self.bot.log)
        [(payments,)] = self.bot.query("SELECT count(*) FROM ledger WHERE reason LIKE 'game %'")
        self.report.counts["payments checked"] = payments
        return self.report

    def _strike(self, *, is_last: bool) -> None:
        chance, counts = self.random, self.report.counts
        is_kill = chance.random() < 0.6
        counts["kills" if is_kill else "dropped links"] += 1
        counts["interruptions of a game"] += sum(table.is_playing for table in self.tables)
        if chance.random() < 0.5:  # so that more is saved than said
            self.proxy.swallows = True
            time.sleep(chance.uniform(0, THINK))
        self._take_down(is_kill=is_kill)
        if is_kill and chance.random() < 0.2:
            self.proxy.is_open = True
            self.bot.start()
            time.sleep(chance.uniform(0, START_UP))
            self._take_down(is_kill=True)
            counts["further kills during start-up"] += 1
        for table in self.tables:
            table.unmask()
            prey, is_tempted = chance.choice(table.party.players), chance.random() < 0.15
            if is_tempted and table.is_playing and not is_last:
                table.impersonate(prey)
        joins = self.bot.log.count("Joined #")
        self.proxy.is_open = True
        if is_kill:
            self.bot.start()
        self.bot.wait_for_log("Joined #", joins + 1)  # the next fault may come while it is still resuming
        for table in self.tables:
            if table.absentee:
                table.impostor.tell_bot("!role")
        self._tend(chance.uniform(0, CALM), may_deal=not is_last)

    def _take_down(self, *, is_kill: bool) -> None:
        self.proxy.is_open = False
        if is_kill:
            self.bot.kill()
        self.proxy.cut()
        until(lambda: not self.watcher.sees(self.bot.nick))

    def _tend(self, seconds: float, *, may_deal: bool = True) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            for table in self.tables:
                table.tend(may_deal=may_deal)
            time.sleep(min(TICK, left))


def run(faults: int, seed: int, program: Sequence[str] = PROGRAM) -> Report:
    with ExitStack() as stack:
        return Chaos(stack, seed, program).run(faults)


@click.command(help=__doc__)
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(faults: int, seed: int) -> None:
    started = time.monotonic()
    try:
        report = run(faults, seed)
    except servers.NotInstalled as missing:
        raise click.ClickException(str(missing)) from None
    for name, count in sorted(report.counts.items()):
        click.echo(f"{name}: {count}")
    click.echo("\n".join([*report.problems, f"problems: {len(report.problems)}"]))
    click.echo(f"seconds: {time.monotonic() - started:.0f}")
    raise SystemExit(bool(report.problems))


if __name__ == "__main__":
    main()
