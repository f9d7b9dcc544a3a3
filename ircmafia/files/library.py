"""The built-in roles, rulesets, items, aliases and texts, with an operator's folder laid over them."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from ..game.rules import Rules
from . import lint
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


def _stack(layers: Iterable[Node]) -> Node:
    stacked = Node({}, "", 0)
    for layer in layers:
        stacked = stacked.under(layer.holding(layer.entries()))
    return stacked


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.roots: list[Traversable] = [files("ircmafia.data")]
        if folder:
            _check_layout(folder)
            self.roots.append(folder)

    def _layers(self, folder: str, name: str) -> list[Node]:
        found = (_yaml_files(root.joinpath(folder) if folder else root).get(name) for root in self.roots)
        return [read(file) for file in found if file]

    @cached_property
    def ruleset_names(self) -> list[str]:
        return sorted({name for root in self.roots for name in _yaml_files(root.joinpath("rulesets"))})

    @cached_property
    def roles(self) -> Node:
        layers = []
        for root in self.roots:
            seen: dict[str, Node] = {}
            for layer in gather(_yaml_files(root.joinpath("roles")).values(), read):
                for name in layer.entries().keys() & seen.keys():
                    raise layer.at(name).mistake(f"is also defined in {seen[name].file}; remove one")
                seen |= layer.entries()
                layers.append(layer)
        return _stack(layers)

    @cached_property
    def items(self) -> Node:
        return _stack(self._layers("", "items"))

    def aliases(self) -> dict[str, list[str]]:
        """By command. An operator's come after the built-in ones, and win where both have the same word."""
        merged: dict[str, list[str]] = {}
        for layer in self._layers("", "aliases"):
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
        """The commands of abilities, and the words that follow them."""
        rulesets = [layer for name in self.ruleset_names for layer in self._layers("rulesets", name)]
        owners = [*self.roles.entries().values(), *(layer.at("family") for layer in rulesets)]
        owners += [
            role
            for layer in rulesets
            if "roles" in layer.entries()
            for role in layer.at("roles").entries().values()
        ]
        abilities = [ability for owner in owners for ability in owner.at("abilities").elements()]
        words = {
            str(ability.at(key).value)
            for ability in abilities
            for key in ("do", "command")
            if key in ability.entries()
        }
        return words | {
            word
            for ability in abilities
            if "reports_to" in ability.entries()
            for word in ability.at("reports_to").entries()
        }

    def texts(self, language: str) -> dict[str, list[str]]:
        """Variants by dotted key."""
        built_in, *custom = map(_flatten, self._layers("texts", language))
        texts = {key: build(node, list[str]) for key, node in built_in.items()}
        changes = [pair for layer in custom for pair in layer.items()]
        return texts | dict(gather(changes, lambda pair: (pair[0], lint.text(*pair, texts))))

    def rules(
        self, name: str, changes: Node | None = None, *, roles: Iterable[str] = (), source: Node | None = None
    ) -> Rules:
        """A ruleset, with these changes, and with these roles beside those that it deals."""
        node = _combine([*self._lineage(name, source, ()), *([changes] if changes else [])])
        entries = node.entries()
        defined = self.roles.under(entries.get("roles", node.holding({})))
        dealt = lint.dealt_roles(node, defined.entries().keys())
        cast = _with_referred_roles(defined, [*dealt, *roles])
        items = self.items.under(entries.get("items", node.holding({})))
        whole = node.holding(entries | {"id": node.holding(name), "roles": cast, "items": items})
        rules = build(whole, Rules)
        lint.rules(rules, whole, lambda: self._labels(defined))
        return rules

    def role_names(self, name: str, changes: Node | None = None, source: Node | None = None) -> list[str]:
        """Every role that a game of this ruleset could be given."""
        node = _combine([*self._lineage(name, source, ()), *([changes] if changes else [])])
        return [*self.roles.under(node.entries().get("roles", node.holding({}))).entries()]

    def _labels(self, defined: Node) -> set[str]:
        labels = {"anyone", "town", "mafia", "loner", "neutral", *defined.entries()}
        for role in defined.entries().values():
            labels |= {str(tag.value) for tag in role.at("tags").elements()} | {
                f"{role.at('side').value}_family"
            }
        return labels

    def _lineage(self, name: str, source: Node | None, heirs: tuple[str, ...]) -> list[Node]:
        """A ruleset's files, the most basic first."""
        if name not in self.ruleset_names or name in heirs:
            problem = f"unknown ruleset '{name}'; {suggest(name, self.ruleset_names)}"
            problem = f"'{name}' would extend itself; remove an `extends`" if name in heirs else problem
            raise source.mistake(problem) if source else Mistake(problem)
        layers = self._layers("rulesets", name)
        parent = next(
            (layer.at("extends") for layer in reversed(layers) if "extends" in layer.entries()), None
        )
        return (self._lineage(build(parent, str), parent, (*heirs, name)) if parent else []) + layers


def _combine(layers: list[Node]) -> Node:
    """Merge a ruleset's layers. A choice, such as `voting: count`, stands for the settings under it."""
    merged, choices = layers[0].holding({}), layers[0].holding({})
    for layer in layers:
        own = dict(layer.entries())
        own.pop("extends", None)
        choices = choices.under(own.pop("choices", choices))
        replaced = build(own.pop("replace", layer.holding(None)), list[str])
        merged = merged.holding({key: node for key, node in merged.entries().items() if key not in replaced})
        picks = [
            options.at(known(chosen, build(chosen, str), "choice", options.entries()))
            for key, options in choices.entries().items()
            if (chosen := own.pop(key, None))
        ]
        for key in own.keys() - Rules.__struct_fields__:
            raise own[key].mistake(
                f"unknown key; {suggest(key, [*Rules.__struct_fields__, *choices.entries(), 'extends'])}"
            )
        # The layer's own settings go first to set the order of phases, and last to have the last word.
        for settings in (layer.holding(own), *picks, layer.holding(own)):
            merged = merged.under(settings)
    return merged


def _with_referred_roles(defined: Node, names: list[str]) -> Node:
    cast: dict[str, Node] = {}
    for name in names:  # grows by the roles that these are told as, read as or become
        if name not in cast:
            cast[name] = role = defined.at(name)
            places = [role.at("told_as"), role.at("reads_as"), role.at("succession", "becomes")]
            places += [ability.at("role") for ability in role.at("abilities").elements()]
            for place in places:
                if isinstance(place.value, str) and place.path.endswith(("_as", "becomes", "role")):
                    if place.value not in defined.entries():
                        raise place.mistake(
                            f"unknown role '{place.value}'; {suggest(place.value, defined.entries())}"
                        )
                    names.append(place.value)
    return defined.holding({name: cast[name] for name in defined.entries() if name in cast})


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
