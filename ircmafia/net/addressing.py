"""How a target is addressed, and from when the server's limit on recipients lets the bot write to it."""

import math

from ircmafia.net.backlog import Target
from ircmafia.net.channel import ChannelState
from ircmafia.net.protocol import Dialect
from ircmafia.net.recipients import Recipients
from ircmafia.net.roster import Roster
from ircmafia.net.wire import User


class Addressing:
    def __init__(self, roster: Roster, dialect: Dialect, recipients: Recipients) -> None:
        self.recipients = recipients
        self._roster = roster
        self._dialect = dialect

    @property
    def rank_lifts_limit(self) -> bool:
        limit = self.recipients.limit
        return self._dialect.has_cprivmsg or (limit is not None and limit.waived_by_rank)

    def key(self, target: Target) -> str:
        return self._dialect.fold(target.nick) if isinstance(target, User) else self._roster.key(target)

    def via(self, target: Target) -> ChannelState | None:
        """The channel to name in a CPRIVMSG, which servers offer so that its ops need no slots."""
        if not (self._dialect.has_cprivmsg and isinstance(target, User)):
            return None
        limit = self.recipients.limit
        return None if limit and limit.waived_by_rank else self._ranked_channel(target)

    def due(self, target: Target, *, spare_only: bool = False) -> float:
        if self.recipients.limit and self._counts(target):
            return self.recipients.due(self.key(target), spare_only=spare_only)
        return -math.inf

    def needs_slot(self, target: Target) -> bool:
        return self.due(target) > -math.inf

    def write_to(self, target: Target, key: str, now: float) -> bool:
        """Count a line. True if it is a trial of the limit."""
        return self._counts(target) and self.recipients.write_to(key, now)

    def limits_members_of(self, channel: ChannelState) -> bool:
        return self.recipients.limit is not None and not (channel.own_ranks and self.rank_lifts_limit)

    def _counts(self, target: Target) -> bool:
        limit = self.recipients.limit
        if limit and limit.waived_by_rank and self._ranked_channel(target):
            return False
        if isinstance(target, User):
            return self.via(target) is None
        return limit is not None and limit.counts_channels

    def _ranked_channel(self, target: Target) -> ChannelState | None:
        """A channel that the target is, or is in, where the bot has op or voice."""
        if isinstance(target, User):
            return next((channel for channel in self._roster.channels_of(target) if channel.own_ranks), None)
        channel = self._roster.channel(target)
        return channel if channel and channel.own_ranks else None
