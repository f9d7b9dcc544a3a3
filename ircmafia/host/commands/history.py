"""Commands about the last game."""

from ...chat.arguments import number
from ...chat.cast import Cast
from ...chat.narrator import Narrator
from ...chat.story import Chapter, tell
from ...chat.story_people import holders
from ...chat.translator import Translator
from ...game import events
from ...game.moves import Refusal
from ...store.record import Record
from ..request import Request
from .registry import command


def _last_game(request: Request) -> tuple[int, Record, Cast]:
    if not (found := request.services.store.records.last(request.place.name if request.place else None)):
        raise Refusal("no_records")
    id, record = found
    return id, record, Cast([player.nick for player in record.players], record.names)


def _in_its_words(request: Request, translator: Translator, record: Record) -> Translator:
    """With the texts of the game's own ruleset."""
    return request.services.loaded.translator(
        translator.language, request.any_table.room.settings, record.rules
    )


@command("last", "records")
def last(request: Request) -> None:
    id, record, cast = _last_game(request)
    translator = _in_its_words(request, request.open_translator, record)
    time = translator.duration(record.ended - record.started)
    sentences = [
        translator("info.last", id=id, rules=cast.name(translator, "rules", record.rules), time=time)
    ]
    all_holders = [" → ".join(nicks) for nicks in holders(cast.nicks, record.events).values()]
    for kind, nicks in (events.GameOver, cast.nicks), (events.Unmasked, all_holders):
        ending = [event for event in record.events if isinstance(event, kind)]
        sentences += [text for _, text in Narrator(translator, Cast(nicks, cast.names)).sentences(ending)]
    request.answer(" ".join(sentences), long=True)


@command("why", "records", arguments=2)
def why(request: Request) -> None:
    if request.place and request.place.match:
        raise Refusal("game_on")
    _, record, cast = _last_game(request)
    translator = _in_its_words(request, request.translator, record)
    story = tell(translator, cast, record.events, request.any_table.room.rulesets.get(record.rules))
    nights = [chapter for chapter in story if chapter.night]
    days = [chapter for chapter in story if not chapter.night]
    word, _, rest = request.rest.partition(" ")
    match request.services.loaded.parser.meaning(word):
        case "day":
            chapters = days
        case "night":
            chapters = nights
        case _:
            chapters, rest = nights or days, request.rest
    sentences = [_tell_chapter(translator, chapters, rest)]
    if len(nights) > 1:
        sentences.append(translator("info.why_more", last=nights[-1].number))
    if days:
        sentences.append(translator("info.why_days", last=days[-1].number))
    request.whisper(" ".join(sentences), long=True)


def _tell_chapter(translator: Translator, chapters: list[Chapter], typed: str) -> str:
    """The one with the number that was typed, or else the last."""
    if typed:
        chapters = [chapter for chapter in chapters if chapter.number == number(typed)]
    if not chapters:
        return translator("info.why_none")
    text = " ".join(chapters[-1].lines) or translator("info.why_quiet")
    return translator("info.why", title=chapters[-1].title, text=text)
