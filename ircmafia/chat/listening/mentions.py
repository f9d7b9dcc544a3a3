"""Which players and roles the words of a line name."""

from collections.abc import Callable, Mapping
from itertools import groupby

from ... import typos
from ...game.roles import Role
from ..arguments import fold
from ..nicks import SHORTEST_PART, Nicks, is_typo, parts
from ..parser import Parser

SHORTEST_ROLE_WITH_TYPO = 6  # letters; shorter names are one letter away from too many other words


class PlayerNames:
    """Talk moves nothing in the game, so it is read more freely than a command: pet names count too."""

    def __init__(self, nicks: Nicks) -> None:
        self.nicks = nicks
        self._parts = {seat: parts(nick) for seat, nick in nicks.shown.items()}

    def find(self, token: str, word: str, *, may_guess: bool) -> tuple[int, bool]:
        """The one seat that the word names, or 0; and whether the name is in an oblique case."""
        nicks = self.nicks
        seats = nicks.by_form(token) or self._with_part(
            lambda name: word == name or nicks.is_form(word, name)
        )
        if not seats and may_guess and len(word) >= SHORTEST_PART:
            pet_stems = {stem for language in nicks.languages for stem in language.pet_stems(word)}
            seats = (
                self._with_part(lambda name: nicks.is_form(word, name, by_ear=True))
                or self._with_part(lambda name: self._starts(word, name) or _is_misspelt(word, name))
                or self._with_part(lambda name: any(self._starts(stem, name) for stem in pet_stems))
            )
        if len(seats) != 1:
            return 0, False
        return seats[0], self._is_oblique(word, seats[0])

    def _with_part(self, fits: Callable[[str], bool]) -> list[int]:
        return [seat for seat, names in self._parts.items() if any(map(fits, names))]

    def _starts(self, word: str, name: str) -> bool:
        return name.startswith(word) or self.nicks.is_start_in_other_alphabet(word, name)

    def _is_oblique(self, word: str, seat: int) -> bool:
        names = [self.nicks.folded[seat], *self._parts[seat]]
        for language in self.nicks.languages:
            if language.is_native(word):
                return not any(language.is_same(word, name) for name in names) and language.is_oblique(word)
        return False


class RoleNames:
    """The roles of one ruleset, by id, name and slang."""

    def __init__(self, parser: Parser, roles: Mapping[str, Role]) -> None:
        self.roles = roles
        self._languages = parser.languages
        self.by_name = {word: fitting[0] for word, fitting in parser.slang(roles).items()}
        self.by_name |= {key.replace("_", " "): key for key in roles}
        self.by_name |= {fold(name): key for key, role in roles.items() for name in role.name.values()}

    def find(self, word: str, *, may_guess: bool) -> tuple[str, bool]:
        """The role that the word names, or nothing; and whether the name is in an oblique case."""
        if word in self.by_name:
            return self.by_name[word], False
        for language in self._languages:
            if names := sorted(language.nominatives(word) & self.by_name.keys()):
                return self.by_name[names[0]], True
        if may_guess and len(word) >= SHORTEST_ROLE_WITH_TYPO:
            for name, role in self.by_name.items():
                if _undoubled(word) == _undoubled(name) or (name[-1] == word[-1] and is_typo(word, name)):
                    return role, False
        return "", False


def _is_misspelt(word: str, name: str) -> bool:
    """A short name bears only a slip inside it: Grey for Gray."""
    has_same_ends = len(word) == len(name) > SHORTEST_PART and (word[0], word[-1]) == (name[0], name[-1])
    return is_typo(word, name) or (has_same_ends and typos.is_within(word, name, 1))


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))
