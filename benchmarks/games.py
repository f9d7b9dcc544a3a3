"""A whole game of Mafiozi in Russian on each server, with default timers. Exits with 1 if one goes wrong."""

import time
from pathlib import Path

import click

from benchmarks.options import side_by_side, venues_argument
from harness import audit, phrases, venues

THINK = 10  # seconds, at most, before each move
LONGEST = 3600


def play(name, transcripts):
    with venues.seated(venues.VENUES[name], think=THINK, language="ru") as (party, bot):
        began = time.monotonic()
        try:
            party.deal()
            party.finish(timeout=LONGEST)
            problems = list(audit.game_problems(party, bot))
        except AssertionError as unfinished:
            problems = [str(unfinished).splitlines()[0]]
        if transcripts:
            (transcripts / f"{name}.txt").write_text(f"{transcript(party, began)}\n\n{bot.log}")
        minutes, nights = (time.monotonic() - began) / 60, len(party.keeper.heard("events.phase.night"))
        click.echo(
            f"| {name} | {len(party.players)} | {nights} | {minutes:.1f} | {'; '.join(problems) or 'none'} |"
        )
        return problems


def transcript(party, began):
    """All that the channel saw, and what each player alone did."""
    lines = list(party.keeper.transcript)
    for player in party.players:
        lines += player.lines(rf"^\S+ (PRIVMSG|NOTICE|\d+) {player.nick} ")
    shown = sorted(line for line in lines if line.time > began)
    return "\n".join(f"{line.time - began:7.1f} {phrases.plain(line.text)}" for line in shown)


@click.command(help=__doc__)
@venues_argument
@click.option(
    "--transcripts", type=click.Path(exists=True, path_type=Path), help="A folder to write them to."
)
def main(names, transcripts):
    click.echo("| server | players | nights | minutes | problems |\n|---|---|---|---|---|")
    if any(side_by_side(play, [(name, transcripts) for name in names])):
        raise SystemExit(1)
