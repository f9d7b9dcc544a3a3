"""Whole games between computer players."""

from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from ircmafia.ai.players.base import perform
from ircmafia.ai.players.strategies import CHEATS, seat_all
from ircmafia.ai.simulator import Lineup, play, simulate
from ircmafia.chat.cast import Cast
from ircmafia.chat.computer_talk import computer_line
from ircmafia.game import events
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game

from ..game.invented_roles import IDS, invented_rules
from .bench import RULESETS, TRANSLATORS, Bench, of_kind, rules_of, sizes_of

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


@cache
def logs(ruleset):
    rules = rules_of(ruleset)
    sizes = [size for size in sizes_of(rules) if size <= 16]
    return [play(rules, sizes[seed % len(sizes)], seed, Lineup())[1] for seed in range(16)]


@every_ruleset
def test_any_mix_of_roles_is_played_to_its_end_with_every_ability_used(ruleset):
    rules, used = rules_of(ruleset), set()
    for seed in range(30):
        roles = ["mafia", rules.filler, *Random(seed).choices(list(rules.roles), k=8)]
        game, log = Game.deal(rules, Dice(seed), [None] * len(roles), roles)
        log += seat_all(game, log, "hard", {seat: seat for seat in game.seats}).play_out()
        assert not any(death.cause == "idle" for death in of_kind(events.Death, log))
        used |= {event.command for event in of_kind(events.Ordered | events.UsedOpenly, log)}
    assert used >= {verb for commands in rules.commands.values() for verb in commands}


@pytest.mark.parametrize("ruleset", ["mafiozi", "blitz", "club", "forum"])
def test_roles_invented_from_the_whole_schema_are_played_legally(ruleset):
    for seed in range(2):
        rules = invented_rules(ruleset, seed)
        roles = ["mafia", "mafia", rules.filler, rules.filler, *IDS]
        game, log = Game.deal(rules, Dice(seed), [None] * len(roles), roles)
        log += seat_all(game, log, "hard", {seat: seat for seat in game.seats}).play_out()
        assert game.is_over and not any(death.cause == "idle" for death in of_kind(events.Death, log))


@every_ruleset
def test_a_restart_at_any_moment_changes_no_choice(ruleset):
    rules = rules_of(ruleset)
    game, log = Game.deal(rules, Dice(3), [None] * min(15, rules.players.max))
    characters = {seat: seat for seat in game.seats}
    computers, steps = seat_all(game, log, "hard", characters), 0
    while not game.is_over:
        action, steps = computers.next_action(), steps + 1
        if steps % 9 == 0:
            assert seat_all(game, log, "hard", characters).next_action() == action
        news = perform(game, action)
        computers.observe(news)
        log += news


def test_roles_hidden_from_a_seat_do_not_sway_it():
    def conduct(cast, seed):
        bench = Bench("mafiozi", cast, seed)
        night = bench.run()
        bench.skip_to("nomination")
        return night, bench.run()

    seen = []
    for seed in range(10):
        seen.append(conduct("doctor mafia* mafia* holmes* citizen* citizen* citizen*", seed))
        assert seen[-1] == conduct("doctor citizen* citizen* citizen* holmes* mafia* mafia*", seed)
    assert seen[0] != seen[1]


@every_ruleset
def test_the_honest_claim_their_own_role_and_report_only_what_they_were_told(ruleset):
    rules, reports = rules_of(ruleset), 0
    for log in logs(ruleset):
        told, learnt = {}, set()
        for event in log:
            if isinstance(event, events.RoleTold | events.NewRole):
                told[event.about] = event.role
            elif isinstance(event, events.Fact):
                seats = {
                    event.about,
                    getattr(event, "other", 0),
                    *(event.fact if isinstance(event.fact, tuple) else ()),
                }
                learnt |= {(listener, seat) for listener in event.to for seat in seats}
            elif isinstance(event, events.Statement) and rules.roles[told[event.speaker]].side == "town":
                if isinstance(event, events.Claimed):
                    assert event.role == told[event.speaker]
                elif getattr(event, "checked", False):
                    assert (event.speaker, event.target) in learnt
                    reports += 1
    assert reports > 5


@every_ruleset
def test_whoever_has_the_floor_speaks_and_nobody_else_talks_much(ruleset):
    for log in logs(ruleset):
        silent, lines = 0, Counter()
        for event in log:
            if isinstance(event, events.TurnBegan):
                assert not silent
                silent = event.subject if event.style in ("speech", "defence", "trial", "last_word") else 0
                turn = event
            elif isinstance(event, events.ComputerSpoke) and event.speaker == silent:
                silent = 0
            elif isinstance(event, events.ComputerSpoke):
                lines[turn.round] += 1
        assert max(lines.values(), default=0) <= 30


@every_ruleset
@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_line_has_its_words_and_few_are_alike(ruleset, language):
    translator = TRANSLATORS.get(language, ruleset=ruleset)
    cast = Cast(translator("computer_names").split(), rules_of(ruleset).names)
    spoken = [line for log in logs(ruleset) for line in of_kind(events.ComputerSpoke, log)]
    lines = [computer_line(line, translator, cast) for line in spoken]
    assert len(set(lines)) > len(lines) * 0.6
    assert max(len(line.encode()) for line in lines) < 450


@pytest.mark.parametrize("ruleset", ["blitz", "sport"])
def test_the_mafia_agree_without_seeing_each_others_votes(ruleset):
    victims = defaultdict(set)
    for number, log in enumerate(logs(ruleset)):
        family = {ally.about for ally in of_kind(events.Ally, log)}
        for event in log:
            if isinstance(event, events.TurnBegan):
                night = number, event.round
            elif isinstance(event, events.Ordered) and event.command == "kill" and event.seat in family:
                victims[night].add(event.targets)
    assert {len(targets) for targets in victims.values()} == {1}


def test_hard_players_beat_easy_ones():
    def town_wins(town, mafia):
        return simulate(rules_of("blitz"), [8], 100, 1, Lineup(town, mafia))[8].wins["town"]

    assert town_wins("hard", "easy") > town_wins("easy", "hard") + 10


@pytest.mark.parametrize("cheat", CHEATS)
def test_no_scripted_cheat_runs_away_with_the_game(cheat):
    assert simulate(rules_of("blitz"), [7], 40, 1, Lineup(mafia=cheat))[7].wins["mafia"] < 28


def test_a_jester_is_hanged_sooner_than_a_citizen():
    hanged = Counter()
    for seed in range(40):
        roles = "jester citizen mafia mafia ninja cop doctor citizen citizen citizen"
        deaths = of_kind(events.Death, Bench("forum", roles, seed).computers.play_out())
        hanged.update([death.seat for death in deaths if death.cause == "hanged"][:2])
    assert hanged[1] > 1.5 * hanged[2]
