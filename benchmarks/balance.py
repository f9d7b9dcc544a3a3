"""Who wins between computer players, at every size. docs/balance.md gives the figures."""

import os

import click

from ircmafia.ai.simulator import Lineup, simulate
from ircmafia.files.library import Library

RULESETS = ("mafiozi", "blitz", "club", "carnival", "workshop", "sport", "forum", "wolves")

jobs_option = click.option("--jobs", type=click.IntRange(1), default=os.process_cpu_count() or 1)
rulesets_argument = click.argument("names", nargs=-1, type=click.Choice(RULESETS))


def shipped_rulesets(names=()):
    library = Library()
    return [library.rules(name) for name in names or RULESETS]


def percent(tally, *winners):
    return f"{100 * sum(tally.wins[winner] for winner in winners) / tally.games:.0f}"


def mafia_wins(rules, tally):
    return percent(tally, *{role.side for role in rules.roles.values() if role.camp == "mafia"})


def print_table(heads, rows):
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


@click.command(help=__doc__)
@click.option(
    "--seats",
    type=click.IntRange(30),
    default=3000,
    show_default=True,
    help="Dealt for each figure: 3000 is 300 games of ten, or 100 of thirty.",
)
@click.option("--seed", type=int, default=2025, show_default=True)
@jobs_option
@rulesets_argument
def main(seats, seed, jobs, names):
    rulesets = shipped_rulesets(names)

    def cell(rules, size):
        if not rules.players.min <= size <= rules.players.max:
            return ""
        tally = simulate(rules, [size], seats // size, seed, Lineup(), jobs=jobs)[size]
        return f"{percent(tally, 'town')} ({percent(tally, 'draw')})"

    sizes = range(min(r.players.min for r in rulesets), max(r.players.max for r in rulesets) + 1)
    rows = ([str(size), *(cell(rules, size) for rules in rulesets)] for size in sizes)
    print_table(["players", *(rules.id for rules in rulesets)], rows)


if __name__ == "__main__":
    main()
