"""Kills, dead links, late refusals and store outages, in games of every ruleset. Exits with 1 on a loss."""

import time

import click

from harness import chaos


@click.command(help=__doc__)
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(faults, seed):
    started = time.monotonic()
    findings = chaos.run(faults, seed)
    for name, count in sorted(findings.counts.items()):
        click.echo(f"{name}: {count}")
    click.echo("\n".join([*findings.problems, f"problems: {len(findings.problems)}"]))
    click.echo(f"seconds: {time.monotonic() - started:.0f}")
    raise SystemExit(bool(findings.problems))
