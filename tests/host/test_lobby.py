"""Computer players, the queue, calls, and the limits on joining."""

from tests.host.club import HALL, Club


def gathered(nicks, channel=None, **settings):
    club = Club(channel, **settings)
    club.come(nicks)
    club.shout(nicks, "!reg")
    return club


def seated(club):
    participants = club.table.session.seating.participants
    return [one.nick for one in participants if not one.is_computer], sum(
        one.is_computer for one in participants
    )


def test_one_of_eight_cannot_seat_a_computer_in_secret():
    club = gathered("a b c d e f g h")
    club.whisper("a", "!bots 1")
    assert seated(club)[1] == 0 and club.last() == "a asks for 1 computer player (1 of 5: !bots)."
    club.shout("b c d e", "!bots")
    assert seated(club)[1] == 1
    club.shout("a b c d e", "!bots 0")
    assert seated(club)[1] == 0


def test_go_with_too_few_offers_computers_at_the_level_that_the_table_chooses():
    club = gathered("ann bob", language="ru")
    club.shout("ann bob", "!поехали")
    assert club.last() == "Пока 2 из 4. Добрать ботами? Пишите !боты."
    club.shout("ann", "!боты легко 3")
    club.shout("bob", "!боты")
    assert seated(club)[1] == 3 and club.table.match.progress.level == "easy"


def test_one_person_gives_the_others_time_and_cannot_hold_the_channel_with_a_huge_table():
    club = gathered("ann")
    club.come("bob")
    assert club.shout("ann", "!bots 29") == "number"
    club.shout("ann", "!bots")
    club.shout("ann ann", "!go")
    assert club.table.lobby and sum("Last call" in line for line in club.heard()) == 1
    club.wait(20)
    club.shout("bob", "!reg")
    club.wait(10)
    assert club.table.match and seated(club) == (["ann", "bob"], 7)


def test_someone_alone_in_the_channel_waits_for_nobody():
    club = gathered("ann")
    for text in ("!bots 29", "!go"):
        club.shout("ann", text)
    assert club.table.match and seated(club)[1] == 29


def test_computers_that_one_person_seated_leave_once_there_are_enough_people():
    club = gathered("ann")
    club.shout("ann", "!bots")
    club.come("bob cat dan")
    club.shout("bob cat", "!reg")
    assert seated(club)[1] == 7
    club.shout("dan", "!reg")
    assert seated(club)[1] == 0


def test_half_of_a_table_that_is_too_small_gets_its_computers_when_time_is_up():
    club = gathered("ann bob")
    club.shout("ann", "!bots")
    club.wait(120)
    assert club.table.match and seated(club)[1] == 6


def test_reg_during_a_game_is_for_the_next_one():
    club = Club().deal()
    club.come("late fickle gone")
    club.shout("late fickle gone bob", "!reg")
    assert "next one (4 waiting)" in club.last("bob")
    club.shout("fickle", "!unreg")
    club.leave("gone")
    club.shout("ann", "!killme")
    assert club.table.lobby and seated(club) == (["bob", "late"], 0)


def test_a_slow_server_is_named_once_with_the_size_that_plays_well():
    club = Club()
    club.deal_time = lambda channel, players: max(0, players - 4) * 15
    nicks = "a b c d e f g h"
    club.come(nicks)
    club.shout(nicks, "!reg")
    assert [line for line in club.heard() if "server" in line] == [
        "This server needs about 45 s to deal roles to 7. Up to 6 play well here."
    ]


def test_a_lasting_call_outlives_a_restart_skips_the_away_and_does_not_nag():
    def calls_after_a_registration():
        club.shout("ann", "!reg")
        club.shout("ann", "!unreg")
        club.wait(200)
        return sum("Type !reg there" in line for line in club.heard("fan"))

    club = Club()
    club.come("ann fan")
    assert club.whisper("fan", "!notify 1 always") == "log_in"
    club.open_account("fan")
    club.whisper("fan", "!позвать 1 всегда")
    club.crash()
    club.bot.logins.log_in(club.users["fan"], club.store.accounts.find("fan"))
    club.users["fan"].away = True
    assert calls_after_a_registration() == 0
    club.users["fan"].away = False
    assert [calls_after_a_registration() for _ in range(6)] == [1, 1, 1, 1, 1, 2]
    club.whisper("fan", "!notify off")
    assert club.store.calls.due(HALL, 30) == []


def test_joining_over_and_over_is_limited_but_playing_game_after_game_is_not():
    club = gathered("ann", penalties={"days": "0"})
    club.come("bob cat dan")
    joins = [(club.shout("bob", "!reg"), club.shout("bob", "!unreg"))[0] for _ in range(4)]
    assert joins == [None, None, None, "join_limit"]
    club.wait(119)
    club.shout("ann", "!unreg")
    club.wait(1)
    for _ in range(5):
        assert club.shout("ann cat dan bob", "!reg") is None
        club.shout("ann bob cat", "!go")
        club.table.match.stop()
        club.deliver()


def test_an_accounts_only_channel_seats_no_guest_even_by_logging_out():
    club = Club({"accounts_only": "yes"})
    club.come("ann bob")
    assert club.shout("ann", "!reg") == "accounts_only"
    club.open_account("ann"), club.open_account("bob")
    club.shout("ann bob", "!reg")
    club.whisper("ann", "!unide")
    assert seated(club) == (["bob"], 0)


def test_after_a_restart_a_seat_keeps_its_account_through_a_change_of_language():
    club = Club()
    club.come("ann")
    club.open_account("ann")
    club.shout("ann", "!reg")
    club.crash()
    club.whisper("ann", "!lang ru")
    assert [(one.account, one.language) for one in club.table.lobby.seating.participants] == [(1, "ru")]


def test_a_ruleset_of_one_size_is_not_announced_as_a_range():
    club = Club({"rules": "sport"})
    club.come("ann")
    club.shout("ann", "!reg")
    assert "for 10 players" in club.heard()[0]


def test_the_channel_hears_the_offer_of_computer_players_once():
    club = Club()
    club.come("ann bob")
    club.shout("ann bob", "!reg")
    club.shout("ann bob", "!go")
    assert sum("!bots" in text for text in club.heard()) == 1
    assert "!bots" in club.last("bob")
