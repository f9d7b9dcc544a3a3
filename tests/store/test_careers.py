from typing import get_args

import pytest

from ircmafia.game import events
from ircmafia.game.events import CHANNEL, RECORD
from ircmafia.store.achievements import Achievement
from ircmafia.store.archive import Archive
from ircmafia.store.deeds import Deed, deeds
from ircmafia.store.record import Holder
from ircmafia.store.standings import ANY, DAY, LADDER, PEOPLE
from tests.fixtures.games import LIBRARY, NOON, player, result, ruleset, settle

JULY = NOON + 20 * DAY
ACHIEVEMENTS = LIBRARY.data("achievements", dict[str, Achievement])


def duel(store, winner=1, loser=2, **changes):
    settle(store, result(player(winner, won=True), player(loser, "mafia"), **changes), reward=10)


def test_a_month_is_a_season_and_has_a_champion_once_it_is_over(store):
    duel(store), duel(store), duel(store, 2, 3), duel(store, 3, 1, ended=JULY)
    june = [(one.login, one.points, one.games) for one in store.records.season("2025-06", 5)]
    assert june == [("Ann", 6, 2), ("Bob", 5, 3), ("Cid", 1, 1)]
    assert store.records.champions(NOON) == []
    assert [(one.board, one.login) for one in store.records.champions(JULY)] == [("2025-06", "Ann")]
    assert [store.records.career(id, JULY).titles for id in (1, 3)] == [1, 0]
    archive = Archive(store.connection)
    assert archive.months() == [("2025-07", 1), ("2025-06", 3)]
    assert [game.id for game in archive.month("2025-06", offset=1)] == [2, 3]


def test_streaks_of_wins_and_of_days(store):
    for day, winner in [(0, 1), (0, 1), (1, 1), (2, 2), (4, 1)]:
        duel(store, winner, 3 - winner, ended=NOON + day * DAY)
    ann = store.records.standing(1, ANY)
    assert (ann.streak, ann.best_streak, ann.days, ann.best_days) == (1, 3, 1, 3)
    assert [ann.days_running(NOON + day * DAY) for day in (5, 6)] == [1, 0]


def test_the_ladder_is_apart_from_the_rating_among_people(store):
    computer = player(None, "mafia", computer=True)
    settle(store, result(player(1, won=True), computer, ladder=True))
    settle(store, result(player(2, won=True), computer, ladder=True, computer_rating=800))
    (first, against_strong), (_, against_weak) = store.records.top("ladder", 5)
    assert first == "Ann" and against_strong > against_weak > 1000
    assert store.records.top("rating", 5) == store.records.season("2025-06", 5) == []
    assert (store.records.standing(1, LADDER).wins, store.records.stats(1).games) == (1, 0)
    assert Archive(store.connection).winners() == {}


def test_beating_guests_lifts_a_rating_only_so_far(store):
    for _ in range(60):
        duel(store, 1, None)
    assert store.records.stats(1).rating == 1200


def test_a_game_may_count_for_some_of_its_players(store):
    settle(store, result(player(1, won=True, counted=False), player(2, "mafia")))
    assert [store.records.stats(id).games for id in (1, 2)] == [0, 1]
    assert [one.rating for one in Archive(store.connection).appearances(1)] == [None]


def test_a_substitutes_win_is_not_the_first_holders_unless_they_came_back(store):
    left = player(None, won=True, earlier=(Holder("ann", 1),))
    back = player(2, won=True, earlier=(Holder("bob", 2), Holder("Hugo", computer=True)))
    settle(store, result(left, back, player(3, "mafia")))
    assert [store.records.standing(id, PEOPLE).points for id in (1, 2, 3)] == [0, 3, 1]


def test_earnings_are_of_recent_games(store):
    duel(store, ended=NOON), duel(store, ended=NOON + 10), duel(store, ended=NOON + 20, ladder=True)
    assert store.records.earnings(1, since=NOON) == (3, 0, 10)


def test_deeds_are_read_from_the_story():
    story = [
        events.AttackResult(RECORD, 1, 3, "healed", 2),
        events.RoleSeen((3,), 1, "mafia"),
        events.RoleSeen((3,), 2, "doctor"),
        events.CoinsChanged((2,), 5, "stolen"),
        events.VerdictReached(CHANNEL, 1, "acquitted", 3, 4),
        events.CauseOfDeath(RECORD, 4, "kill", 1),
        events.Voted(CHANNEL, 2, 1),
        events.Voted(CHANNEL, 3, 2),
        events.CauseOfDeath(RECORD, 1, "hanged"),
    ]
    seats = [player(1, "mafia", fate="hanged"), player(2, won=True), player(3, won=True, first_role="cop")]
    done = deeds(result(*seats, player(4, won=True, fate="kill"), events=story))
    assert [set(one) - {"games"} for one in done.values()] == [
        {"kills", "acquittals", "hanged"},
        {"wins", "survivals", "saves", "thefts", "convictions"},
        {"wins", "survivals", "escapes", "finds", "role_changes"},
        {"wins", "posthumous_wins", "first_victim"},
    ]


@pytest.mark.parametrize(
    ("terms", "progress"),
    [
        ({"count": "wins"}, 3),
        ({"count": "wins", "camps": ("mafia",)}, 1),
        ({"count": "games", "roles": ("citizen",), "against": "people"}, 1),
        ({"count": "wins", "rules": ("club",), "against": "computers"}, 1),
        ({"count": "roles"}, 2),
        ({"count": "win_streak", "against": "people"}, 2),
    ],
)
def test_a_new_achievement_is_judged_by_past_games(store, terms, progress):
    duel(store), settle(store, result(player(1, "mafia", won=True), player(2)))
    duel(store, ladder=True, rules="club"), duel(store, 2, 1)
    assert Achievement(name={}, about={}, **terms).progress(store.records.career(1, NOON)) == progress


def test_the_built_in_achievements_are_whole(store):
    roles = {role for name in LIBRARY.ruleset_names for role in ruleset(name).roles}
    newcomer = store.records.career(1, NOON)
    for one in ACHIEVEMENTS.values():
        assert one.name.keys() == one.about.keys() == {"en", "ru"} and set(one.roles) <= roles
        assert not one.is_earned(newcomer)
    assert set(get_args(Deed)) <= {one.count for one in ACHIEVEMENTS.values()}
