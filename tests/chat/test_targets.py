import random

import pytest

from ircmafia.game.moves import Refusal

from .typed import PARSER


def find(typed, nicks, dead=()):
    """The nick that was found, or the reason for the refusal."""
    nicks = nicks.split() if isinstance(nicks, str) else nicks
    legal = [seat for seat, nick in enumerate(nicks, 1) if nick not in dead]
    try:
        return nicks[PARSER.find_seat(typed, nicks, legal) - 1]
    except Refusal as refusal:
        return refusal.reason


@pytest.mark.parametrize(
    "typed",
    [
        *["2", "#2", "№2", "2)", "(2)", "2!!", "2:D", "2-го", "2nd", "<2>", "2 :)", "номер 2", "за 2"],
        *["DAN", "@dan,", '"dan"', "«dan»", "dan)))", "dan…", "dan:P", "dan<3", "dan😀", "*dan*", "_dan_"],
        *["for dan", "out dan", "- dan", ":D dan", '" dan "', "dan,he lies", "dan :3", "дэна", "вфт", "da"],
    ],
)
def test_what_surrounds_a_target_does_not_count(typed):
    assert find(typed, "forest dan Заяц outlaw") == "dan"


@pytest.mark.parametrize(
    ("typed", "nick"),
    [
        *[("Машу", "Маша"), ("Машей", "Masha"), ("mashu", "Маша"), ("Ryzhiy", "Рыжий"), ("рыжего", "Ryzhy")],
        *[("зайца", "Заяц"), ("Павла", "Pavel"), ("льва", "Лев"), ("котенка", "Котёнок"), ("Петр", "Пётр")],
        *[("Pyotr", "Пётр"), ("игоря", "igor"), ("юлю", "Julia"), ("андрея", "Andrey"), ("майка", "mike")],
        *[("алекса", "Alex"), ("джека", "Jack"), ("ктулху", "Ktulhu"), ("грымзика", "Грымзик")],
        *[("наталью", "Natalya"), ("рыжую", "Рыжая"), ("маша99", "Masha99"), ("билла", "Bill")],
    ],
)
def test_case_forms_and_the_other_alphabet_are_sure_matches(typed, nick):
    assert PARSER.nicks(["ann", nick]).sure(typed) == [2]


@pytest.mark.parametrize(
    ("typed", "nicks", "found"),
    [
        ("[Neo]", "Neo [Neo]", "[Neo]"),
        ("([neo]),", "Neo [Neo]", "[Neo]"),
        ("neo", "Neo [Neo]", "Neo"),
        ("[Neo]", "Neo ann", "Neo"),
        ("neo", "[Neo] ann", "[Neo]"),
        ("neo", "[Neo] Neon", "ambiguous"),
        ("[b", "[Bob] bill", "[Bob]"),
        ("bob_", "bob bob_", "bob_"),
        ("bob_", "bob bob_2", "ambiguous"),
        ("^_^", "ann ^_^", "^_^"),
        ("xD", "ann xD", "xD"),
        ("вася", "Вася вася", "вася"),
        ("ВАСЯ", "Вася вася", "ambiguous"),
        ("лёва", "Лева Лёва", "Лёва"),
        ("маша", "Masha Маша", "Маша"),
        ("машу", "Masha Маша", "ambiguous"),
        ("свету", "Свет Света", "ambiguous"),
        ("рыжую", "Рыжий Рыжая", "Рыжая"),
        ("маш", "Маша Машуня", "ambiguous"),
        ("машаа", "Маша Машака", "Машака"),
        ("таня", "Tana Таня77", "Таня77"),
        ("miin", "Мин Mimin", "Mimin"),
        ("anna", "ann bob", "no_such_player"),
        ("таню", "Tanya_K ann", "Tanya_K"),
        ("ваню", "Дядя_Ваня ann", "Дядя_Ваня"),
        ("димон", "dimon77 Лимон", "ambiguous"),
        ("dfcz", "ann Вася", "Вася"),
        (",jhbc", "ann Борис", "Борис"),
        ("kevni", "kevin ann", "kevin"),
        ("kevn", "kevin ann", "kevin"),
        ("kebim", "kevin ann", "no_such_player"),
        ("for", "forest ann", "usage"),
        ("against dan", "Against dan", "dan"),
        ("against he lies", "Against henry", "Against"),
        ("i think dan", "ida dan", "no_such_player"),
        ("не 2", "Нелли dan", "no_such_player"),
        *[(typed, "ann bob4", "no_such_player") for typed in ("0", "3", "4", "٢", "1.5")],
        ("@", "ann bob", "usage"),
    ],
)
def test_the_best_kind_of_match_wins_and_equals_are_refused(typed, nicks, found):
    assert find(typed, nicks) == found


