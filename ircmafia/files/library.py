"""The built-in roles, rulesets, items, aliases and texts, with an operator's folder laid over them."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from ..game.rules import Rules
from . import layers, lint
from .nodes import Mistake, Node, known, read, suggest
from .typed import build, gather

LANGUAGES = ("en", "ru")
FOLDERS, FILES = ("roles", "rulesets", "texts"), ("items", "aliases")


def _yaml_files(folder: Traversable) -> dict[str, Traversable]:
    found = folder.iterdir() if folder.is_dir() else ()
    named = {
        file.name.rpartition(".")[0]: file for file in found if file.name.lower().endswith((".yaml", ".yml"))
    }
    return {name: file for name, file in sorted(named.items()) if name and not name.startswith(".")}


def _stack(nodes: Iterable[Node]) -> Node:
    stacked = Node({}, "", 0)
    for layer in nodes:
        stacked = stacked.under(layer.holding(layer.entries()))
    return stacked


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.roots: list[Traversable] = [files("ircmafia.data")]
        self._built: dict[str, Rules] = {}  # channels with the same settings share one
        if folder:
            _check_layout(folder)
            self.roots.append(folder)

    def _layers(self, folder: str, name: str) -> list[Node]:
        found = (_yaml_files(root.joinpath(folder) if folder else root).get(name) for root in self.roots)
        return [read(file) for file in found if file]

    def _built_in(self, folder: str) -> Node:
        """A built-in folder's files, as one."""
        return _stack(map(read, _yaml_files(self.roots[0].joinpath(folder)).values()))

    @cached_property
    def ruleset_names(self) -> list[str]:
        return sorted({name for root in self.roots for name in _yaml_files(root.joinpath("rulesets"))})

    @cached_property
    def roles(self) -> Node:
        nodes = []
        for root in self.roots:
            seen: dict[str, Node] = {}
            for layer in gather(_yaml_files(root.joinpath("roles")).values(), read):
                for name in layer.entries().keys() & seen.keys():
                    raise layer.at(name).mistake(f"is also defined in {seen[name].file}; remove one")
                seen |= layer.entries()
                nodes.append(layer)
        return _stack(nodes)

    @cached_property
    def items(self) -> Node:
        return _stack(self._layers("", "items"))

    def aliases(self) -> dict[str, list[str]]:
        """By command. An operator's come after the built-in ones, and win where both have the same word."""
        merged: dict[str, list[str]] = {}
        for layer in [self._built_in("aliases"), *self._layers("", "aliases")]:
            owners: dict[str, str] = {}
            commands = {*merged, *self._own_words()} if merged else None
            for command, words in build(layer, dict[str, list[str]]).items():
                if commands:
                    known(layer.at(command), command, "command", commands)
                for word in (word.removeprefix("!").casefold() for word in words):
                    if len(word.split()) != 1 or owners.setdefault(word, command) != command:
                        raise layer.at(command).mistake(
                            f"'{word}' must be one word, and stand for one command"
                        )
                    merged = {
                        name: [other for other in aliases if other != word]
                        for name, aliases in merged.items()
                    }
                    merged.setdefault(command, []).append(word)
        return merged

    def _own_words(self) -> set[str]:
        rulesets = [layer for name in self.ruleset_names for layer in self._layers("rulesets", name)]
        owners = [*self.roles.entries().values(), *(layer.get("family") for layer in rulesets)]
        owners += [role for layer in rulesets for role in layer.get("roles").entries().values()]
        return {word for owner in owners for word in layers.ability_words(owner)}

    def texts(self, language: str) -> dict[str, list[str]]:
        """Variants by dotted key."""
        built_in = _flatten(self._built_in(f"texts/{language}"))
        custom = map(_flatten, self._layers("texts", language))
        texts = {key: build(node, list[str]) for key, node in built_in.items()}
        changes = [pair for layer in custom for pair in layer.items()]
        return texts | dict(gather(changes, lambda pair: (pair[0], lint.text(*pair, texts))))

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
        node = layers.combine([*self._lineage(name, source, ()), *([changes] if changes else [])])
        roles, items = layers.changed(self.roles, node, "roles"), layers.changed(self.items, node, "items")
        for role in node.get("roles").entries().keys() - self.roles.entries().keys():
            if "name" not in roles.at(role).entries():  # so it was meant to change a role, not to be one
                known(roles.at(role), role, "role", self.roles.entries())
        parts = {"id": node.holding(name), "roles": layers.cast(node, roles, extra), "items": items}
        whole = node.holding(node.entries() | parts)
        rules = build(whole, Rules)
        lint.rules(rules, whole, layers.labels(roles))
        return rules

    def _lineage(self, name: str, source: Node | None, heirs: tuple[str, ...]) -> list[Node]:
        """A ruleset's files, the most basic first."""
        if name not in self.ruleset_names or name in heirs:
            problem = f"unknown ruleset '{name}'; {suggest(name, self.ruleset_names)}"
            problem = f"'{name}' would extend itself; remove an `extends`" if name in heirs else problem
            raise source.mistake(problem) if source else Mistake(problem)
        own = self._layers("rulesets", name)
        parent = next((layer.at("extends") for layer in reversed(own) if "extends" in layer.entries()), None)
        return (self._lineage(build(parent, str), parent, (*heirs, name)) if parent else []) + own


def _flatten(node: Node) -> dict[str, Node]:
    flat: dict[str, Node] = {}
    for child in node.entries().values():
        is_group = isinstance(child.value, dict) and any(
            leaf.value is not None for leaf in child.value.values()
        )
        flat |= _flatten(child) if is_group else {child.path: child}
    return flat


def _check_layout(folder: Path) -> None:
    if not folder.is_dir():
        raise Mistake(f"{folder}: no such folder")
    for name, file in _yaml_files(folder).items():
        if name in FOLDERS:
            raise Mistake(f"{file}: would be ignored here; move it into the folder {name}/")
    for name, file in _yaml_files(folder / "texts").items():
        if name not in LANGUAGES:
            raise Mistake(f"{file}: unknown language; {suggest(name, LANGUAGES)}")


def check_all(library: Library) -> None:
    """Raises every mistake in the library, in used and unused parts alike."""
    checks: list[Callable[[], object]] = [library.aliases]
    checks += [partial(library.texts, language) for language in LANGUAGES]
    checks += [partial(library.rules, name) for name in library.ruleset_names]
    checks.append(lambda: library.rules(library.ruleset_names[0], roles=library.roles.entries()))
    gather(checks, lambda check: check())
