"""The bot's stay on a server, from the welcome until the link drops. It has no socket."""

import logging
from collections.abc import Collection

from ircmafia.net.addressing import Addressing
from ircmafia.net.channel import ChannelState
from ircmafia.net.delays import DelayWatch
from ircmafia.net.delivery import DeliveryTracker
from ircmafia.net.estimate import deal_seconds
from ircmafia.net.identity import NickKeeper, NickServLogin
from ircmafia.net.joiner import Joiner
from ircmafia.net.login import Login
from ircmafia.net.outbox import Outbox
from ircmafia.net.pace import Allowance
from ircmafia.net.profiles import ServerProfile, choose_profile, without_recipient_limit
from ircmafia.net.protocol import Message
from ircmafia.net.recipients import Recipients
from ircmafia.net.refusals import read_refusal
from ircmafia.net.roster import Roster
from ircmafia.net.settings import Flood, Timeouts
from ircmafia.net.text import Charset
from ircmafia.net.timers import Timers, safely
from ircmafia.net.tracker import Tracker
from ircmafia.net.wire import Listener, Priority, User

log = logging.getLogger(__name__)

AFTER_A_KICK = {"404", "442", "482"}  # these answer lines that were on their way, and not a JOIN


class IrcConnection:
    def __init__(
        self,
        login: Login,
        channels: Collection[ChannelState],
        flood: Flood,
        times_flooded: int,
        timers: Timers,
        timeouts: Timeouts,
        listener: Listener,
    ) -> None:
        self.dialect = dialect = login.dialect
        self.logged_in = login.authenticated
        self.login_failure: str | None = None
        self._server = login.server
        self._flood = flood
        self._times_flooded = times_flooded
        self._timers = timers
        self._is_ready = False

        self.profile = self._choose_profile()
        self.roster = roster = Roster(login.nick, dialect, channels)
        recipients = Recipients(self.profile.recipient_limits, self.profile.recipient_level)
        self.addressing = Addressing(roster, dialect, recipients)
        allowance = Allowance(self.profile.pace, timers.clock())
        self.outbox = Outbox(roster, self.addressing, allowance, Charset(self._server.encoding), timers.clock)
        self._delivery = DeliveryTracker(self.outbox, roster, self.addressing, timers, timeouts, listener)
        self.joiner = Joiner(self.outbox, roster, dialect, self._delivery, timers, timeouts, listener)
        self._tracker = Tracker(roster, dialect, self.joiner, timers, listener, self._modes_changed)
        self._delay_watch = DelayWatch(self.outbox, self.addressing, timers, listener)
        self._nick_keeper = NickKeeper(login.wanted_nick, self.outbox, roster, timers, timeouts.nick)
        self._nickserv = NickServLogin(self.outbox, roster, timers)

        if self._server.nickserv and not self.logged_in:
            self._nickserv.start(self._server.nickserv, timeouts.nickserv, self._nickserv_answered)
        else:
            self._get_ready()

    def handle(self, message: Message) -> None:
        if message.command == "PONG":
            self._delivery.answered(message.param(-1))
            self._delay_watch.start()  # refused texts may be waiting again
            return
        recipients = self.addressing.recipients
        if not (message.mask and message.command in ("PRIVMSG", "NOTICE")):
            self._look_for_refusal(message)
        elif recipients.limit and self.roster.is_me(message.param(0)):
            recipients.heard_from(self.roster.key(message.nick))
        self._nickserv.handle(message)
        self._tracker.handle(message)
        self._nick_keeper.handle(message)

    def say(self, target: User | str, text: str, priority: Priority, lane: str) -> None:
        self.outbox.say(target, text, priority, lane)
        if priority is Priority.GAME:
            self._delay_watch.start()

    def add_channel(self, channel: ChannelState) -> None:
        self.roster.add_channel(channel)
        if self._is_ready:
            self.joiner.join(channel)

    def review_modes(self, channel: ChannelState) -> None:
        """Call when the host wants other modes."""
        self.outbox.review_modes(channel.name)
        if channel.is_restoring:  # there may be nothing to do, but the callback mustn't run inside this call
            self._timers.set((channel, "restored"), 0, lambda: self._finish_restoring(channel))

    def deal_time(self, channel: ChannelState, players: int) -> float:
        limit = self.addressing.recipients.limit if self.addressing.limits_members_of(channel) else None
        return deal_seconds(players, self.outbox.allowance.pace, limit)

    def _look_for_refusal(self, message: Message) -> None:
        channel = self.roster.channel(message.param(1)) if message.is_error else None
        if channel and not channel.joined and message.command not in AFTER_A_KICK:
            self.joiner.refused(channel, message)
        elif refusal := read_refusal(message):
            self._delivery.refused(refusal)

    def _choose_profile(self) -> ServerProfile:
        profile = choose_profile(
            self.dialect, self._flood, logged_in=self.logged_in, times_flooded=self._times_flooded
        )
        return without_recipient_limit(profile) if self._server.recipient_limit == "none" else profile

    def _nickserv_answered(self, failure: str | None) -> None:
        self.logged_in, self.login_failure = failure is None, failure
        self.profile = self._choose_profile()  # UnrealIRCd allows more to those who are logged in
        self.outbox.allowance.pace = self.profile.pace
        self.addressing.recipients.set_level(self.profile.recipient_level)
        self._get_ready()

    def _get_ready(self) -> None:
        """Channels may ask for a login, and give op or a hidden host by it, so they come last."""
        nick = self.roster.me.nick
        log.info("Connected as %s: %s", nick, self.profile.pace)
        if self._server.bot_mode and self.dialect.bot_mode:
            self.outbox.command(f"MODE {nick} +{self.dialect.bot_mode}")
        for command in self._server.on_connect:
            self.outbox.command(command.replace("$nick", nick))
        self._is_ready = True
        for channel in self.roster.channels:
            self.joiner.join(channel)

    def _modes_changed(self, channel: ChannelState, may_have_work: bool) -> None:
        self._delivery.review_voice(channel)
        self._finish_restoring(channel)
        if may_have_work:
            self.outbox.review_modes(channel.name)

    def _finish_restoring(self, channel: ChannelState) -> None:
        if then := channel.finish_restoring():
            safely(then)
