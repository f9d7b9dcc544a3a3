"""The other words by which a command can be typed."""

from collections.abc import Collection, Mapping, Sequence

from .languages import Language
from .nodes import Node, known
from .typed import build

type Aliases = dict[str, list[str]]  # by command


def merge_aliases(built_in: Node, custom: Sequence[Node], abilities: Collection[str]) -> Aliases:
    """An operator's are added to the built-in ones, and win where both have the same word."""
    meanings = _meanings(built_in)
    commands = {*built_in.entries(), *abilities}
    for layer in custom:
        for command, node in layer.entries().items():
            known(node, command, "command", commands)
        for word, command in _meanings(layer).items():
            meanings.pop(word, None)  # so that it comes last in its list
            meanings[word] = command
    aliases: Aliases = {command: [] for command in built_in.entries()}
    for word, command in meanings.items():
        aliases.setdefault(command, []).append(word)
    return aliases


def _meanings(layer: Node) -> dict[str, str]:
    """The command that each word of one file stands for."""
    meanings: dict[str, str] = {}
    for command, node in layer.entries().items():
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
