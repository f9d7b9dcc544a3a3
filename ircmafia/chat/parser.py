"""Typed text as commands: any alias, in any letter case, in either keyboard layout."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from .. import typos
from ..game.moves import Command, Move
from ..game.roles import Role
from .arguments import choose, core, fold, number, readings, retyped
from .binding import Binder
from .nicks import Nicks
from .vocabulary import Vocabulary
from .word_forms import WordForms

GLUED = re.compile(r"([^\W\d]*)([0-9:,#№@(«\"].*)")  # !5, !vote5, !vote:dan
SHORTEST_NEAR_MISS = 3  # letters
SHORTEST_WITH_TWO_TYPOS = 8


class Parser:
    """Understands every language at once, whichever the channel speaks."""

    def __init__(
        self, aliases: Mapping[str, list[str]], verbs: Iterable[str], vocabularies: Iterable[Vocabulary] = ()
    ) -> None:
        self._listed = {word: word for word in (*aliases, *verbs)}
        self._listed |= {alias: word for word, known in aliases.items() for alias in known}
        slips = {retyped(alias): word for alias, word in self._listed.items()}
        self._meanings = slips | {fold(alias): word for alias, word in self._listed.items()}

        self._vocabularies = list(vocabularies)
        self.languages = [WordForms(words) for words in self._vocabularies if words.latin]
        self._ordinals = self._gather(lambda words: words.ordinals)
        self._articles = self._gather(lambda words: words.articles)
        self._other_bots = self._gather(lambda words: words.other_bots)
        self._alone = self._gather_moves(lambda words: words.alone)
        self._with_target = self._gather_moves(lambda words: words.with_target)
        self.answers = self._gather_moves(lambda words: words.answers)
        self._binder = Binder(
            self.meaning,
            linking=self._gather(lambda words: words.linking),
            between=self._gather(lambda words: words.between),
            ordinary=self._gather(lambda words: words.ordinary),
        )

    def meaning(self, token: str) -> str | None:
        """The command, or the word that follows one, of which this is a name."""
        for word in readings(token):
            if word in self._meanings:
                return self._meanings[word]
        return None

    def split(self, text: str, is_legal: Callable[[str], bool] = lambda _: False) -> tuple[str, str]:
        """The verb and the rest. An unknown verb comes back as it was typed.

        A few words change their meaning with the moves that are legal: «за» alone is yes in a verdict.
        """
        token, _, rest = text.removeprefix("!").lstrip().partition(" ")
        argument = rest and fold(core(rest))
        by_context = self._with_target if argument else self._alone
        for word in readings(token):
            if word in by_context and is_legal(by_context[word]):
                return by_context[word], rest
        verb = self.meaning(token)
        if verb == "vote":
            verdict = self.answers.get(argument) or self._alone.get(argument)
            if verdict and is_legal(verdict):
                return verdict, ""
        if verb:
            return verb, rest
        if glued := GLUED.fullmatch(token):
            name, argument = glued.groups()
            if verb := self.meaning(name) if name else "vote" if number(argument) is not None else None:
                return verb, f"{argument.removeprefix(':')} {rest}".strip()
        return token.casefold(), rest

    def nearest(self, token: str) -> str | None:
        """The name that an unknown command just misses, unless it is some other bot's."""
        word = fold(core(token))
        if len(word) < SHORTEST_NEAR_MISS or word in self._other_bots:
            return None
        slips = 2 if len(word) >= SHORTEST_WITH_TWO_TYPOS else 1
        names = [name for name in self._listed if len(name) >= SHORTEST_NEAR_MISS]
        return next(iter(typos.near(word, names, slips, fold)), None)

    def nicks(self, nicks: Sequence[str]) -> Nicks:
        return Nicks(nicks, self.languages, self._ordinals)

    def find_seat(self, text: str, nicks: Sequence[str], legal: Collection[int]) -> int:
        """The seat that a command's one argument names. The caller checks that it is legal."""
        return self.bind(Move("", tuple(legal), 1), text, nicks, public=False).targets[0]

    def find_roles(self, text: str, roles: Mapping[str, Role], *, whole: bool = False) -> list[str]:
        """By name, else by slang, else (unless it must be `whole`) by the start of a word in a name."""
        names = {key: role.name for key, role in roles.items()}
        first, _, rest = text.partition(" ")
        text = rest if rest and fold(first) in self._articles else text
        slang = self.slang(roles)
        return (
            choose(text, names, whole=True)
            or next((slang[word] for word in readings(text) if word in slang), [])
            or choose(text, names, whole=whole)
        )

    def slang(self, roles: Collection[str]) -> dict[str, list[str]]:
        """By word, those of these roles that it may mean, the likeliest first."""
        found: dict[str, list[str]] = {}
        for group in (group for words in self._vocabularies for group in words.slang):
            for word in map(fold, group.words):
                fitting = [*found.get(word, ()), *(role for role in group.roles if role in roles)]
                found[word] = list(dict.fromkeys(fitting))
        return {word: fitting for word, fitting in found.items() if fitting}

    def bind(self, move: Move, rest: str, nicks: Sequence[str], *, public: bool) -> Command:
        """Fill in a move from its arguments: targets, then an amount and a word; the rest is a comment."""
        return self._binder.bind(move, rest, self.nicks(nicks), public=public)[0]

    def bind_plainly(self, move: Move, rest: str, nicks: Sequence[str]) -> tuple[Command, bool]:
        """The same, and whether no target had to be guessed from the start of a nick or from a typo."""
        table = self.nicks(nicks)
        command, names = self._binder.bind(move, rest, table, public=False)
        return command, all(map(table.sure, names))

    def _gather(self, pick: Callable[[Vocabulary], list[str]]) -> frozenset[str]:
        return frozenset(fold(word) for words in self._vocabularies for word in pick(words))

    def _gather_moves(self, pick: Callable[[Vocabulary], dict[str, list[str]]]) -> dict[str, str]:
        tables = map(pick, self._vocabularies)
        return {fold(word): verb for table in tables for verb, words in table.items() for word in words}
