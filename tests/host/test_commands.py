import logging

import pytest

from ircmafia.errors import Trouble
from ircmafia.net.wire import Priority, User
from tests.host.club import HALL, SEVEN, Club, loaded_config

ADMIN = {"masks": ["*!root@home.example"], "accounts": ["Boss"]}


def gathered(count, channel=None, **settings):
    club = Club(channel, **settings)
    nicks = " ".join(f"p{number}" for number in range(1, count + 1))
    club.come(nicks)
    club.shout(nicks, "!reg")
    return club


def test_a_majority_starts_early_but_not_with_too_few():
    club = gathered(3)
    club.shout("p1", "!go")
    assert club.table.lobby and "!bots" in club.last()
    club.come("p4")
    club.shout("p4", "!reg")
    club.shout("p1 p2 p2", "!go")
    assert club.table.lobby
    club.shout("p3", "!go")
    assert club.voiced() == ["p1", "p2", "p3", "p4"]


def test_registration_warns_can_be_extended_three_times_and_lapses_with_too_few():
    club = gathered(2)
    assert [club.shout("p1", "!extend") for _ in range(4)] == [None, None, None, "extended"]
    club.wait(281)
    assert "closes in 20 s" in club.last()
    club.wait(20)
    assert "Not enough players: 2 of 4" in club.heard()[-2] and not club.table.session


def test_a_full_table_starts_at_once():
    assert len(gathered(30).table.match.seating.participants) == 30


def test_players_vote_for_a_ruleset_among_those_allowed():
    club = gathered(7, {"modes": ["blitz"]})
    assert club.shout("p1", "!mode club") == "choice"
    club.shout("p1 p2", "!режим блиц")
    club.shout("p3", "!mode mafiozi")
    club.wait(120)
    assert club.game.rules.id == "blitz"


@pytest.mark.parametrize("rules", ["mafiozi", "blitz", "club", "carnival", "workshop"])
def test_a_game_with_computers_is_practice_and_ends_at_once_with_its_last_person(rules):
    club = Club({"rules": rules, "bots_count": "no"})
    club.come("ann")
    club.open_account("ann")
    for text in ("!reg", "!bots 11", "!go"):
        club.shout("ann", text)
    match = club.table.match
    club.wait(25)
    club.shout("ann", "!killme")
    assert match.game.is_over and match.game.state.winner
    assert (club.money("ann"), club.store.records.stats(1).games) == (100, 0)
    assert not any("Coins" in line for line in club.heard())


@pytest.mark.parametrize("rules", ["mafiozi", "blitz", "club", "carnival", "workshop"])
def test_computers_play_a_whole_game_by_the_clock_and_through_a_restart(rules, caplog):
    club = Club({"rules": rules}, language="ru")
    club.ops.add(club.come("ann"))
    for text in ("!start", "!bots 12", "!next"):
        assert club.shout("ann", text) is None
    club.wait(40)
    club.crash()
    club.wait(20_000)
    assert club.store.records.last(HALL)[1].winner
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_an_operator_can_forbid_computers():
    assert gathered(1, {"bots": "no"}).shout("p1", "!bots") == "no_bots"


def test_notify_calls_once():
    club = gathered(1)
    club.come("fan p2 p3")
    club.whisper("fan", "!notify 2")
    club.shout("p2 p3", "!reg")
    assert club.heard("fan")[1:] == ["#mafia has 2 players registered. Type !reg there to join."]


def test_an_account_opens_logs_in_changes_its_password_and_ends_with_the_visit():
    club = Club()
    club.come("ann bob")
    assert club.whisper("ann", "!ide аня first1") == "ide_usage"
    club.whisper("ann", "!ide ann first1")
    assert club.whisper("ann", "!passwd wrong second2") == "wrong_password"
    club.whisper("ann", "!passwd first1 second2")
    assert club.whisper("bob", "!ide ann first1") == "wrong_password"
    club.whisper("bob", "!шву Ann second2")
    assert club.whisper("ann", "!shop") == "log_in"
    club.rename("bob", "rob")
    assert club.whisper("rob", "!купить нож") is None
    club.leave("rob")
    club.come("rob")
    assert club.whisper("rob", "!mystat") == "log_in"


