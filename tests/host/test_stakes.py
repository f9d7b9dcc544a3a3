"""Who is paid for a game, and who isn't."""

import pytest

from ircmafia.store.standings import DAY, LADDER
from tests.host.club import HALL, Club

FOUR = "ann:mafia bob:citizen cat:citizen dan:citizen"
FIVE = f"{FOUR} eve:citizen"


def gather(accounts, nicks="ann bob cat dan eve", *, apart=False, channel=None, **settings):
    """All behind one address, unless they are `apart`."""
    club = Club(channel, **settings)
    for nick in nicks.split():
        club.come(nick, mask=f"{nick}@{nick if apart else 'cafe'}.example")
    for nick in accounts.split():
        club.open_account(nick, 0)
    return club


def hang_ann(club, voters="bob cat dan"):
    club.until("nomination")
    club.shout(voters, "!vote ann")
    club.until("verdict")
    club.shout(voters, "!yes")
    club.until("over")


def play_out(club, *, seconds=0):
    """The mafia shoots eve, and is hanged."""
    club.deal(FIVE)
    club.now += seconds
    club.whisper("ann", "!kill eve")
    hang_ann(club)


def summary(club):
    return club.last_match.progress.summary


@pytest.mark.parametrize(
    ("accounts", "apart", "shot_first", "paid"),
    [
        ("bob", False, False, 0),
        ("bob", True, False, 0),
        ("bob", False, True, 0),
        ("ann bob", False, False, 0),
        ("ann bob", True, False, 80),
        ("ann bob", False, True, 80),
        ("bob", True, True, 80),
    ],
)
def test_a_quitter_is_an_opponent_only_with_two_signs_of_being_somebody(accounts, apart, shot_first, paid):
    club = gather(accounts, apart=apart).deal(FIVE)
    if shot_first:
        club.whisper("ann", "!kill eve")
    club.shout("ann", "!killme")
    assert club.money("bob") == paid
    assert (club.store.records.stats(club.store.accounts.find("bob").id).rating > 1000) == bool(paid)
    assert ("No real opponent" in summary(club)) == (not paid) and summary(club) in club.heard()


def test_a_second_connection_that_only_waits_to_be_hanged_earns_its_owner_nothing():
    club = gather("ann bob").deal(FIVE)
    hang_ann(club)
    assert club.money("bob") == 0


def test_guests_who_quit_earn_a_lone_mafioso_nothing():
    club = gather("ann").deal(FOUR)
    club.shout("bob cat", "!killme")
    assert club.game.state.winner == "mafia" and club.money("ann") == 0
    assert club.store.records.last()[1].practice


def test_a_guest_who_plays_a_round_and_then_quits_was_an_opponent():
    club = gather("bob").deal(FIVE)
    club.whisper("ann", "!kill eve")
    club.until("night")
    club.shout("ann", "!killme")
    assert club.money("bob") == 80


def test_thirty_people_behind_one_gateway_are_all_paid():
    club, nicks = Club(), ["ann", *(f"p{number}" for number in range(29))]
    club.come(" ".join(nicks), mask="~u@gateway.example")
    club.deal(" ".join(["ann:mafia", *(f"{nick}:citizen" for nick in nicks[1:])]), money=0)
    club.whisper("ann", "!kill p0")
    hang_ann(club, " ".join(nicks[2:]))
    assert [club.money(nick) for nick in nicks] == [10, 60] + [80] * 28


def test_quick_games_stop_counting_but_one_of_real_length_counts():
    club = gather("bob")
    for _ in range(5):
        play_out(club)
    assert club.money("bob") == 240 and "Too many quick games" in summary(club)
    play_out(club, seconds=240)
    assert club.money("bob") == 320


def test_a_day_has_a_limit_which_does_not_shelter_a_quitter():
    club = gather("bob ann", apart=True, stakes={"daily_points": "6"})
    for _ in range(3):
        play_out(club, seconds=600)
    assert club.money("bob") == 160 and "day's limit" in summary(club)
    rating = club.store.records.stats(1).rating
    club.deal("bob:mafia ann:citizen cat:citizen dan:citizen").shout("bob", "!killme")
    assert club.store.records.stats(1).rating < rating
    club.now += DAY
    play_out(club)
    assert club.money("bob") == 240


