"""The translators of a library, for the channel, the site and the terminal alike."""

from functools import cache

from .chat.translator import USUAL_PREFIX, Translator
from .files.languages import fallbacks
from .files.library import Library


class Translators:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.get = cache(self._make)

    def _make(
        self, language: str, ruleset: str = "", *, prefix: str = USUAL_PREFIX, colour: bool = False
    ) -> Translator:
        """With a ruleset's own texts over the usual ones, if it has any and still exists."""
        library = self._library
        language = library.language_named(language)
        chain = fallbacks(language, library.languages)
        fallback = self.get(chain[1], ruleset, prefix=prefix, colour=colour) if len(chain) > 1 else None
        return Translator(
            language,
            library.texts(language, ruleset),
            colour,
            prefix,
            spellings={**(fallback.spellings if fallback else {}), **library.spellings(language)},
            locale_name=library.languages[language].locale,
            fallback=fallback,
        )
