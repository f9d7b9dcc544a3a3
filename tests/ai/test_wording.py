"""The words of computer players' lines."""

import pytest

from ircmafia.ai.characters import MANNERS, character
from ircmafia.chat.cast import Cast
from ircmafia.chat.computer_talk import computer_line, name_forms
from ircmafia.files.texts import placeholders
from ircmafia.game.events import CHANNEL, ComputerSpoke, SpokenPhrase
from tests.host.club import loaded_config

from .bench import TRANSLATORS, rules_of

every_language = pytest.mark.parametrize(
    "translator", [*map(TRANSLATORS.get, ["en", "ru"])], ids=["en", "ru"]
)


def wordings(key, speaker, whom, addressee=0):
    """In Russian, without the speaker's name."""
    lines = (
        ComputerSpoke(CHANNEL, 1, "curt", (SpokenPhrase(key, 2, variant=n),), addressee) for n in range(12)
    )
    cast = Cast([speaker, whom], {})
    return {computer_line(line, TRANSLATORS.get("ru"), cast).partition(": ")[2] for line in lines}


def test_computer_players_have_a_case_and_a_gender_and_people_have_neither():
    assert "Проверил Зину — чёрная." in wordings("found.check.guilty", "Foks", "Zina")
    assert "Проверила Фокса — чёрный." in wordings("found.check.guilty", "Zina", "Foks")
    assert wordings("found.check.guilty", "ann", "bob") == {
        "Моя проверка: bob — маф.",
        "У меня чёрная проверка на bob.",
    }


def test_one_who_asked_is_answered_to_their_face():
    assert not any("bob" in text for text in wordings("why.no_proof", "Foks", "bob", addressee=2))


@every_language
def test_every_phrase_can_be_said_of_anyone_and_every_wording_of_someone(translator):
    def offered(nick):
        forms = name_forms(nick, translator)
        return {"role", "the_role", "foe", "friend"} | {
            who + suffix for who in ("me", "whom", "other") for suffix in forms
        }

    of_a_person, of_a_computer = offered("ann"), offered(translator("computer_names").split()[0])
    for key, texts in translator.texts.items():
        if key.startswith("computers.") and not key.startswith("computers.line."):
            assert any(placeholders(text) <= of_a_person for text in texts), key
            assert all(placeholders(text) <= of_a_computer for text in texts), key


@every_language
def test_every_manner_has_every_phrase_and_every_name_a_character_of_its_own(translator):
    voices = [
        {key.rpartition(".")[2] for key in translator.texts if f".voice.{manner}." in key}
        for manner in MANNERS
    ]
    assert voices[0] and all(voice == voices[0] for voice in voices)
    names = translator("computer_names").split()
    assert len({character(number) for number in range(len(names))}) == 30
    assert [row.split()[0] for row in translator.texts["computers.grammar.names"]] == names


def test_a_name_is_understood_as_computer_players_say_it():
    translator, reader = TRANSLATORS.get("ru"), loaded_config().talk_reader
    names = translator("computer_names").split()
    for seat, name in enumerate(names, 1):
        forms = name_forms(name, translator)
        for text in (f"{forms['']} маф", f"вешаем {forms['_вин']}", f"не верю {forms['_дат']}"):
            heard = reader.hear(text, 31, CHANNEL, [*names, "ann"], rules_of("mafiozi"))
            assert [statement.target for statement in heard] == [seat], text
