"""The bot's connection to a network, kept up for as long as it is polled."""

import logging
import math
import re
import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from functools import partial
from typing import cast

import irc.client

from ircmafia.net.channel import OP_RANKS, ChannelState
from ircmafia.net.connection import IrcConnection
from ircmafia.net.link import Link, Socket, Waker, dial
from ircmafia.net.login import Login, LoginError
from ircmafia.net.protocol import MAX_LINE, Dialect, Message, parse
from ircmafia.net.settings import Flood, Server, Timeouts
from ircmafia.net.text import Charset
from ircmafia.net.timers import Timers, safely
from ircmafia.net.wire import ChannelModes, Listener, Priority, User

log = logging.getLogger(__name__)

WRITE_RETRY = 0.01  # seconds; the Reactor waits only for input
QUIT_WAIT = 0.3  # seconds; closing with input unread would reset the connection, and could lose lines


class GuardedListener:
    """Passes each call on to the listener, if there is one, and logs its failure instead of raising."""

    def __init__(self, listener: Callable[[], Listener | None]) -> None:
        self._listener = listener

    def __getattr__(self, name: str) -> Callable[..., None]:
        listener = self._listener()
        return partial(safely, getattr(listener, name)) if listener else lambda *args, **kwargs: None


class Client:
    """A `Wire`. Set `listener`, then call `poll` in a loop. Only `wake` is for other threads."""

    listener: Listener | None = None

    def __init__(
        self,
        server: Server,
        nick: str,
        channels: Mapping[str, str | None],
        flood: Flood = "auto",
        timeouts: Timeouts | None = None,
    ) -> None:
        self.connection: IrcConnection | None = None
        self.last_failure: str | None = None  # why the link was last lost, or couldn't be made
        self._server = server
        self._wanted_nick = nick
        self._channels = {name: ChannelState(name, key) for name, key in channels.items()}
        self._flood = flood
        self._timeouts = timeouts or Timeouts()
        self._guarded = cast(Listener, GuardedListener(lambda: None if self._closing else self.listener))
        self._charset = Charset(server.encoding)
        self._reactor = irc.client.Reactor()
        self._link = Link(self._reactor, self._receive, self._drop)
        self._waker = Waker(self._reactor)
        self._timers = Timers()
        self._dialect = Dialect()
        self._dialling: Future[Socket] | None = None
        self._login: Login | None = None
        self._heard_at = time.monotonic()
        self._failures = 0
        self._times_flooded = 0
        self._has_been_in = False
        self._closing = False
        self._timers.set("dial", 0, self._dial)
        if warning := server.cleartext_warning:
            log.warning("%s", warning)

    # The `Wire`.

    @property
    def nick(self) -> str:
        return self.connection.roster.me.nick if self.connection else self._wanted_nick

    @property
    def silence(self) -> float:
        return time.monotonic() - self._heard_at

    def fold(self, name: str) -> str:
        return self._dialect.fold(name)

    def members(self, channel: str) -> Collection[User]:
        return self._channels[channel].members.keys()

    def is_op(self, channel: str, user: User) -> bool:
        member = self._channels[channel].members.get(user)
        return member is not None and not OP_RANKS.isdisjoint(member.ranks)

    def say(self, target: User | str, text: str, priority: Priority, lane: str) -> None:
        if self.connection and (isinstance(target, User) or self._is_in(target)):
            self.connection.say(target, text, priority, lane)

    def has_chatter(self, channel: str) -> bool:
        return self.connection is not None and self.connection.outbox.has_chatter(channel)

    def when_delivered(self, lane: str, callback: Callable[[], None], *, hurry: bool) -> None:
        if self.connection and (not lane or self._is_in(lane)):
            self.connection.outbox.wait(lane, callback, hurry=hurry)

    def when_alive(self, callback: Callable[[], None]) -> None:
        if self.connection:
            self.connection.outbox.wait(None, callback, hurry=True)

    def modes(self, channel: str) -> ChannelModes:
        return self._channels[channel].modes

    def set_speakers(self, channel: str, speakers: Collection[User]) -> None:
        self._channels[channel].set_speakers(speakers)
        if self.connection:
            self.connection.review_modes(self._channels[channel])

    def restore_modes(self, channel: str, found: ChannelModes, then: Callable[[], None]) -> None:
        self._channels[channel].restore(found, then)
        if self.connection:
            self.connection.review_modes(self._channels[channel])

    def visit(self, channel: str) -> None:
        # The config may spell the same channel in another case, and then the bot is there already.
        if not any(self.fold(name).lower() == self.fold(channel).lower() for name in self._channels):
            self._channels[channel] = ChannelState(channel, None, is_visit=True)
            if self.connection:
                self.connection.add_channel(self._channels[channel])

    def leave(self, channel: str) -> None:
        visited = self._channels.get(channel)
        if not (visited and visited.is_visit):
            return
        del self._channels[channel]
        if self.connection:
            self.connection.joiner.leave(visited)

    def deal_time(self, channel: str, players: int) -> float:
        return self.connection.deal_time(self._channels[channel], players) if self.connection else 0

    def _is_in(self, channel: str) -> bool:
        return channel in self._channels and self._channels[channel].entered

    # The loop.

    def poll(self, timeout: float) -> None:
        """One turn. Raises LoginError if the settings have never got the bot in and can't."""
        now = time.monotonic()
        next_write = self._flush(now)
        due = min(now + timeout, next_write, self._timers.due)
        try:
            self._reactor.process_once(max(0, due - now))
            if self._dialling and self._dialling.done():
                self._pick_up(self._dialling)
        except LoginError as error:
            self._drop(str(error), quietly=not self._has_been_in)
            if not self._has_been_in:  # otherwise services are probably away, and games are waiting
                raise
        now = time.monotonic()
        self._timers.run(now)
        self._flush(now)

    def wake(self) -> None:
        self._waker.wake()

    def close(self, reason: str) -> None:
        """Finish restoring modes, send the last lines, and quit, within the limits in `Timeouts`.

        The listener hears nothing more, but callbacks are still called.
        """
        if self._closing:
            return
        self._closing = True
        self._timers.cancel("dial")
        if self._dialling:
            self._dialling.add_done_callback(lambda done: None if done.exception() else done.result().close())
            self._dialling = None
        if self.connection:
            self._finish_up(self.connection)
        self.connection = self._login = None
        self._timers.clear()
        self._send_now(f"QUIT :{reason}")
        self._poll_until(lambda: False, QUIT_WAIT)
        self._link.hang_up()
        self._waker.close()

    def _finish_up(self, connection: IrcConnection) -> None:
        def restoring() -> list[str]:
            return [name for name, each in self._channels.items() if each.is_restoring and each.can_moderate]

        connection.outbox.wind_down()
        self._poll_until(lambda: not restoring(), self._timeouts.modes)
        if unfinished := restoring():
            log.warning("There was no time to put back all the modes of %s", ", ".join(unfinished))
        lanes = {"", *connection.outbox.backlog.awaited}
        for lane in list(lanes):
            connection.outbox.wait(lane, partial(lanes.discard, lane), hurry=True)
        self._poll_until(lambda: not lanes, self._timeouts.last_lines)

    def _poll_until(self, is_done: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        self._flush(time.monotonic())
        while self._link.socket and not is_done() and (left := deadline - time.monotonic()) > 0:
            self.poll(left)

    def _flush(self, now: float) -> float:
        """Send what may go. Returns the time at which there will be more."""
        link, outbox = self._link, self.connection.outbox if self.connection else None
        if link.unsent:
            link.write([])
        if link.unsent:
            return now + WRITE_RETRY
        link.write(outbox.drain() if outbox else [])
        if link.unsent:
            return now + WRITE_RETRY
        return outbox.next_drain if outbox else math.inf

    def _send_now(self, line: str) -> None:
        data = self._charset.encode(line)[:MAX_LINE]
        if self.connection:
            self.connection.outbox.allowance.spend(data, time.monotonic())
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
        self._login.start()
        self._timers.set("watch", self._timeouts.connect, lambda: self._drop("the server sent no welcome"))

    def _receive(self, line: bytes) -> None:
        self._heard_at = time.monotonic()
        message = parse(self._charset.decode(line))
        if message.command == "PING":
            self._send_now(f"PONG :{message.param(-1)}")
        elif self.connection:
            safely(self.connection.handle, message)
            if self.connection and not self.connection.profile.pace.is_throttled:
                self._flush(self._heard_at)  # lines are free, so an answer needn't wait to share one
        elif self._login:
            self._log_in(self._login, message)
        if message.command == "ERROR":
            if re.search("(?i)flood|recvq", message.param(-1)) and self.connection:
                self._times_flooded += 1
                log.warning("The server took the bot for a flooder, so it will talk more slowly")
            self._drop(message.param(-1))

    def _log_in(self, login: Login, message: Message) -> None:
        login.handle(message)
        if not login.done:
            return
        self._dialect, self._has_been_in = login.dialect, True
        channels = self._channels.values()
        self.connection = IrcConnection(
            login, channels, self._flood, self._times_flooded, self._timers, self._timeouts, self._guarded
        )
        self._watch()

    def _watch(self) -> None:
        """Ping a quiet server, and give it up if it stays silent."""
        if self.silence < self._timeouts.quiet:
            self._timers.set("watch", self._timeouts.quiet - self.silence, self._watch)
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
        self.connection, self.last_failure = None, reason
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
            self._guarded.exited(name)
