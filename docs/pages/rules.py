"""Every key of a role and a ruleset."""

import inspect
import re

from ircmafia.game import deal, roles, rules, state
from ircmafia.game.abilities import AnyAbility
from ircmafia.game.abilities.base import Ability
from ircmafia.game.phases import AnyPhase
from ircmafia.game.phases.base import Phase

from .tables import keys, section, table


def kinds(union):
    parts = []
    for kind in union.__args__:
        step = f" Its step is `{kind.default_step}`." if getattr(kind, "default_step", None) else ""
        inherited = [keys(base) for base in kind.__mro__[:-1] if base in union.__args__]
        text = " ".join(inspect.getdoc(kind).split())
        parts.append(
            "\n".join(filter(None, [f"### `{kind.__struct_config__.tag}`\n\n{text}{step}\n", *inherited]))
        )
    return parts


def statuses():
    source = re.search(r"Status = Literal\[.*?\]", inspect.getsource(state), re.DOTALL)[0]
    return table(
        ("status", "meaning"), [(f"`{name}`", note) for name, note in re.findall(r'"(\w+)",  # (.*)', source)]
    )


def deals(library):
    for name in library.ruleset_names:
        ruleset = library.rules(name)
        columns = [*dict.fromkeys(key for row in ruleset.deal.values() for key in row)]
        rows = [
            (size, *(deal.quotas(ruleset, size).get(key, "") for key in columns))
            for size in sorted(ruleset.deal)
        ]
        pools = "".join(f"- `{pool}`: {', '.join(members)}\n" for pool, members in ruleset.pools.items())
        yield f"### `{name}`\n\n{table(('from', *columns), rows)}\n{pools}"


def reference(library):
    return "\n".join(
        [
            "# Reference of roles and rulesets\n",
            section("Ruleset", rules.Rules),
            *(
                section(f"`{s.__name__.lower()}`", s, "###")
                for s in (rules.Players, rules.Family, rules.Victory, rules.Rewards)
            ),
            section("Phases, by `kind`", Phase),
            *kinds(AnyPhase),
            section("Role", roles.Role),
            *(section(f"`{s.__name__.lower()}`", s, "###") for s in (roles.Succession, roles.Foresight)),
            section("Abilities, by `do`", Ability),
            *kinds(AnyAbility),
            f"## Statuses\n\n{statuses()}",
            section("Item", roles.Item),
            "## The built-in deals\n",
            *deals(library),
        ]
    )


def pages(library):
    return {"reference.md": reference(library)}
