import pytest

from ircmafia.chat.parser import Parser, choose, clean, find_seat
from ircmafia.files.library import Library
from ircmafia.game.moves import Command, Move, Refusal

PARSER = Parser(Library().aliases(), ["sniff"])
NICKS = ["Ann", "anton", "[Bob]", "Вася"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("!REG", ("reg", "")),
        ("!куп", ("reg", "")),
        ("!htu", ("reg", "")),
        ("!E<BNM 2", ("kill", "2")),
        ("!e,bnm 2 bang", ("kill", "2 bang")),
        ("!ЛШДД 2", ("kill", "2")),
        ("!всё", ("all", "")),
        ("!dct", ("all", "")),
        ("!ну", ("yes", "")),
        ("!да!", ("yes", "")),
        ("! vote 3", ("vote", "3")),
        ("!12", ("vote", "12")),
        ("!kill3", ("kill", "3")),
        ("!ытшаа 1", ("sniff", "1")),
        ("\x0304\x02!vote\x0f\u00a0 3 ", ("vote", "3")),
        ("!dance now", ("dance", "now")),
    ],
)
def test_commands_as_people_type_them(typed, meant):
    assert PARSER.split(clean(typed)) == meant


def test_every_listed_alias_means_its_own_command():
    for command, aliases in Library().aliases().items():
        assert {PARSER.meaning(alias.upper()) for alias in (command, *aliases)} == {command}


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("2", 2),
        ("#2", 2),
        ("ANN", 1),
        ("@ann,", 1),
        ("ant", 2),
        ("[b", 3),
        ("вА", 4),
        ("фтт", 1),
        ("dfcz", 4),
    ],
)
def test_targets(typed, seat):
    assert find_seat(typed, NICKS, [1, 2, 3, 4]) == seat


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("an", "ambiguous"),
        ("0", "no_such_player"),
        ("5", "no_such_player"),
        ("٣", "no_such_player"),
        ("@", "no_such_player"),
    ],
)
def test_unclear_targets_are_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        find_seat(typed, NICKS, [1, 2, 3, 4])


@pytest.mark.parametrize("typed", ["50 yes", "да 50", "50 НУЫ"])
def test_an_amount_and_a_word_come_in_either_order(typed):
    move = Move("bribe", words=("yes", "no"), amounts=range(20, 100))
    assert PARSER.bind(move, typed, NICKS, [], public=False) == Command("bribe", word="yes", amount=50)


def test_names_are_found_in_either_language_and_a_whole_name_wins():
    items = {key: item.name for key, item in Library().rules("mafiozi").items.items()}
    assert choose("манекен", items) == ["dummy"]
    assert (
        choose("Bomb Dummy", items) == choose("bomb_dummy", items) == choose("взрыв", items) == ["bomb_dummy"]
    )
    assert choose("rifle", items) == ["sniper_rifle", "assault_rifle"]
    assert choose("yj;", items) == ["knife"]
