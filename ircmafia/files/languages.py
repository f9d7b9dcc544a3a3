"""Which languages there are, and their settings."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from .folders import BUILT_IN, DataFolder, stack
from .nodes import Node, known
from .typed import build


class Language(Struct, kw_only=True):
    default: bool = False  # whether it stands in for every other; only a built-in one can
    fallback: str | None = None  # the language of the texts that it lacks; by default, the default one
    locale: str | None = None  # for plurals, numbers and dates, such as `pt_BR`; by default, its code
    letters: str = ""  # hints show a command by its first alias that has one of these
    commands: dict[str, str] = {}  # or else as named here, such as `vote: stimme`; each also becomes an alias


DEFAULT_LANGUAGE = next(
    code
    for code, language in build(stack(BUILT_IN.layers("languages")), dict[str, Language]).items()
    if language.default
)


def read_languages(folders: Sequence[DataFolder]) -> dict[str, Language]:
    """By code: every language that has texts."""
    codes = sorted({code for folder in folders for code in folder.topics("texts")})
    node = stack(layer for folder in folders for layer in folder.layers("languages"))
    settings = build(node, dict[str, Language])
    for code, language in settings.items():
        if code not in codes:
            raise node.at(code).mistake(f"has no texts; put some in texts/{code}.yaml")
        if language.default and code != DEFAULT_LANGUAGE:
            raise node.at(code, "default").mistake("choose the bot's language in the config instead")
        if language.fallback:
            known(node.at(code, "fallback"), language.fallback, "language", codes)
        if language.locale and not _is_locale(language.locale):
            raise node.at(code, "locale").mistake(f"'{language.locale}' is unknown; write one like pt_BR")
    languages = {code: settings.get(code, Language()) for code in codes}
    built_in = BUILT_IN.topics("texts")
    for code, language in languages.items():
        if code not in built_in and not language.locale and not _is_locale(code):
            first_file = folders[-1].layers(f"texts/{code}")[0]
            raise first_file.mistake(
                f"'{code}' isn't a language's code; name the file after one, such as"
                f" {DEFAULT_LANGUAGE}.yaml, or give '{code}' a `locale` in languages.yaml"
            )
        if DEFAULT_LANGUAGE not in fallbacks(code, languages):
            raise node.at(code, "fallback").mistake("leads round in a circle; remove one `fallback`")
    return languages


def fallbacks(code: str, languages: Mapping[str, Language]) -> list[str]:
    """The language itself, and then those that supply what it lacks, in turn."""
    chain: list[str] = []
    while code not in chain and DEFAULT_LANGUAGE not in chain:
        chain.append(code)
        code = languages[code].fallback or DEFAULT_LANGUAGE
    return chain


def check_translations(entry: Node, codes: Collection[str]) -> None:
    """Of a role's, an item's or a ruleset's name and description."""
    for text in (entry.get("name"), entry.get("about")):
        for code in text.entries() if isinstance(text.value, dict) else ():
            known(text.at(code), code, "language", codes)


def _is_locale(name: str) -> bool:
    from babel import localedata

    return localedata.exists(name)
