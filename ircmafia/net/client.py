"""The bot's connection to a network, kept up for as long as it is polled."""

import logging
import re
import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from typing import Any

import irc.client

from ircmafia.net.channel import OP_RANKS, Channel
from ircmafia.net.link import Bell, Link, Socket, dial
from ircmafia.net.login import Login, LoginError
from ircmafia.net.old_host import adapt
from ircmafia.net.pace import Allowance, choose_pace
from ircmafia.net.protocol import MAX_LINE, Dialect, Message, parse
from ircmafia.net.session import Session
from ircmafia.net.settings import Flood, Server, Timeouts
from ircmafia.net.text import Charset
from ircmafia.net.timers import Timers, safely
from ircmafia.net.tracker import Tracker
from ircmafia.net.wire import Priority, User

__all__ = ["Client", "LoginError"]

log = logging.getLogger(__name__)

FLUSH_TIME = 2.0  # seconds that `close` gives the queue
WRITE_RETRY = 0.01  # seconds; the Reactor waits only for input


class Client:
    """A `Wire`. Set `listener`, then call `poll` in a loop. Only `wake` is for other threads."""

    listener: Any

    def __init__(
        self,
        server: Server,
        nick: str,
        channels: Mapping[str, str | None],
        flood: Flood = "auto",
        timeouts: Timeouts | None = None,
    ) -> None:
        self._server = server
        self._wanted_nick = nick
        self._channels = {name: Channel(name, key) for name, key in channels.items()}
        self._flood = flood
        self._timeouts = timeouts or Timeouts()
        self._charset = Charset(server.encoding)
        self._reactor = irc.client.Reactor()
        self._link = Link(self._reactor, self._receive, self._drop)
        self._bell = Bell(self._reactor)
        self._timers = Timers()
        self._dialect = Dialect()
        self._dialling: Future[Socket] | None = None
        self._login: Login | None = None
        self._session: Session | None = None
        self._handle: Callable[[Message], None] = self._log_in
        self._heard_at = 0.0
        self._failures = 0
        self._times_flooded = 0
        self._has_been_in = False
        self._closing = False
        self._timers.set("dial", 0, self._dial)

    @property
    def nick(self) -> str:
        return self._session.roster.me.nick if self._session else self._wanted_nick

    def fold(self, name: str) -> str:
        return self._dialect.fold(name)

    def members(self, channel: str) -> Collection[User]:
        return self._channels[channel].members.keys()

    def is_op(self, channel: str, user: User) -> bool:
        return not OP_RANKS.isdisjoint(self._channels[channel].members.get(user, ()))

    def say(self, target: User | str, text: str, priority: Priority, lane: str) -> None:
        if self._session and (isinstance(target, User) or self._channels[target].entered):
            self._session.outbox.say(target, text, min(priority, Priority.HELP), lane)

    def set_speakers(self, channel: str, speakers: Collection[User] | None) -> None:
        self._channels[channel].want(speakers)
        if self._session:
            self._session.outbox.review_modes(channel)

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        if self._session and (not lane or self._channels[lane].entered):
            self._session.outbox.when_delivered(lane, callback, hurry=hurry)

    def poll(self, timeout: float) -> None:
        """One turn. Raises LoginError if the settings have never got the bot in and can't."""
        self._flush()
        now = time.monotonic()
        due = min(now + timeout, self._timers.due)
        if self._link.unsent:
            due = min(due, now + WRITE_RETRY)
        elif self._session:
            due = min(due, self._session.outbox.due())
        try:
            self._reactor.process_once(max(0, due - now))
            if self._dialling and self._dialling.done():
                self._pick_up(self._dialling)
        except LoginError as error:
            self._drop(str(error), quietly=not self._has_been_in)
            if not self._has_been_in:  # otherwise services are probably away, and games are waiting
                raise
        self._timers.run(time.monotonic())
        self._flush()

    def wake(self) -> None:
        self._bell.ring()

    def close(self, reason: str) -> None:
        """The listener hears nothing more, but delivery is still confirmed."""
        if self._closing:
            return
        self._closing = True
        self._timers.clear()
        if self._dialling:
            self._dialling.add_done_callback(lambda done: None if done.exception() else done.result().close())
            self._dialling = None
        deadline = time.monotonic() + FLUSH_TIME
        if self._session:
            outbox, confirmed = self._session.outbox, list[bool]()
            self._poll_until(lambda: not outbox.backlog.owed, deadline)
            outbox.when_delivered("", lambda: confirmed.append(True), hurry=True)
            self._poll_until(lambda: bool(confirmed), deadline)
        self._session = None
        self._send_now(f"QUIT :{reason}")
        # Closing with input unread would reset the connection, and could lose the last lines.
        self._poll_until(lambda: False, time.monotonic() + 0.3)
        self._link.hang_up()
        self._bell.close()

    def _poll_until(self, is_done: Callable[[], bool], deadline: float) -> None:
        self._flush()
        while self._link.socket and not is_done() and (left := deadline - time.monotonic()) > 0:
            self.poll(left)

    def _flush(self) -> None:
        self._link.write([])
        if self._session and not self._link.unsent:
            self._link.write(self._session.outbox.drain(time.monotonic()))

    def _send_now(self, line: str) -> None:
        data = self._charset.encode(line)[:MAX_LINE]
        if self._session:
            self._session.outbox.allowance.spend(data, time.monotonic())
        self._link.write([data])

    def _dial(self) -> None:
        log.info("Connecting to %s, port %d", *self._server.address)
        self._dialling = dial(self._server, self._timeouts.connect)
        self._dialling.add_done_callback(lambda _: self.wake())

    def _pick_up(self, dialled: Future[Socket]) -> None:
        self._dialling = None
        try:
            self._link.attach(dialled.result())
        except (OSError, UnicodeError) as error:  # the latter for a malformed host name
            self._drop(str(error))
            return
        self._login = Login(self._server, self._wanted_nick, self._send_now)
        self._handle = self._log_in
        self._login.start()
        self._timers.set("watch", self._timeouts.connect, lambda: self._drop("the server sent no welcome"))

    def _receive(self, line: bytes) -> None:
        self._heard_at = time.monotonic()
        message = parse(self._charset.decode(line))
        if message.command == "PING":
            self._send_now(f"PONG :{message.param(-1)}")
        elif message.command == "PONG" and self._session:
            for callback in self._session.outbox.receipts.answered(message.param(-1)):
                safely(callback)
        elif self._closing:
            return
        elif self._session:
            safely(self._handle, message)
        else:
            self._handle(message)
        if message.command == "ERROR":
            if re.search("(?i)flood|recvq", message.param(-1)) and self._session:
                self._times_flooded += 1
                log.warning("The server took the bot for a flooder, so it will talk more slowly")
            self._drop(message.param(-1))

    def _log_in(self, message: Message) -> None:
        assert self._login
        self._login.handle(message)
        if not self._login.done:
            return
        self._dialect, self._has_been_in = self._login.dialect, True
        channels = self._channels.values()
        self._session = session = Session(
            self._login.nick,
            self._dialect,
            channels,
            self._charset,
            self._timers,
            self._timeouts,
            adapt(self.listener),
        )
        self._handle = Tracker(session).handle
        pace = choose_pace(self._flood, self._dialect, self._times_flooded)
        session.outbox.allowance = Allowance(pace)
        log.info("Connected as %s: %s", self.nick, pace)
        if nickserv := self._server.nickserv:
            session.outbox.command(f"PRIVMSG NickServ :IDENTIFY {nickserv.account} {nickserv.password}")
        for channel in channels:
            session.join(channel)
        session.seek_nick(self._wanted_nick)
        self._watch()

    def _watch(self) -> None:
        silence = time.monotonic() - self._heard_at
        if silence < self._timeouts.quiet:
            self._timers.set("watch", self._timeouts.quiet - silence, self._watch)
            return
        self._send_now("PING :alive")
        heard_at = self._heard_at

        def check() -> None:
            if self._heard_at == heard_at:
                self._drop("the server has gone silent")
            else:
                self._failures = 0
                self._watch()

        self._timers.set("watch", self._timeouts.pong, check)

    def _drop(self, reason: str, *, quietly: bool = False) -> None:
        self._link.hang_up()
        self._timers.clear()
        self._session = None
        if self._closing:
            return
        entered = [name for name, channel in self._channels.items() if channel.entered]
        for channel in self._channels.values():
            channel.reset()
        if entered:  # a welcome alone isn't a good connection: a ban may follow it at once
            self._failures = 0
        delay = self._timeouts.backoff(self._failures)
        self._failures += 1
        self._timers.set("dial", delay, self._dial)
        if not quietly:
            log.warning("No connection (%s); trying again in %g s", reason, delay)
        for name in entered:
            safely(self.listener.exited, name)
