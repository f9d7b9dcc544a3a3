"""What several benchmarks share."""

import time
from concurrent.futures import ThreadPoolExecutor

import click

from harness.bot_process import PROGRAM
from harness.venues import VENUES

STAGGER = 0.7  # seconds between starts, so that the bots don't all want the processor at once

program_option = click.option(
    "--program",
    type=click.Path(exists=True, resolve_path=True),
    callback=lambda _context, _option, path: [path] if path else PROGRAM,
    help="Another installation's `ircmafia`, to measure in place of this one.",
)
venues_argument = click.argument(
    "names",
    nargs=-1,
    type=click.Choice(VENUES),
    callback=lambda _context, _argument, names: names or [*VENUES],
)


def side_by_side(measure, cases):
    """`measure(*case)` for all at once, since they wait on flood limits and not on each other."""
    with ThreadPoolExecutor(len(cases)) as pool:
        jobs = []
        for case in cases:
            jobs.append(pool.submit(measure, *case))
            time.sleep(STAGGER)
    return [job.result() for job in jobs]
