import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import ircmafia
from ircmafia.files.library import Library
from ircmafia.files.texts import placeholders
from ircmafia.game.abilities import AnyAbility
from ircmafia.host.commands.catalogue import COMMANDS
from ircmafia.languages import Translators

LIBRARY = Library()
EN, RU = LIBRARY.texts("en"), LIBRARY.texts("ru")
CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def test_both_languages_have_the_same_keys_and_placeholders():
    assert EN.keys() == RU.keys()
    for key in EN:
        if key.startswith("computers."):  # each is given all the values, and uses those that it likes
            continue
        assert len({frozenset(placeholders(text)) for text in EN[key] + RU[key]}) == 1, key


@pytest.mark.parametrize(("texts", "count"), [(EN, 2), (RU, 3)])
def test_every_plural_has_all_its_forms(texts, count):
    forms = [
        spec
        for variants in texts.values()
        for text in variants
        for _, _, spec, _ in Formatter().parse(text)
        if spec
    ]
    assert forms and all(len(spec.split("|")) == count for spec in forms)


def test_neither_language_strays_into_the_other():
    assert [key for key in EN if CYRILLIC.search(" ".join(EN[key]))] == []
    worded = [key for key in RU if re.search("[a-z]{3}", re.sub(r"{.*?}|<.*?>", "", " ".join(RU[key])))]
    assert [key for key in worded if not CYRILLIC.search(" ".join(RU[key]))] == ["computer_names"]


@pytest.mark.parametrize(
    ("number", "said"),
    [(1, "монета"), (2, "монеты"), (5, "монет"), (11, "монет"), (21, "монета"), (112, "монет")],
)
def test_russian_plurals(number, said):
    assert Translators(LIBRARY).get("ru")("site.n_coins", n=number) == f"{number} {said}"


def test_every_refusal_and_ability_has_its_text():
    calls = (
        node
        for file in Path(ircmafia.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
    )
    reasons = {
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") == "Refusal"
        and isinstance(call.args[0], ast.Constant)
    }
    assert len(reasons) > 30
    assert {f"refusal.{reason}" for reason in reasons} <= EN.keys()
    assert {f"deeds.{kind.__struct_config__.tag}" for kind in AnyAbility.__args__} <= EN.keys()


def test_every_role_item_and_command_has_both_languages():
    aliases = LIBRARY.aliases()
    for name in LIBRARY.ruleset_names:
        rules = LIBRARY.rules(name)
        texts = [rules.name, rules.about, *(item.name for item in rules.items.values())]
        texts += [text for role in rules.roles.values() for text in (role.name, role.about)]
        assert all(text.keys() == LIBRARY.languages.keys() for text in texts)
        for verb in [*COMMANDS, *(verb for commands in rules.commands.values() for verb in commands)]:
            assert CYRILLIC.search(" ".join(aliases[verb])), verb


def test_every_command_that_a_text_mentions_exists():
    words = {word for command, aliases in LIBRARY.aliases().items() for word in (command, *aliases)}
    mentioned = {
        word
        for texts in (EN, RU)
        for variants in texts.values()
        for word in re.findall(r"(?<!\w)!(\w+)", " ".join(variants))
    }
    assert len(mentioned) > 50
    assert mentioned - words == set()
