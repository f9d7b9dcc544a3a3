"""Passwords, and what an account can ask about itself."""

import pytest

from ircmafia.store.passwords import hash_password
from tests.host.club import Club
from tests.host.test_stakes import gather, play_out


@pytest.fixture
def club():
    club = Club(admins={"accounts": ["Boss"]})
    club.come("bob other")
    club.whisper("bob", "!ide Bob Tr0ub4dor&3")
    return club


def test_a_new_password_may_hold_any_sign_but_not_be_short_and_an_old_short_one_works(club):
    assert club.whisper("other", "!ide bob Tr0ub4dor&3") is None
    assert (
        club.whisper("other", "!passwd Tr0ub4dor&3 x") == club.whisper("bob", "!ide new x") == "weak_password"
    )
    club.whisper("other", "!passwd Tr0ub4dor&3 «ёлки-палки»!")
    assert club.whisper("bob", "!ide bob елки-палки") == "wrong_password"
    assert club.whisper("bob", "!ide bob «ёлки-палки»!") is None
    club.store.accounts.create("old", hash_password("x"), 0)
    assert club.whisper("other", "!ide old x") is None


def test_the_bots_name_and_an_admins_are_reserved(club):
    assert [club.whisper("other", f"!ide {login} secret1") for login in ("mafiozi", "BOSS")] == [
        "login_reserved"
    ] * 2
    club.come("chief", services="boss")
    assert club.whisper("chief", "!ide Boss secret1") is None


def test_a_login_one_typo_from_another_is_confirmed_unless_it_is_ones_nick(club):
    assert club.whisper("bob", "!ide Bbo Tr0ub4dor&3") == "login_typo" and not club.store.accounts.find("Bbo")
    assert club.whisper("bob", "!ide Bbo Tr0ub4dor&3") is None
    club.come("Rob")
    assert club.whisper("Rob", "!ide rob secret1") is None


def link_an_intruder(club):
    club.come("intruder", services="thief")
    club.whisper("intruder", "!ide bob Tr0ub4dor&3")
    club.whisper("intruder", "!link")


def test_a_new_password_ends_an_intruders_link(club):
    link_an_intruder(club)
    club.whisper("bob", "!ide bob Tr0ub4dor&3")
    club.whisper("bob", "!passwd Tr0ub4dor&3 correct-horse")
    assert "link to thief has ended" in club.last("bob") and club.whisper("bob", "!balance") is None
    club.leave("bob"), club.leave("intruder")
    club.come("intruder", services="thief")
    assert club.whisper("intruder", "!shop") == "log_in"


def test_a_password_from_the_command_line_ends_a_login_at_its_next_command(club):
    link_an_intruder(club)
    club.store.accounts.set_password(1, hash_password("correct-horse"))
    assert club.whisper("intruder", "!buy knife") == "log_in" and club.money("bob") == 100


@pytest.mark.parametrize(
    ("language", "answers"),
    [
        (
            "en",
            {
                "!balance": "You have 80 coins.",
                "!profile bob:": "This season: 3 points. Wins in a row: 1 (best 1). Days in a row: 1.",
                "!achievements": "Fresh Face, First Win. Nearest: ",
                "!achievements hat": "Hat Trick (1/3): Win 3 games in a row.",
                "!top season": "Season of June 2025, by points: 1. bob (3).",
                "!top ladder": "nobody yet",
            },
        ),
        (
            "ru",
            {
                "!баланс": "У вас 80 монет.",
                "!профиль": "В этом сезоне 3 очка. Побед подряд: 1 (рекорд 1).",
                "!достижения": "Новое лицо, Почин. Ближе всего: ",
                "!сезон": "Сезон (июнь 2025), по очкам: 1. bob (3).",
                "!топ зачет": "пока никого",
                "!топ боты": "в зачёте с ботами",
            },
        ),
    ],
)
def test_an_account_can_ask_about_itself(language, answers):
    club = gather("bob", language=language)
    play_out(club)
    for question, answer in answers.items():
        assert club.whisper("bob", question) is None and answer in club.last("bob")
