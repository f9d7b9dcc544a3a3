"""Computer players act on what they learn. Each case is tried with many seeds, since they have whims."""

from ircmafia.game.moves import Command

from .table import Table

CAST = "kattani doctor mafia mafia citizen citizen citizen citizen citizen"
DETECTIVE, DOCTOR, MAFIOSO, PARTNER, CITIZEN, NEIGHBOUR = 1, 2, 3, 4, 5, 6


def mornings(checked=None):
    for seed in range(20):
        table = Table("mafiozi", CAST, seed)
        if checked:
            table.send(DETECTIVE, "check", checked)
        table.skip_to("nomination")
        yield table


def test_a_detective_reveals_a_find_and_the_town_follows():
    for table in mornings(checked=MAFIOSO):
        assert table.speech(DETECTIVE) == [
            Command("claim", word="kattani"),
            Command("accuse", (MAFIOSO,), "checked"),
        ]
        assert table.choice(CITIZEN) == table.choice(DOCTOR) == Command("vote", (MAFIOSO,))


def test_a_detective_with_no_find_stays_hidden():
    for table in mornings(checked=CITIZEN):
        assert all(line.verb == "accuse" and not line.word for line in table.speech(DETECTIVE))


def test_a_detective_shoots_a_mafioso_whom_the_town_let_go():
    for table in mornings(checked=MAFIOSO):
        table.skip_to("night")
        assert table.choice(DETECTIVE) == Command("kill", (MAFIOSO,))


def test_the_mafia_go_for_a_revealed_detective_and_the_doctor_mostly_guards_him():
    guarded = 0
    for table in mornings(checked=MAFIOSO):
        table.speech(DETECTIVE)
        table.skip_to("night")
        assert table.choice(PARTNER) == Command("kill", (DETECTIVE,))
        guarded += table.choice(DOCTOR) == Command("heal", (DETECTIVE,))
    assert guarded >= 13


def test_the_mafia_neither_vote_for_nor_convict_their_own():
    for table in mornings():
        table.send(CITIZEN, "vote", MAFIOSO)
        table.send(NEIGHBOUR, "vote", MAFIOSO)
        assert table.choice(PARTNER).targets != (MAFIOSO,)
        table.skip_to("verdict")
        assert table.choice(PARTNER) == Command("no")


def test_a_liar_is_caught_when_the_victim_turns_out_honest():
    for table in mornings():
        table.send(MAFIOSO, "claim", word="holmes")
        table.send(MAFIOSO, "accuse", NEIGHBOUR, word="checked")
        assert table.choice(CITIZEN) == Command("vote", (NEIGHBOUR,))
        table.hang(NEIGHBOUR)
        table.skip_to("nomination")
        assert table.choice(CITIZEN) == Command("vote", (MAFIOSO,))


def test_an_impostor_is_challenged_by_the_real_holder_of_the_role():
    for table in mornings():
        table.send(MAFIOSO, "claim", word="doctor")
        assert table.speech(DOCTOR)[0] == Command("claim", word="doctor")
        assert table.choice(DOCTOR) == Command("vote", (MAFIOSO,))


def test_the_town_acquits_one_whom_a_detective_has_cleared():
    for table in mornings():
        table.send(DETECTIVE, "claim", word="kattani")
        table.send(DETECTIVE, "vouch", NEIGHBOUR, word="checked")
        table.send(MAFIOSO, "vote", NEIGHBOUR)
        table.send(PARTNER, "vote", NEIGHBOUR)
        table.skip_to("verdict")
        assert table.choice(CITIZEN) == Command("no")


def test_the_mafia_follow_the_first_of_them_to_name_a_victim():
    for seed in range(20):
        table = Table("mafiozi", CAST, seed)
        table.send(MAFIOSO, "kill", NEIGHBOUR)
        assert table.choice(PARTNER) == Command("kill", (NEIGHBOUR,))


def test_in_blitz_the_family_takes_its_last_accusation_as_a_sign():
    for seed in range(20):
        table = Table("blitz", CAST.replace("kattani", "sheriff"), seed)
        table.skip_to("talk")
        table.send(MAFIOSO, "accuse", NEIGHBOUR)
        table.skip_to("night")
        assert table.choice(PARTNER) == Command("kill", (NEIGHBOUR,))


def test_a_psychopath_kills_once_he_has_stood_trial():
    table = Table("carnival", "commissar doctor mafia psychopath citizen citizen citizen")
    table.skip_to("nomination")
    table.send(CITIZEN, "vote", 4)
    table.send(NEIGHBOUR, "vote", 4)
    table.skip_to("night")
    assert table.choice(4).verb == "kill"
