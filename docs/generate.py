"""Writes the reference pages from the data and the settings' own comments: `make docs`."""

import ast
import inspect
import io
import re
import textwrap
import tokenize
from pathlib import Path

from msgspec import inspect as schema

from ircmafia import config
from ircmafia.chat.hints import item_effects
from ircmafia.chat.parser import Parser
from ircmafia.chat.translator import Translator
from ircmafia.files.library import Library
from ircmafia.game import deal, roles, rules, state
from ircmafia.game.abilities import AnyAbility
from ircmafia.game.abilities.base import Ability
from ircmafia.game.phases import AnyPhase
from ircmafia.game.phases.base import Phase
from ircmafia.host.scenario import Scenario
from ircmafia.net import settings

DOCS = Path(__file__).parent
NOTICE = "<!-- Made by docs/generate.py. Change the data or the code, then run `make docs`. -->\n"
WORDS = {
    "en": {
        "title": "Roles, items and aliases",
        "roles": ("role", "id", "side", "commands", "what it does"),
        "timers": "{min} to {max} players. Seconds: {timers}.",
        "items": "Items",
        "item": ("", "item", "price", "effect"),
        "aliases": "Aliases",
        "alias": ("command or word", "also"),
    },
    "ru": {
        "title": "Роли, вещи и синонимы",
        "roles": ("роль", "id", "сторона", "команды", "что делает"),
        "timers": "Игроков от {min} до {max}. Секунды: {timers}.",
        "items": "Вещи",
        "item": ("", "вещь", "цена", "действие"),
        "aliases": "Синонимы",
        "alias": ("команда или слово", "то же самое"),
    },
}


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |\n" for row in lines)


def cast(library, language):
    words, translator, aliases = (
        WORDS[language],
        Translator(language, library.texts(language), colour=False),
        library.aliases(),
    )
    parser = Parser(aliases, ())
    parts = [f"# {words['title']}\n"]
    for name in sorted(library.ruleset_names, key=lambda name: name != config.Channel(name="").rules):
        ruleset = library.rules(name)
        timers = ", ".join(f"`{phase}` {seconds:g}" for phase, seconds in ruleset.timers.items())
        limits = words["timers"].format(min=ruleset.players.min, max=ruleset.players.max, timers=timers)
        rows = []
        for key, role in sorted(ruleset.roles.items(), key=lambda pair: roles.CAMPS.index(pair[1].camp)):
            verbs = dict.fromkeys(
                [*ruleset.commands[key], *(ruleset.commands[""] if role.camp == "mafia" else ())]
            )
            commands = " ".join(f"`!{parser.spell(verb, language)}`" for verb in verbs)
            rows.append(
                (
                    translator.pick(role.name),
                    f"`{key}`",
                    translator(f"sides.{role.camp}"),
                    commands,
                    translator.pick(role.about),
                )
            )
        parts += [f"## {translator.pick(ruleset.name)} (`{name}`)\n", f"{translator.pick(ruleset.about)} {limits}\n"]
        parts.append(table(words["roles"], rows))
    items = enumerate(ruleset.items.values(), 1)
    rows = [(place, translator.pick(item.name), item.price, item_effects(translator, item)) for place, item in items]
    parts += [f"## {words['items']}\n", table(words["item"], rows)]
    rows = [(f"`{word}`", ", ".join(known)) for word, known in aliases.items()]
    return "\n".join([*parts, f"## {words['aliases']}\n", table(words["alias"], rows)])


def comments(source):
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return {token.start[0]: token.string.lstrip("# ") for token in tokens if token.type == tokenize.COMMENT}


def default(field):
    if field.required:
        return "required"
    if isinstance(field.default, bool):
        return f"`{str(field.default).lower()}`"
    return f"`{field.default}`" if isinstance(field.default, str | int | float) else ""


def keys(struct):
    """The keys that this class itself declares, each with the comment beside or above it."""
    source = textwrap.dedent(inspect.getsource(struct))
    notes, fields = comments(source), {field.name: field for field in schema.type_info(struct).fields}
    rows, line = [], 0
    for node in ast.parse(source).body[0].body:
        if (
            isinstance(node, ast.AnnAssign)
            and node.target.id != "id"
            and (field := fields.get(node.target.id))
        ):
            note = " ".join(notes[n] for n in range(line + 1, node.end_lineno + 1) if n in notes)
            if isinstance(field.type, schema.LiteralType):
                note += f" (one of: {', '.join(field.type.values)})"
            rows.append((f"`{field.name}`", default(field), note))
        line = node.end_lineno
    return table(("key", "default", "meaning"), rows) if rows else ""


def section(title, struct, level="##"):
    return f"{level} {title}\n\n{keys(struct)}"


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
            "# Reference of the YAML\n",
            section("Config", config.Config),
            section("`server`", settings.Server, "###"),
            section("Each of `channels`", config.Channel, "###"),
            section("`admins`", config.Admins, "###"),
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
            section("Scenario", Scenario),
            "## The built-in deals\n",
            *deals(library),
        ]
    )


def pages():
    library = Library()
    texts = {
        "cast.md": cast(library, "en"),
        "cast.ru.md": cast(library, "ru"),
        "reference.md": reference(library),
    }
    return {DOCS / name: NOTICE + text for name, text in texts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
