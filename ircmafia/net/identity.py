"""The bot's name after the welcome: identifying to NickServ, and regaining a nick that was taken."""

import logging
import re
from collections.abc import Callable

from ircmafia.net.outbox import Outbox
from ircmafia.net.protocol import Message
from ircmafia.net.roster import Roster
from ircmafia.net.settings import Credentials
from ircmafia.net.timers import Timers

log = logging.getLogger(__name__)

# Services that don't send 900 or set +r answer only in words.
_ACCEPTED = re.compile("(?i)(now|already) (identified|logged in|recognized)|password accepted|пароль принят")
_REJECTED = re.compile("(?i)invalid|incorrect|wrong|(not|n't)( a)? registered|denied|неверн|неправильн")


class NickServLogin:
    """Calls `then` once: with None if the bot is logged in, and otherwise with the reason."""

    def __init__(self, outbox: Outbox, roster: Roster, timers: Timers) -> None:
        self._outbox = outbox
        self._roster = roster
        self._timers = timers
        self._then: Callable[[str | None], None] | None = None
        self._password = ""
        self._last_words = "NickServ didn't answer"

    def start(self, credentials: Credentials, timeout: float, then: Callable[[str | None], None]) -> None:
        self._then, self._password = then, credentials.password
        self._outbox.command(f"PRIVMSG NickServ :IDENTIFY {credentials.account} {credentials.password}")
        self._timers.set("nickserv", timeout, lambda: self._finish(self._last_words))

    def handle(self, message: Message) -> None:
        if not self._then:
            return
        words = re.sub("[\x02\x1f]", "", message.param(-1))
        match message.command:
            case "900":
                self._finish(None)
            case "MODE" if self._roster.is_me(message.param(0)) and re.match(r"\+\w*r", words):
                self._finish(None)
            case "401" | "440" if message.param(1).lower() == "nickserv":
                self._finish("there is no NickServ on this network now")
            case "NOTICE" | "PRIVMSG" if message.nick.lower() == "nickserv":
                self._last_words = words.replace(self._password, "***")
                if _ACCEPTED.search(words):
                    self._finish(None)
                elif _REJECTED.search(words):
                    self._finish(self._last_words)

    def _finish(self, failure: str | None) -> None:
        self._timers.cancel("nickserv")
        if failure:
            log.error("The NickServ login failed, and the bot goes on without it: %s", failure)
        if then := self._then:
            self._then = None
            then(failure)


class NickKeeper:
    """Watches the configured nick until it is the bot's. ISON costs far less than a failed NICK."""

    def __init__(self, nick: str, outbox: Outbox, roster: Roster, timers: Timers, interval: float) -> None:
        self._nick = nick
        self._outbox = outbox
        self._roster = roster
        self._timers = timers
        self._interval = interval
        timers.set("nick", interval, self._look)

    def handle(self, message: Message) -> None:
        """Call after the roster has taken the message in."""
        if message.command == "303":
            is_free = not message.param(1).strip()
        elif message.command in ("QUIT", "NICK"):
            was_theirs = self._roster.key(message.nick) == self._roster.key(self._nick)
            is_free = was_theirs and not self._roster.user(self._nick) and not self._was_renamed(message)
        else:
            return
        if is_free and not self._roster.is_me(self._nick):
            self._outbox.command(f"NICK {self._nick}")

    def _was_renamed(self, message: Message) -> bool:
        """Services took the nick from the bot. Asking again at once would start a war with them."""
        return message.command == "NICK" and self._roster.is_me(message.param(0))

    def _look(self) -> None:
        if not self._roster.is_me(self._nick):
            self._outbox.command(f"ISON {self._nick}")
        self._timers.set("nick", self._interval, self._look)
