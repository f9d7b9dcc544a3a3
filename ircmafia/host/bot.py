"""Hears the network, and hands each command and each arrival to whoever deals with it."""

import logging
import time
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from ..chat.parser import clean
from ..chat.translator import Translator
from ..game.moves import Refusal
from ..net.timers import Timers
from ..net.wire import Priority, User, Wire
from ..store.database import Store, StoreError
from . import commands
from .desk import Desk
from .house import House
from .limits import Limit
from .request import Request, Visitor
from .saved import Sitter
from .sitting import Sitting
from .table import Table

log = logging.getLogger(__name__)
PULSE = 1  # seconds between notes that the bot is alive, which tell a restart how much time was left
BOUNCE_WINDOW = 15  # seconds in which a refused message is taken for the answer to a command

# Runs slow work elsewhere. The second function is then given a getter of its result, on the bot's thread.
Defer = Callable[[Callable[[], Any], Callable[[Any], None]], None]


class Bot:
    def __init__(self, house: House, store: Store, wire: Wire, timers: Timers, defer: Defer) -> None:
        self.house = house
        self.store = store
        self.wire = wire
        self.timers = timers
        self.defer = defer
        self.wall_clock: Callable[[], float] = time.time
        self.after_game: Callable[[], None] = lambda: None
        self.read_house: Callable[[], House] = lambda: self.house
        self.desk = Desk(self)
        self.tables = {channel.name: Table(self, channel.name) for channel in house.config.channels}
        self.visitors: dict[User, Visitor] = {}
        self._started_with = house.config
        scale = 100 if house.config.flood == "none" else 1  # no flood allowance to guard, only the processor
        self._commands = Limit(timers.clock, 15 * scale, 1 / scale)
        self._prompt_answers = Limit(timers.clock, 6 * scale, 4 / scale)
        self._scoldings = Limit(timers.clock, 1, 30)

    def restore(self) -> None:
        last_seen = self.store.running.last_seen()
        tables = {name.casefold(): table for name, table in self.tables.items()}
        for saved in self.store.running.load():
            if table := tables.get(saved.channel.casefold()):
                table.restore(saved, last_seen)
            else:
                log.warning(
                    "%s has left the config, so its game is stopped, with nothing settled", saved.channel
                )
                self.store.running.clear(saved.channel)

    def reload(self) -> list[str]:
        """Returns the changed settings that take a restart. A bad config raises, and changes nothing."""
        self.house = self.read_house()
        for table in self.tables.values():
            if not table.match:
                table.adopt_settings()
        old, new = self._started_with, self.house.config
        fixed = [
            key for key in ("server", "nick", "database", "flood") if getattr(old, key) != getattr(new, key)
        ]
        if [(c.name, c.key) for c in old.channels] != [(c.name, c.key) for c in new.channels]:
            fixed.append("channels")
        logging.getLogger("ircmafia").setLevel(new.log_level.upper())
        log.info(
            "The config is reloaded%s", f"; a restart is needed for: {', '.join(fixed)}" if fixed else ""
        )
        return fixed

    def shut_down(self) -> None:
        for table in self.tables.values():
            if table.sitting:
                table.sitting.stall()
            if table.match:
                self.wire.set_speakers(table.name, None)
                table.announce("table.goodbye")

    def keep_pulse(self) -> None:
        if "pulse" not in self.timers:
            self.timers.set("pulse", PULSE, self._pulse)

    def _pulse(self) -> None:
        if any(table.sitting for table in self.tables.values()):
            self.keep_pulse()
            try:
                self.store.running.touch(self.wall_clock())
            except StoreError as error:
                log.debug("%s", error)

    def describe(self, error: StoreError) -> str:
        """For players, who needn't know where the files are."""
        return str(error).replace(f"{self.house.config.database}: ", "")

    # Who is who.

    def visitor(self, user: User) -> Visitor:
        return self.visitors.get(user) or Visitor()

    def translator(self, user: User, table: Table | None) -> Translator:
        if language := self.visitor(user).language:
            return self.house.translators[language]
        return table.translator if table else self.house.translators[self.house.config.language]

    def seat_of(self, user: User) -> tuple[Sitting, Sitter] | None:
        """A user has one seat at most, so that a private command can mean only one game."""
        for table in self.visitor(user).tables:
            if (sitting := table.ongoing) and (sitter := sitting.sitter_of(user)):
                return sitting, sitter
        return None

    def is_admin(self, user: User) -> bool:
        admins, account = self.house.config.admins, user.services_account
        if account and self.wire.fold(account) in map(self.wire.fold, admins.accounts):
            return True
        return any(self.wears(user, mask) for mask in admins.masks)

    def wears(self, user: User, mask: str) -> bool:
        pattern = self.wire.fold(mask).replace("[", "[[]")  # a bracket is a plain letter in a nick
        return fnmatchcase(self.wire.fold(f"{user.nick}!{user.mask}"), pattern)

    # The network's side: see `Listener`.

    def heard(self, user: User, channel: str | None, text: str) -> None:
        if (channel and "!" not in text[:12]) or not (text := clean(text)):
            return
        if channel and not (text.startswith("!") and text.strip("!?")):
            return
        key = user if user in self.visitors else user.host
        place, text = (self.tables[channel], text) if channel else self._place(user, text)
        request = Request(self, user, bool(channel), *self.house.parser.split(text), place, Priority.REPLY)
        if not self._commands.take(key):
            if self._scoldings.take(key):
                request.whisper(request.translator("refusal.too_fast"), long=True)
            return
        if not self._prompt_answers.take(key):
            request.priority = Priority.HELP
        if channel:
            self.visitor(user).asked_at = self.timers.clock()
        self.attempt(request, lambda: commands.dispatch(request, text))

    def _place(self, user: User, text: str) -> tuple[Table | None, str]:
        """The table that a private command is about: the user's game, or the channel that it names last."""
        if seat := self.seat_of(user):
            return seat[0].table, text
        tables = self.visitor(user).tables
        start, _, last = text.rpartition(" ")
        for table in tables:
            if start and self.wire.fold(last) == self.wire.fold(table.name):
                return table, start
        candidates = [table for table in tables if table.sitting] or tables
        return candidates[0] if len(candidates) == 1 else None, text

    def attempt(self, request: Request, action: Callable[[], None]) -> None:
        try:
            action()
        except Refusal as refusal:
            self.refuse(request, refusal)
        except StoreError as error:
            log.error("%s", error)
            self.refuse(request, Refusal("store", problem=self.describe(error)))
        except Exception:
            log.exception("A command failed")  # without its text, which may hold a password
            self.refuse(request, Refusal("failed"))

    def refuse(self, request: Request, refusal: Refusal) -> None:
        request.whisper(commands.explain(request, refusal))

    def entered(self, channel: str) -> None:
        table = self.tables[channel]
        for user in self.wire.members(channel):
            self._admit(user, table)
        if table.sitting:
            table.sitting.resume()

    def exited(self, channel: str) -> None:
        table = self.tables[channel]
        for user in [user for user, visitor in self.visitors.items() if table in visitor.tables]:
            self._dismiss(user, table)
        if table.sitting:
            table.sitting.users.clear()
            table.sitting.stall()

    def muted(self, channel: str, is_muted: bool) -> None:
        self.tables[channel].muted(is_muted=is_muted)

    def joined(self, user: User, channel: str) -> None:
        table = self.tables[channel]
        self._admit(user, table)
        if table.sitting:
            table.sitting.welcome_back(user)

    def left(self, user: User, channel: str, *, netsplit: bool) -> None:
        table = self.tables[channel]
        self._dismiss(user, table)
        if table.sitting and (sitter := table.sitting.sitter_of(user)):
            table.sitting.lose(sitter, netsplit=netsplit)

    def changed(self, user: User) -> None:
        self.desk.account_id(user)
        if seat := self.seat_of(user):
            seat[0].bind(seat[1], user)
            seat[0].note()

    def bounced(self, user: User) -> None:
        visitor = self.visitor(user)
        asked_at, visitor.asked_at = visitor.asked_at, None
        has_just_asked = asked_at is not None and self.timers.clock() - asked_at < BOUNCE_WINDOW
        seat = self.seat_of(user)
        for table in [seat[0].table] if seat else visitor.tables[:1]:
            table.bounced(user, has_just_asked=has_just_asked)

    def _admit(self, user: User, table: Table) -> None:
        tables = self.visitors.setdefault(user, Visitor()).tables
        if table not in tables:
            tables.append(table)

    def _dismiss(self, user: User, table: Table) -> None:
        table.calls.pop(user, None)
        visitor = self.visitor(user)
        visitor.tables = [other for other in visitor.tables if other is not table]
        if not visitor.tables:
            self.desk.forget(user)
            self.visitors.pop(user, None)
