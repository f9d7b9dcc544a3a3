"""`!why` and `!last` tell in chat what the site and `replay` tell."""

from tests.host.club import Club


def test_a_day_is_told_with_its_weights_and_a_game_with_no_night_still_has_a_story():
    club = Club({"rules": "forum"}).deal("ann:mafia bob:mayor cat:citizen dan:citizen eve:citizen")
    club.shout("bob cat dan", "!vote ann")
    for typed in ("!why", "!why day", "!почему день 1"):
        club.whisper("eve", typed)
        assert club.last("eve").startswith("Day 1. Votes: ann: ")
        assert "bob ×2" in club.last("eve") and "weighs 2 (Mayor)" in club.last("eve")
    for typed in ("!why night", "!why day 2", "!why 0", "!why soon"):
        club.whisper("eve", typed)
        assert (
            club.last("eve")
            == "That game had no such night or day. Votes by day: !why day N (the last was 1)."
        )


def test_the_end_of_a_game_shows_both_roles_and_last_shows_both_holders():
    club = Club({"rules": "carnival"}).deal("ann:mafia bob:commissar cat:sergeant dan:citizen eve:citizen")
    club.ops.add(club.come("zed host"))
    club.leave("dan")
    club.shout("host", "!sub 4 zed")
    club.whisper("ann", "!kill bob")
    club.until("nomination")
    club.shout("ann", "!killme")
    assert any("cat (Sergeant → Commissar)" in line for line in club.heard())
    club.shout("eve", "!last")
    assert "cat (Sergeant → Commissar), dan → zed (Citizen)" in club.last()
    club.whisper("eve", "!why night 1")
    assert club.last("eve").startswith("Night 1. zed takes over the seat of dan.")


def test_one_who_quit_on_the_winning_side_is_no_winner_anywhere():
    club = Club().deal(money=0)
    club.shout("dan ann", "!killme")
    club.shout("eve", "!last")
    club.whisper("eve", "!why")
    winners = "Winners: bob, cat, eve, fay, gus."
    assert sum(winners in line for line in club.heard() + club.heard("eve")) == 3
    assert [player.nick for player in club.store.records.get(1).players if not player.won] == ["ann", "dan"]
