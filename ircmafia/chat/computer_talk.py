"""A computer player's phrases, in words."""

from ..game.events import CHANNEL, ComputerSpoke, Phrase
from .cast import Cast
from .translator import Translator

VOICE = "voice."  # before the phrases that each manner has its own words for


def computer_line(line: ComputerSpoke, translator: Translator, cast: Cast) -> str:
    words = " ".join(_words(phrase, line.manner, translator, cast) for phrase in line.phrases)
    # One who is spoken of by name needn't be addressed as well.
    is_addressed = line.addressee and all(phrase.seat != line.addressee for phrase in line.phrases)
    key = "team" if line.to != CHANNEL else "reply" if is_addressed else "open"
    to = cast.nicks[line.addressee - 1] if is_addressed else ""
    return translator(f"computers.line.{key}", who=cast.nicks[line.speaker - 1], to=to, words=words)


def note_text(note: Phrase, translator: Translator) -> str:
    return translator.fill(f"computers.{note.key}", {}, note.variant)


def _words(phrase: Phrase, manner: str, translator: Translator, cast: Cast) -> str:
    key = phrase.key.replace(VOICE, f"{VOICE}{manner}.")
    values = {
        "whom": cast.nicks[phrase.seat - 1] if phrase.seat else "",
        "other": cast.nicks[phrase.other - 1] if phrase.other else "",
        "role": translator.optional(f"computers.slang.{phrase.role}")
        or cast.name(translator, "role", phrase.role),
        "foe": translator("computers.foe"),
        "friend": translator("computers.friend"),
    }
    text = translator.fill(f"computers.{key}", values, phrase.variant)
    starts_with_nick = text.startswith(tuple(cast.nicks))
    return text if starts_with_nick else text[:1].upper() + text[1:]
