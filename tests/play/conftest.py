import os
import subprocess
import sys

import pytest


@pytest.fixture
def start(tmp_path):
    """Starts `ircmafia play` on pipes, with an app folder of its own."""
    env = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "HOME", "APPDATA"), str(tmp_path))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    started = []

    def start(*options):
        command = [sys.executable, "-m", "ircmafia", "play", "--nick", "ann", *options]
        started.append(subprocess.Popen(command, env=env | {"PYTHONUTF8": "1"}, encoding="utf-8", **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
        for pipe in (process.stdin, process.stdout, process.stderr):
            pipe.close()


@pytest.fixture
def play(start):
    def play(*options, typed=""):
        process = start(*options)
        shown, errors = process.communicate(typed, timeout=60)
        assert (process.returncode, errors) == (0, "")
        return shown

    return play
