from benchmarks import chaos
from tests.live.conftest import skip_if_missing


def test_a_short_chaos_run_loses_nothing():
    with skip_if_missing():
        report = chaos.run(faults=10, seed=1)
    assert not report.problems
    counts = report.counts
    assert counts["games finished"] == counts["games dealt"] > 0
    assert counts["kills"] and counts["dropped links"] and counts["acknowledged orders checked"]
