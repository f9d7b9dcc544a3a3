"""A computer player's phrases, in words."""

from collections.abc import Mapping
from string import Formatter

from ..game.events import CHANNEL, ComputerSpoke, SpokenPhrase
from .cast import Cast
from .translator import Translator

VOICE = "voice."  # before the phrases that each manner has its own words for
UNKNOWN_GENDER = "?"
NO_ENDING = "-"


def computer_line(line: ComputerSpoke, translator: Translator, cast: Cast) -> str:
    words = " ".join(_words(phrase, line, translator, cast) for phrase in line.phrases)
    to = cast.nicks[line.addressee - 1] if line.addressee else ""
    # One who is named at the start needn't be addressed as well.
    key = "team" if line.to != CHANNEL else "reply" if to and not words.startswith(to) else "open"
    return translator(f"computers.line.{key}", who=cast.nicks[line.speaker - 1], to=to, words=words)


def note_text(note: SpokenPhrase, translator: Translator) -> str:
    return translator.fill(f"computers.{note.key}", {}, note.variant)


def name_forms(nick: str, translator: Translator) -> dict[str, str]:
    """By the suffix of a placeholder, such as `_them`: the name in each case, and the words of its gender.

    A person's nick stays as it is in every case, and its gender is unknown.
    """
    gender, *declined = _row(translator, "names", nick) or [UNKNOWN_GENDER]
    cases = ["", *(f"_{case}" for case in _row(translator, "columns", "names"))]
    endings = (cell.removeprefix(NO_ENDING) for cell in _row(translator, "genders", gender))
    return (
        dict.fromkeys(cases, nick)
        | dict(zip(cases, declined, strict=False))
        | {
            f"_{column}": ending
            for column, ending in zip(_row(translator, "columns", "genders"), endings, strict=False)
        }
    )


def _words(phrase: SpokenPhrase, line: ComputerSpoke, translator: Translator, cast: Cast) -> str:
    key = f"computers.{phrase.key.replace(VOICE, f'{VOICE}{line.manner}.')}"
    to_their_face = f"computers.you.{phrase.key.rpartition('.')[2]}"
    if phrase.seat and phrase.seat == line.addressee and to_their_face in translator.texts:
        key = to_their_face
    role = _role(phrase.role, cast.nicks[(phrase.seat or line.speaker) - 1], translator, cast)
    is_a_name = phrase.role in translator.texts.get("computers.grammar.proper_names", ())
    values = {
        "role": role,
        "the_role": role if is_a_name else translator("computers.grammar.the_role", role=role),
        "foe": translator("computers.foe"),
        "friend": translator("computers.friend"),
    }
    while key not in translator.texts and translator.fallback:  # a text needs its own language's grammar
        translator = translator.fallback
    for name, seat in (("me", line.speaker), ("whom", phrase.seat), ("other", phrase.other)):
        forms = name_forms(cast.nicks[seat - 1] if seat else "", translator)
        values |= {name + suffix: form for suffix, form in forms.items()}
    text = _fill(translator, key, values, phrase.variant)
    return text if text.startswith(tuple(cast.nicks)) else text[:1].upper() + text[1:]


def _role(role: str, holder: str, translator: Translator, cast: Cast) -> str:
    """As players call it. Slang may have a word for each gender, in the order of their table."""
    key = f"computers.slang.{role}"
    if key not in translator.texts:
        return cast.name(translator, "role", role)
    genders = [row.split()[0] for row in translator.texts.get("computers.grammar.genders", ())]
    gender = next(iter(_row(translator, "names", holder)), "")
    return translator.fill(key, {}, genders.index(gender) if gender in genders else 0)


def _row(translator: Translator, table: str, head: str) -> list[str]:
    """From one of the language's grammar tables, the rest of the row that starts so."""
    rows = (row.split() for row in translator.texts.get(f"computers.grammar.{table}", ()))
    return next((cells for first, *cells in rows if first == head), [])


def _fill(translator: Translator, key: str, values: Mapping[str, str], variant: int) -> str:
    """Passes over the wordings that need a gender which isn't known. If all do, leaves the endings off."""
    needs = [{name for _, name, _, _ in Formatter().parse(text) if name} for text in translator.texts[key]]
    fitting = [number for number, names in enumerate(needs) if names <= values.keys()] or [0]
    number = fitting[variant % len(fitting)]
    return translator.fill(key, {name: values.get(name, "") for name in needs[number]}, number)
