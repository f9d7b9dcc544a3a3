import subprocess
import sys
from pathlib import Path

from harness.processes import find
from tests.live.conftest import skip_if_missing

UNIT = Path(__file__).parents[2] / "docs" / "ircmafia.service"


def test_systemd_accepts_the_unit(tmp_path):
    with skip_if_missing():
        analyze = find("systemd-analyze")
    unit = tmp_path / UNIT.name
    # It insists that the program exists.
    unit.write_text(UNIT.read_text().replace("=/opt/ircmafia/bin/ircmafia ", f"={sys.executable} "))
    done = subprocess.run([analyze, "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0 and UNIT.name not in done.stdout + done.stderr, done.stderr
