"""What computer players conclude."""

from itertools import permutations

import numpy as np
import pytest

from ircmafia.ai.knowledge.profiles import Leaning
from ircmafia.ai.knowledge.setup import Setup
from ircmafia.ai.reasoning.worlds import Evidence, Worlds
from ircmafia.game import deal
from ircmafia.game.dice import Dice
from ircmafia.game.events import Accused, Claimed, Vouched

from .bench import RULESETS, Bench, middle_size, rules_of

CLUB = "citizen* mafia* commissar doctor citizen citizen mafia mafia mayor"
SPORT = "citizen* mafia* cop* citizen citizen citizen citizen citizen mafia don"


def random_evidence(size, strength):
    random = np.random.default_rng(1)
    evidence = Evidence.none(size)
    evidence.single[1:] = random.normal(0, strength, evidence.single[1:].shape)
    for _ in range(size):
        first, second = random.choice(range(1, size + 1), 2, replace=False)
        evidence.pairs()[first, :, second, :] = random.normal(0, strength, (len(Leaning),) * 2)
    return evidence


def chances(worlds, evidence):
    return worlds.chances(worlds.log_prior + worlds.score(evidence))


def test_a_small_table_is_worked_out_exactly():
    evidence, expected = random_evidence(6, 1.0), np.zeros((7, len(Leaning)))
    for cards, chance in (((0, 0, 0, 1, 1), 0.3), ((0, 0, 0, 1, 2), 0.7)):
        deals = [(0, *rest) for rest in set(permutations(cards))]
        for leanings in deals:
            marks = list(enumerate(leanings, 1))
            score = sum(
                evidence.single[mark] + sum(evidence.double[mark + other] for other in marks)
                for mark in marks
            )
            for mark in marks:
                expected[mark] += chance / len(deals) * np.exp(score)
    worlds = Worlds({1: Leaning.INNOCENT}, {(3, 2, 0, 0): 0.3, (3, 1, 1, 0): 0.7}, Evidence.none(6), seed=0)
    assert worlds.is_complete
    assert chances(worlds, evidence) == pytest.approx(expected / expected[1].sum(), abs=1e-4)


def test_a_sample_of_a_large_table_is_close_to_the_whole(monkeypatch):
    evidence, mixes = random_evidence(16, 0.7), {(11, 4, 1, 0): 1.0}
    sample = Worlds({}, mixes, evidence, seed=0)
    monkeypatch.setattr("ircmafia.ai.reasoning.worlds.MOST_WORLDS", 30_000)
    whole = Worlds({}, mixes, evidence, seed=0)
    assert whole.is_complete and not sample.is_complete
    assert chances(sample, evidence) == pytest.approx(chances(whole, evidence), abs=0.05)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_deck_expects_what_the_engine_deals(ruleset):
    rules = rules_of(ruleset)
    setup = Setup(rules, middle_size(rules))
    dealt = [role for seed in range(300) for role in deal.draw(rules, setup.size, Dice(seed))]
    assert set(dealt) <= set(setup.deck.expected)
    assert setup.deck.count(setup.mafia) == pytest.approx(
        sum(role in setup.mafia for role in dealt) / 300, abs=0.15
    )


def test_a_shown_role_rules_out_the_setups_without_it():
    setup = Setup(rules_of("forum"), 9)
    assert {"cop", "tracker"} <= setup.deck_after(["doctor"]).expected.keys()
    assert not {"cop", "doctor", "tracker"} & setup.deck_after(["jailkeeper"]).expected.keys()


@pytest.mark.parametrize(
    ("claim", "nights", "subjects", "flaw"),
    [
        ("commissar", 0, [5], "early_check"),
        ("", 0, [5], "early_check"),
        ("commissar", 1, [5, 6], "too_many_checks"),
        ("doctor", 1, [5], "cannot_check"),
        ("maniac", 0, [], "confessed"),
    ],
)
def test_an_impossible_story_counts_against_its_teller_and_not_its_subject(claim, nights, subjects, flaw):
    bench = Bench("club", CLUB)
    for _ in range(nights):
        bench.skip_to("debate")
    before = bench.guilt(5, to=9)
    if claim:
        bench.say(Claimed, 1, claim)
    for subject in subjects:
        bench.say(Accused, 1, subject, checked=True)
    assert bench.mind(9).table.outlook.testimony.stories[1].flaw.key == flaw
    assert bench.guilt(1, to=9) > 0.8
    assert bench.guilt(5, to=9) < before


def test_an_undisputed_check_is_believed_and_a_disputed_one_is_not():
    bench = Bench("sport", SPORT)
    bench.skip_to("night")
    bench.skip_to("speeches")
    bench.publish([Claimed((0,), 2, "cop"), Accused((0,), 2, 5, checked=True)])
    assert bench.guilt(5, to=4) > 0.6
    bench.publish([Claimed((0,), 3, "cop"), Vouched((0,), 3, 6, checked=True)])
    assert bench.guilt(5, to=4) < 0.5
    assert bench.guilt(2, to=4) + bench.guilt(3, to=4) > 0.9


def test_a_player_who_is_falsely_reported_knows_the_liar():
    bench = Bench("club", CLUB)
    bench.skip_to("debate")
    bench.say(Accused, 2, 5, checked=True)
    assert bench.guilt(2, to=5) > 0.8 > bench.guilt(2, to=6)


def test_a_check_that_a_death_disproves_exposes_its_maker():
    bench = Bench("club", CLUB)
    bench.skip_to("debate")
    bench.say(Accused, 2, 1, checked=True)
    bench.send(1, "killme")
    assert bench.guilt(2, to=6) > 0.8


def test_repeating_an_accusation_or_a_kind_word_proves_nothing():
    bench = Bench("club", CLUB)
    before = bench.mind(6).odds.guilt
    for _ in range(5):
        bench.say(Accused, 2, 5)
        bench.say(Vouched, 2, 7)
    bench.skip_to("debate")
    assert bench.mind(6).odds.guilt == pytest.approx(before, abs=1e-4)


def test_votes_count_once_the_hanged_proves_guilty_but_not_to_easy_players():
    def gap(level):
        bench = Bench("blitz", "citizen* citizen* citizen* mafia* mafia sheriff doctor", level=level)
        bench.skip_to("vote")
        for voter, target in ((1, 4), (2, 4), (3, 1)):
            bench.send(voter, "vote", target)
        bench.skip_to("night")
        return bench.guilt(3, to=7) - bench.guilt(1, to=7)

    assert gap("hard") > 0.04
    assert gap("easy") == pytest.approx(0, abs=1e-4)


def test_a_hidden_death_stays_hidden_and_the_nights_victim_was_most_likely_innocent():
    bench = Bench("sport", SPORT)
    bench.send(2, "killme")
    bench.skip_to("night")
    bench.send(9, "kill", 1)
    bench.send(10, "kill", 1)
    bench.skip_to("speeches")
    assert 0.2 < bench.guilt(2, to=4) < 0.5
    assert bench.guilt(1, to=4) < 0.05


def test_a_cop_finds_out_that_he_is_insane():
    bench = Bench(
        "forum", "insane_cop citizen* citizen* citizen* citizen* citizen* mafia* ninja* doctor* citizen*"
    )
    for suspect in (2, 3, 4):
        bench.skip_to("night")
        bench.send(1, "check", suspect)
        bench.skip_to("day")
        if suspect == 2:
            assert bench.guilt(2, to=1) > 0.3
        if suspect < 4:
            bench.send(suspect, "killme")
    assert bench.guilt(4, to=1) < 0.15
