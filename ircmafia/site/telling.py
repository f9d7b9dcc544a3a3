"""A recorded game in words, for its page and for the terminal."""

from typing import NamedTuple

from ..chat.cast import Cast
from ..chat.story import Chapter, tell
from ..files.library import Library
from ..languages import Translators
from ..store.record import Player, Record
from .names import Names
from .words import Words, plain


class Part(NamedTuple):
    player: Player
    nick: str
    role: str
    fate: str


class Telling(NamedTuple):
    title: str
    outcome: str
    facts: list[str]
    parts: list[Part]
    chapters: list[Chapter]


class Teller:
    def __init__(self, language: str, library: Library) -> None:
        self.translator = Translators(library).get(language)
        self.words = Words(self.translator)

    def __call__(self, id: int, record: Record) -> Telling:
        words, names = self.words, Names(self.words, record.names)
        facts = [
            names("rules", record.rules),
            plain(record.channel),
            words.moment(record.ended),
            words("minutes", max(1, round((record.ended - record.started) / 60))),
            *([words("practice")] if record.practice else []),
        ]
        parts = [
            Part(player, plain(player.nick), names("role", player.role), names.fate(player.fate))
            for player in record.players
        ]
        chapters = tell(self.translator, Cast([part.nick for part in parts], record.names), record.events)
        return Telling(words("game", id=id), names.outcome(record.winner), facts, parts, chapters)
