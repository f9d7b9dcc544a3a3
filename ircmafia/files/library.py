"""The built-in roles, rulesets, items, aliases and texts, with an operator's folder laid over them."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path

from ..game.rules import Rules
from . import layers, lint
from .aliases import Aliases, merge_aliases, spellings
from .folders import BUILT_IN, DataFolder, stack, stem
from .languages import Language, read_languages
from .nodes import Mistake, Node, known
from .texts import Texts, read_texts
from .typed import build, gather

LANGUAGES = tuple(BUILT_IN.topics("texts"))
FOLDERS = ("roles", "rulesets", "texts")


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.folders = [BUILT_IN]
        self._built: dict[str, Rules] = {}  # channels with the same settings share one
        if folder:
            _check_layout(folder)
            self.folders.append(DataFolder(folder))

    def data[T](self, topic: str, kind: type[T]) -> T:
        """A topic's files as one value. An operator's mappings are merged in, and lists replace ours."""
        return build(stack(self._layers(topic)), kind)

    def data_by_language[T](self, topic: str, kind: type[T]) -> dict[str, T]:
        """For each language that has files under the topic. Here an operator's lists add to ours."""
        found = {code: self._layers(f"{topic}/{code}") for code in self.languages}
        return {code: build(stack(files, add_lists=True), kind) for code, files in found.items() if files}

    def _layers(self, topic: str) -> list[Node]:
        return [layer for folder in self.folders for layer in folder.layers(topic)]

    @cached_property
    def languages(self) -> dict[str, Language]:
        return read_languages(self.folders)

    def language_named(self, name: str, source: Node | None = None) -> str:
        """Its code, however it was capitalised."""
        codes = {code.casefold(): code for code in self.languages}
        return codes[known(source or Node.of(name), name.casefold(), "language", codes)]

    def texts(self, language: str, ruleset: str = "") -> Texts:
        """The language's own. A ruleset's come over those of the one that it extends, and the usual ones."""
        ancestry = self._ancestry(ruleset) if ruleset in self.ruleset_names else []
        texts: Texts = {}
        for name in ["", *ancestry]:
            for folder in self.folders:
                texts |= read_texts(folder, language, name)
        return texts

    def aliases(self) -> Aliases:
        return self._aliases

    @cached_property
    def _aliases(self) -> Aliases:
        custom = [layer for folder in self.folders[1:] for layer in folder.layers("aliases")]
        custom += [node.get("commands") for node in stack(self._layers("languages")).entries().values()]
        abilities = self._ability_words() if len(self.folders) > 1 else ()
        return merge_aliases(stack(BUILT_IN.layers("aliases")), custom, abilities)

    def _ability_words(self) -> set[str]:
        rulesets = self._layers("rulesets")
        owners = [*self.roles.entries().values(), *(layer.get("family") for layer in rulesets)]
        owners += [role for layer in rulesets for role in layer.get("roles").entries().values()]
        return {word for owner in owners for word in layers.ability_words(owner)}

    def spellings(self, language: str) -> dict[str, str]:
        return spellings(self.languages[language], self.aliases())

    @cached_property
    def ruleset_names(self) -> list[str]:
        return sorted({stem(file) for folder in self.folders for file in folder.files("rulesets")})

    @cached_property
    def roles(self) -> Node:
        for folder in self.folders:
            seen: dict[str, Node] = {}
            for layer in folder.layers("roles"):
                for name in layer.entries().keys() & seen.keys():
                    raise layer.at(name).mistake(f"is also defined in {seen[name].file}; remove one")
                seen |= layer.entries()
        return stack(self._layers("roles"))

    @cached_property
    def items(self) -> Node:
        return stack(self._layers("items"))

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
            self._built[key] = self._build(name, changes, [], source)
        places = [role if isinstance(role, Node) else Node.of(role) for role in roles]
        if extra := [place for place in places if build(place, str) not in self._built[key].roles]:
            return self._build(name, changes, extra, source)
        return self._built[key]

    def role_names(self, name: str) -> list[str]:
        """Every role that a game of this ruleset could be given."""
        return [*(self.roles.entries() | self.rules(name).roles)]

    def _build(self, name: str, changes: Node | None, extra: list[Node], source: Node | None) -> Rules:
        files = [layer for one in self._ancestry(name, source) for layer in self._layers(f"rulesets/{one}")]
        node = layers.combine([*files, changes] if changes else files)
        roles, items = layers.changed(self.roles, node, "roles"), layers.changed(self.items, node, "items")
        for role in node.get("roles").entries().keys() - self.roles.entries().keys():
            if "name" not in roles.at(role).entries():  # so it was meant to change a role, not to be one
                known(roles.at(role), role, "role", self.roles.entries())
        parts = {"id": node.holding(name), "roles": layers.cast(node, roles, extra), "items": items}
        whole = node.holding(node.entries() | parts)
        rules = build(whole, Rules)
        lint.rules(rules, whole, layers.labels(roles))
        return rules

    def _ancestry(self, name: str, source: Node | None = None) -> list[str]:
        """A ruleset and those that it extends, the most basic first."""
        names: list[str] = []
        source = source or Node.of(name)
        while True:
            if name in names:
                raise source.mistake(f"'{name}' would extend itself; remove an `extends`")
            names.insert(0, known(source, name, "ruleset", self.ruleset_names))
            source = stack(self._layers(f"rulesets/{name}")).get("extends")
            if source.value is None:
                return names
            name = build(source, str)


def _check_layout(folder: Path) -> None:
    if not folder.is_dir():
        raise Mistake(f"{folder}: no such folder")
    for file in DataFolder(folder).files(""):
        if stem(file) in FOLDERS:
            raise Mistake(f"{file}: would be ignored here; move it into the folder {stem(file)}/")


def check_all(library: Library) -> None:
    """Raises every mistake in the library, in used and unused parts alike."""
    names = library.ruleset_names
    checks: list[Callable[[], object]] = [library.aliases]
    checks += [partial(library.texts, language, name) for language in library.languages for name in names]
    checks += [partial(library.rules, name) for name in names]
    checks.append(lambda: library.rules(names[0], roles=library.roles.entries()))
    gather(checks, lambda check: check())
