"""What computer players do and say, with people at the table."""

from collections import Counter

import pytest

from ircmafia.ai.choices.suspects import suspect
from ircmafia.game import events
from ircmafia.game.events import Accused, Asked, Claimed, ComputerSpoke, Vouched
from ircmafia.game.moves import Command
from ircmafia.game.state import Purse

from .bench import SEEDS, Bench, of_kind, orders, phrases, votes

MAFIOZI = "citizen* kattani doctor mafia mafia citizen citizen citizen lawyer"
WITH_A_PARTNER = "mafia* mafia mafia kattani doctor citizen citizen citizen citizen citizen citizen"
BLITZ = "mafia* mafia mafia sheriff* doctor* citizen citizen citizen citizen citizen citizen"


def first_day(cast=MAFIOZI, seed=0, check=None):
    bench = Bench("mafiozi", cast, seed)
    if check:
        bench.send(2, "check", check)
    bench.skip_to("nomination")
    return bench


def test_a_detective_tells_of_a_find_and_stays_hidden_without_one():
    assert Accused((0,), 2, 4, True, heard=True) in first_day(check=4).talk()
    hidden = sum(
        not any(claim.speaker == 2 for claim in of_kind(Claimed, first_day(seed=s).talk())) for s in SEEDS
    )
    assert hidden >= 9


def test_the_town_follows_a_persons_check():
    def tried(seed):
        bench = first_day("kattani* citizen doctor mafia mafia citizen citizen citizen lawyer", seed)
        bench.say(Claimed, 1, "kattani")
        bench.say(Accused, 1, 4, checked=True)
        return Counter(votes(bench.run()).values()).most_common(1)[0][0]

    assert Counter(map(tried, SEEDS))[4] >= 6


def test_the_true_holder_of_a_role_exposes_an_impostor():
    bench = first_day()
    bench.say(Claimed, 1, "doctor")
    assert "counterclaim" in phrases(bench.talk(), speaker=3)


@pytest.mark.parametrize("topic", ["", "role", "suspect", "why", "checks", "hello", "opinion"])
def test_a_question_is_answered_once_by_the_one_who_was_asked(topic):
    bench = first_day()
    bench.talk()
    bench.say(Asked, 1, 6, topic, about=7)
    assert [line.speaker for line in of_kind(ComputerSpoke, bench.talk()) if line.addressee == 1] == [6]


def test_a_question_to_the_table_gets_one_answer_and_pestering_gets_none():
    bench = first_day()
    answers = []
    for _ in range(3):
        bench.say(Asked, 1, topic="who", role="doctor")
        answers.append(sum(line.addressee == 1 for line in of_kind(ComputerSpoke, bench.talk())))
    assert answers[0] == 1 and answers[2] == 0


def test_a_refusal_to_name_a_role_gives_nothing_away():
    for seat in (2, 4, 6):
        bench = first_day()
        bench.say(Asked, 1, seat, "role")
        answer = next(line for line in of_kind(ComputerSpoke, bench.talk()) if line.addressee)
        assert phrases([answer]) == ["voice.decline"]


def test_the_accused_answers_back():
    bench = first_day()
    bench.say(Accused, 1, 7)
    assert any((line.speaker, line.addressee) == (7, 1) for line in of_kind(ComputerSpoke, bench.talk()))


def test_a_check_before_any_night_is_called_out():
    bench = Bench("club", "mafia* citizen commissar doctor citizen citizen mafia mafia mayor")
    bench.say(Accused, 1, 5, checked=True)
    assert "why.early_check" in phrases(bench.talk())


def test_news_changes_a_vote():
    def has_left(seed):
        bench = first_day("kattani* citizen doctor mafia mafia citizen citizen citizen lawyer", seed)
        leader = Counter(votes(bench.run()).values()).most_common(1)[0][0]
        bench.say(Claimed, 1, "kattani")
        bench.say(Vouched, 1, leader, checked=True)
        bench.run()
        return list(votes(bench.log).values()).count(leader) <= 2

    assert sum(map(has_left, SEEDS)) >= 9


def test_patient_players_talk_and_do_not_vote():
    news = first_day().talk()
    assert phrases(news) and not votes(news)


