"""The other words by which a command can be typed."""

import re
from collections.abc import Collection, Mapping

from .languages import Language
from .nodes import Mistake, Node, known
from .typed import build

SIGNED_WORD = re.compile(r"([^\w\s])\w{2,}")  # such as `.reg`


class Aliases:
    """An operator's are added to the built-in ones, and win where both have the same word."""

    def __init__(self, built_in: Node, abilities: Collection[str]) -> None:
        """`abilities` are the commands of all roles, and the words that follow them."""
        self.warnings: list[Mistake] = []
        self._abilities = abilities
        self._commands = [*built_in.entries()]
        self._meanings: dict[str, str] = {}  # by alias: its command
        for word, command in _meanings(built_in).items():
            if word not in abilities:  # else an operator's role has made it a command of its own
                self._meanings[word] = command

    def add(self, file: Node) -> None:
        for command, node in file.entries().items():
            known(node, command, "command", {*self._commands, *self._abilities})
            if node.value is None:
                self._meanings = {word: meant for word, meant in self._meanings.items() if meant != command}
                self._warn(node, "this removes its aliases; to switch it off, use a channel's `disabled`")
        for word, command in _meanings(file).items():
            if word in self._abilities and word != command:
                self._warn(file.at(command), f"'{word}' is also a role's command, which can't now be typed")
            if signed := SIGNED_WORD.fullmatch(word):
                fix = f'for commands that start with {signed[1]}, give a channel `prefix: "{signed[1]}"`'
                self._warn(file.at(command), f"this is typed as !{word}; {fix}")
            self._meanings.pop(word, None)  # so that it comes last in its list
            self._meanings[word] = command

    def by_command(self) -> dict[str, list[str]]:
        aliases: dict[str, list[str]] = {command: [] for command in self._commands}
        for word, command in self._meanings.items():
            aliases.setdefault(command, []).append(word)
        return aliases

    def _warn(self, node: Node, problem: str) -> None:
        self.warnings.append(node.mistake(problem))


def _meanings(file: Node) -> dict[str, str]:
    meanings: dict[str, str] = {}
    for command, node in file.entries().items():
        for written in build(node, list[str]):
            word = written.removeprefix("!").casefold()
            if len(word.split()) != 1 or meanings.setdefault(word, command) != command:
                raise node.mistake(f"'{word}' must be one word, and stand for one command")
    return meanings


def spellings(language: Language, aliases: Mapping[str, list[str]]) -> dict[str, str]:
    """How the language shows each command that it has a word for."""
    letters = set(language.letters.casefold())
    native = {command: [word for word in words if letters & set(word)] for command, words in aliases.items()}
    named = {command: word.removeprefix("!") for command, word in language.commands.items()}
    return {command: words[0] for command, words in native.items() if words} | named
