"""Gets the bot into its channels, and back in when it is put out."""

import logging
from collections import Counter
from collections.abc import Callable

from ircmafia.net.channel import ChannelState
from ircmafia.net.delivery import DeliveryTracker
from ircmafia.net.outbox import Outbox
from ircmafia.net.protocol import Dialect, Message
from ircmafia.net.roster import Roster
from ircmafia.net.settings import Timeouts
from ircmafia.net.timers import Timers
from ircmafia.net.wire import Listener

log = logging.getLogger(__name__)

INVITE_ONLY = "473"


class Joiner:
    def __init__(
        self,
        outbox: Outbox,
        roster: Roster,
        dialect: Dialect,
        delivery: DeliveryTracker,
        timers: Timers,
        timeouts: Timeouts,
        listener: Listener,
    ) -> None:
        self._outbox = outbox
        self._roster = roster
        self._dialect = dialect
        self._delivery = delivery
        self._timers = timers
        self._timeouts = timeouts
        self._listener = listener
        self._failures = Counter[ChannelState]()

    def join(self, channel: ChannelState) -> None:
        if not channel.joined:
            self._outbox.command(f"JOIN {channel.name} {channel.key or ''}".rstrip())
            self._after(channel, "entry", self._timeouts.last_retry, self._unanswered)

    def refused(self, channel: ChannelState, message: Message) -> None:
        channel.join_refusal = message.param(-1)
        log.warning("Can't join %s yet: %s", channel.name, channel.join_refusal)
        if message.command == INVITE_ONLY:
            self._outbox.command(f"PRIVMSG ChanServ :INVITE {channel.name}")
        self._join_later(channel)

    def joined(self, channel: ChannelState) -> None:
        channel.joined, channel.join_refusal = True, None
        self._look_around(channel)

    def enter(self, channel: ChannelState) -> None:
        log.info("Joined %s", channel.name)
        channel.entered = True
        self._timers.cancel((channel, "entry"))
        self._after(channel, "settled", self._timeouts.last_retry, self._failures.__delitem__)
        if "away-notify" not in self._dialect.capabilities:
            self._after(channel, "away", self._timeouts.away, self._refresh_away)
        self._delivery.review_voice(channel)
        self._listener.entered(channel.name)
        while channel.early_lines:
            user, place, text, action = channel.early_lines.popleft()
            if user in channel.members:
                self._listener.heard(user, place, text, action=action)

    def put_out(self, channel: ChannelState) -> None:
        log.warning("Put out of %s", channel.name)
        was_entered = channel.entered
        self._forget(channel)
        if channel.is_left:
            self._roster.remove_channel(channel)
            return
        self._join_later(channel)
        if was_entered:
            self._listener.exited(channel.name)

    def leave(self, channel: ChannelState) -> None:
        """Leave for good once the lane's lines are delivered, or after a while if they can't be."""
        channel.is_left = True
        if channel.entered:
            self._outbox.wait(channel.name, lambda: self._part(channel), hurry=True)
            self._after(channel, "entry", self._timeouts.last_retry, self._part)
        else:
            self._part(channel)

    def _part(self, channel: ChannelState) -> None:
        self._outbox.command(f"PART {channel.name}")
        self._forget(channel)
        self._roster.remove_channel(channel)

    def _look_around(self, channel: ChannelState) -> None:
        """Ask for the modes and then the masks, so that the end of WHO means both are known."""
        self._outbox.command(self._who(channel), first=True)
        self._outbox.command(f"MODE {channel.name}", first=True)
        self._after(channel, "entry", self._timeouts.last_retry, self._look_around)

    def _refresh_away(self, channel: ChannelState) -> None:
        if self._outbox.is_rested:
            self._outbox.command(self._who(channel))
        self._after(channel, "away", self._timeouts.away, self._refresh_away)

    def _who(self, channel: ChannelState) -> str:
        # An account that the server won't keep up to date must not be trusted.
        with_accounts = self._dialect.has_whox and "account-notify" in self._dialect.capabilities
        return f"WHO {channel.name} %cuhnfa" if with_accounts else f"WHO {channel.name}"

    def _unanswered(self, channel: ChannelState) -> None:
        log.warning("The server hasn't answered the JOIN for %s; trying again", channel.name)
        self.join(channel)

    def _join_later(self, channel: ChannelState) -> None:
        self._after(channel, "entry", self._timeouts.backoff(self._failures[channel]), self.join)
        self._failures[channel] += 1

    def _forget(self, channel: ChannelState) -> None:
        for user in list(channel.members):
            self._roster.remove(user, channel)
        channel.reset()
        self._outbox.forget(channel.name)
        for key in ("entry", "settled", "away"):
            self._timers.cancel((channel, key))

    def _after(
        self, channel: ChannelState, key: str, delay: float, action: Callable[[ChannelState], None]
    ) -> None:
        self._timers.set((channel, key), delay, lambda: action(channel))
