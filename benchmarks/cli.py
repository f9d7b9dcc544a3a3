"""How long each command takes from a shell, on small and large input. `records` covers a large database."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import yaml

TESTS = Path(__file__).parent.parent / "tests"
RUNS = 5
COMMANDS = [
    "--help",
    "init --force --host irc.example.org -c new.yaml",
    "check -c config.yaml",
    "check -c 200-channels.yaml",
    "check --custom 1000-roles",
    "scenario 1.yaml",
    "scenario 1000.yaml",
    "simulate --players 12 --games 100 --json",
    "simulate --rules carnival --players 30 --games 1000 --json",
    "account list",
    "replay last",
    "backup --force copy.db",
    "site --all public",
]


def prepare(folder):
    shutil.copy(TESTS / "fixtures" / "v1.db", folder / "mafia.db")
    scenarios = yaml.safe_load((TESTS / "scenarios" / "carnival.yaml").read_bytes())
    role = {"name": {"en": "Owl"}, "about": {"en": "Hoot."}, "abilities": [{"do": "watch"}]}
    channels = [{"name": f"#t{n}", "set": {"timers": {"night": 60 + n % 10}}} for n in range(200)]
    (folder / "1000-roles" / "roles").mkdir(parents=True)
    for name, content in {
        "config.yaml": {"server": {"host": "irc.example.org"}, "channels": channels[:1]},
        "200-channels.yaml": {"server": {"host": "irc.example.org"}, "channels": channels},
        "1000-roles/roles/owls.yaml": {f"owl{n}": role for n in range(1000)},
        "1.yaml": scenarios[:1],
        "1000.yaml": (scenarios * 1000)[:1000],
    }.items():
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False))


def seconds(command, folder):
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "ircmafia", *command.split()], cwd=folder, check=True, capture_output=True
    )
    return time.perf_counter() - began


@click.command(help=__doc__)
def main():
    print(f"| ircmafia … | seconds, median of {RUNS} |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder))
        for command in COMMANDS:
            print(
                f"| `{command}` | {statistics.median(seconds(command, folder) for _ in range(RUNS)):.2f} |",
                flush=True,
            )
