"""Commands about the last game."""

from ...chat.cast import Cast
from ...chat.narrator import Narrator
from ...chat.story import tell
from ...chat.translator import Translator
from ...game import events
from ...game.moves import Refusal
from ...store.record import Record
from ..request import Request
from .registry import command


def _last_game(request: Request) -> tuple[int, Record, Cast]:
    if not (found := request.services.store.records.last(request.place.name if request.place else None)):
        raise Refusal("no_records")
    number, record = found
    return number, record, Cast([player.nick for player in record.players], record.names)


def _in_its_words(request: Request, translator: Translator, record: Record) -> Translator:
    """With the texts of the game's own ruleset."""
    return request.services.loaded.translator(
        translator.language, request.any_table.room.settings, record.rules
    )


@command("last", "records")
def last(request: Request) -> None:
    number, record, cast = _last_game(request)
    translator = _in_its_words(request, request.open_translator, record)
    time = translator.duration(record.ended - record.started)
    heading = translator(
        "info.last", id=number, rules=cast.name(translator, "rules", record.rules), time=time
    )
    ending = [event for event in record.events if isinstance(event, events.GameOver | events.Unmasked)]
    sentences = [text for _, text in Narrator(translator, cast).sentences(ending)]
    request.answer(" ".join([heading, *sentences]), long=True)


@command("why", "records", arguments=1)
def why(request: Request) -> None:
    if request.place and request.place.match:
        raise Refusal("game_on")
    _, record, cast = _last_game(request)
    translator = _in_its_words(request, request.translator, record)
    nights = [chapter for chapter in tell(translator, cast, record.events) if chapter.night]
    if not nights:
        request.whisper(translator("info.why_quiet"))
        return
    night = nights[request.number(1, len(nights), 1) - 1 if request.rest else -1]
    request.whisper(translator("info.why", title=night.title, text=" ".join(night.lines)), long=True)
    if len(nights) > 1:
        request.whisper(translator("info.why_more", last=len(nights)), long=True)
