"""Everything between the socket and the listener, in memory and on a clock of its own."""

import math
import time

from ircmafia.net.channel import Channel
from ircmafia.net.pace import UNTHROTTLED, Allowance
from ircmafia.net.protocol import Dialect, parse
from ircmafia.net.session import Session
from ircmafia.net.settings import Timeouts
from ircmafia.net.text import Charset
from ircmafia.net.timers import Timers
from ircmafia.net.tracker import Tracker
from tests.net.recorder import Recorder


class Stage:
    def __init__(
        self, names="@Bot ann bob cat", *, pace=UNTHROTTLED, modes="+n", encoding="utf-8", tokens=""
    ):
        self.dialect = Dialect()
        for token in tokens.split():
            self.dialect.learn(token)
        self.encoding = encoding
        self.channel = Channel("#a", None)
        self.channels = [self.channel, Channel("#b", None)]
        self.heard = Recorder()
        self.timers = Timers()
        self.session = Session(
            "Bot", self.dialect, self.channels, Charset(encoding), self.timers, Timeouts(), self.heard
        )
        self.outbox, self.user = self.session.outbox, self.session.roster.user
        self.tracker = Tracker(self.session)
        self.now = math.floor(time.monotonic())
        self.outbox.allowance = Allowance(UNTHROTTLED)
        self.enter("#a", names, modes)
        self.opening_lines = self.sent()
        self.outbox.allowance = Allowance(pace)

    def enter(self, channel, names, modes="+n"):
        self.receive(f":Bot!b@h JOIN {channel}", f":s 353 Bot = {channel} :{names}")
        self.receive(f":s 324 Bot {channel} {modes}")
        self.receive(*(f":s 352 Bot {channel} u h s {name.lstrip('@+')} H :0 x" for name in names.split()))
        self.receive(f":s 315 Bot {channel} :End")

    def receive(self, *lines):
        for line in lines:
            self.tracker.handle(parse(line))

    def say(self, target, text, priority, lane="#a"):
        self.outbox.say(self.user(target) or target, text, priority, lane)

    def set_speakers(self, nicks):
        self.channel.want(None if nicks is None else [self.user(nick) for nick in nicks.split()])
        self.outbox.review_modes("#a")

    def sent(self, seconds=0):
        """The lines that go now and over the next so many seconds."""
        end = self.now + seconds
        lines = self.outbox.drain(self.now)
        while (due := self.outbox.due()) <= end:
            self.now = due
            lines += self.outbox.drain(due)
        self.now = end
        return [line.decode(self.encoding) for line in lines]

    def answer(self, ping):
        for callback in self.outbox.receipts.answered(ping.removeprefix("PING :")):
            callback()

    def run_timers(self):
        self.timers.run(math.inf)
