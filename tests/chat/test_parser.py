import pytest

from ircmafia.chat.arguments import choose, clean, number, spellings
from ircmafia.game.moves import Command, Move, Refusal

from .typed import LIBRARY, PARSER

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
        ("!\x04FF0000vote\x04 3", ("vote", "3")),
        ("!vote:anton", ("vote", "anton")),
        ("!(3)", ("vote", "(3)")),
        ("!время?", ("time", "")),
        ("!last.fm", ("last.fm", "")),
        ("!dance now", ("dance", "now")),
    ],
)
def test_commands_as_people_type_them(typed, meant):
    assert PARSER.split(clean(typed)) == meant


def test_every_listed_alias_means_its_own_command():
    for command, aliases in LIBRARY.aliases().items():
        assert {PARSER.meaning(alias.upper()) for alias in (command, *aliases)} == {command}


@pytest.mark.parametrize("typed", ["50 yes", "да 50", "50 НУЫ", "(50) да!", "$50 за да", "+50 «yes»"])
def test_an_amount_and_a_word_come_in_either_order(typed):
    move = Move("bribe", words=("yes", "no"), amounts=range(20, 100))
    assert PARSER.bind(move, typed, NICKS, public=False) == Command("bribe", word="yes", amount=50)


def test_names_are_found_in_either_language_and_a_whole_name_wins():
    items = {key: item.name for key, item in LIBRARY.rules("mafiozi").items.items()}
    assert choose("манекен", items) == ["dummy"]
    assert (
        choose("Bomb Dummy", items) == choose("bomb_dummy", items) == choose("взрыв", items) == ["bomb_dummy"]
    )
    assert choose("rifle", items) == ["sniper_rifle", "assault_rifle"]
    assert choose("yj;", items) == ["knife"]
    assert choose("knife.", items) == choose("«нож» :)", items) == ["knife"]
    assert choose("...", items) == []


@pytest.mark.parametrize(
    ("typed", "value"),
    [("(40)", 40), ("40!", 40), ("40 :)", 40), ("-40", -40), ("(−40)", -40), ("1.5", None), (".5", None)],
)
def test_a_number_loses_its_punctuation_and_keeps_its_sign(typed, value):
    assert number(typed) == value


def test_a_name_is_looked_up_as_typed_first():
    assert spellings("[cat]:") == ["[cat]:", "[cat]", "cat]", "[cat", "cat"]


@pytest.mark.parametrize("typed", ["1 4", "1,4", "1, 4", "ann и васю", "ann with vasya", "(1) -> (4)", "1+4"])
def test_two_targets(typed):
    assert PARSER.bind(Move("swap", (1, 2, 3, 4), 2), typed, NICKS, public=False) == Command("swap", (1, 4))


def test_a_comment_is_kept_as_typed_unless_it_is_only_a_smiley():
    move = Move("kill", (1, 2), 1)
    assert PARSER.bind(move, "ann, for «Rome» :)", NICKS, public=False).text == "for «Rome» :)"
    assert PARSER.bind(move, "ann :D", NICKS, public=False).text == ""


@pytest.mark.parametrize("typed", ["1 2", "1,2", "1 и антона"])
def test_a_second_target_is_no_comment_where_there_can_be_only_one(typed):
    with pytest.raises(Refusal, match="usage"):
        PARSER.bind(Move("nominate", (1, 2), 1, one_at_a_time=True), typed, NICKS, public=True)


@pytest.mark.parametrize(
    ("typed", "legal", "meant"),
    [
        ("!за", ["yes", "no"], "yes"),
        ("!против!", ["yes", "no"], "no"),
        ("!+", ["yes", "no"], "yes"),
        ("!го 4", ["vote"], "vote"),
        ("!го", ["vote"], "go"),
        ("!го 4", [], "go"),
    ],
)
def test_some_words_take_their_meaning_from_the_turn(typed, legal, meant):
    assert PARSER.split(typed, lambda verb: verb in legal)[0] == meant


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [("vot", "vote"), ("vtoe", "vote"), ("голсо", "голос"), ("праверит", "проверить")]
    + [(other, None) for other in ("seen", "quote", "roll", "note", "погода", "w", "youtube")],
)
def test_a_near_miss_gets_a_name_and_another_bots_command_none(typed, nearest):
    assert PARSER.nearest(typed) == nearest


@pytest.mark.parametrize(
    ("rules", "typed", "roles"),
    [
        ("blitz", "ком", ["sheriff"]),
        ("club", "a cop!", ["commissar"]),
        ("mafiozi", "ком", ["kattani"]),
        ("mafiozi", "cop", ["kattani", "holmes", "zheglov"]),
        ("mafiozi", "док", ["doctor"]),
        ("mafiozi", "мирная)", ["citizen"]),
        ("mafiozi", "ватс", ["watson"]),
        ("carnival", "шериф", ["vigilante"]),
        ("blitz", "не ком", []),
    ],
)
def test_roles_by_name_and_by_slang(rules, typed, roles):
    assert PARSER.find_roles(typed, LIBRARY.rules(rules).roles) == roles
