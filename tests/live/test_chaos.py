from harness import chaos
from tests.live.conftest import skip_if_missing


def test_a_short_chaos_run_loses_nothing():
    with skip_if_missing():
        findings = chaos.run(faults=10, seed=1)
    assert not findings.problems
    counts = findings.counts
    assert counts["games finished"] == counts["games dealt"] > 0
    assert counts["acknowledged orders checked"] and counts["acknowledged votes checked"]
    assert counts["deadlines inside an outage"]
