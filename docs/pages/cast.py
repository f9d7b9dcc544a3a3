"""Roles, items and aliases, for players."""

from ircmafia import config
from ircmafia.chat.hints import item_effects
from ircmafia.game import roles
from ircmafia.languages import Translators

from .tables import table

WORDS = {
    "en": {
        "title": "Roles, items and aliases",
        "roles": ("role", "id", "side", "commands", "what it does"),
        "timers": "Players: {sizes}. Seconds: {timers}.",
        "items": "Items",
        "item": ("", "item", "price", "effect"),
        "aliases": "Aliases",
        "alias": ("command or word", "also"),
    },
    "ru": {
        "title": "Роли, вещи и синонимы",
        "roles": ("роль", "id", "сторона", "команды", "что делает"),
        "timers": "Игроков: {sizes}. Секунды: {timers}.",
        "items": "Вещи",
        "item": ("", "вещь", "цена", "действие"),
        "aliases": "Синонимы",
        "alias": ("команда или слово", "то же самое"),
    },
}


def cast(library, language):
    words, translators, aliases = WORDS[language], Translators(library), library.aliases()
    parts = [f"# {words['title']}\n"]
    for name in sorted(library.ruleset_names, key=lambda name: name != config.Channel(name="").rules):
        ruleset, translator = library.rules(name), translators.get(language, name)
        timers = ", ".join(f"`{phase}` {seconds:g}" for phase, seconds in ruleset.timers.items())
        sizes = "–".join(map(str, sorted({ruleset.players.min, ruleset.players.max})))
        limits = words["timers"].format(sizes=sizes, timers=timers)
        rows = []
        for key, role in sorted(ruleset.roles.items(), key=lambda pair: roles.CAMPS.index(pair[1].camp)):
            shared = ruleset.commands.get(ruleset.shared_kit(role), ()) if role.shoots else ()
            verbs = dict.fromkeys([*ruleset.commands[key], *shared])
            commands = " ".join(f"`{translator.command(verb)}`" for verb in verbs)
            rows.append(
                (
                    translator.pick(role.name),
                    f"`{key}`",
                    translator(f"sides.{role.camp}"),
                    commands,
                    translator.pick(role.about),
                )
            )
        parts += [
            f"## {translator.pick(ruleset.name)} (`{name}`)\n",
            f"{translator.pick(ruleset.about)} {limits}\n",
        ]
        parts.append(table(words["roles"], rows))
    translator = translators.get(language)
    items = enumerate(ruleset.items.values(), 1)
    rows = [
        (place, translator.pick(item.name), item.price, item_effects(translator, item))
        for place, item in items
    ]
    parts += [f"## {words['items']}\n", table(words["item"], rows)]
    rows = [(f"`{word}`", ", ".join(known)) for word, known in aliases.items()]
    return "\n".join([*parts, f"## {words['aliases']}\n", table(words["alias"], rows)])


def pages(library):
    return {"cast.md": cast(library, "en"), "cast.ru.md": cast(library, "ru")}