def test_the_family_proposes_a_victim_waits_for_its_person_and_follows():
    bench = Bench("mafiozi", WITH_A_PARTNER)
    news = bench.talk()
    assert [line.to for line in of_kind(ComputerSpoke, news)] == [(1, 2, 3)]
    assert not orders(news, "kill").keys() & {2, 3}
    bench.say(Accused, 1, 9, public=False)
    assert phrases(bench.talk()) == ["team.agreed"]
    bench.send(1, "kill", 10)
    assert orders(bench.talk(), "kill").items() >= {2: (10,), 3: (10,)}.items()


def test_the_family_drops_a_victim_whom_its_person_would_spare():
    bench = Bench("mafiozi", WITH_A_PARTNER)
    (proposal,) = of_kind(Accused, bench.talk())
    bench.say(Vouched, 1, proposal.target, public=False)
    (second,) = of_kind(Accused, bench.talk())
    assert second.target != proposal.target


def test_with_no_night_talk_the_family_goes_by_the_huddle_and_then_by_its_persons_sign():
    bench = Bench("blitz", BLITZ)
    assert "team.signs" in phrases(bench.talk())
    bench.say(Accused, 1, 7, public=False)
    bench.skip_to("night")
    bench.send(1, "kill", 7)
    assert orders(bench.run(), "kill") == {2: (7,), 3: (7,)}
    bench.skip_to("talk")
    bench.say(Accused, 1, 9)
    bench.skip_to("night")
    assert orders(bench.run(), "kill") == {2: (9,), 3: (9,)}


def test_the_doctor_mostly_guards_a_detective_who_has_come_out():
    def patient(seed):
        bench = first_day("kattani* citizen doctor mafia mafia citizen citizen citizen lawyer", seed)
        bench.say(Claimed, 1, "kattani")
        bench.skip_to("night")
        return orders(bench.run(), "heal")[3]

    assert Counter(map(patient, SEEDS))[1,] >= 8


@pytest.mark.parametrize("vote", ["yes", "no"])
def test_a_bribe_settles_a_doubtful_case(vote):
    bench = first_day("citizen* kattani* doctor* mafia* mafia* citizen* citizen* citizen* lawyer")
    for voter in (1, 2):
        bench.send(voter, "vote", 6)
    bench.skip_to("verdict")
    bench.publish([events.BribeOffered((9,), vote, 100)])
    assert [event.yes for event in of_kind(events.Judged, bench.run())] == [vote == "yes"]


def test_a_hitman_takes_the_best_contract():
    bench = Bench("mafiozi", "hitman citizen* citizen* mafia* mafia* kattani* doctor*")
    bench.game.seats[5].purse = Purse(500)
    for seat, coins in ((2, 20), (3, 200)):
        bench.publish(bench.game.submit(5, Command("order", (seat,), amount=coins)))
    assert orders(bench.run(), "kill") == {1: (3,)}


def test_an_executioner_goes_after_his_target():
    for seed in SEEDS:
        bench = Bench("forum", "executioner citizen* citizen* citizen* mafia* cop* ninja*", seed)
        (target,) = of_kind(events.Marked, bench.log)
        assert votes(bench.run()) == {1: target.about}


def test_a_note_is_left_only_where_it_clears_nobody():
    def notes(cast):
        actions = (Bench("mafiozi", cast, seed).computers.players for seed in SEEDS)
        game = Bench("mafiozi", cast).game
        return sum(bool(players[4].act(game.moves(4)).note) for players in actions)

    assert notes(MAFIOZI) > 0
    assert notes(MAFIOZI.replace("doctor", "doctor*")) == 0


def answer_to(bench, asker=1):
    (line,) = [line for line in of_kind(ComputerSpoke, bench.talk()) if line.addressee == asker]
    return line


def test_a_seers_claim_and_a_verdict_in_one_breath_are_a_check_once_there_has_been_a_night():
    def reports(bench):
        bench.say(Claimed, 1, "commissar", heard=True)
        bench.say(Accused, 1, 5, heard=True)
        bench.say(Accused, 1, 6, heard=True)
        return list(bench.mind(5).history.reports.get(1, ()))

    cast = "commissar* citizen citizen doctor mafia citizen mafia mafia mayor"
    assert reports(Bench("club", cast)) == []
    bench = Bench("club", cast)
    bench.skip_to("debate")
    assert reports(bench) == [5]


