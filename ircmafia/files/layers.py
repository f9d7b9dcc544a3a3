"""How a ruleset's files and settings add up to one tree, with its roles and items in it."""

from collections.abc import Iterable

from ..game.labels import MEANINGS, MINE
from ..game.marks import STATUSES
from ..game.roles import CAMPS
from ..game.rules import Rules
from .nodes import Node, known, suggest
from .typed import build, gather

ROLE_KEYS = ("told_as", "reads_as", "copied_as", "dies_as", "becomes", "role", "always_sees")
MOST_ANCESTORS = 20


def combine(layers: list[Node]) -> Node:
    """Later over earlier. A choice, such as `voting: count`, stands for the settings under it."""
    merged = choices = layers[0].holding({})
    for layer in layers:
        own = {
            key: node for key, node in layer.entries().items() if key not in ("extends", "choices", "replace")
        }
        choices = choices.under(layer.get("choices").holding(layer.get("choices").entries()))
        replaced = [
            known(layer.at("replace"), key, "key", Rules.__struct_fields__)
            for key in build(layer.get("replace"), list[str])
        ]
        merged = merged.holding({key: node for key, node in merged.entries().items() if key not in replaced})
        picks = [
            options.at(known(chosen, build(chosen, str), "choice", options.entries()))
            for key, options in choices.entries().items()
            if (chosen := own.pop(key, None))
        ]
        # A timer may go by its phase's name alone.
        if timers := {key: own.pop(key) for key in merged.get("timers").entries() if key in own}:
            own["timers"] = layer.get("timers").under(layer.holding(timers))
        for key in own.keys() - Rules.__struct_fields__:
            valid = [*Rules.__struct_fields__, *choices.entries(), "extends", "replace"]
            raise own[key].mistake(f"unknown key; {suggest(key, valid)}")
        # The layer's own settings go first to set the order of phases, and last to have the last word.
        for settings in (layer.holding(own), *picks, layer.holding(own)):
            merged = merged.under(settings)
    return merged


def changed(common: Node, ruleset: Node, key: str) -> Node:
    """The roles or items, as this ruleset has them."""
    return common.under(common.holding(ruleset.get(key).entries()))


def extended(roles: Node) -> Node:
    """The roles, each laid over the one that it `extends`."""

    def whole(name: str, heirs: tuple[str, ...]) -> Node:
        role = roles.at(name)
        source = role.get("extends")
        if source.value is None:
            return role.without(["extends"]) if "extends" in role.entries() else role
        parent = known(source, build(source, str), "role", roles.entries())
        if parent in (name, *heirs) or len(heirs) >= MOST_ANCESTORS:
            raise source.mistake(f"'{name}' would extend itself, or too long a line; remove an `extends`")
        own_words = role.entries().keys() & {"name", "about"}  # a language that these lack isn't the parent's
        return whole(parent, (name, *heirs)).without(own_words).under(role.without(["extends"]))

    return roles.holding({name: whole(name, ()) for name in roles.entries()})


def cast(ruleset: Node, roles: Node, extra: Iterable[Node]) -> Node:
    """The roles that it deals, the extra ones, and those that any of them refers to."""
    pools = ruleset.get("pools").entries()
    places = [*ruleset.get("filler").elements(), *extra, *_roles_named(ruleset.get("family"))]
    places += [role for pool in pools.values() for role in pool.elements()]
    setups = [setup for listed in ruleset.get("setups").entries().values() for setup in listed.elements()]
    for row in (*ruleset.get("deal").entries().values(), *setups):
        places += [count.holding(name) for name, count in row.entries().items() if name not in pools]
    found: set[str] = set()

    def add(place: Node) -> None:
        name = known(place, build(place, str), "role", roles.entries())
        if name not in found:
            found.add(name)
            gather(_roles_named(roles.at(name)), add)

    gather(places, add)
    return roles.holding({name: role for name, role in roles.entries().items() if name in found})


def _mappings(*nodes: Node) -> list[Node]:
    """A value of another shape is left for the schema to explain."""
    return [node for node in nodes if isinstance(node.value, dict)]


def _abilities(owner: Node) -> list[Node]:
    """Of a role or a family, with its team's, and its triggers."""
    lists = [holder.get("abilities") for holder in _mappings(owner, owner.get("team"))] + [
        owner.get("triggers")
    ]
    return _mappings(*(ability for listed in lists for ability in listed.elements()))


def _roles_named(owner: Node) -> list[Node]:
    parts = [
        *_mappings(owner, owner.get("succession"), *owner.get("marks").entries().values()),
        *_abilities(owner),
    ]
    named = (node for part in parts for key, node in part.entries().items() if key in ROLE_KEYS)
    return [node for node in named if node.value is not None]


def labels(roles: Node) -> set[str]:
    found = {*MEANINGS, *CAMPS, *roles.entries()}
    marks = set(STATUSES)
    for role in roles.entries().values():
        keys = role.entries()
        found.add(f"{('side' in keys and keys['side'].value) or 'town'}_family")
        if "tags" in keys:
            found.update(build(keys["tags"], list[str]))
        if "marks" in keys:
            marks.update(keys["marks"].entries())
    return found | marks | {MINE + mark for mark in marks}


def ability_words(owner: Node) -> set[str]:
    """The commands of a role's or a family's abilities, and the words that follow them."""
    abilities = [
        ability
        for ability in _abilities(owner)
        if not ability.get("on").value or ability.get("hits").value == "chosen"
    ]
    commands = {str(ability.get("command").value or ability.get("do").value) for ability in abilities}
    return commands.union(*(ability.get("reports_to").entries() for ability in abilities))
