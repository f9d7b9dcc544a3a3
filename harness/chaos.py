"""Random faults, while socket clients play every ruleset on a real ngIRCd.

The seed fixes the faults and the players' choices. The deals and the timing differ from run to run.
"""

import random
import sqlite3
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial

from harness import audit, servers
from harness.bot_process import BotProcess
from harness.chaos_table import ChaosTable
from harness.imitations import Moody
from harness.party import Party, channel_settings
from harness.reader import Reader
from harness.relay import Relay
from harness.waiting import PATIENCE, until

SIZES = {
    "mafiozi": 9,
    "blitz": 7,
    "club": 6,
    "carnival": 10,
    "workshop": 9,
    "sport": 10,
    "forum": 8,
    "wolves": 8,
}
# These timers are set so long that they never end a turn, and a lost prompt shows as a game that is stuck.
AWAITED = {
    "mafiozi": ("night", "nomination", "trial", "verdict"),
    "blitz": ("night", "vote"),
    "club": ("night", "speeches", "defence", "second_defence"),
    "carnival": ("night", "nomination", "trial", "verdict"),
    "workshop": ("night", "vote"),
    "sport": ("night", "speeches", "vote", "second_defence", "revote", "all_out", "last_word", "best_move"),
    "forum": ("night", "day"),
    "wolves": ("night", "day"),
}
# All in seconds.
THINK = 0.25  # at most, before a player's move
CALM = 1.2  # at most, between two faults
START_UP = 0.6  # about as long as the bot takes to be back
TICK = 0.2  # between looks at the tables
DEADLINE, OUTAGE = 3, 4  # an outage outlasts the turns that it interrupts


@dataclass
class Findings:
    counts: Counter = field(default_factory=Counter)
    problems: list = field(default_factory=list)


class Chaos:
    def __init__(self, stack, seed):
        self.random = random.Random(seed)
        self.findings = Findings()
        self.is_refusing = threading.Event()
        port = stack.enter_context(servers.ngircd(throttled=False))
        self.relay = stack.enter_context(Relay(port, partial(Moody, self.is_refusing, self.findings.counts)))
        parties, channels = [], []
        for rules, size in SIZES.items():
            parties.append(party := stack.enter_context(Party(port, f"#{rules}", size, think=THINK)))
            for player in party.players:
                player.random.seed(self.random.random())
            timers = dict.fromkeys((*AWAITED[rules], "registration", "reaction", "duel"), 3600)
            changes = {"players": {"min": size}}
            language = "ru" if len(channels) % 2 else "en"
            channels.append(channel_settings(party.channel, rules, timers, changes, language=language))
        stakes = {"daily_points": 10_000, "daily_extras": 10_000}  # so that more games are paid
        self.bot = stack.enter_context(BotProcess(self.relay.port, channels, grace=3600, stakes=stakes))
        self.tables = []
        for number, party in enumerate(parties):
            impostor = stack.enter_context(Reader(port, f"thief{number}", party.channel))
            self.tables.append(ChaosTable(party, impostor, self.bot, self.findings))

    def run(self, faults):
        kinds = {
            "kills": partial(self._disconnect, is_kill=True),
            "dropped links": partial(self._disconnect, is_kill=False),
            "silent links": self._silence,
            "spells of late refusals": self._refuse,
            "store outages": self._lock_store,
        }
        names = [*kinds, "kills"] * faults  # in turn, so that even a short run has every kind
        self.bot.wait_for_log("Joined #", len(self.tables))
        self._tend(CALM)
        for name in self.random.sample(names[:faults], faults):
            self.findings.counts[name] += 1
            self.findings.counts["interruptions of a game"] += sum(table.is_playing for table in self.tables)
            kinds[name]()
            self._tend(self.random.uniform(0, CALM))
        self._finish()
        return self.findings

    def _finish(self):
        self._unmask_all()
        deadline = time.monotonic() + 2 * PATIENCE
        self._tend(CALM, may_deal=False)
        while any(table.is_playing for table in self.tables) and time.monotonic() < deadline:
            self._tend(TICK, may_deal=False)
        problems = self.findings.problems
        for table in self.tables:
            if table.is_playing:
                problems.append(f"{table.party.channel} is stuck at: {table.party.keeper.public[-3:]}")
        problems += audit.wrong_payments(self.bot)
        if "Traceback" in self.bot.log:
            problems.append(f"the bot logged a failure:\n{self.bot.log}")
        [(payments,)] = self.bot.query("SELECT count(*) FROM ledger WHERE reason LIKE 'game %'")
        self.findings.counts["payments checked"] = payments

    def _disconnect(self, *, is_kill):
        chance = self.random
        if chance.random() < 0.5:  # so that more is saved than said
            self.relay.swallows = True
            time.sleep(chance.uniform(0, THINK))
        self._take_down(is_kill=is_kill)
        if is_kill and chance.random() < 0.2:
            self.relay.is_open = True
            self.bot.start()
            time.sleep(chance.uniform(0, START_UP))
            self._take_down(is_kill=True)
            self.findings.counts["further kills during start-up"] += 1
        self._unmask_all()
        for table in self.tables:
            prey, is_tempted = chance.choice(table.party.players), chance.random() < 0.15
            if is_tempted and table.is_playing:
                table.impersonate(prey)
        self._bring_back(is_killed=is_kill)
        for table in self.tables:
            if table.absentee:
                table.impostor.tell_bot("!role")

    def _silence(self):
        """Half of the time the link comes back with all that it held, and otherwise that is lost."""
        self._hold_until_near_deadline()
        self.relay.stall()
        self._answer_during_outage()
        if self.random.random() < 0.5:
            self.relay.flow()
        else:
            self._take_down(is_kill=False)
            self._bring_back(is_killed=False)

    def _lock_store(self):
        self._hold_until_near_deadline()
        with closing(sqlite3.connect(self.bot.database, timeout=PATIENCE, autocommit=True)) as database:
            database.execute("BEGIN IMMEDIATE")
            self._answer_during_outage()

    def _refuse(self):
        self.is_refusing.set()
        self._tend(OUTAGE)
        self.is_refusing.clear()

    def _hold_until_near_deadline(self):
        """Stops the players at their next move, and has each channel's host cut that turn short."""
        self._unmask_all()
        for table in self.tables:
            table.party.hold()
        self._tend(CALM, may_deal=False)
        keepers = [table.party.keeper for table in self.tables if table.is_playing]
        for keeper in keepers:
            keeper.tell_channel(f"!timer {DEADLINE}")
        time.sleep(THINK)
        self.findings.counts["deadlines inside an outage"] += len(keepers)

    def _answer_during_outage(self):
        for table in self.tables:
            for player in table.party.players:
                player.play()
        time.sleep(OUTAGE)

    def _take_down(self, *, is_kill):
        self.relay.is_open = False
        if is_kill:
            self.bot.kill()
        self.relay.cut()
        until(lambda: not self.tables[0].party.keeper.sees(self.bot.nick))

    def _bring_back(self, *, is_killed):
        joins = self.bot.log.count("Joined #")
        self.relay.is_open = True
        if is_killed:
            self.bot.start()
        self.bot.wait_for_log("Joined #", joins + 1)  # the next fault may come while it is still resuming

    def _unmask_all(self):
        for table in self.tables:
            table.unmask()

    def _tend(self, seconds, *, may_deal=True):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            for table in self.tables:
                table.tend(may_deal=may_deal)
            time.sleep(min(TICK, left))


def run(faults, seed):
    with ExitStack() as stack:
        return Chaos(stack, seed).run(faults)
