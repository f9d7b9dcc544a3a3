"""Which files, roles and items make up each ruleset."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..game.rules import Rules
from .assembly import assemble
from .blame import blamed, is_built_in
from .folders import BUILT_IN, DataFolder, stack, stem
from .namesakes import ORIGINAL, is_own_role, is_own_ruleset
from .nodes import Mistake, Node, known
from .typed import build


class Ancestor(NamedTuple):
    name: str
    folders: Sequence[DataFolder]  # those whose files of this name belong to it

    def files(self) -> list[Node]:
        return [file for folder in self.folders for file in folder.layers(f"rulesets/{self.name}")]

    @property
    def is_later_built_in(self) -> bool:
        has_built_in_file = any(map(is_built_in, self.files()))
        return has_built_in_file and self.name not in ORIGINAL.rulesets


class Rulesets:
    def __init__(self, folders: Sequence[DataFolder]) -> None:
        self._folders = folders
        self._custom = [folder for folder in folders if folder is not BUILT_IN]

    @cached_property
    def names(self) -> list[str]:
        return sorted({stem(file) for folder in self._folders for file in folder.files("rulesets")})

    @cached_property
    def built_in_roles(self) -> Node:
        return _roles_of(BUILT_IN)

    @cached_property
    def custom_roles(self) -> Node:
        return stack(map(_roles_of, self._custom))

    @cached_property
    def items(self) -> Node:
        return stack(layer for folder in self._folders for layer in folder.layers("items"))

    def ancestry(self, name: str, source: Node | None = None) -> list[Ancestor]:
        """A ruleset and those that it extends, the most basic first."""
        line: list[Ancestor] = []
        source = source or Node.of(name)
        while True:
            ancestor = Ancestor(known(source, name, "ruleset", self.names), self._folders)
            if self._own_file(name):
                ancestor = Ancestor(name, [BUILT_IN] if is_built_in(source) else self._custom)
            if ancestor in line:
                raise source.mistake(f"'{name}' would extend itself; remove an `extends`")
            line.insert(0, ancestor)
            source = stack(ancestor.files()).get("extends")
            if source.value is None:
                return line
            name = build(source, str)

    def build(self, name: str, changes: Node | None, extra: list[Node], source: Node | None) -> Rules:
        ancestry = self.ancestry(name, source)
        settings = [file for ancestor in ancestry for file in ancestor.files()]
        settings += [changes] if changes else []
        own_settings = [layer for layer in settings if not is_built_in(layer)]
        built_in, custom = self._roles_for(ancestry, own_settings)

        def try_without(suspect: Node | None) -> Rules:
            roles = built_in.under(_without(custom, suspect)).without_empty()
            return assemble(name, [_without(layer, suspect) for layer in settings], roles, self.items, extra)

        try:
            return try_without(None)
        except Mistake as mistake:
            suspects = [
                *(node for layer in reversed(own_settings) for node in _settings_in(layer)),
                *(role for key, role in custom.entries().items() if key in built_in.entries()),
            ]
            raise blamed(mistake, suspects, try_without) from None

    def namesakes(self) -> Iterator[Mistake]:
        """Says which of the operator's roles and rulesets have the id of a built-in one."""
        for name in self.names:
            if file := self._own_file(name):
                yield file.mistake(
                    f"this is played in place of the built-in ruleset '{name}'; rename the file to have both"
                )
        for name in self._own_roles(self.custom_roles):
            yield self.custom_roles.at(name).mistake(
                "is a role of your own, and isn't merged with the built-in one of that id, which the built-in"
                " rulesets still deal; to change that one, give only one of `name` and `about` here"
            )

    def _own_file(self, name: str) -> Node | None:
        """The operator's whole ruleset of this name, if there is a built-in one too."""
        topic = f"rulesets/{name}"
        files = [file for folder in self._custom for file in folder.layers(topic)]
        return next((file for file in files if BUILT_IN.layers(topic) and is_own_ruleset(name, file)), None)

    def _own_roles(self, entries: Node) -> list[str]:
        """The ids of the whole roles among these that a built-in one has too."""
        taken = self.built_in_roles.entries()
        return [name for name, role in entries.entries().items() if name in taken and is_own_role(name, role)]

    def _roles_for(self, ancestry: list[Ancestor], own_settings: list[Node]) -> tuple[Node, Node]:
        """The built-in roles and the operator's, with one of each pair of namesakes left out."""
        built_in, custom = self.built_in_roles, self.custom_roles
        own = self._own_roles(custom)
        if any(ancestor.is_later_built_in for ancestor in ancestry):
            return built_in, custom.without(own)
        own += [name for layer in own_settings for name in self._own_roles(layer.get("roles"))]
        return built_in.without(own), custom


def _roles_of(folder: DataFolder) -> Node:
    seen: dict[str, Node] = {}
    for file in folder.layers("roles"):
        for name in file.entries().keys() & seen.keys():
            raise file.at(name).mistake(f"is also defined in {seen[name].file}; remove one")
        seen |= file.entries()
    return Node(seen, "", 0)


def _settings_in(layer: Node) -> list[Node]:
    return [node for key, node in layer.entries().items() if key != "extends"]


def _without(layer: Node, entry: Node | None) -> Node:
    return layer.without([key for key, node in layer.entries().items() if node is entry])
