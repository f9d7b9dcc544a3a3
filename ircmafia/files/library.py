"""The built-in roles, rulesets, items, aliases and texts, with an operator's folder laid over them."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from pathlib import Path

from ..game.rules import Rules
from .aliases import Aliases, spellings
from .folders import BUILT_IN, DataFolder, stack
from .languages import Language, check_translations, read_languages
from .layers import ability_words
from .layout import unread_files
from .namesakes import ORIGINAL
from .nodes import Mistake, Node, known
from .rulesets import Rulesets
from .texts import Texts, read_texts
from .typed import build, gather


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        if folder and not folder.is_dir():
            raise Mistake(f"{folder}: no such folder")
        self._custom = DataFolder(folder) if folder else None
        self._folders = [BUILT_IN, self._custom] if self._custom else [BUILT_IN]
        self._rulesets = Rulesets(self._folders)
        self._read_texts = cache(read_texts)
        self._built: dict[str, Rules] = {}  # channels with the same settings share one

    def data[T](self, topic: str, kind: type[T]) -> T:
        """A topic's files as one value. An operator's mappings are merged in, and lists replace ours."""
        return build(stack(self._layers(topic)), kind)

    def data_by_language[T](self, topic: str, kind: type[T]) -> dict[str, T]:
        """For each language that has files under the topic. Here an operator's lists add to ours."""
        found = {code: self._layers(f"{topic}/{code}") for code in self.languages}
        return {code: build(stack(files, add_lists=True), kind) for code, files in found.items() if files}

    def _layers(self, topic: str) -> list[Node]:
        return [layer for folder in self._folders for layer in folder.layers(topic)]

    def _custom_layers(self, topic: str) -> list[Node]:
        return self._custom.layers(topic) if self._custom else []

    # Words

    @cached_property
    def languages(self) -> dict[str, Language]:
        return read_languages(self._folders)

    def language_named(self, name: str, source: Node | None = None) -> str:
        """Its code, however it was capitalised."""
        codes = {code.casefold(): code for code in self.languages}
        return codes[known(source or Node.of(name), name.casefold(), "language", codes)]

    def texts(self, language: str, ruleset: str = "") -> Texts:
        """The language's own. A ruleset's come over those of the one that it extends, and the usual ones."""
        ancestry = self._rulesets.ancestry(ruleset) if ruleset in self.ruleset_names else []
        texts: Texts = {}
        for name, folders in [("", self._folders), *ancestry]:
            for folder in folders:
                texts |= self._read_texts(folder, language, name)
        return texts

    def aliases(self) -> dict[str, list[str]]:
        """By command."""
        return self._aliases.by_command()

    def spellings(self, language: str) -> dict[str, str]:
        return spellings(self.languages[language], self.aliases())

    @cached_property
    def _aliases(self) -> Aliases:
        aliases = Aliases(stack(BUILT_IN.layers("aliases")), self._ability_words() if self._custom else ())
        named = [node.get("commands") for node in stack(self._layers("languages")).entries().values()]
        gather([*self._custom_layers("aliases"), *named], aliases.add)
        return aliases

    def _ability_words(self) -> set[str]:
        rulesets = [file for name in self.ruleset_names for file in self._layers(f"rulesets/{name}")]
        tables = [*self._layers("roles"), *(ruleset.get("roles") for ruleset in rulesets)]
        owners = [role for table in tables for role in table.entries().values()]
        owners += [ruleset.get("family") for ruleset in rulesets]
        return {word for owner in owners for word in ability_words(owner)}

    # Rules

    @property
    def ruleset_names(self) -> list[str]:
        return self._rulesets.names

    @cached_property
    def roles(self) -> Node:
        """Every role as it is written, by id."""
        return self._rulesets.built_in_roles.under(self._rulesets.custom_roles).without_empty()

    def role_names(self, ruleset: str) -> list[str]:
        """Every role that a game of this ruleset could be given."""
        return [*(self.roles.entries() | self.rules(ruleset).roles)]

    def rules(
        self,
        name: str,
        changes: Node | None = None,
        *,
        roles: Iterable[str | Node] = (),
        source: Node | None = None,
    ) -> Rules:
        """A ruleset, with these changes, and with these roles beside those that it deals."""
        key = f"{name} {changes and changes.plain()}"
        if key not in self._built:
            self._built[key] = self._rulesets.build(name, changes, [], source)
        places = [role if isinstance(role, Node) else Node.of(role) for role in roles]
        if extra := [place for place in places if build(place, str) not in self._built[key].roles]:
            return self._rulesets.build(name, changes, extra, source)
        return self._built[key]

    # Checking

    def check(self) -> None:
        """Raises every mistake, in used and unused parts alike."""
        undealt = [name for name in self._rulesets.custom_roles.entries() if name in self.roles.entries()]
        checks: list[Callable[[], object]] = [
            self.aliases,
            self._read_all_texts,
            self._check_translations,
            *(partial(self.rules, name) for name in self.ruleset_names),
            partial(self.rules, ORIGINAL.rulesets[0], roles=undealt),
        ]
        gather(checks, lambda check: check())

    def warnings(self) -> list[str]:
        """What may not do as the operator meant. Ask once every other topic has been read."""
        if not self._custom:
            return []
        self._read_all_texts()
        doubts = [*self._aliases.warnings, *self._rulesets.namesakes()]
        return [*map(str, doubts), *unread_files(self._custom.root, self._custom.files_read)]

    def _read_all_texts(self) -> None:
        topics = [(language, ruleset) for language in self.languages for ruleset in ["", *self.ruleset_names]]
        gather(topics, lambda topic: self.texts(*topic))

    def _check_translations(self) -> None:
        rulesets = [file for name in self.ruleset_names for file in self._custom_layers(f"rulesets/{name}")]
        tables = [*self._custom_layers("roles"), *self._custom_layers("items")]
        tables += [ruleset.get(key) for ruleset in rulesets for key in ("roles", "items")]
        named = [*rulesets, *(entry for table in tables for entry in table.entries().values())]
        gather(named, lambda entry: check_translations(entry, self.languages))
