"""One command from one user, and the ways to answer it."""

from collections.abc import Callable
from dataclasses import dataclass

from ..chat.arguments import number
from ..chat.translator import Translator
from ..game.moves import Refusal
from ..net.wire import Priority, User
from . import access
from .logins import Logins
from .match.match import Match
from .password_checks import PasswordChecks
from .reloading import Reloader
from .services import Services
from .table import Table
from .tables import Tables


@dataclass(slots=True, kw_only=True)
class Request:
    services: Services
    tables: Tables
    logins: Logins
    passwords: PasswordChecks
    reloader: Reloader
    on_error: Callable[["Request", Exception], None]
    user: User
    public: bool  # it was typed in a channel
    verb: str
    rest: str
    place: Table | None  # where it was typed or, in private, what it must be about
    priority: Priority  # of a short answer

    def attempt(self, work: Callable[[], None]) -> None:
        """Do the command's work, or tell the user why not."""
        try:
            work()
        except Exception as error:
            self.on_error(self, error)

    def continued[T](self, work: Callable[[T], None]) -> Callable[[T], None]:
        """For the part of a command that waits for another thread's result."""
        return lambda result: self.attempt(lambda: work(result))

    @property
    def table(self) -> Table:
        if self.place:
            return self.place
        if self.user in self.services.visitors:
            raise Refusal("which_channel")
        raise Refusal("join_first", channel=self.any_table.name)

    @property
    def any_table(self) -> Table:
        """For what needs no particular table: with no place, the first channel's will do."""
        return self.place or self.tables.first

    @property
    def match(self) -> Match:
        if match := self.table.match:
            return match
        raise Refusal("not_started" if self.table.lobby else "no_game")

    @property
    def seat(self) -> int:
        """In the running game; 0 for anyone else."""
        match = self.place.match if self.place else None
        return match.seat_of(self.user) if match else 0

    @property
    def is_admin(self) -> bool:
        return access.is_admin(self.services, self.user)

    @property
    def is_operator(self) -> bool:
        """Of the channel that the command is about. An admin counts as one everywhere."""
        return bool(self.place and self.services.wire.is_op(self.place.name, self.user)) or self.is_admin

    @property
    def is_host(self) -> bool:
        """An operator who isn't playing."""
        return self.place is not None and not self.seat and self.is_operator

    @property
    def translator(self) -> Translator:
        """For private answers."""
        if self.place:
            return self.place.room.translator_for(self.user)
        return self.services.loaded.translator(self.services.visitors[self.user].language)

    @property
    def open_translator(self) -> Translator:
        """For answers that go where the question was asked."""
        return self.table.room.translator if self.public else self.translator

    def number(self, least: int, most: int, example: int) -> int:
        value = number(self.rest)
        if value is None or not least <= value <= most:
            command = self.translator.command(self.verb)
            raise Refusal("number", least=least, most=most, command=command, example=example)
        return value

    def whisper(self, text: str, *, long: bool = False) -> None:
        lane = self.place.name if self.place else ""
        self.services.wire.say(self.user, text, self._priority(long=long), lane)

    def answer(self, text: str, *, long: bool = False) -> None:
        if self.public:
            self.table.room.say("\n" + text, self._priority(long=long))
        else:
            self.whisper(text, long=long)

    def _priority(self, *, long: bool) -> Priority:
        return max(self.priority, Priority.HELP) if long else self.priority
