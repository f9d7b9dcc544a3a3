"""Reads what the server reports, keeps the roster true, and tells the listener."""

import re
import time
from collections.abc import Callable

from ircmafia.net.channel import MODERATOR_RANKS, Channel
from ircmafia.net.protocol import Message
from ircmafia.net.session import CANNOT_JOIN, TOO_FAST, UNWANTED, Session
from ircmafia.net.timers import safely
from ircmafia.net.wire import User

# Two server names. Networks put "Quit: " or quotes around what a user gives as a reason.
_SERVER = r"[A-Za-z0-9*_-]+(?:\.[A-Za-z0-9*_-]+)+"
_NETSPLIT = re.compile(rf"({_SERVER}) (?!\1$){_SERVER}")


class Tracker:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._roster = session.roster
        self._dialect = session.dialect
        self._listener = session.listener
        self._handlers: dict[str, Callable[[Message], None]] = {
            "PRIVMSG": self._privmsg,
            "JOIN": self._join,
            "PART": lambda message: self._part(message.nick, message.param(0)),
            "KICK": lambda message: self._part(message.param(1), message.param(0)),
            "QUIT": self._quit,
            "NICK": self._nick,
            "MODE": lambda message: self._mode(message.params),
            "ACCOUNT": self._account,
            "CHGHOST": self._chghost,
            "303": session.ison_answered,
            "315": self._end_of_who,
            "324": lambda message: self._mode(message.params[1:]),
            "352": self._who,
            "353": self._names,
            "354": self._whox,
            "396": self._own_host,
            "401": lambda message: session.outbox.readdress(message.param(1), time.monotonic()),
            **dict.fromkeys(CANNOT_JOIN | TOO_FAST | UNWANTED, session.refused),
        }

    def handle(self, message: Message) -> None:
        if handler := self._handlers.get(message.command):
            handler(message)

    def _privmsg(self, message: Message) -> None:
        target, text = message.param(0), message.param(1)
        if not (text and message.mask) or text[0] == "\x01" or self._roster.is_me(message.nick):
            return
        if user := self._roster.user(message.nick):
            tagged = "account-tag" in self._dialect.capabilities
            self._update(user, message.mask, message.account if tagged else user.services_account)
        if self._roster.is_me(target):
            user = user or self._roster.stranger(message.nick, message.mask, message.account)
            # It may be an order for a game that the host hasn't yet found the sender in.
            if entering := [channel for channel in self._roster.channels_of(user) if not channel.entered]:
                entering[0].early_lines.append((user, None, text))
            else:
                safely(self._listener.heard, user, None, text, action=False)
        elif user and (channel := self._roster.channel(target)) and user in channel.members:
            if channel.entered:
                safely(self._listener.heard, user, channel.name, text, action=False)
            else:
                channel.early_lines.append((user, channel.name, text))

    def _join(self, message: Message) -> None:
        channel = self._roster.channel(message.param(0))
        if not (channel and message.mask):
            return
        if self._roster.is_me(message.nick):
            self._roster.me.mask = message.mask
            if not channel.joined:
                channel.joined = True
                self._session.survey(channel)
        elif channel.joined and self._roster.user(message.nick) not in channel.members:
            user = self._roster.add(message.nick, channel)
            known = {"extended-join", "account-notify"} <= self._dialect.capabilities
            self._update(user, message.mask, _account(message.param(1)) if known else user.services_account)
            if channel.entered:
                self._session.outbox.review_modes(channel.name)
                safely(self._listener.joined, user, channel.name)

    def _part(self, nick: str, name: str) -> None:
        if not (channel := self._joined_channel(name)):
            return
        if self._roster.is_me(nick):
            self._session.exit(channel)
        elif (user := self._roster.user(nick)) and user in channel.members:
            self._remove(user, [channel], netsplit=False)

    def _quit(self, message: Message) -> None:
        if user := self._roster.user(message.nick):
            # miniircd is always alone, and relays a reason as it was typed.
            can_split = not self._dialect.software.startswith("miniircd")
            netsplit = can_split and bool(_NETSPLIT.fullmatch(message.param(0)))
            self._remove(user, self._roster.channels_of(user), netsplit=netsplit)
            self._session.nick_freed(message.nick)

    def _nick(self, message: Message) -> None:
        if not (nick := message.param(0)):
            return
        user, holder = self._roster.user(message.nick), self._roster.user(nick)
        if holder and holder is not user:  # we missed their leaving
            self._remove(holder, self._roster.channels_of(holder), netsplit=False)
        if self._roster.is_me(message.nick):
            self._roster.me.nick = nick
        elif user:
            self._roster.rename(user, nick)
            for channel in self._roster.channels_of(user):
                if channel.unconfirmed.pop(user, None) is not None:  # the MODE named the old nick
                    self._session.outbox.review_modes(channel.name)
            self._announce_change(user)
            if not self._roster.user(message.nick):
                self._session.nick_freed(message.nick)

    def _mode(self, words: list[str]) -> None:
        if not (words and (channel := self._joined_channel(words[0]))):
            return
        could_moderate = channel.own_ranks & MODERATOR_RANKS
        for adding, letter, nick in self._dialect.mode_changes(words[1:]):
            if letter == "m":
                channel.moderated = adding
                channel.confirm(None, adding)
            elif letter in self._dialect.ranks.values():
                ranks = self._ranks(channel, nick)
                (ranks.add if adding else ranks.discard)(letter)
                if letter == "v" and (user := self._roster.user(nick)):
                    channel.confirm(user, adding)
        if not channel.own_ranks & MODERATOR_RANKS:
            channel.unconfirmed.clear()
        elif not could_moderate or (channel.is_opening and not channel.unconfirmed):
            # Other people's changes are not undone at once: that would be an endless war with services.
            self._session.outbox.review_modes(channel.name)
        self._session.review_voice(channel)

    def _names(self, message: Message) -> None:
        if not (channel := self._joined_channel(message.param(-2))) or channel.entered:
            return
        for entry in message.param(-1).split(" "):
            if nick := entry.lstrip("".join(self._dialect.ranks)):
                if not self._roster.is_me(nick):
                    self._roster.add(nick, channel)
                self._ranks(channel, nick).update(self._dialect.ranks[mark] for mark in entry[: -len(nick)])

    def _who(self, message: Message) -> None:
        if user := self._roster.user(message.param(5)):
            self._update(user, f"{message.param(2)}@{message.param(3)}", user.services_account)

    def _whox(self, message: Message) -> None:
        if user := self._roster.user(message.param(4)):
            self._update(user, f"{message.param(2)}@{message.param(3)}", _account(message.param(5)))

    def _end_of_who(self, message: Message) -> None:
        if (channel := self._joined_channel(message.param(1))) and not channel.entered:
            self._session.enter(channel)

    def _account(self, message: Message) -> None:
        if user := self._roster.user(message.nick):
            self._update(user, user.mask, _account(message.param(0)))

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

    def _joined_channel(self, name: str) -> Channel | None:
        channel = self._roster.channel(name)
        return channel if channel and channel.joined else None

    def _ranks(self, channel: Channel, nick: str) -> set[str]:
        if self._roster.is_me(nick):
            return channel.own_ranks
        user = self._roster.user(nick)
        return channel.members.get(user, set()) if user else set()

    def _remove(self, user: User, channels: list[Channel], *, netsplit: bool) -> None:
        for channel in channels:
            self._roster.remove(user, channel)
        for channel in channels:
            if channel.entered:
                safely(self._listener.left, user, channel.name, netsplit=netsplit)

    def _update(self, user: User, mask: str, account: str | None) -> None:
        if (mask, account) != (user.mask, user.services_account):
            was_known = bool(user.mask)
            user.mask, user.services_account = mask, account
            if was_known:
                self._announce_change(user)

    def _announce_change(self, user: User) -> None:
        if any(channel.entered for channel in self._roster.channels_of(user)):
            safely(self._listener.changed, user)


def _account(word: str) -> str | None:
    return None if word in ("", "*", "0") else word