def test_only_starts_and_typos_pass_over_an_illegal_target():
    assert find("машу", "Masha Машуня", dead=["Masha"]) == "Masha"
    assert find("mar", "mark mary", dead=["mark"]) == "mary"
    assert find("mar", "mark ann", dead=["mark"]) == "mark"  # so the refusal can say what is wrong


def test_of_two_seats_with_one_nick_the_legal_one_is_meant():
    assert PARSER.find_seat("ann", ["ann", "bob", "ann"], [2, 3]) == 3


# Syllables are few, so that the nicks of a table often resemble each other.
SYLLABLES = {"ма": "ma", "ми": "mi", "ша": "sha", "ра": "ra", "да": "da", "ни": "ni", "жу": "zhu", "ко": "ko"}
LAST = {"н": "n", "р": "r", "к": "k", "ша": "sha", "на": "na", "ня": "nya"}
CASES = {"а": ["у", "е", "ой"], "я": ["ю", "е", "ей"], "": ["а", "у", "ом"]}
DECORATIONS = ["{}"] * 6 + ["{}_", "[{}]", "{}77", "_{}", "{}|afk"]
WRAPPINGS = ["{}", "{}", "{})", '"{}"', "«{}»", "@{},", "{}!!", "({})", "{}:D", "за {}", "for {}", "{} :)"]


def invent(rng):
    """A nick, and the same in both alphabets with no decoration."""
    pieces = [*rng.choices(list(SYLLABLES.items()), k=rng.randint(1, 3)), rng.choice(list(LAST.items()))]
    russian, latin = map("".join, zip(*pieces, strict=True))
    name = rng.choice([russian, latin])
    return rng.choice(DECORATIONS).format(rng.choice([name, name.title()])), russian, latin


def case_forms(russian):
    ending = russian[-1] if russian[-1] in CASES else ""
    return [russian.removesuffix(ending) + other for other in CASES[ending]]


def slips(nick, rng):
    if len(nick) < 5:
        return []
    at, letter = rng.randrange(len(nick) - 1), rng.choice([sign for sign in nick if sign.isalpha()])
    head, tail = nick[:at], nick[at + 1 :]
    found = [
        head + tail,
        head + letter + tail,
        head + letter + nick[at:],
        head + tail[0] + nick[at] + tail[1:],
    ]
    return found if nick[at : at + 2].isalpha() else []


def ways_to_type(nick, russian, latin, rng):
    """By kind of match, the best first. It shares no code with the parser."""
    nick = nick.lower()
    forms = [russian, latin, *case_forms(russian)] if nick.isalpha() else []
    return [[nick], forms, [nick[:length] for length in range(2, len(nick))], slips(nick, rng)]


def has_a_better_claim(typed, kind, player):
    """Whether the rules give the word to this player ahead of one whom it fits by that kind of match."""
    nick, russian, latin = player
    word, plain = typed.strip("_[]|"), nick.lower()
    if plain in (typed, word, typed.lstrip("_["), typed.rstrip("_]|")):
        return kind > 0
    if plain.isalpha() and (word in (russian, latin) or is_case_form(word, russian, latin, plain)):
        return kind > 1
    return kind > 2 and plain.lstrip("_[").startswith(word)


def is_case_form(word, russian, latin, nick):
    if word.isascii():
        stem, endings = latin.removesuffix("a"), ("a", "u", "e", "i", "y", "om", "oi", "oy")
        return not nick.isascii() and word in [
            start + end for start in (stem, stem.removesuffix("y")) for end in endings
        ]
    return word in [russian.rstrip("ая") + ending for ending in ("а", "у", "ю", "е", "и", "ой", "ей", "ом")]


def test_no_accepted_target_is_another_player_than_the_one_meant():
    rng = random.Random(14)
    accepted = [0, 0, 0, 0]
    tried = [0, 0, 0, 0]
    for _ in range(250):
        table = list({player[0].lower(): player for player in (invent(rng) for _ in range(10))}.values())
        nicks = [nick for nick, _, _ in table]
        meant = rng.choice(table)
        dead = [nick for nick in rng.sample(nicks, 2) if nick != meant[0]]
        for kind, ways in enumerate(ways_to_type(*meant, rng)):
            for typed in ways:
                found = find(rng.choice(WRAPPINGS).format(typed), nicks, dead)
                tried[kind] += 1
                accepted[kind] += found == meant[0]
                if found in nicks and found != meant[0]:
                    other = table[nicks.index(found)]
                    assert has_a_better_claim(typed, kind, other), (typed, meant[0], found, nicks)
    assert accepted[0] == tried[0]
    assert all(count > 0.6 * total for count, total in zip(accepted, tried, strict=True))
