import pytest

from ircmafia.game import events
from ircmafia.store.bans import Ban
from ircmafia.store.connection import StoreError
from ircmafia.store.database import Store
from ircmafia.store.records import Stats
from tests.fixtures.games import played, player, result, settle

NEWCOMER = Stats(0, 0, 1000, {}, {})


def ratings(store):
    return [store.records.stats(id).rating for id in (1, 2, 3, 4)]


def test_a_record_comes_back_whole(store):
    record = played(["Ann", "Боб", "c", "d", "e", "f", "g"], [1, 2], comment="«ой» \x02")
    assert store.records.get(settle(store, record)) == record
    assert [store.records.get(id) for id in (0, -1, 2, 10**30)] == [None] * 4


def test_private_talk_is_not_kept(store):
    quote = events.Quoted(events.CHANNEL, "public")
    id = settle(store, result(events=[events.FamilyTalk((1,), "private", 2), quote]))
    assert store.records.get(id).events == [quote]


def test_last_by_channel(store):
    assert store.records.last(None) is None
    for channel in ("#Мафия", "#Мафия", "#b"):
        settle(store, result(channel=channel))
    assert store.records.last("#мафия") == (2, result(channel="#Мафия"))
    assert store.records.last(None)[0] == 3
    assert store.records.last("#c") is None


def test_stats_add_up(store):
    settle(store, result(player(1, won=True), player(2, "mafia")))
    settle(store, result(player(1), player(2, "mafia", won=True), winner="mafia"))
    settle(store, result(player(1, "yakuza", won=True), player(2), winner="yakuza"))
    stats = store.records.stats(1)
    assert (stats.games, stats.wins) == (3, 2)
    assert stats.by_camp == {"town": (1, 2), "mafia": (1, 1)}
    assert stats.by_role == {"citizen": (1, 2), "yakuza": (1, 1)}


@pytest.mark.parametrize("kind", [{"practice": True}, {"winner": None}])
def test_practice_and_stopped_games_are_kept_but_not_counted(store, kind):
    record = result(player(1, won=True), player(2, "mafia"), **kind)
    assert store.records.get(settle(store, record)) == record
    assert store.records.stats(1) == store.records.stats(2) == NEWCOMER
    assert store.records.top("rating", 5) == []


@pytest.mark.parametrize("fate", ["quit", "idle"])
@pytest.mark.parametrize("winner", ["town", "draw"])
def test_leaving_is_a_loss(store, fate, winner):
    won = winner == "town"
    settle(store, result(player(1, won=won), player(2, fate=fate), player(3, "mafia"), winner=winner))
    assert store.records.stats(2).wins == 0
    assert ratings(store)[0] > 1000 > ratings(store)[1]


def test_a_draw_moves_no_rating(store):
    settle(store, result(player(1), player(2, "mafia"), winner="draw"))
    assert ratings(store) == [1000] * 4 and store.records.stats(1).games == 1


def test_the_town_is_not_the_favourite_for_its_size(store):
    guests = [player(None, won=True)] * 6
    settle(store, result(player(1, won=True), *guests, player(2, "mafia"), player(None, "mafia")))
    guests = [player(None)] * 6
    mafia = [player(3, "mafia", won=True), player(None, "mafia", won=True)]
    settle(store, result(player(4), *guests, *mafia, winner="mafia"))
    town_win, mafia_loss, mafia_win, town_loss = (rating - 1000 for rating in ratings(store))
    assert town_win == -town_loss > 5 and mafia_win == -mafia_loss > 5


def test_a_table_gains_no_rating_as_a_whole(store):
    settle(store, result(player(1, won=True), player(2, won=True), player(3, "mafia"), player(4, "loner")))
    assert sum(ratings(store)) == 4000 and ratings(store)[0] > 1000


def test_an_upset_gains_more_than_an_expected_win(store):
    gains = []
    for winner, loser in [(1, 2), (1, 2), (2, 1)]:
        before = store.records.stats(winner).rating
        settle(store, result(player(winner, won=True), player(loser, "mafia")))
        gains.append(store.records.stats(winner).rating - before)
    assert gains[2] > gains[0] > gains[1] > 0


def test_a_loss_never_gains(store):
    settle(store, result(player(1), player(2, "mafia", won=True)))
    store.connection.raw.execute("UPDATE standings SET mu = -20, sigma = 8 WHERE account = 1")
    before = ratings(store)[0]
    settle(store, result(player(1, "loner"), player(2, "loner"), player(3, "mafia"), player(4, won=True)))
    assert ratings(store)[0] <= before


def test_top_leaves_out_the_banned_and_the_deleted(store):
    settle(
        store, result(player(1, won=True), player(2, won=True), player(3, won=True), player(4, "mafia")), 10
    )
    store.accounts.adjust(4, 1, "")
    store.bans.add(Ban(name="Ann", account=1), 0)
    store.eraser.delete_account(2)
    assert [login for login, _ in store.records.top("rating", 9)] == ["Cid", "Dot"]
    assert store.records.top("wins", 9) == [("Cid", 1)]
    assert store.records.top("money", 1) == [("Dot", 111)]


def test_calls_take_no_more_steps_as_the_database_grows():
    def use(store):
        settle(store, result(player(1, won=True), player(2, "mafia")), reward=10)
        store.accounts.find("u1"), store.accounts.linked("u1"), store.accounts.buy(1, "knife", 1)
        store.records.last("#mafia"), store.records.last("#quiet"), store.records.last(None)
        store.records.stats(1), [store.records.top(by, 2) for by in ("rating", "wins", "money")]

    def steps(size):
        with Store(":memory:") as store:
            for number in range(size):
                id = store.accounts.create(f"u{number}", "", 100).id
                settle(store, result(player(id, won=True)), reward=10)
            counted = []
            store.connection.raw.set_progress_handler(lambda: counted.append(1), 1)
            use(store)
            return len(counted)

    assert steps(200) < steps(5) + 100


def test_an_unreadable_record_says_so(store):
    settle(store, result())
    store.connection.raw.execute("UPDATE games SET body = x'00'")
    with pytest.raises(StoreError, match="damaged"):
        store.records.get(1)
