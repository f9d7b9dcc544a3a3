"""What data/talk/LANGUAGE.yaml says about how players talk in a language."""

from msgspec import Struct, field

from ...game.events.statements import Topic
from .patterns import pattern
from .words import NAME_TAGS

Patterns = list[str]

# The lists that no file has to fill: the code does.
GIVEN = NAME_TAGS | {"{role}", "{role_form}", "{good_role}", "{number}"}


class Opinions(Struct):
    accuse: Patterns = []
    vouch: Patterns = []


class Phrasebook(Opinions):
    lists: dict[str, list[str]] = {}  # words, stem*s and phrases, by the name that patterns use for them
    grammar: dict[str, list[str]] = {}  # more words for a list: those with all of these pymorphy3 grammemes
    numbers: dict[int, list[str]] = {}  # words for a seat's number
    dialects: dict[str, dict[str, str]] = {}  # by ruleset: words that mean something else there
    ignore_clause: Patterns = []  # from here to the next comma, nothing is the speaker's own view
    ignore_sentence: Patterns = []  # the same, to the end of the sentence
    claim: Patterns = []
    checked: Patterns = []  # the speaker has checked this player or, with no player, all in the line
    results: Opinions = field(default_factory=Opinions)  # tried last, and only in a line with a check
    address: Patterns = []  # the speaker is talking to this player
    question: Patterns = []  # a question or a demand
    to_anyone: dict[Topic, Patterns] = {}  # questions that may be put to the whole table, by topic
    topics: dict[Topic, Patterns] = {}  # tried after those, on a question to one player
    loosely: Opinions = field(default_factory=Opinions)  # tried on the words that the others have left
    family: Opinions = field(default_factory=Opinions)  # in family talk only: kill this player, or don't

    def __post_init__(self) -> None:
        names = GIVEN | {f"{{{name}}}" for name in (*self.lists, *self.grammar)}
        for source in self.patterns():
            if unknown := sorted(tag for tag in pattern(source).tags if tag[0] == "{" and tag not in names):
                raise ValueError(f"the pattern '{source}' uses {unknown[0]}, which isn't among the lists")

    def patterns(self) -> list[str]:
        groups = [
            self.ignore_clause,
            self.ignore_sentence,
            self.claim,
            self.checked,
            self.address,
            self.question,
        ]
        groups += [*self.to_anyone.values(), *self.topics.values()]
        for opinions in (self, self.loosely, self.results, self.family):
            groups += [opinions.accuse, opinions.vouch]
        return [source for group in groups for source in group]
