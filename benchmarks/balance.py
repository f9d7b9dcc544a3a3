"""Prints the figures of docs/balance.md: python -m benchmarks.balance"""

import os
import time

import click

from ircmafia.ai.simulator import Lineup, Tally, simulate
from ircmafia.files.library import Library
from ircmafia.game.rules import Rules

CHANCE = Lineup("random", "random", "random")
DUEL_SIZE = 12


def percent(tally: Tally, *winners: str) -> str:
    return f"{100 * sum(tally.wins[winner] for winner in winners) / tally.games:.0f}"


def print_table(heads: list[str], rows: list[list[str]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def print_balance(rulesets: list[Rules], games: int, seed: int, jobs: int) -> None:
    columns = [
        simulate(rules, range(rules.players.min, rules.players.max + 1), games, seed, Lineup(), jobs=jobs)
        for rules in rulesets
    ]
    rows = [
        [str(size)]
        + [f"{percent(c[size], 'town')} ({percent(c[size], 'draw')})" if size in c else "" for c in columns]
        for size in sorted({size for column in columns for size in column})
    ]
    print(f"Town wins (draws), % of {games} smart games\n")
    print_table(["players", *(rules.id for rules in rulesets)], rows)


def print_skill(rulesets: list[Rules], games: int, seed: int, jobs: int) -> None:
    rows = []
    for rules in rulesets:
        families = {role.side for role in rules.roles.values() if role.camp == "mafia"}
        chance, town, mafia = (
            simulate(rules, [DUEL_SIZE], games, seed, lineup, jobs=jobs)[DUEL_SIZE]
            for lineup in (CHANCE, Lineup("smart", "random", "random"), Lineup("random", "smart", "random"))
        )
        towns = [percent(tally, "town") for tally in (chance, town)]
        rows.append([rules.id, *towns, *(percent(tally, *families) for tally in (chance, mafia))])
    print(f"Wins against random players, % of {games} games of {DUEL_SIZE}\n")
    print_table(["ruleset", "random town", "smart town", "random mafia", "smart mafia"], rows)


def print_speed(rulesets: list[Rules], games: int, seed: int) -> None:
    def speed(rules: Rules, lineup: Lineup) -> str:
        start = time.process_time()
        simulate(rules, [DUEL_SIZE], games, seed, lineup)
        return f"{games / (time.process_time() - start):.0f}"

    print(f"Games of {DUEL_SIZE} for a second of CPU time, in one process\n")
    rows = [[rules.id, speed(rules, CHANCE), speed(rules, Lineup())] for rules in rulesets]
    print_table(["ruleset", "random", "smart"], rows)


@click.command()
@click.option("--games", type=click.IntRange(1), default=500, show_default=True, help="For each figure.")
@click.option("--seed", type=int, default=2025, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=os.process_cpu_count() or 1)
def main(games: int, seed: int, jobs: int) -> None:
    library = Library()
    rulesets = [library.rules(name) for name in ("mafiozi", "blitz", "club", "carnival", "workshop")]
    print_skill(rulesets, games, seed, jobs)
    print_speed(rulesets, games, seed)
    print_balance(rulesets, games, seed, jobs)


if __name__ == "__main__":
    main()
