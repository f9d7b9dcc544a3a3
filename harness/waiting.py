"""Waiting for another process."""

import time

PATIENCE = 60  # seconds; only a failing test spends them


def until(condition, explain=str, timeout=PATIENCE):
    """Returns the first true result. `explain` gives the message if none comes."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout} s in vain. {explain()}")
        time.sleep(0.02)
    return result
