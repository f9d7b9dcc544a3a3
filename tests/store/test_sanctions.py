import pytest

from ircmafia.store.bans import Ban, parse_term
from ircmafia.store.identity import Identity
from ircmafia.store.penalties import Offence
from tests.fixtures.games import NOON, result, settle

BOB = Identity("bob", "b@Club.example", 2)
LATECOMER = 5  # an account that is opened after the sanction


def is_banned(store, who, channel="#mafia", now=NOON):
    return any(ban.covers(who, str.casefold) for ban in store.bans.active(now, channel))


@pytest.mark.parametrize(
    ("who", "banned"),
    [
        (Identity("elsewhere", "x@home.example", 2), True),
        (Identity("bob", "b@club.example"), True),
        (Identity("rob", "other@club.example"), True),
        (Identity("rob", "other@club.example", LATECOMER), True),
        (Identity("ann", "a@club.example", 1), False),
        (Identity("bob", "b@home.example"), False),
    ],
)
def test_a_ban_follows_the_person_and_spares_neighbours_with_accounts(store, who, banned):
    store.bans.add(Ban(name="bob", account=2, host=BOB.host), NOON)
    assert is_banned(store, who) == banned


def test_a_mask_bans_whoever_it_fits(store):
    store.bans.add(Ban(name="[Тролль]!*@*", mask="[Тролль]!*@*"), NOON)
    assert is_banned(store, Identity("[тролль]", "a@b", 1)) and not is_banned(store, Identity("т", "a@b"))


def test_a_ban_has_a_place_and_an_end_and_a_new_one_replaces_it(store):
    for until in (NOON + 9999, NOON + 60):
        store.bans.add(Ban(channel="#Mafia", name="bob", account=2, until=until), NOON)
    assert is_banned(store, BOB)
    assert not is_banned(store, BOB, channel="#other") and not is_banned(store, BOB, now=NOON + 60)


def test_a_ban_is_lifted_by_name_login_or_number(store):
    store.bans.add(Ban(name="bobby", account=2), NOON)
    [ban] = store.bans.active(NOON)
    assert [store.bans.named(name, NOON) for name in ("BOBBY", "bob", "1", "ann")] == [[ban]] * 3 + [[]]
    store.bans.lift([ban])
    assert not is_banned(store, BOB)


def test_terms():
    units = {"h": 3600, "ч": 3600}
    assert [parse_term(word, units) for word in ("2H", "1ч", "2", "h", "2x")] == [
        7200,
        3600,
        None,
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("who", "shared_mask", "points"),
    [
        (Identity("elsewhere", "x@home.example", 2), False, 1),
        (Identity("rob", "b@club.example"), False, 1),
        (Identity("rob", "b@club.example", LATECOMER), False, 1),
        (Identity("BOB", "other@club.example", 1), True, 1),
        (Identity("ann", "b@club.example", 1), False, 0),
        (Identity("guest", "g@club.example"), False, 0),
        (Identity("guest", "b@club.example"), True, 0),
    ],
)
def test_points_follow_the_person_and_spare_neighbours(store, who, shared_mask, points):
    settle(store, result(), offences=[Offence(BOB, NOON + 9999, shared_mask)])
    assert len(store.penalties.points(who, NOON)) == points


def test_points_expire_and_can_be_forgiven(store):
    for expires in (NOON + 1000, NOON + 2000):
        settle(store, result(), offences=[Offence(BOB, expires)])
    assert [len(store.penalties.points(BOB, NOON + later)) for later in (999, 1000, 2000)] == [2, 1, 0]
    assert store.penalties.forgive(BOB) == 2 and store.penalties.points(BOB, NOON) == []
