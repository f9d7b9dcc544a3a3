"""Computer players with the real bot and its clock."""

import pytest

from ircmafia.game import events
from tests.host.club import Club

from .bench import TRANSLATORS, of_kind

NAMES = TRANSLATORS.get("en")("computer_names").split()


def table(size, **channel):
    names = NAMES[: size - 1]
    roles = ["mafia", "mafia", "cop", "doctor", *["citizen"] * size]
    seats = " ".join(f"{name}:{role}" for name, role in zip(names, roles, strict=False))
    return Club({"rules": "forum", "language": "en", **channel}).deal(f"ann:citizen {seats}", computers=names)


def logged(club, kind):
    return of_kind(kind, club.last_match.referee.saved.log)


@pytest.mark.parametrize("name", NAMES[:8])
def test_a_question_in_plain_words_is_answered_by_name_before_any_other_talk(name):
    club = table(9)
    club.shout("ann", f"{name.lower()}, who do you suspect?")
    before = len(club.heard())
    club.wait(15)
    assert club.heard()[before].startswith(f"{name} → ann: ")


def test_nobody_votes_while_a_person_keeps_talking():
    club = table(9)
    for _ in range(10):
        club.shout("ann", "hmm, let me think")
        club.wait(10)
    assert not logged(club, events.Voted)
    club.wait(30)
    assert logged(club, events.Voted)


def test_a_large_game_with_no_person_left_is_worked_out_in_slices_and_told_in_outline():
    club = table(18)
    club.shout("ann", "!killme")
    assert not club.game.is_over
    club.wait(10)
    assert club.game.is_over and logged(club, events.FastForward)
    assert not any("votes against" in line for line in club.heard())


def test_a_restart_during_that_leads_to_the_same_end():
    def deaths(*, crashes):
        club = table(18)
        club.shout("ann", "!killme")
        if crashes:
            club.crash()
        club.wait(60)
        return [death.seat for death in logged(club, events.Death)]

    assert deaths(crashes=True) == deaths(crashes=False) != [1]
