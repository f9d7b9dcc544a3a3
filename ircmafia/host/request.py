"""One command from one user, and the ways to answer it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..chat.parser import number
from ..chat.translator import Translator
from ..game.moves import Refusal
from ..net.wire import Priority, User

if TYPE_CHECKING:
    from .bot import Bot
    from .match import Match
    from .table import Table


@dataclass(slots=True)
class Visitor:
    """What is known of a user for as long as they are in one of the bot's channels."""

    tables: list[Table] = field(default_factory=list)
    language: str | None = None
    account: int | None = None
    linked_as: str | None = None  # the services account for which a link was last looked up
    by_link: bool = False
    asked_at: float | None = None  # their last command in a channel


@dataclass(slots=True)
class Request:
    bot: Bot
    user: User
    public: bool
    verb: str
    rest: str
    place: Table | None  # where it was typed or, in private, what it must be about
    priority: Priority

    @property
    def table(self) -> Table:
        if self.place:
            return self.place
        if self.bot.visitor(self.user).tables:
            raise Refusal("which_channel")
        raise Refusal("join_first", channel=self.any_table.name)

    @property
    def any_table(self) -> Table:
        """For what needs no particular one: with no place, the first channel's will do."""
        return self.place or next(iter(self.bot.tables.values()))

    @property
    def match(self) -> Match:
        if match := self.table.match:
            return match
        raise Refusal("not_started" if self.table.lobby else "no_game")

    @property
    def seat(self) -> int:
        """In the running game; 0 for anyone else."""
        match = self.place.match if self.place else None
        return match.number(sitter) if match and (sitter := match.sitter_of(self.user)) else 0

    @property
    def translator(self) -> Translator:
        """For private answers."""
        return self.bot.translator(self.user, self.place)

    @property
    def open_translator(self) -> Translator:
        """For answers that go where the question was asked."""
        return self.table.translator if self.public else self.translator

    def number(self, least: int, most: int, example: int) -> int:
        value = number(self.rest)
        if value is None or not least <= value <= most:
            command = "!" + self.bot.house.parser.spell(self.verb, self.translator.language)
            raise Refusal("number", least=least, most=most, command=command, example=example)
        return value

    def whisper(self, text: str, *, long: bool = False) -> None:
        lane = self.place.name if self.place else ""
        self.bot.wire.say(self.user, text, Priority.HELP if long else self.priority, lane)

    def answer(self, text: str, *, long: bool = False) -> None:
        if self.public:
            self.table.say("\n" + text, Priority.HELP if long else self.priority)
        else:
            self.whisper(text, long=long)