def test_contracts_bring_only_so_much_a_day_and_the_payer_still_pays():
    club = gather("bob cat", apart=True)
    club.store.accounts.adjust(2, 5000, "")
    for earned in (580, 660):
        club.deal("ann:mafia bob:hitman cat:citizen dan:citizen eve:citizen")
        club.whisper("cat", "!order ann 2000")
        club.whisper("ann", "!kill eve")
        club.whisper("bob", "!kill ann")
        assert club.money("bob") == earned and "limit on deals and theft is reached: bob" in summary(club)
    assert club.money("cat") == 5000 - 4000 + 160


def test_stolen_items_count_toward_that_limit_at_their_price():
    club = gather("bob cat", apart=True, stakes={"daily_extras": "100"})
    for _ in range(2):
        club.store.accounts.buy(2, "vest", 0)
        club.deal("ann:mafia bob:thief cat:citizen dan:citizen eve:citizen")
        club.whisper("ann", "!kill eve")
        club.whisper("bob", "!steal cat")
        hang_ann(club)
    assert [account.items for account in club.store.accounts.all()] == [["vest"], []]


def beat_a_computer(club):
    club.deal("bob:kattani cat:citizen dan:citizen eve:citizen Hal:mafia", computers=["Hal"])
    club.whisper("bob", "!kill Hal")
    club.until("over")
    assert club.game.state.winner == "town"


def test_computers_pay_half_up_to_a_daily_limit_on_a_ladder_of_their_own():
    club = gather("bob", stakes={"ladder_daily": "100"})
    beat_a_computer(club)
    assert club.money("bob") == 40 and "Coins (ladder rating): bob +40 (+" in summary(club)
    for _ in range(3):
        beat_a_computer(club)
    assert club.money("bob") == 100 and "used up: bob" in summary(club)
    assert club.store.records.standing(1, LADDER).wins == 4
    assert (club.store.records.stats(1).games, club.store.records.stats(1).rating) == (0, 1000)


@pytest.mark.parametrize(("counts", "money", "games"), [("yes", 400, 5), ("no", 0, 0)])
def test_an_explicit_bots_count_keeps_its_meaning(counts, money, games):
    club = gather("bob", channel={"bots_count": counts})
    for _ in range(5):
        beat_a_computer(club)
    assert (club.money("bob"), club.store.records.stats(1).games) == (money, games)
    assert club.store.records.standing(1, LADDER).games == 0


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        (
            "en",
            ["Coins (rating): ann +10 (-", "bob +80 (+", "have earned: cat +80, dan +80, eve +60", "First"],
        ),
        ("ru", ["Монеты (рейтинг): ann +10 (-", "С аккаунтом было бы: cat +80", "Достижения: "]),
    ],
)
def test_the_end_of_a_game_shows_ratings_achievements_and_what_guests_missed(language, parts):
    club = gather("ann bob", language=language)
    play_out(club)
    assert [part for part in parts if part not in summary(club)] == []
    assert sum("ann +10" in line for line in club.heard()) == 1


def test_an_achievement_is_announced_once_and_a_champion_at_the_next_months_first_game():
    club = gather("bob")
    for _ in range(3):
        play_out(club, seconds=600)
    assert "3 wins in a row: bob!" in summary(club) and "Hat Trick (bob)" in summary(club)
    club.now += 20 * DAY
    play_out(club)
    assert "Champion of June 2025: bob, with 9 points" in summary(club) and "Hat Trick" not in summary(club)
    play_out(club)
    assert "Champion" not in summary(club)


def points(club, nick):
    [person] = [one for one in club.last_match.seating.participants if one.nick == nick]
    return len(club.store.penalties.points(person.identity, club.services.wall_clock()))


