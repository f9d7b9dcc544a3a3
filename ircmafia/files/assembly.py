"""From a ruleset's layers of settings to its checked rules."""

from ..game.rules import Rules
from . import layers, lint
from .nodes import Node, known
from .typed import build


def assemble(name: str, settings: list[Node], all_roles: Node, all_items: Node, extra: list[Node]) -> Rules:
    """The most basic settings come first. `extra` names roles beside those that it deals."""
    node = layers.combine(settings)
    roles, items = layers.changed(all_roles, node, "roles"), layers.changed(all_items, node, "items")
    for role in node.get("roles").entries().keys() - all_roles.entries().keys():
        if not roles.at(role).entries().keys() & {"name", "extends"}:  # so it was meant to change a role
            known(roles.at(role), role, "role", all_roles.entries())
    roles = layers.extended(roles)
    parts = {"id": node.holding(name), "roles": layers.cast(node, roles, extra), "items": items}
    whole = node.holding(node.entries() | parts)
    rules = build(whole, Rules)
    lint.rules(rules, whole, layers.labels(roles), roles)
    return rules
