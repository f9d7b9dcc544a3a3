"""Everything between the socket and the listener, in memory and on a clock of its own."""

from ircmafia.net.channel import ChannelState
from ircmafia.net.connection import IrcConnection
from ircmafia.net.login import Login
from ircmafia.net.pace import UNTHROTTLED, Allowance
from ircmafia.net.protocol import parse
from ircmafia.net.settings import Server, Timeouts
from ircmafia.net.timers import Timers
from tests.net.recorder import Recorder


class NetBench:
    """A bot that has entered #a, and is still waiting to be let into #b."""

    def __init__(
        self,
        names="@Bot ann bob cat",
        *,
        pace=UNTHROTTLED,
        modes="+n",
        software="",
        tokens="",
        capabilities="",
        enter=True,
        **server,
    ):
        self.now = 0.0
        self.server = Server(host="irc.test", **server)
        login = Login(self.server, "Bot", lambda line: None)
        login.dialect.software = software
        login.dialect.capabilities = set(capabilities.split())
        for token in tokens.split():
            login.dialect.learn(token)
        self.channel = ChannelState("#a", None)
        self.heard = Recorder()
        self.timers = Timers(lambda: self.now)
        timeouts = Timeouts(last_retry=10**6, away=10**6)
        channels = [self.channel, ChannelState("#b", None)]
        self.connection = IrcConnection(login, channels, "auto", 0, self.timers, timeouts, self.heard)
        self.outbox, self.user = self.connection.outbox, self.connection.roster.user
        self.outbox.allowance = Allowance(UNTHROTTLED, 0)
        self.first_lines = self.sent()
        if enter:
            self.enter("#a", names, modes)
            self.first_lines += self.sent()
        self.outbox.allowance = Allowance(pace or self.connection.profile.pace, -1000)

    def enter(self, channel, names, modes="+n"):
        self.receive(f":Bot!b@h JOIN {channel}", f":s 353 Bot = {channel} :{names}")
        self.receive(f":s 324 Bot {channel} {modes}")
        self.receive(*(f":s 352 Bot {channel} u h s {name.lstrip('@+')} H :0 x" for name in names.split()))
        self.receive(f":s 315 Bot {channel} :End")

    def receive(self, *lines):
        for line in lines:
            self.connection.handle(parse(line))

    def say(self, target, text, priority, lane="#a"):
        self.connection.say(self.user(target) or target, text, priority, lane)

    def await_delivery(self, *, hurry=True):
        self.outbox.wait("#a", self.heard.done, hurry=hurry)

    def set_speakers(self, nicks):
        self.channel.set_speakers([self.user(nick) for nick in nicks.split()])
        self.connection.review_modes(self.channel)

    def restore(self, found):
        self.channel.restore(found, self.heard.restored)
        self.connection.review_modes(self.channel)

    def timeline(self, seconds=0, server=lambda line: []):
        """(time, line) for all that goes in the next seconds. `server` gives each line's answers."""
        end, lines = self.now + seconds, []
        while True:
            self.timers.run(self.now)
            drained = [data.decode(self.server.encoding) for data in self.outbox.drain()]
            for line in drained:
                lines.append((self.now, line))
                self.receive(*server(line))
            if drained:
                continue  # the answers may have freed more
            due = min(self.outbox.next_drain, self.timers.due)
            if due > end:
                self.now = end
                return lines
            self.now = max(self.now, due)

    def sent(self, seconds=0):
        """With no answer from the server."""
        return [line for _, line in self.timeline(seconds)]

    def served(self, seconds=0, refuse=lambda line: None):
        """The lines that a server takes, PINGs aside. `refuse` gives its answer to any other."""
        taken = []

        def server(line):
            if line.startswith("PING"):
                return [pong(line)]
            refusal = refuse(line)
            if not refusal:
                taken.append(line)
            return [refusal] if refusal else []

        self.timeline(seconds, server)
        return taken


def pong(ping):
    return f":s PONG s {ping.removeprefix('PING ')}"


def texts(lines):
    return [line.partition(" :")[2] for line in lines if "PRIVMSG" in line]