@pytest.mark.parametrize(("netsplit", "games", "penalty"), [(False, 1, 1), (True, 0, 0)])
def test_dropping_out_is_a_loss_and_a_penalty_but_a_netsplit_is_neither(netsplit, games, penalty):
    club = gather("ann bob", apart=True, channel={"takeover": "never"}, grace="5").deal(FIVE)
    club.leave("ann", netsplit=netsplit)
    club.wait(10)
    if netsplit:
        hang_ann(club)
    assert (club.store.records.stats(1).games, points(club, "ann"), club.money("bob")) == (games, penalty, 80)


def test_someone_who_left_while_the_bot_was_down_loses_nothing():
    club = gather("ann bob", apart=True, grace="5").deal(FIVE)
    club.channels[HALL].remove(club.users.pop("ann"))
    club.crash(away=60)
    club.wait(10)
    assert club.game.is_over and (club.store.records.stats(1).games, points(club, "ann")) == (0, 0)


@pytest.mark.parametrize(("comes_back", "money", "penalty"), [(False, 0, 1), (True, 80, 0)])
def test_a_win_that_a_computer_finished_pays_only_one_who_came_back(comes_back, money, penalty):
    club = gather("ann eve", apart=True, channel={"takeover": "always"}, grace="5").deal(FIVE)
    club.leave("eve")
    club.wait(10)
    if comes_back:
        club.come("eve", mask="eve@eve.example")
    club.shout("ann", "!killme")
    assert (club.money("eve"), points(club, "eve")) == (money, penalty)


def test_leaving_a_table_of_computers_costs_no_penalty():
    club = gather("bob").deal("bob:citizen A:citizen B:citizen C:mafia", computers=["A", "B", "C"])
    club.shout("bob", "!killme")
    assert club.game.is_over and points(club, "bob") == 0
    assert club.store.records.standing(1, LADDER).rating < 1000


def test_the_third_walkout_means_a_game_to_sit_out_even_as_a_guest():
    club = gather("ann bob", apart=True)
    for _ in range(3):
        assert club.shout("ann", "!reg") is None
        club.shout("ann", "!unreg")
        club.deal(FIVE).shout("ann", "!killme")
    assert "Penalty points for leaving: ann (3)" in summary(club)
    club.whisper("ann", "!unide")
    club.rename("ann", "sly")
    assert club.shout("sly", "!reg") == "sit_out" and "sit out 1 game, or wait 30 minutes" in club.last("sly")
    club.deal("eve:mafia bob:citizen cat:citizen dan:citizen").whisper("eve", "!kill dan")
    club.shout("eve", "!killme")
    assert club.shout("sly", "!reg") is None


def test_sleeping_through_a_night_costs_a_point_and_sitting_out_ends_by_itself():
    club = gather("", penalties={"free_points": "0"}).deal(FIVE)
    club.wait(200)
    assert club.shout("ann", "!reg") == "sit_out" and club.shout("bob", "!reg") is None
    club.wait(1800)
    assert club.shout("ann", "!reg") is None


def test_a_substituted_seat_is_recorded_with_both_holders_and_both_roles():
    club = gather("ann bob", "ann bob cat dan eve zed op", apart=True, channel={"rules": "carnival"})
    club.deal("ann:mafia bob:citizen cat:commissar dan:sergeant eve:citizen")
    club.ops.add(club.users["op"])
    club.leave("bob")
    club.shout("op", "!sub bob zed")
    club.shout("cat", "!killme")
    club.shout("ann", "!killme")
    _, record = club.store.records.last()
    assert [holder.nick for holder in record.players[1].holders] == ["bob", "zed"]
    assert (record.players[3].first_role, record.players[3].role) == ("sergeant", "commissar")
    assert (club.store.records.stats(2).games, club.store.records.stats(2).wins, club.money("bob")) == (
        1,
        0,
        0,
    )


def test_a_misspelt_role_in_an_achievement_is_named(tmp_path):
    (tmp_path / "achievements.yaml").write_text("medic: {name: M, about: M, count: saves, roles: [doctr]}")
    warnings = Club(custom=str(tmp_path)).loaded.warnings
    assert warnings == ["achievements.yaml: medic: there is no role 'doctr'"]