def test_a_password_in_the_channel_or_without_its_mark_goes_nowhere(caplog):
    caplog.set_level(logging.DEBUG)
    club = Club().deal(SEVEN.replace("bob:doctor", "bob:mafia"))
    assert club.shout("dan", "!ide dan hunter2") == "password_seen"
    assert club.store.accounts.find("dan") is None
    club.whisper("ann", "ide ann hunter2")
    club.whisper("ann", "!idee ann hunter2")
    assert club.store.accounts.find("ann")
    assert "hunter2" not in caplog.text + " ".join(
        text for sender, _, text in club.transcript if sender == club.nick
    )


def test_guesses_are_limited_but_a_crowd_behind_one_address_gets_in(monkeypatch):
    monkeypatch.setattr("ircmafia.host.password_checks.hash_password", str.upper)
    monkeypatch.setattr(
        "ircmafia.host.password_checks.verify_password", lambda known, given: known == given.upper()
    )
    club = Club()
    for number in range(60):
        club.come(f"p{number}", mask="user@cafe.example")
    signups = [club.whisper(f"p{number}", f"!ide p{number} secret") for number in range(60)]
    assert signups == [None] * 50 + ["slow_down"] * 10
    assert {club.whisper(f"p{number % 30}", f"!ide p{number % 30} secret") for number in range(90)} == {None}
    assert [club.whisper("p55", "!ide p1 guess") for _ in range(6)] == ["wrong_password"] * 5 + ["slow_down"]
    club.come("home")
    assert club.whisper("home", "!ide p1 secret") is None


def test_a_linked_services_account_needs_no_password():
    club = Club()
    club.come("ann", services="Annie")
    club.open_account("ann")
    club.whisper("ann", "!link")
    club.leave("ann")
    club.come("ann")
    assert club.whisper("ann", "!shop") == "log_in"
    user = club.come("other", services="annie")
    assert club.whisper("other", "!shop") is None
    user.services_account = None
    club.bot.changed(user)
    assert club.whisper("other", "!shop") == "log_in"


def test_one_account_takes_one_seat_and_private_orders_find_their_game():
    club = Club(channels=[{"name": HALL, "modes": []}, {"name": "#ru", "language": "ru", "modes": []}]).deal(
        money=0
    )
    club.come("ann zed", channel="#ru")
    assert club.shout("ann", "!reg", "#ru") == "playing_elsewhere"
    club.bot.logins.log_in(club.users["zed"], club.store.accounts.find("dan"))
    assert club.shout("zed", "!reg", "#ru") == "playing_elsewhere"
    assert "уже в игре на #mafia" in club.last("zed")
    assert club.whisper("ann", "!kill dan") is None


def test_private_messages_follow_each_players_language():
    club = Club()
    club.come("bob")
    club.whisper("bob", "!lang ru")
    club.deal()
    assert club.last("bob").startswith("Вы — Доктор.") and "!лечить N или !пас" in club.last("bob")
    assert club.last("cat").startswith("You are: Kattani.")


def test_family_talk_goes_to_the_family_at_night_and_the_dead_talk_among_themselves():
    club = Club().deal(SEVEN.replace("bob:doctor", "bob:mafia"))
    club.shout("fay gus", "!killme")
    club.transcript.clear()
    club.whisper("ann", "kill dan?")
    club.whisper("gus", "it is ann")
    club.whisper("dan", "anyone there")
    assert [(to, text) for sender, to, text in club.transcript if sender == club.nick][:2] == [
        ("bob", "[family] ann: kill dan?"),
        ("fay", "[the dead] gus: it is ann"),
    ]
    assert club.heard() == []
    club.until("nomination")
    assert club.whisper("ann", "still there?") == "unknown"


def test_the_first_of_the_dead_is_told_that_nobody_hears():
    club = Club().deal()
    club.shout("gus", "!killme")
    assert club.whisper("gus", "anyone there") == "unheard"


