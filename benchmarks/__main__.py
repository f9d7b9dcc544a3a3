"""`python -m benchmarks NAME` runs one benchmark. docs/speed.md gives their figures."""

import click

from benchmarks import chaos, cli, commands, deal, games, imitations, load, pace, replies, spectators, waits

MODULES = (deal, waits, spectators, pace, replies, commands, load, cli, games, imitations, chaos)

click.Group(commands={module.__name__.rpartition(".")[2]: module.main for module in MODULES}, help=__doc__)()
