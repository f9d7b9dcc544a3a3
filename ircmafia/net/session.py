"""The bot's stay on a server once it is welcomed: getting into channels and staying able to speak."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Collection

from ircmafia.net.channel import Channel
from ircmafia.net.outbox import Outbox
from ircmafia.net.protocol import Dialect, Message
from ircmafia.net.roster import Roster
from ircmafia.net.settings import Timeouts
from ircmafia.net.text import Charset
from ircmafia.net.timers import Timers, safely
from ircmafia.net.wire import Bounce, Listener

log = logging.getLogger(__name__)

TOO_FAST = {"439", "707"}
UNWANTED = {"477", "486", "531", "716"}
CANNOT_JOIN = {"403", "405", "437", "439", "470", "471", "473", "474", "475", "476", "477", "480", "489"}


class Session:
    def __init__(
        self,
        nick: str,
        dialect: Dialect,
        channels: Collection[Channel],
        charset: Charset,
        timers: Timers,
        timeouts: Timeouts,
        listener: Listener,
    ) -> None:
        self.dialect = dialect
        self.roster = Roster(nick, dialect, channels)
        self.outbox = Outbox(charset, self.roster)
        self.listener = listener
        self._timers = timers
        self._timeouts = timeouts
        self._wanted_nick = nick
        self._join_failures = Counter[Channel]()

    def seek_nick(self, nick: str) -> None:
        """Keep an eye on the nick until it is the bot's. ISON costs far less than a failed NICK."""
        self._wanted_nick = nick

        def look() -> None:
            if not self.roster.is_me(nick):
                self.outbox.command(f"ISON {nick}")
            self.seek_nick(nick)

        self._timers.set("nick", self._timeouts.nick, look)

    def nick_freed(self, nick: str) -> None:
        if self.dialect.fold(nick) == self.dialect.fold(self._wanted_nick) and not self.roster.is_me(nick):
            self.outbox.command(f"NICK {self._wanted_nick}")

    def ison_answered(self, message: Message) -> None:
        if not message.param(1).strip():
            self.nick_freed(self._wanted_nick)

    def join(self, channel: Channel) -> None:
        if not channel.joined:
            self.outbox.command(f"JOIN {channel.name} {channel.key or ''}".rstrip())

    def survey(self, channel: Channel) -> None:
        """Ask for the modes and then the masks, so that the end of WHO means both are known."""
        self.outbox.command(f"MODE {channel.name}")
        # An account that the server won't keep up to date must not be trusted.
        with_accounts = self.dialect.has_whox and "account-notify" in self.dialect.capabilities
        self.outbox.command(f"WHO {channel.name}" + (" %cuhna" if with_accounts else ""))
        self._after(channel, "entry", self._timeouts.last_retry, self.survey)

    def enter(self, channel: Channel) -> None:
        log.info("Joined %s", channel.name)
        channel.entered = True
        self._timers.cancel((channel, "entry"))
        self._after(channel, "settled", self._timeouts.last_retry, self._join_failures.__delitem__)
        self.review_voice(channel)
        self.outbox.review_modes(channel.name)
        safely(self.listener.entered, channel.name)
        while channel.early_lines:
            user, place, text = channel.early_lines.popleft()
            if user in channel.members:
                safely(self.listener.heard, user, place, text, action=False)

    def exit(self, channel: Channel) -> None:
        log.warning("Put out of %s", channel.name)
        was_entered = channel.entered
        for user in list(channel.members):
            self.roster.remove(user, channel)
        channel.reset()
        self.outbox.forget(channel.name)
        self._timers.cancel((channel, "muted"))
        self._timers.cancel((channel, "settled"))
        self._join_later(channel)
        if was_entered:
            safely(self.listener.exited, channel.name)

    def review_voice(self, channel: Channel) -> None:
        silenced = channel.moderated and not channel.own_ranks
        if not channel.entered or silenced == channel.silenced:
            return
        channel.silenced = silenced
        if silenced:
            self.outbox.backlog.hold(channel.name)
            self.outbox.command(f"PRIVMSG ChanServ :OP {channel.name}")
            self._after(channel, "muted", self._timeouts.chanserv, self._report_muted)
            return
        self.outbox.backlog.release(channel.name)
        self._timers.cancel((channel, "muted"))
        if channel.reported_muted:
            channel.reported_muted = False
            safely(self.listener.muted, channel.name, None)

    def refused(self, message: Message) -> None:
        name, code = message.param(1), message.command
        if channel := self.roster.channel(name):
            if code in CANNOT_JOIN and not channel.joined:
                log.warning("Can't join %s yet: %s", channel.name, message.param(-1))
                self._join_later(channel)
        elif (user := self.roster.user(name)) and code in TOO_FAST | UNWANTED:
            if code in TOO_FAST and self.outbox.take_back(user, time.monotonic()):
                self._timers.set(user, self._timeouts.refusal, lambda: self.outbox.backlog.release(user))
            else:
                safely(self.listener.bounced, user, Bounce(code in UNWANTED, message.param(-1)))

    def _report_muted(self, channel: Channel) -> None:
        log.warning("%s is moderated, and the bot needs op or voice there", channel.name)
        channel.reported_muted = True
        safely(self.listener.muted, channel.name, "+m")

    def _join_later(self, channel: Channel) -> None:
        self._after(channel, "entry", self._timeouts.backoff(self._join_failures[channel]), self.join)
        self._join_failures[channel] += 1

    def _after(self, channel: Channel, key: str, delay: float, action: Callable[[Channel], None]) -> None:
        self._timers.set((channel, key), delay, lambda: action(channel))