def test_a_seer_who_gives_no_result_is_asked_for_it():
    bench = first_day("kattani* citizen doctor mafia mafia citizen citizen citizen lawyer")
    bench.say(Claimed, 1, "kattani", heard=True)
    assert phrases([answer_to(bench)]) == ["ask_results"]
    bench.say(Vouched, 1, 7, heard=True)
    assert not bench.mind(2).history.reports[1][7].guilty


def test_an_accusation_put_to_a_player_is_answered_by_that_player():
    bench = first_day()
    bench.say(Accused, 1, 7)
    bench.say(Asked, 1, 6, "hello")
    line = answer_to(bench)
    assert line.speaker == 6 and line.phrases[0].seat == 7


def test_one_who_is_asked_why_says_so_if_it_never_accused_the_asker():
    bench = first_day()
    bench.say(Asked, 1, 6, "why", about=1)
    assert phrases([answer_to(bench)])[0] == "not_my_suspect"


def test_questions_put_during_a_speech_are_each_answered_when_their_turn_comes():
    bench = Bench("club", "citizen* citizen commissar doctor citizen citizen mafia mafia mayor")
    bench.skip_to("speeches")
    for seat in (2, 3):
        bench.say(Asked, 1, seat, "suspect")
    bench.send(1, "all")
    assert [of_kind(ComputerSpoke, bench.run())[0].addressee for _ in range(3)] == [1, 1, 0]


def test_a_persons_accusation_sways_some_and_one_against_everybody_sways_fewer():
    def followers(targets):
        count = 0
        for seed in SEEDS:
            bench = first_day(seed=seed)
            for target in targets:
                bench.say(Accused, 1, target)
            count += sum(suspect(bench.mind(seat), bench.mind(seat).others) == 7 for seat in (3, 6, 8, 9))
        return count

    assert followers([7]) > followers([2, 4, 5, 7]) + 3


def test_a_person_is_asked_to_speak_before_the_votes_close():
    bench = first_day("citizen* citizen* citizen* mafia* mafia* kattani doctor citizen citizen")
    bench.talk()
    for voter in (2, 3, 4, 5):
        bench.send(voter, "vote", 1)
    assert "press" in phrases(bench.talk())


def test_a_mafioso_never_turns_on_its_person_for_a_hunch():
    for seed in SEEDS:
        bench = first_day(WITH_A_PARTNER, seed)
        bench.skip_to("nomination")
        assert all(suspect(bench.mind(seat), bench.mind(seat).others) != 1 for seat in (2, 3))


def test_a_lone_vote_gives_way_when_nobody_has_a_majority():
    for seed in SEEDS:
        bench = Bench("forum", "citizen* mafia* cop* citizen* citizen", seed)
        bench.run()
        split = [seat for seat in (1, 2, 3, 4) if seat != votes(bench.log)[5]][:2]
        rest = [seat for seat in (1, 2, 3, 4) if seat not in split]
        for voter, target in zip((*split, *rest), (*reversed(split), *split), strict=True):
            bench.send(voter, "vote", target)
        (death,) = of_kind(events.Death, bench.run())
        assert death.seat in split


def test_saying_that_one_is_town_is_no_claim_that_a_later_one_could_contradict():
    bench = first_day("doctor* kattani citizen mafia mafia citizen citizen citizen lawyer")
    bench.say(Claimed, 1, "citizen", heard=True)
    assert phrases([answer_to(bench)]) == ["everyone_says_so"]
    bench.say(Claimed, 1, "doctor", heard=True)
    assert not bench.mind(3).table.outlook.testimony.stories[1].flaw


def test_whichever_detective_has_come_out_is_the_answer_to_who_the_cop_is():
    bench = first_day("citizen* holmes* doctor mafia mafia citizen citizen citizen lawyer")
    bench.say(Claimed, 2, "holmes")
    bench.say(Asked, 1, topic="who", role="kattani")
    assert answer_to(bench).phrases[0].seat == 2
