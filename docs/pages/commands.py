"""Every chat command, from the registry and its help texts."""

from typing import get_args

from ircmafia.files.languages import DEFAULT_LANGUAGE
from ircmafia.host.commands.catalogue import COMMANDS
from ircmafia.host.commands.registry import Topic
from ircmafia.languages import Translators

from .tables import table

PAGES = {"en": "commands.md", "ru": "commands.ru.md"}
WORDS = {
    "en": {
        "title": "Commands",
        "intro": "A channel may use another prefix than `!`; the bot's hints always show the one in use."
        " Each role's own moves are in [the cast](cast.md).",
        "head": ("command", "who", "where", "also"),
        "lobby": "Before a game",
        "moves": "Moves",
        "questions": "Questions",
        "records": "Records",
        "account": "Your account",
        "shop": "The shop",
        "hosting": "Running a game",
        "admin": "For admins",
        "who": {
            "anyone": "anyone",
            "player": "players",
            "host": "hosts",
            "operator": "channel operators",
            "admin": "admins",
        },
        "private": "in private",
    },
    "ru": {
        "title": "Команды",
        "intro": "На канале вместо `!` может быть другой знак; в подсказках бота всегда стоит нужный."
        " Ходы ролей — в [справочнике](cast.ru.md).",
        "head": ("команда", "кому", "где", "синонимы"),
        "lobby": "До игры",
        "moves": "Ходы",
        "questions": "Вопросы",
        "records": "Статистика",
        "account": "Аккаунт",
        "shop": "Магазин",
        "hosting": "Ведение игры",
        "admin": "Админам",
        "who": {
            "anyone": "всем",
            "player": "игрокам",
            "host": "ведущим",
            "operator": "операторам канала",
            "admin": "админам",
        },
        "private": "в привате",
    },
}


def page(library, language):
    words, translator, aliases = WORDS[language], Translators(library).get(language), library.aliases()
    help_texts = list(library.texts(DEFAULT_LANGUAGE))
    in_order = sorted(COMMANDS.items(), key=lambda pair: help_texts.index(f"commands.{pair[0]}"))
    parts = [f"# {words['title']}\n", f"{words['intro']}\n"]
    for topic in get_args(Topic.__value__):
        rows = [
            (
                translator(f"commands.{name}"),
                words["who"][command.who],
                words["private"] if command.private else "",
                ", ".join(word for word in (name, *aliases.get(name, ())) if word != translator.spell(name)),
            )
            for name, command in in_order
            if command.topic == topic
        ]
        parts += [f"## {words[topic]}\n", table(words["head"], rows)]
    return "\n".join(parts)


def pages(library):
    return {name: page(library, language) for language, name in PAGES.items()}