def test_a_last_nights_result_comes_before_the_games_end():
    club = Club().deal("ann:mafia bob:kattani cat:citizen")
    club.whisper("ann", "!kill cat")
    club.transcript.clear()
    club.whisper("bob", "!check ann")
    texts = [text for sender, _, text in club.transcript if sender == club.nick]
    result, end = (
        next(i for i, text in enumerate(texts) if word in text) for word in ("Your check", "A draw")
    )
    assert result < end


def test_a_roles_command_outranks_a_newer_built_in_one():
    guesser = {"name": "Guesser", "about": "Guesses.", "abilities": [{"do": "check", "command": "guess"}]}
    club = Club({"set": {"roles": {"guesser": guesser}}}).deal(SEVEN.replace("kattani", "guesser"))
    assert club.whisper("cat", "!guess cat") == "yourself"
    assert "Type: !guess N." in club.last("cat")
    club.whisper("cat", "!help guess")
    assert "Guesser" in club.last("cat")
    assert club.whisper("cat", "!guess bob") is None
    assert club.whisper("cat", "guess ann") is None
    club.until("nomination")
    assert any("ann is mafia" in text for text in club.heard("cat"))


def test_at_a_large_table_all_killers_get_the_same_prompt_so_that_one_line_serves_them():
    citizens = " ".join(f"c{number}:citizen" for number in range(10))
    club = Club().deal(f"ann:mafia bob:mafia cat:mafia dan:mafia eve:maniac {citizens}")
    club.until("nomination")
    club.until("night")
    assert club.last("ann").startswith("Your move: !kill N") and club.last("ann") == club.last("eve")


def test_only_the_speaker_is_voiced_in_the_club():
    club = Club({"rules": "club"}).deal(SEVEN.replace("kattani", "commissar"))
    club.until("speeches")
    assert club.voiced() == ["ann"]
    club.shout("ann", "!all")
    assert club.voiced() == ["bob"]


def test_a_refusal_says_what_would_work_and_help_says_what_to_type():
    club = Club().deal()
    club.whisper("cat", "!check cat")
    assert (
        club.last("cat")
        == "You can't choose yourself. Type: !check N. Targets: 1 ann, 2 bob, 4 dan, 5 eve, 6 fay, 7 gus."
    )
    club.shout("cat", "!help")
    assert club.last("cat").startswith("You can type: !check N, !kill N or !pass.")
    club.whisper("cat", "!chek 1")
    assert "Did you mean !check?" in club.last("cat")


def test_the_role_card_shows_what_is_left():
    club = Club({"rules": "workshop"}).deal(SEVEN.replace("bob:doctor", "bob:billy"))
    assert "!kill N (4 left)" in club.last("bob")
    club.whisper("bob", "!tie dan eve")
    club.until("vote")
    club.whisper("bob", "!role")
    assert "!tie: 1 use left." in club.last("bob") and "can't take" in club.last("bob")


def test_votes_are_listed_but_a_verdict_shows_only_its_turnout():
    club = Club().deal()
    club.until("nomination")
    club.shout("bob cat", "!vote ann")
    club.shout("dan", "!night")
    club.shout("dan", "!votes")
    assert club.last() == "Votes: ann: 2 (bob, cat); nobody: 1 (dan)."
    club.until("verdict")
    club.whisper("bob", "!yes")
    club.shout("dan", "!votes")
    assert club.last() == "1 vote is in."


def test_after_a_game_why_explains_a_night_and_the_records_answer():
    club = Club({"rules": "workshop"}).deal(
        "ann:welder bob:nail cat:drill dan:citizen eve:citizen fay:citizen", money=0
    )
    for nick, order in (("bob", "!block cat"), ("ann", "!croc cat"), ("cat", "!kill ann")):
        club.whisper(nick, order)
    assert club.whisper("bob", "!why") == "game_on"
    club.whisper("ann", "!pass")
    club.shout("bob", "!why 1")
    assert "bob (Nail) blocks cat (Drill), but falls into the croc of ann (Welder's Mask)." in club.last(
        "bob"
    )
    assert "cat attacks ann, as the block by bob fails." in club.last("bob")
    club.whisper("dan", "!stat CAT")
    assert "1 game, 1 win, 80 coins. Wins by side: town 1/1. By role: Drill 1/1." in club.last("dan")
    club.shout("dan", "!top деньги")
    assert club.last().endswith("6. ann (10).")
    club.shout("dan", "!last")
    assert "The town wins" in club.last()


