from tests.host.club import Club

SPORT = "ann:don bob:mafia cat:mafia dan:cop " + " ".join(f"p{seat}:citizen" for seat in range(5, 11))


def test_votes_tells_of_earlier_days_and_keeps_a_verdict_secret():
    club = Club().deal()
    club.until("nomination")
    club.shout("bob cat", "!vote dan")
    club.until("verdict")
    club.whisper("ann bob", "!no")
    club.shout("dan", "!votes")
    assert "ann" not in club.last() and "bob" not in club.last()
    club.until("night")
    club.shout("dan", "!votes")
    at_night = club.last()
    club.until("nomination")
    club.shout("dan", "!votes 1")
    assert (
        club.last() == at_night == "Day 1. Votes: dan: 2 (bob, cat). In the secret verdict on dan, 2 voted."
    )
    assert club.shout("dan", "!votes 3") == "number"


def test_votes_shows_a_sport_ballot_only_once_it_is_over_and_the_open_score_at_once():
    club = Club({"rules": "sport"}).deal(SPORT)
    club.until("speeches")
    for speaker, nominee in (("ann", "p5"), ("bob", "p6")):
        club.shout(speaker, f"!nominate {nominee}")
        club.shout(speaker, "!all")
    for phase in ("vote", "revote"):
        club.until(phase)
        club.whisper("ann bob cat dan p6", "!vote p5")
        club.shout("ann", "!votes")
        assert club.last() == "5 votes are in."
        club.whisper("p5 p7 p8 p9 p10", "!vote p6")
    club.shout("ann bob", "!yes")
    club.shout("dan", "!no")
    club.shout("ann", "!votes")
    assert club.last() == "On p5, p6: yes 2 (ann, bob), no 1 (dan)."
    club.shout("ann", "!votes 1")
    assert "p5: 5 (" in club.last()


def test_players_keeps_a_hidden_death_hidden():
    club = Club({"rules": "sport"}).deal(SPORT)
    club.shout("dan", "!killme")
    club.shout("ann", "!players")
    assert club.last().endswith("Dead: dan.")


def test_setup_depends_on_the_size_alone():
    def answer(seats):
        club = Club().deal(seats + " cat:citizen dan:citizen eve:citizen")
        club.shout("dan", "!состав")
        return club.last()

    assert answer("ann:mafia bob:doctor") == answer("ann:maniac bob:thief")
    assert answer("ann:mafia bob:doctor").startswith("Mafiozi for 5 players: ")


def test_setup_lists_a_fixed_deal_in_full():
    club = Club({"rules": "sport"})
    club.come("ann")
    club.shout("ann", "!setup")
    listed = club.last().removeprefix("Sport for 10 players: ").removesuffix(".")
    assert sorted(listed.split(", ")) == ["Citizen ×6", "Don", "Mafioso ×2", "Sheriff"]
    assert club.shout("ann", "!setup 4") == "number"


def test_setup_names_the_pools_and_the_whole_setups_that_a_deal_picks_from():
    club = Club({"modes": ["forum"]})
    club.come("ann")
    club.shout("ann", "!setup 8")
    assert "1 of (Kattani, Sherlock Holmes, Gleb Zheglov)" in club.last()
    for text in ("!reg", "!mode forum", "!setup 9"):
        club.shout("ann", text)
    assert "Citizen ×5" in club.last().replace("Townie", "Citizen") and club.last().count(";") == 5


def test_a_role_from_another_ruleset_is_said_to_be_so():
    club = Club({"rules": "workshop", "modes": ["workshop", "mafiozi"]})
    club.come("ann")
    club.whisper("ann", "!roles kattani")
    assert club.heard("ann")[0] == "Not in these rules, but in Mafiozi:"
    assert club.last("ann").startswith("Kattani")
