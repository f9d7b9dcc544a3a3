"""The relay's imitations beside the real Solanum, UnrealIRCd and ircu."""

from concurrent.futures import ThreadPoolExecutor

import click

from harness import limit_trials

REST = 15  # seconds: the allowance spent on connecting is back by then


def describe(result, seconds):
    if result.is_dropped:
        return "disconnected"
    refused = f"{len(result.refusals)} refused ({result.refusals[0]})" if result.refusals else "none refused"
    return f"{refused}, {seconds:.0f} s"


@click.command(help=__doc__)
def main():
    trials = limit_trials.TRIALS
    with ThreadPoolExecutor(2 * len(trials)) as pool:
        rows = [
            [pool.submit(limit_trials.run, trial, is_real=is_real, rest=REST) for is_real in (True, False)]
            for trial in trials
        ]
    print("| server | trial | real | imitation |\n|---|---|---|---|")
    for trial, (real, imitation) in zip(trials, rows, strict=True):
        cells = trial.server, trial.about, describe(*real.result()), describe(*imitation.result())
        print(f"| {' | '.join(cells)} |")
