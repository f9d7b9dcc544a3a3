"""`python -m benchmarks NAME` runs one benchmark. docs/speed.md gives their figures."""

import click

from benchmarks import chaos, cli, commands, deal, games, imitations, load, pace, replies, spectators, waits

MODULES = (deal, waits, spectators, pace, replies, commands, load, cli, games, imitations, chaos)

benchmarks = click.Group(help=__doc__)
for module in MODULES:
    benchmarks.add_command(module.main, name=module.__name__.removeprefix("benchmarks."))
benchmarks()
