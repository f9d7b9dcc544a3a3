"""Players' text, fit to be shown on a page or in a terminal."""

import re
import unicodedata

MOST_ACCENTS = 3  # on one letter: no language needs more, and a stack of them covers the lines around it
COLOUR_CODE = r"\x03(\d\d?(,\d\d?)?)?|\x04([\da-fA-F]{6}(,[\da-fA-F]{6})?)?"
# With control characters, and the marks that turn text round.
UNPRINTABLE = re.compile(COLOUR_CODE + r"|[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
RUN_OF_SIGNS = re.compile(rf"[^\w\x00-\xff]{{{MOST_ACCENTS + 1},}}")  # an accent is no letter


def tidy(text: str) -> str:
    if not text.isprintable():
        text = UNPRINTABLE.sub("", text)
    return text if text.isascii() else RUN_OF_SIGNS.sub(_with_few_accents, text)


def _with_few_accents(run: re.Match[str]) -> str:
    kept, stacked = [], 0
    for sign in run[0]:
        stacked = stacked + 1 if unicodedata.category(sign) in ("Mn", "Me", "Cf") else 0
        if stacked <= MOST_ACCENTS:
            kept.append(sign)
    return "".join(kept)
