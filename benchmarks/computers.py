"""How well computer players play, and how fast. docs/computer-players.md gives the figures."""

import statistics
import time
from collections import Counter, defaultdict

import click

from benchmarks.balance import (
    jobs_option,
    mafia_wins,
    print_table,
    rulesets_argument,
    shipped_rulesets,
)
from ircmafia.ai.players.base import perform
from ircmafia.ai.players.strategies import CHEATS, seat_all
from ircmafia.ai.simulator import Lineup, simulate
from ircmafia.game import events
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game

MIDDLE = 12
LARGEST = 30
BANDS = [(0, 10), (10, 30), (30, 50), (50, 70), (70, 90), (90, 101)]  # of believed guilt, in %


def games_option(default):
    return click.option(
        "--games", type=click.IntRange(1), default=default, show_default=True, help="For each figure."
    )


def small_and_middle(rules):
    return sorted({rules.players.min, min(MIDDLE, rules.players.max)})


def steps(rules, size, seed):
    """Yields a game, its players and each action before it is taken, with the CPU time to decide on it."""
    game, news = Game.deal(rules, Dice(seed), [None] * size)
    computers = seat_all(game, [], "hard", {seat: seed + seat for seat in game.seats})
    while not game.is_over:
        began = time.process_time()
        computers.observe(news)
        action = computers.next_action()
        yield game, computers.players, action, time.process_time() - began
        news = perform(game, action)


def votes_against(turn, command):
    """The player whom this command is a vote to hang, or 0."""
    if command and command.verb == "yes" and turn.style == "roll_call":
        return turn.subject
    return command.targets[0] if command and command.verb == "vote" else 0


@click.group(help=__doc__)
def main():
    pass


@main.command()
@games_option(150)
@jobs_option
@rulesets_argument
def cheats(games, jobs, names):
    """The mafia's wins with each scripted cheat, in %."""
    strategies = ["smart", *CHEATS]

    def rows():
        for rules in shipped_rulesets(names):
            for size in small_and_middle(rules):
                tallies = (simulate(rules, [size], games, 1, Lineup(mafia=s), jobs=jobs) for s in strategies)
                yield [f"{rules.id}, {size}", *(mafia_wins(rules, tally[size]) for tally in tallies)]

    print_table(["ruleset, players", *strategies], rows())


@main.command()
@games_option(100)
def honesty(games):
    """Whether beliefs come true, and whether players vote as they spoke."""
    beliefs, kept_word = defaultdict(list), {}
    for rules in shipped_rulesets():
        count = kept_word[rules.id] = Counter()
        for size in small_and_middle(rules):
            for seed in range(games):
                _watch_game(rules, size, seed, beliefs, count)
    rows = [
        [
            f"{low}-{min(high, 100)}",
            str(len(pairs)),
            *(f"{100 * statistics.fmean(x):.0f}" for x in zip(*pairs, strict=True)),
        ]
        for (low, high), pairs in sorted(beliefs.items())
    ]
    print_table(["believed guilty, %", "beliefs", "their mean, %", "guilty, %"], rows)
    kept_word["all"] = sum(kept_word.values(), Counter())
    rows = [[name, str(c.total()), f"{100 * c[False] / c.total():.1f}"] for name, c in kept_word.items()]
    print_table(["ruleset", "accusations before a vote", "then another vote, with no news, %"], rows)


def _watch_game(rules, size, seed, beliefs, kept_word):
    words = defaultdict(list)  # by seat and day: whom it has accused, and how much news there had been
    unsaid = None  # the last accusation, which is counted after the news in its own line
    for game, players, action, _ in steps(rules, size, seed):
        if not action:
            continue
        mind, key = players[action.seat].mind, (action.seat, game.state.round)
        history = mind.history
        if unsaid:
            words[unsaid[0]].append((unsaid[1], history.news))
        accused = [event.target for event in action.talk if isinstance(event, events.Accused)]
        unsaid = accused and (key, accused[-1])
        if target := votes_against(history.turn, action.command):
            kept_word.update(named == target or news != history.news for named, news in words.pop(key, []))
            for seat in mind.others if mind.is_honest else ():
                guilt = mind.odds.guilt[seat]
                band = next(band for band in BANDS if 100 * guilt < band[1])
                beliefs[band].append((guilt, mind.setup.is_guilty(game.seats[seat].role)))


@main.command()
@games_option(20)
def speed(games):
    """CPU time: for one decision at each ruleset's largest table, and games of twelve a second."""
    rows = []
    for rules in shipped_rulesets():
        size, middle = min(LARGEST, rules.players.max), min(MIDDLE, rules.players.max)
        times = sorted(1000 * step[-1] for seed in range(games) for step in steps(rules, size, seed))
        figures = (times[len(times) // 2], times[len(times) * 99 // 100], times[-1])
        rates = (_games_a_second(rules, middle, 5 * games, strategy) for strategy in ("smart", "random"))
        rows.append(
            [rules.id, str(size), *(f"{ms:.1f}" for ms in figures), *(f"{rate:.0f}" for rate in rates)]
        )
    heads = ["ruleset", "seats", "median, ms", "p99, ms", "longest, ms", "smart games", "random games"]
    print_table(heads, rows)


def _games_a_second(rules, size, games, strategy):
    began = time.process_time()
    simulate(rules, [size], games, 1, Lineup(strategy, strategy, strategy))
    return games / (time.process_time() - began)


if __name__ == "__main__":
    main()
