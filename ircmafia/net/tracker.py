"""Reads what the server reports, keeps the roster true, and tells the listener."""

import re
from collections.abc import Callable

from ircmafia.net.channel import ChannelState, IncomingLine, ModeChange
from ircmafia.net.joiner import Joiner
from ircmafia.net.protocol import Dialect, Message
from ircmafia.net.roster import Roster
from ircmafia.net.timers import Timers
from ircmafia.net.wire import Listener, User

# Two server names. Networks put "Quit: " or quotes around what a user gives as a reason.
_SERVER = r"[A-Za-z0-9*_-]+(?:\.[A-Za-z0-9*_-]+)+"
_NETSPLIT = re.compile(rf"({_SERVER}) (?!\1$){_SERVER}")
_ACTION = re.compile("\x01ACTION ([^\x01]+)\x01?")

# A server without the chghost capability shows a new host as one of these QUITs, and a JOIN at once.
HOST_CHANGES = {"Changing host", "Changing hostname", "Changing ident", "Registered"}
HOST_CHANGE_WAIT = 2.0  # seconds
HISTORY_BATCHES = {"chathistory", "draft/chathistory", "znc.in/playback"}


class Tracker:
    def __init__(
        self,
        roster: Roster,
        dialect: Dialect,
        joiner: Joiner,
        timers: Timers,
        listener: Listener,
        modes_changed: Callable[[ChannelState, bool], None],
    ) -> None:
        """`modes_changed` is also told whether the bot may now have modes to send."""
        self._roster = roster
        self._dialect = dialect
        self._joiner = joiner
        self._timers = timers
        self._listener = listener
        self._modes_changed = modes_changed
        self._rejoining: dict[User, list[ChannelState]] = {}  # after a host change
        self._history_batches: set[str] = set()
        self._handlers: dict[str, Callable[[Message], None]] = {
            "PRIVMSG": self._privmsg,
            "JOIN": self._join,
            "PART": lambda message: self._part(message.nick, message.param(0)),
            "KICK": lambda message: self._part(message.param(1), message.param(0)),
            "QUIT": self._quit,
            "NICK": self._nick,
            "MODE": self._mode,
            "INVITE": self._invite,
            "ACCOUNT": self._account,
            "AWAY": self._away,
            "CHGHOST": self._chghost,
            "BATCH": self._batch,
            "315": self._end_of_who,
            "324": self._channel_modes,
            "352": self._who,
            "353": self._names,
            "354": self._whox,
            "396": self._own_host,
        }

    def handle(self, message: Message) -> None:
        if (handler := self._handlers.get(message.command)) and message.batch not in self._history_batches:
            handler(message)

    def _batch(self, message: Message) -> None:
        sign, reference = message.param(0)[:1], message.param(0)[1:]
        if sign == "+" and message.param(1) in HISTORY_BATCHES:
            self._history_batches.add(reference)
        else:
            self._history_batches.discard(reference)

    def _privmsg(self, message: Message) -> None:
        target, text = message.param(0), message.param(1)
        if action := _ACTION.fullmatch(text):
            text = action[1]
        if not (text and message.mask) or text[0] == "\x01":
            return
        user = self._roster.user(message.nick)
        if not user and self._roster.is_me(message.nick):
            return
        is_private = self._roster.is_me(target)
        channel = None if is_private else self._roster.channel(target)
        # Without batches, history is known only by its place: before the answer to the bot's first MODE.
        if channel and not channel.modes_known and "batch" not in self._dialect.capabilities:
            return
        if user:
            is_tagged = "account-tag" in self._dialect.capabilities
            self._update(user, message.mask, message.account if is_tagged else user.services_account)
        if is_private:
            user = user or self._roster.stranger(message.nick, message.mask, message.account)
            self._hear(IncomingLine(user, None, text, bool(action)), self._roster.channels_of(user))
        elif user and channel and user in channel.members and not channel.is_visit:
            self._hear(IncomingLine(user, channel.name, text, bool(action)), [channel])

    def _hear(self, line: IncomingLine, channels: list[ChannelState]) -> None:
        """A line waits until the host has seen its sender's channels: it may be an order in a game there."""
        if entering := [channel for channel in channels if not channel.entered]:
            entering[0].early_lines.append(line)
        else:
            self._listener.heard(line.user, line.channel, line.text, action=line.action)

    def _join(self, message: Message) -> None:
        channel = self._roster.channel(message.param(0))
        if not (channel and message.mask):
            return
        if self._roster.is_me(message.nick):
            self._roster.me.mask = message.mask
            if not channel.joined:
                self._joiner.joined(channel)
            return
        if not channel.joined:
            return
        is_new = self._roster.user(message.nick) not in channel.members
        user = self._roster.add(message.nick, channel)
        if channel in self._rejoining.get(user, ()):
            self._rejoining[user].remove(channel)
        names_account = {"extended-join", "account-notify"} <= self._dialect.capabilities
        account = _account(message.param(1)) if names_account else user.services_account
        self._update(user, message.mask, account)
        if is_new and channel.is_reported:
            self._listener.joined(user, channel.name)

    def _invite(self, message: Message) -> None:
        if (channel := self._roster.channel(message.param(1))) and channel.join_refusal is not None:
            self._joiner.join(channel)

    def _part(self, nick: str, name: str) -> None:
        if not (channel := self._joined_channel(name)):
            return
        if self._roster.is_me(nick):
            self._joiner.put_out(channel)
        elif user := self._roster.user(nick):
            self._remove(user, [channel])

    def _quit(self, message: Message) -> None:
        if not (user := self._roster.user(message.nick)):
            return
        reason, channels = message.param(0), self._roster.channels_of(user)
        # miniircd is always alone, changes no hosts, and relays a reason as it was typed.
        is_servers_word = not self._dialect.software.startswith("miniircd")
        if is_servers_word and reason in HOST_CHANGES:
            self._rejoining[user] = channels
            self._timers.set(user, HOST_CHANGE_WAIT, lambda: self._remove(user, self._rejoining.pop(user)))
        else:
            self._remove(user, channels, netsplit=is_servers_word and bool(_NETSPLIT.fullmatch(reason)))

    def _nick(self, message: Message) -> None:
        if not (nick := message.param(0)):
            return
        user, holder = self._roster.user(message.nick), self._roster.user(nick)
        if holder and holder is not user:  # we missed their leaving
            self._remove(holder, self._roster.channels_of(holder))
        if self._roster.is_me(message.nick):
            self._roster.me.nick = nick
        elif user:
            self._roster.rename(user, nick)
            for channel in self._roster.channels_of(user):
                if channel.unconfirmed.pop(user, None) is not None:  # the MODE named the old nick
                    self._modes_changed(channel, True)
            self._announce_change(user)

    def _channel_modes(self, message: Message) -> None:
        if channel := self._joined_channel(message.param(1)):
            channel.modes_known = True
            self._apply_modes(channel, message.params[2:], by_others=False)

    def _mode(self, message: Message) -> None:
        if channel := self._joined_channel(message.param(0)):
            # A server's own MODE only repeats a rank, after a netsplit or a host change.
            by_others = bool(message.mask) and not self._roster.is_me(message.nick)
            self._apply_modes(channel, message.params[1:], by_others=by_others)

    def _apply_modes(self, channel: ChannelState, words: list[str], *, by_others: bool) -> None:
        could_moderate = channel.can_moderate
        for adding, letter, argument in self._dialect.mode_changes(words):
            if letter in self._dialect.ranks.values():
                _switch(self._ranks(channel, argument), letter, adding)
            elif not argument:
                _switch(channel.flags, letter, adding)
            if letter == "m":
                channel.confirm(ModeChange(None, adding))
            elif letter == "c":
                channel.refuses_styles = False  # the flag says it now
            elif letter == "v" and (user := self._roster.user(argument)) and user in channel.members:
                channel.confirm(ModeChange(user, adding))
                if by_others:
                    channel.members[user].voiced_by_others = adding
        if not channel.can_moderate:
            channel.unconfirmed.clear()
        # In a game, other people's changes aren't undone at once: that would be a war with services.
        is_unfinished = channel.is_restoring and not channel.unconfirmed
        self._modes_changed(channel, channel.can_moderate and (is_unfinished or not could_moderate))

    def _names(self, message: Message) -> None:
        if not (channel := self._joined_channel(message.param(-2))) or channel.entered:
            return
        for entry in message.param(-1).split(" "):
            if nick := entry.lstrip("".join(self._dialect.ranks)):
                if not self._roster.is_me(nick):
                    self._roster.add(nick, channel)
                symbols = entry.removesuffix(nick)
                self._ranks(channel, nick).update(self._dialect.ranks[symbol] for symbol in symbols)

    def _who(self, message: Message) -> None:
        if user := self._roster.user(message.param(5)):
            user.away = message.param(6).startswith("G")
            self._update(user, f"{message.param(2)}@{message.param(3)}", user.services_account)

    def _whox(self, message: Message) -> None:
        if user := self._roster.user(message.param(4)):
            user.away = message.param(5).startswith("G")
            self._update(user, f"{message.param(2)}@{message.param(3)}", _account(message.param(6)))

    def _end_of_who(self, message: Message) -> None:
        if (channel := self._joined_channel(message.param(1))) and not channel.entered:
            channel.modes_known = True
            self._joiner.enter(channel)
            self._modes_changed(channel, True)

    def _account(self, message: Message) -> None:
        if user := self._roster.user(message.nick):
            self._update(user, user.mask, _account(message.param(0)))

    def _away(self, message: Message) -> None:
        if user := self._roster.user(message.nick):
            user.away = bool(message.param(0))

    def _chghost(self, message: Message) -> None:
        mask = f"{message.param(0)}@{message.param(1)}"
        if self._roster.is_me(message.nick):
            self._roster.me.mask = mask
        elif user := self._roster.user(message.nick):
            self._update(user, mask, user.services_account)

    def _own_host(self, message: Message) -> None:
        me, host = self._roster.me, message.param(1)
        if "@" in me.mask:
            me.mask = host if "@" in host else f"{me.mask.partition('@')[0]}@{host}"

    def _joined_channel(self, name: str) -> ChannelState | None:
        channel = self._roster.channel(name)
        return channel if channel and channel.joined else None

    def _ranks(self, channel: ChannelState, nick: str) -> set[str]:
        if self._roster.is_me(nick):
            return channel.own_ranks
        user = self._roster.user(nick)
        return channel.members[user].ranks if user and user in channel.members else set()

    def _remove(self, user: User, channels: list[ChannelState], *, netsplit: bool = False) -> None:
        channels = [channel for channel in channels if user in channel.members]
        for channel in channels:
            self._roster.remove(user, channel)
        for channel in channels:
            if channel.is_reported:
                self._listener.left(user, channel.name, netsplit=netsplit)
            if channel.is_restoring:
                self._modes_changed(channel, False)  # theirs may have been the last echo awaited

    def _update(self, user: User, mask: str, account: str | None) -> None:
        if (mask, account) != (user.mask, user.services_account):
            was_known = bool(user.mask)
            self._roster.set_mask(user, mask)
            user.services_account = account
            if was_known:
                self._announce_change(user)

    def _announce_change(self, user: User) -> None:
        if any(channel.is_reported for channel in self._roster.channels_of(user)):
            self._listener.changed(user)


def _switch(letters: set[str], letter: str, adding: bool) -> None:
    if adding:
        letters.add(letter)
    else:
        letters.discard(letter)


def _account(word: str) -> str | None:
    return None if word in ("", "*", "0") else word
