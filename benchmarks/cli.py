"""How long each command takes from a shell, on small and large input."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click
import yaml

from benchmarks.records import World
from harness import servers
from harness.bot_process import PROGRAM
from harness.processes import running

EXAMPLE = Path(__file__).parent.parent / "docs" / "example"
RUNS = 3
SLOW = 5  # seconds: a command that takes longer is run only once


class InputSize(NamedTuple):
    accounts: int
    games: int
    channels: int
    roles: int
    scenarios: int  # and lines of talk
    table: str  # for `play` and `simulate`


SIZES = {
    "small": InputSize(100, 100, 1, 1, 1, "--players 7"),
    "large": InputSize(10_000, 20_000, 200, 1000, 1000, "--rules carnival --players 30"),
}
COMMANDS = [
    "--help",
    "init --force --host irc.example.org -c new.yaml",
    "check -c channels.yaml",
    "check -c channels.yaml --connect",
    "check --custom owls",
    "scenario --custom example scenarios.yaml",
    "simulate {table} --games 100 --json",
    "play {table}",  # with no input, it leaves at the first prompt
    "understand talk.jsonl",
    "replay last",
    "backup --force copy.db",
    "account list",
    "account money {login} 5",
    "account password {login}",
    "account ban {login}",
    "account unban {login}",
    "account forget nick{run}",
    "account delete {login}",
    "site --all public",
    "site public",
]
ANSWERS = {"account password": "new-password\n", "account": "y\n"}


def prepare(folder, size, port):
    """Returns the logins of some regular players."""
    world = World(folder, size.accounts, size.games)
    logins = [world.store.accounts.get(number).login for number in range(1, RUNS + 1)]
    world.store.close()
    shutil.copytree(EXAMPLE, folder / "example")
    (folder / "owls" / "roles").mkdir(parents=True)
    role = {"name": {"en": "Owl"}, "about": {"en": "Hoot."}, "abilities": [{"do": "watch"}]}
    channels = [{"name": f"#t{n}", "set": {"timers": {"night": 60 + n % 10}}} for n in range(size.channels)]
    server = {"host": "127.0.0.1", "port": port, "tls": False}
    for name, content in {
        "channels.yaml": {"server": server, "flood": "none", "channels": channels},
        "owls/roles/owls.yaml": {f"owl{n}": role for n in range(size.roles)},
        "scenarios.yaml": yaml.safe_load((EXAMPLE / "bouncer.scenario.yaml").read_bytes()) * size.scenarios,
    }.items():
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False))
    talk = {"rules": "blitz", "players": ["ann", "bob"], "speaker": "ann", "text": "по-моему, bob мафия"}
    (folder / "talk.jsonl").write_text(f"{json.dumps(talk)}\n" * size.scenarios)
    return logins


def seconds(command, folder):
    answer = next((text for start, text in ANSWERS.items() if command.startswith(start)), "")
    home = os.environ | dict.fromkeys(["HOME", "XDG_CONFIG_HOME"], str(folder))
    began = time.perf_counter()
    done = subprocess.run(
        [*PROGRAM, *command.split()], cwd=folder, env=home, input=answer, text=True, capture_output=True
    )
    if done.returncode:
        raise click.ClickException(f"{command}: {done.stdout}{done.stderr}")
    return time.perf_counter() - began


def seconds_until(text, command, folder):
    """For a command that doesn't end by itself."""
    began, output = time.perf_counter(), folder / "ircmafia.out"
    with running("ircmafia", [*PROGRAM, *command.split()], folder, lambda: text in output.read_text()):
        return time.perf_counter() - began


def measure(folder, size, port):
    logins, medians = prepare(folder, size, port), {}
    start_up = (f"Joined #t{size.channels - 1}", "run -c channels.yaml", folder)
    medians["run, until it is in its channels"] = statistics.median(
        seconds_until(*start_up) for _ in range(RUNS)
    )
    for command in COMMANDS:
        times = []
        for run, login in enumerate(logins):
            times.append(seconds(command.format(table=size.table, login=login, run=run), folder))
            if times[-1] > SLOW:
                break
        medians[command] = statistics.median(times)
    return medians


@click.command(help=__doc__)
def main():
    with servers.inspircd() as server, tempfile.TemporaryDirectory() as folder:
        small, large = (measure(Path(folder, name), size, server.fast) for name, size in SIZES.items())
    print("| ircmafia … | small, seconds | large, seconds |\n|---|---|---|")
    for command in small:
        print(f"| `{command}` | {small[command]:.2f} | {large[command]:.2f} |")
