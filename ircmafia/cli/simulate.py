"""`ircmafia simulate`: win rates from games between computer players."""

from __future__ import annotations

import json
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..ai.levels import LEVELS
from ..errors import Trouble
from .options import custom_option, open_library, optional_config

if TYPE_CHECKING:
    from rich.table import Table

    from ..ai.simulator import Results
    from ..game.rules import Rules

STRATEGIES = ["smart", *LEVELS, "random"]
STRATEGY = click.Choice(STRATEGIES)
USUAL_RULES = "mafiozi"


@click.command()
@click.option("--rules", "ruleset", help=f"The ruleset.  [default: the channel's, or {USUAL_RULES}]")
@click.option("--channel", help="With -c, play by this channel's settings.  [default: the first that fits]")
@click.option(
    "--players", metavar="N|A-B", help="A size, or a range.  [default: all that the ruleset allows]"
)
@click.option(
    "--games", type=click.IntRange(1, 10_000_000), default=1000, show_default=True, help="At each size."
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--strategy", type=STRATEGY, default="smart", show_default=True, help="How everyone plays.")
@click.option("--town", type=STRATEGY, help="How the town plays, if otherwise.")
@click.option(
    "--mafia",
    metavar="STRATEGY",
    help="How the mafia play, if otherwise. It may be a scripted cheat, such as silent, fake_check or bus.",
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of tables.")
@optional_config
@custom_option
def simulate(
    ruleset: str | None,
    channel: str | None,
    players: str | None,
    games: int,
    seed: int,
    strategy: str,
    town: str | None,
    mafia: str | None,
    jobs: int | None,
    as_json: bool,
    config_path: Path | None,
    custom: Path | None,
) -> None:
    """Have computer players play many games, and show who wins how often."""
    from rich.console import Console
    from rich.progress import Progress

    from ..ai import simulator
    from ..ai.players.strategies import CHEATS

    if mafia and mafia not in (known := [*STRATEGIES, *CHEATS]):
        raise Trouble(f"--mafia {mafia}: choose from {', '.join(known)}")
    rules = _rules(ruleset, channel, config_path, custom)
    sizes = _sizes(players, rules)
    lineup = simulator.Lineup(town or strategy, mafia or strategy, strategy)
    is_watched = sys.stderr.isatty()
    console = Console(stderr=True, quiet=not is_watched)
    # With no thread of its own, since the workers are forked while it shows.
    with Progress(console=console, transient=True, auto_refresh=False, disable=not is_watched) as bar:
        task = bar.add_task("Playing", total=games * len(sizes))
        tallies = simulator.simulate(
            rules,
            sizes,
            games,
            seed,
            lineup,
            jobs=jobs or os.process_cpu_count() or 1,
            progress=lambda done: bar.update(task, advance=done, refresh=True),
        )
    total = simulator.Results()
    for tally in tallies.values():
        total.add(tally)
    report = {"rules": rules.id, "seed": seed, "strategies": vars(lineup)} | _figures(total)
    if len(sizes) == 1:
        report["players"] = sizes[0]
    else:
        report["sizes"] = [{"players": size} | _figures(tally) for size, tally in tallies.items()]
    if as_json:
        click.echo(json.dumps(report, indent=2))
    else:
        Console().print(*_tables(report), "In brackets: the 95% confidence interval.", highlight=False)


def _rules(ruleset: str | None, channel: str | None, config_path: Path | None, custom: Path | None) -> Rules:
    """With a config, as a channel plays them: its `set` is laid over its own ruleset."""
    from ..config import read_public_config

    library = open_library(config_path, custom)
    if channel and not config_path:
        raise Trouble("--channel needs the config that names it: add -c config.yaml")
    channels = read_public_config(config_path).channels if config_path else []
    fitting = [each for each in channels if not channel or each.name.casefold() == channel.casefold()]
    if channel and not fitting:
        raise Trouble(f"--channel {channel}: the config has {', '.join(each.name for each in channels)}")
    for each in fitting:
        if ruleset in (None, each.rules):
            return library.rules(each.rules, each.set, source=each.source.at("rules"))
    return library.rules(ruleset or USUAL_RULES)


def _sizes(players: str | None, rules: Rules) -> range:
    least, most = rules.players.min, rules.players.max
    if players is None:
        return range(least, most + 1)
    match = re.fullmatch(r"(\d{1,6})(?:[-–](\d{1,6}))?", players.strip())
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (1, 0)
    if first > last:
        raise Trouble(f"--players {players}: write a number, or a range such as {least}-{most}")
    if first < least or last > most:
        raise Trouble(f"--players {players}: {rules.id} is for {least}-{most} players")
    return range(first, last + 1)


def _figures(tally: Results) -> dict[str, Any]:
    from ..ai.simulator import wilson

    def rate(hits: int, trials: int) -> dict[str, float]:
        low, high = wilson(hits, trials)
        return {"rate": round(hits / trials, 4), "low": round(low, 4), "high": round(high, 4)}

    wins = dict(sorted(tally.wins.items(), key=lambda pair: (-pair[1], pair[0])))
    return {
        "games": tally.games,
        "wins": wins,
        "draws": tally.wins["draw"],
        "mean_rounds": round(tally.rounds / tally.games, 2),
        "sides": {side: rate(tally.wins[side], tally.games) for side in ["town", *wins, "draw"]},
        "roles": {
            role: {"dealt": dealt, "won": tally.won[role]} | rate(tally.won[role], dealt)
            for role, dealt in sorted(tally.dealt.items())
        },
    }


def _tables(report: dict[str, Any]) -> list[Table]:
    def share(figure: dict[str, float]) -> str:
        return f"{figure['rate']:.1%} ({100 * figure['low']:.1f}-{100 * figure['high']:.1f})"

    title = f"{report['rules']}: {report['games']} games, {report['mean_rounds']} rounds on average"
    sides = [(side, report["wins"].get(side, 0), share(figure)) for side, figure in report["sides"].items()]
    roles = [(role, figure["dealt"], share(figure)) for role, figure in report["roles"].items()]
    tables = [_table(("winner", "games", "share"), sides), _table(("role", "dealt", "won"), roles)]
    if sizes := report.get("sizes"):
        rows = [
            (size["players"], share(size["sides"]["town"]), share(size["sides"]["draw"]), size["mean_rounds"])
            for size in sizes
        ]
        tables.insert(0, _table(("players", "town wins", "draws", "rounds"), rows))
    tables[0].title = title
    return tables


def _table(heads: tuple[str, ...], rows: list[tuple[Any, ...]]) -> Table:
    from rich.box import SIMPLE_HEAD
    from rich.table import Column, Table

    columns = [Column(head, justify="right") for head in heads[1:]]
    table = Table(heads[0], *columns, box=SIMPLE_HEAD, min_width=56)
    for row in rows:
        table.add_row(*map(str, row))
    return table
