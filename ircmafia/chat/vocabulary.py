"""What data/typing/LANGUAGE.yaml says about how people type commands in a language."""

from importlib.util import find_spec

from msgspec import Struct

Words = list[str]


class Slang(Struct):
    roles: Words  # ids; those that a ruleset lacks are passed over
    words: Words


class Vocabulary(Struct):
    linking: Words = []  # skipped before a target
    between: Words = []  # skipped between two targets
    articles: Words = []  # skipped before a role
    ordinary: Words = []  # with more words after it, such a word is no start of a nick
    ordinals: Words = []  # what may follow the digits of a seat's number
    answers: dict[str, Words] = {}  # by move: what casts it in a verdict, as a whole line with no prefix
    alone: dict[str, Words] = {}  # by move: commands that mean it while it is legal, if nothing follows
    with_target: dict[str, Words] = {}  # by move: commands that mean it while it is legal, if more follows
    other_bots: Words = []  # commands that get no hint, however near to ours
    slang: list[Slang] = []
    dictionary: str = ""  # the pymorphy3 dictionary that knows the language's irregular forms
    declensions: Words = []  # each a row of endings, the nominative first: "-а -ы -е -у -ой"
    vowels: Words = []  # no nominative with no ending ends in one, and none is doubled in Latin letters
    pet_endings: Words = []  # what a friendly form adds to the start of a name; only talk is read so
    latin: dict[str, Words] = {}  # how its own letters, or groups of them, are spelt in Latin ones
    latin_by_ear: dict[str, Words] = {}  # looser spellings; only talk is read so
    silent_last: Words = []  # Latin letters that may end a name unheard

    def __post_init__(self) -> None:
        for row in self.declensions:
            if len(row.split()) < 2 or not all(ending.startswith("-") for ending in row.split()):
                raise ValueError(f"the declension '{row}' must be two or more endings, such as '-а -ы -у'")
        if self.dictionary and not find_spec(f"pymorphy3_dicts_{self.dictionary}"):
            raise ValueError(f"the package pymorphy3-dicts-{self.dictionary} isn't installed")
