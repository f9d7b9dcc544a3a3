"""How a ruleset's files and settings add up to one tree, with its roles and items in it."""

from collections.abc import Iterable

from ..game.roles import CAMPS
from ..game.rules import Rules
from .nodes import Node, known, suggest
from .typed import build, gather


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


def cast(ruleset: Node, roles: Node, extra: Iterable[Node]) -> Node:
    """The roles that it deals, the extra ones, and those that any of them passes for or becomes."""
    pools = ruleset.get("pools").entries()
    places = [
        *ruleset.get("filler").elements(),
        *extra,
        *(role for pool in pools.values() for role in pool.elements()),
    ]
    for row in ruleset.get("deal").entries().values():
        places += [count.holding(name) for name, count in row.entries().items() if name not in pools]
    found: set[str] = set()

    def add(place: Node) -> None:
        name = known(place, build(place, str), "role", roles.entries())
        if name not in found:
            found.add(name)
            role = roles.at(name)
            referred = [role.get("told_as"), role.get("reads_as"), role.get("succession").get("becomes")]
            referred += [ability.get("role") for ability in role.get("abilities").elements()]
            gather((node for node in referred if node.value is not None), add)

    gather(places, add)
    return roles.holding({name: role for name, role in roles.entries().items() if name in found})


def labels(roles: Node) -> set[str]:
    found = {"anyone", *CAMPS, *roles.entries()}
    for role in roles.entries().values():
        found |= {f"{role.get('side').value}_family", *build(role.get("tags"), list[str])}
    return found


def ability_words(owner: Node) -> set[str]:
    """The commands of a role's or a family's abilities, and the words that follow them."""
    abilities = owner.get("abilities").elements()
    commands = {str(ability.get("command").value or ability.get("do").value) for ability in abilities}
    return commands.union(*(ability.get("reports_to").entries() for ability in abilities))
