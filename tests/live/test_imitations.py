"""The relay refuses what the real servers refuse. Where they are installed, they take the same trials."""

import pytest

from harness import limit_trials
from harness.limit_trials import TRIALS
from tests.live.conftest import skip_if_missing

DROPPED = None  # how many lines arrive first depends on how the server's reads fall
EXPECTED = {  # how many private lines arrive, and how the rest are refused
    ("Solanum", "13 recipients, no op"): (10, {"707"}),
    ("Solanum", "13 recipients, op"): (13, set()),
    ("Solanum", "19 lines to the channel, no op"): (0, {"throttled"}),
    ("Solanum", "30 lines at once"): DROPPED,
    ("UnrealIRCd", "7 recipients, op"): (4, {"439"}),
    ("UnrealIRCd", "30 long lines at once"): DROPPED,
    ("ircu", "12 recipients, op"): (10, {"439"}),
    ("ircu", "12 by CPRIVMSG, op"): (12, set()),
    ("ircu", "2 by CPRIVMSG, no op"): (0, {"489"}),
    ("ircu", "3 long lines at once"): DROPPED,
}


@pytest.mark.parametrize("is_real", [False, True], ids=["imitation", "real"])
@pytest.mark.parametrize("trial", TRIALS, ids=[f"{trial.server}, {trial.about}" for trial in TRIALS])
def test_a_client_that_ignores_the_limits(trial, is_real):
    with skip_if_missing():
        result, _ = limit_trials.run(trial, is_real=is_real, rest=2)
    outcome = DROPPED if result.is_dropped else (result.arrived, set(result.refusals))
    assert outcome == EXPECTED[trial.server, trial.about]
