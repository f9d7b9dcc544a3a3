"""A third language, texts by ruleset, and a channel's prefix."""

import re
from pathlib import Path

import pytest

import ircmafia
from ircmafia.chat.translator import Translator
from ircmafia.files.library import Library
from ircmafia.files.nodes import Mistake
from ircmafia.languages import Translators
from tests.host.club import Club


@pytest.fixture
def custom(tmp_path):
    def custom(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return Library(tmp_path)

    return custom


def test_a_third_language_has_the_default_one_for_what_it_lacks(custom):
    library = custom({"texts/pl.yaml": "nobody: nikt\nsite: {n_players: '{n:gra|gry|gier}'}"})
    polish = Translators(library).get("PL")
    assert (polish.language, polish("nobody"), polish.either(["a", "b"])) == ("pl", "nikt", "a or b")
    assert [polish("site.n_players", n=n) for n in (1, 22, 21)] == ["1 gra", "22 gry", "21 gier"]
    assert "either" in polish and "nothing.like.it" not in polish
    assert polish.pick({"ru": "Доктор", "en": "Doctor"}) == "Doctor"
    assert polish.pick({"en": "Doctor", "pl": "Lekarz"}) == "Lekarz"


def test_a_borrowed_text_keeps_the_plurals_of_its_own_language(custom):
    ukrainian = Translators(custom({"texts/uk.yaml": "nobody: ніхто"})).get("uk")
    assert ukrainian("site.n_players", n=21) == "21 players"


def test_a_language_may_lean_on_another_and_name_its_commands(custom):
    library = custom(
        {"texts/uk/a.yaml": "nobody: ніхто", "languages.yaml": "uk: {fallback: ru, commands: {yes: так}}"}
    )
    ukrainian = Translators(library).get("uk", prefix=".")
    assert ukrainian.either(["а", "б"]) == "а или б"
    assert (ukrainian.command("yes"), ukrainian.command("vote")) == (".так", ".голос")
    assert "так" in library.aliases()["yes"]
    assert Translators(library).get("ru").command("yes") == "!да"


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ("de: {fallback: fr}\nfr: {fallback: de}", "in a circle"),
        ("de: {fallback: es}", "unknown language 'es'"),
        ("de: {locale: german}", "write one like pt_BR"),
        ("es: {letters: ñ}", "has no texts"),
        ("de: {default: yes}", "in the config"),
        ("de: {commands: {voet: stimme}}", "did you mean 'vote'?"),
    ],
)
def test_a_mistake_in_a_languages_settings_is_named(custom, settings, problem):
    library = custom({"texts/de.yaml": "nobody: x", "texts/fr.yaml": "nobody: y", "languages.yaml": settings})
    with pytest.raises(Mistake, match=r"languages\.yaml:1: ") as raised:
        library.check()
    assert problem in str(raised.value)


def test_a_rulesets_texts_pass_to_its_heirs_and_to_no_other(custom):
    library = custom(
        {
            "rulesets/tavern.yaml": "extends: club",
            "texts/en.yaml": "nobody: no one\neither: '{first}/{last}'",
            "texts/en/rulesets/club.yaml": "nobody: no member\nduration: {minutes: '{minutes}m'}",
            "texts/en/rulesets/tavern.yaml": "nobody: no drinker",
        }
    )
    translators = Translators(library)
    said = [translators.get("en", name)("nobody") for name in ("", "blitz", "club", "tavern", "gone")]
    assert said == ["no one", "no one", "no member", "no drinker", "no one"]
    tavern = translators.get("en", "tavern")
    assert (tavern.duration(60), tavern.either("ab")) == ("1m", "a/b")
    assert translators.get("ru", "tavern")("nobody") == "никто"
    assert tavern is translators.get("en", "tavern") and library.warnings() == []


@pytest.mark.parametrize("prefix", [".", "m!", "{", "\\", "!!"])
def test_the_prefix_goes_into_hints_and_never_into_a_players_words(custom, prefix):
    library = custom({"texts/en.yaml": "either: 'Hi! Type <b>!vote</> or !{first}, {last}!'"})
    english = Translators(library).get("en", prefix=prefix)
    assert (
        english("either", first="go", last="!op <b>{x}")
        == f"Hi! Type {prefix}vote or {prefix}go, !op <b>{{x}}!"
    )
    assert english.pick({"en": "Wow! See (!roles)."}) == f"Wow! See ({prefix}roles)."


def test_a_placeholder_may_have_a_dot_or_a_noun_beside_plain_braces():
    translator = Translator("en", {"text": ["{{{who}}}, {who.them}, {n:coin|coins}"]}, colour=False)
    assert translator.fill("text", {"who": "{n}", "who.them": "her", "n": 2}) == "{{n}}, her, 2 coins"


def test_colour_can_be_turned_off(custom):
    translators = Translators(custom({"texts/en.yaml": "nobody: <b>none</>"}))
    assert [translators.get("en", colour=colour)("nobody") for colour in (True, False)] == [
        "\x02none\x0f",
        "none",
    ]


def test_a_game_is_played_in_a_third_language(custom, tmp_path):
    custom(
        {
            "texts/de.yaml": "events: {role: 'Du bist: {role}. {about}'}",
            "roles/de.yaml": "mafia: {name: {de: Gangster}, about: {de: Schieß.}}",
            "languages.yaml": "de: {commands: {kill: töten}}",
        }
    ).check()
    club = Club({"language": "de", "rules": "blitz", "prefix": "."}, custom=str(tmp_path))
    club.come("a b c d e f g")
    for nick in club.users:
        club.shout(nick, ".reg")
    club.wait(120 + 30 + 30 + 60)
    said = " ".join(text for _, _, text in club.transcript)
    assert "Du bist: Gangster. Schieß." in said and ".töten N" in said and "Night 1" in said


def test_no_python_names_a_language():
    codes = "|".join(Library().languages)
    sources = Path(ircmafia.__file__).parent.rglob("*.py")
    assert [file.name for file in sources if re.search(f"[\"']({codes})[\"']", file.read_text())] == []
