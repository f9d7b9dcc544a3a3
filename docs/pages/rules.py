"""Every key of a role and a ruleset."""

import inspect
from typing import get_args

from ircmafia.game import deal, labels, marks, roles, rules
from ircmafia.game.abilities import AnyAbility
from ircmafia.game.abilities.base import MOMENTS, REACHES, Ability, Terms, TriggerTerms
from ircmafia.game.schedule import AnyPhaseRules, PhaseRules
from ircmafia.game.traits import Traits

from .tables import keys, section, table

# Keys that the loader deals with, and that no struct declares.
RULESET_FILE_KEYS = {
    "extends": "the ruleset to start from",
    "replace": "keys of that ruleset to drop first, so that they aren't merged",
    "choices": "`{key: {word: settings}}`: `key: word` then stands for those settings",
}
ROLE_FILE_KEYS = {"extends": "the role to start from; this one's keys are laid over its keys"}
PREFIXES = {
    f"{labels.MINE}MARK": "a player to whom the owner gave this mark",
    f"{labels.NOT}LABEL": "a player who lacks this label",
}


def kinds(union):
    parts = []
    for kind in get_args(union):
        notes = [" ".join(inspect.getdoc(kind).split())]
        if getattr(kind, "default_step", None):
            notes.append(f"Its step is `{kind.default_step}`.")
        if getattr(kind, "is_nightly", False):
            notes.append("Nightly.")
        inherited = [keys(base) for base in kind.__mro__[:-1] if base in get_args(union)]
        heading = f"### `{kind.__struct_config__.tag}`\n\n{' '.join(notes)}\n"
        parts.append("\n".join(filter(None, [heading, *inherited])))
    return parts


def meanings(title, column, words):
    return f"{title}\n\n" + table((column, "meaning"), [(f"`{word}`", text) for word, text in words.items()])


def deals(library):
    for name in library.ruleset_names:
        ruleset = library.rules(name)
        columns = [*dict.fromkeys(key for row in ruleset.deal.values() for key in row)]
        rows = [
            (size, *(deal.quotas(ruleset, size).get(key, "") for key in columns))
            for size in sorted(ruleset.deal)
        ]
        notes = [f"- `{pool}`: {', '.join(members)}\n" for pool, members in ruleset.pools.items()]
        for size, setups in ruleset.setups.items():
            listed = [", ".join(f"{count} {role}" for role, count in setup.items()) for setup in setups]
            notes.append(f"- At {size} players, one of: {'; '.join(listed)}\n")
        yield f"### `{name}`\n\n{table(('from', *columns), rows)}\n{''.join(notes)}"


def reference(library):
    parts_of_a_role = {
        "goal": roles.Goal,
        "team": roles.Team,
        "marks": marks.MarkKind,
        "succession": roles.Succession,
        "foresight": roles.Foresight,
    }
    return "\n".join(
        [
            "# Reference of roles and rulesets\n",
            '[The guide](role-authors.md) shows the keys in use. In a meaning, "these" are labels.\n',
            section("Ruleset", rules.Rules),
            meanings("These say how it is put together:", "key", RULESET_FILE_KEYS),
            *(
                section(f"`{part.__name__.lower()}`", part, "###")
                for part in (rules.Players, rules.Family, rules.Victory, rules.Rewards)
            ),
            section("Phases, by `kind`", PhaseRules),
            *kinds(AnyPhaseRules),
            section("Role", roles.Role),
            meanings("This says how it is put together:", "key", ROLE_FILE_KEYS),
            section("Traits of a role or a mark", Traits, "###"),
            *(section(f"`{key}`", part, "###") for key, part in parts_of_a_role.items()),
            section("Keys of an order", Terms),
            section("Keys of a trigger", TriggerTerms),
            meanings("### When a trigger goes off", "`on`", MOMENTS),
            section("Keys of every ability", Ability),
            meanings("### Whom an ability hits", "`hits`", REACHES),
            "## Abilities, by `do`\n\nA nightly one works on a night's orders. Set off at any other time, it"
            " lands on the coming night.\n",
            *kinds(AnyAbility),
            meanings("## Statuses", "status", marks.STATUSES),
            meanings("## The game's own labels", "label", labels.MEANINGS | PREFIXES),
            section("Item", roles.Item),
            "## The built-in deals\n",
            *deals(library),
        ]
    )


def pages(library):
    return {"reference.md": reference(library)}
