"""The built-in achievements, in each language, and the keys for writing more."""

from ircmafia.store.achievements import Achievement

from .tables import section, table


def pages(library):
    known = library.data("achievements", dict[str, Achievement])
    english = [(f"`{key}`", one.name["en"], one.about["en"]) for key, one in known.items()]
    russian = [(one.name["ru"], one.about["ru"]) for one in known.values()]
    return {
        "achievements.md": "\n".join(
            [
                "# Achievements\n",
                table(("id", "name", "how to earn it"), english),
                section("Keys", Achievement),
                "[Accounts](accounts.md#your-own-achievements) explains them, with an example.\n",
            ]
        ),
        "achievements.ru.md": "\n".join(["# Достижения\n", table(("название", "как получить"), russian)]),
    }
