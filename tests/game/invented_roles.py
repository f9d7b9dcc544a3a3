"""Roles drawn at random from the whole schema, and kept if `check` accepts them."""

from functools import cache
from random import Random
from typing import get_args

from msgspec import inspect as schema

from ircmafia.files.library import Library
from ircmafia.files.nodes import Mistake, Node
from ircmafia.game import labels
from ircmafia.game.abilities import Ability, AnyAbility
from ircmafia.game.marks import STATUSES
from ircmafia.game.roles import Role

LIBRARY = Library()
IDS = [f"role{number}" for number in range(6)]
MARKS = ["red", "blue"]
PLAIN = {"name": "Invented", "about": "Invented."}
LABELS = ["town", "mafia", "loner", "neutral", "cult", *IDS[:2], *labels.MEANINGS, *MARKS, "my_red", "silent"]
LABELS += ["not town", "not my_red"]
ROLES = [*IDS, "citizen", "mafia", "doctor"]
# A key whose type is plain text takes one of these; any other takes labels.
WORDS = {
    "side": ["town", "town", "mafia", "loner", "neutral", "neutral", "sect", "gang"],
    "command": ["zap", "zap", "poke", "kill"],
    "mirror": ["zap", "kill"],
    "nights": ["1", "2+", "odd", "even"],
    "resists": ["block", "heal", "swap", "convert", "slay", "check", "mark"],
    "tags": ["chief"],
    "id": ["lodge", "mafia"],
    "wins_as": ["couple"],
    "name": ["Invented"],
    **dict.fromkeys(["gives", "removes"], (*STATUSES, *MARKS, *MARKS)),
    **dict.fromkeys(["step", "waits", "revenge_waits"], ("block", "heal", "check", "kill", "early_kill")),
    **dict.fromkeys(["role", "told_as", "reads_as", "copied_as", "dies_as", "becomes", "always_sees"], ROLES),
}
USUAL_KEYS = {"hits": 0.4, "gives": 1, "removes": 1, "quarry": 1, "of": 0.3, "side": 1, "command": 0.4}


def value(kind, key, random):
    match kind:
        case schema.Metadata():
            return "Invented"
        case schema.UnionType():
            options = [one for one in kind.types if not isinstance(one, schema.NoneType)]
            return value(random.choice(options), key, random)
        case schema.StructType():
            return struct(kind, random)
        case schema.VarTupleType():
            return [value(kind.item_type, key, random) for _ in range(random.choice([1, 1, 2]))]
        case schema.DictType():
            return {random.choice(["town", "mafia"]): value(kind.value_type, key, random) for _ in range(2)}
        case schema.LiteralType():
            return random.choice(kind.values)
        case schema.BoolType():
            return random.random() < 0.7
        case schema.IntType():
            return random.choice([30, 75] if kind.le == 100 and kind.ge == 0 else [0, 1, 1, 2, 3, -1])
    return random.choice(WORDS.get(key, LABELS))


def struct(kind, random, skip=()):
    """Its required keys, and a few of the others."""
    fields = [field for field in kind.fields if field.name not in skip]
    shares = dict.fromkeys((field.name for field in fields), min(0.35, 2.5 / len(fields)))
    if issubclass(kind.cls, Ability):  # the few keys of its own would be lost among the common ones
        shares |= dict.fromkeys(set(shares) - set(Ability.__struct_fields__), 0.4)
    shares |= USUAL_KEYS
    chosen = [field for field in fields if field.required or random.random() < shares[field.name]]
    tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
    return tag | {field.name: value(field.type, field.name, random) for field in chosen}


def is_accepted(ruleset, roles):
    """The ruleset's own cast is left out, as it takes long to load."""
    deal = {"2": {"mafia": 1} | dict.fromkeys(roles, 0)}
    changes = {"replace": ["deal", "pools", "setups"], "deal": deal, "roles": roles}
    try:
        LIBRARY.rules(ruleset, Node.of(changes))
    except Mistake:
        return False
    return True


@cache
def invented_rules(ruleset, seed):
    """Grows plain roles part by part, and keeps each part that is accepted."""
    random, role_type = Random(f"{ruleset} {seed}"), schema.type_info(Role)
    fields = {field.name: field.type for field in role_type.fields}
    roles = {name: dict(PLAIN) for name in IDS}
    roles[IDS[0]]["marks"] = {mark: {} for mark in MARKS}
    moments = next(f.type for f in schema.type_info(get_args(AnyAbility)[0]).fields if f.name == "on")

    def add(name, make):
        for _ in range(8):
            grown = roles | {name: roles[name] | make(roles[name])}
            if is_accepted(ruleset, grown):
                roles.update(grown)
                return

    def ability(**more):
        return struct(random.choice(fields["abilities"].item_type.types), random, skip=["on"]) | more

    # Some keys are accepted only together.

    def trigger():
        if random.random() < 0.03:
            return {"do": "rescue", "on": "night", "hits": "chosen", "allow_self": True, "charges": 2}
        return ability(on=value(moments, "on", random))

    def order():
        return ability(when="day", openly=True) if random.random() < 0.05 else ability()

    add(IDS[0], lambda _: {"marks": {mark: struct(fields["marks"].value_type, random) for mark in MARKS}})
    for name in IDS:
        add(name, lambda _: struct(role_type, random, skip=["abilities", "triggers", "marks"]))
        if roles[name].get("side") == "neutral":
            add(name, lambda _: {"goal": value(fields["goal"], "goal", random)})
        for _ in range(random.randint(1, 3)):
            add(name, lambda role: {"abilities": [*role.get("abilities", []), order()]})
        for _ in range(random.randint(0, 2)):
            add(name, lambda role: {"triggers": [*role.get("triggers", []), trigger()]})
    return LIBRARY.rules(ruleset, Node.of({"roles": roles}), roles=list(roles))