def test_a_substitute_plays_the_seat_but_not_its_money():
    club = Club().deal(money=100)
    club.whisper("cat", "!order ann 40")
    club.ops.add(club.come("zed host"))
    assert club.shout("host", "!sub cat zed") == "sub_usage"
    club.leave("cat")
    club.shout("host", "!sub 3 zed")
    assert "You are: Kattani" in club.last("zed")
    assert club.whisper("zed", "!order ann 20") == "no_order"
    club.wait(130)
    club.whisper("zed", "!kill ann")
    club.whisper("ann", "!kill eve")
    club.whisper("bob", "!pass")
    assert (club.game.state.winner, club.money("cat"), club.money("bob")) == ("town", 100, 180)


def test_admins_go_by_mask_or_services_account_never_by_nick():
    club = gathered(2, admins=ADMIN)
    club.come("Boss", mask="someone@elsewhere.example")
    assert club.shout("Boss", "!ban p1") == "not_operator"
    club.come("real", services="boss")
    club.shout("real", "!ban p1")
    assert [participant.nick for participant in club.table.lobby.seating.participants] == ["p2"]
    club.rename("p1", "sly")
    assert club.shout("sly", "!reg") == "banned"
    club.come("root")
    club.whisper("root", "!unban p1")
    assert club.shout("sly", "!reg") is None


def test_a_reload_holds_from_the_next_game_and_a_bad_one_changes_nothing():
    def bad():
        raise Trouble("config.yaml:3: nick: needs a value")

    club = Club(admins=ADMIN).deal()
    club.come("root")
    club.services.read_config = bad
    assert club.shout("root", "!reload") == "bad_config"
    assert "config.yaml:3" in club.last("root")
    club.services.read_config = lambda: loaded_config({"rules": "blitz"}, admins=ADMIN, nick="Other")
    club.shout("root", "!reload")
    assert club.last("root") == "Changes to these need a restart: nick."
    assert club.table.rules.id == "mafiozi"
    club.shout("root", "!stop")
    assert club.table.rules.id == "blitz"


def test_a_flooder_is_answered_last_then_not_at_all_and_grows_no_memory():
    club = Club(flood="auto").deal()
    priorities = []
    club.say = lambda target, text, priority, lane: priorities.append(priority)
    club.whisper("dan " * 500, "!time")
    assert priorities == [Priority.REPLY] * 6 + [Priority.HELP] * 10
    for number in range(500):
        club.bot.heard(User(f"clone{number}", f"c{number}@evil.example"), None, "!help", action=False)
    assert len(priorities) < 50 and len(club.services.visitors) == 7
    club.whisper("ann", "!kill dan")
    assert 1 not in club.game.state.awaited


def test_too_few_for_the_chosen_ruleset_play_the_default_one():
    club = gathered(5, {"modes": ["blitz"]})
    club.shout("p1", "!mode blitz")
    club.wait(120)
    assert club.game.rules.id == "mafiozi"


def test_deleting_an_account_hides_the_notes_of_its_games_but_not_their_story():
    club = Club().deal(money=0)
    club.whisper("ann", "!kill dan so long")
    club.until("nomination")
    club.shout("ann", "!killme")
    club.store.eraser.delete_account(club.store.accounts.find("ann").id)
    club.whisper("bob", "!why")
    assert "#1 (Russian Mafia) attacks dan (Citizen)." in club.last("bob")
    assert "so long" not in club.last("bob")


def test_a_family_that_shares_a_role_hears_it_named_once():
    club = Club().deal(SEVEN.replace("doctor", "mafia").replace("kattani", "mafia"))
    assert "Family: ann, bob, cat (Russian Mafia)." in club.heard("ann")[0]
