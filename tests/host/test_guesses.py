from tests.host.club import SEVEN, Club


def test_the_dead_guess_the_killers_and_the_best_guess_is_named_at_the_end():
    club = Club().deal(SEVEN.replace("bob:doctor", "bob:mafia") + " hal:citizen ivy:mafia jon:citizen")
    assert club.whisper("dan", "!guess ann") == "no_guess"
    club.shout("dan eve fay ivy", "!killme")
    assert "!guess" in club.last("dan") and "!guess" not in club.last("ivy")
    assert club.whisper("ivy", "!guess ann bob") == "no_guess"
    assert club.whisper("dan", "!guess ivy") == club.whisper("dan", "!guess") == "guess_usage"
    club.whisper("dan", "!guess ann bob cat gus hal jon")
    assert club.last("dan") == "Noted: ann, bob, cat, gus, hal, jon. You will know at the end."
    club.whisper("eve", "!угадать 1, 2")
    club.crash()
    club.shout("ann", "!killme")
    club.whisper("fay", "!guess bob")
    club.shout("bob", "!killme")
    assert "Sharpest ghost: eve, with 2 of 2 guessed right." in club.heard()
