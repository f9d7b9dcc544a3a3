"""A recorded game in words, for its page and for the terminal."""

from typing import NamedTuple

from ..chat.cast import Cast
from ..chat.story import Chapter, tell
from ..chat.story_people import holders
from ..chat.translator import Translator
from ..game import events
from ..game.rules import Rules
from ..store.record import Holder, Player, Record
from .tidy import tidy
from .words import SiteWords


class Part(NamedTuple):
    """What one seat played."""

    player: Player
    holders: list[Holder]  # the first first
    roles: dict[str, str]  # their names by id, the one that was dealt first
    fate: str


class Telling(NamedTuple):
    title: str
    outcome: str
    facts: list[str]
    parts: list[Part]
    chapters: list[Chapter]
    words: SiteWords  # with the names that roles had in this game


def tell_game(translator: Translator, id: int, record: Record, rules: Rules | None) -> Telling:
    words = SiteWords(translator, record.names)
    facts = [
        words.name("rules", record.rules),
        tidy(record.channel),
        words.moment(record.ended),
        words("minutes", n=max(1, round((record.ended - record.started) / 60))),
    ]
    if record.practice or record.ladder:
        facts.append(words("practice" if record.practice else "ladder_game"))
    cast = Cast([player.nick for player in record.players], record.names)
    chapters = tell(translator, cast, record.events, rules)
    return Telling(
        words("game", id=id), words.outcome(record.winner), facts, _parts(words, record), chapters, words
    )


def _parts(words: SiteWords, record: Record) -> list[Part]:
    nicks = holders([player.nick for player in record.players], record.events)
    assigned = [event for event in record.events if type(event) is events.RoleAssigned]
    parts = []
    for seat, player in enumerate(record.players, 1):
        earlier = player.earlier or [Holder(nick) for nick in nicks[seat][:-1]]  # old records have no list
        held = [*earlier, player.holders[-1]]
        roles = [event.role for event in assigned if event.seat == seat] or [player.role]
        names = {role: words.name("role", role) for role in roles}
        parts.append(Part(player, held, names, words.fate(player.fate)))
    return parts
