"""Whether the store and the site stay as quick with 100,000 games as with 100.

    python -m benchmarks.records [--games N] [--accounts N]

The large site is really built, which takes minutes and about 2 GB in the temporary folder.
"""

import itertools
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from ircmafia.store.database import Store
from ircmafia.store.records import Record
from ircmafia.store.running import Change
from tests.fixtures.games import played, ruleset, settle

SEATS, REGULARS = 12, 50  # half of each table comes from the regulars, who so get long histories
SETTLED = 2000  # the games beyond these are copies made in SQL, which is far quicker
CALLS, REFRESHES = 200, 7
CONFIG = 'server: {host: localhost}\nchannels: [{name: "#mafia"}]\n'


class World:
    def __init__(self, folder: Path, accounts: int, games: int) -> None:
        self.folder, self.accounts, self.games = folder, accounts, games
        self.chance = random.Random(1)
        self.plots = [played([f"nick{seat}" for seat in range(SEATS)], seed=seed) for seed in range(20)]
        self.newcomers = itertools.cycle(range(REGULARS + 1, accounts + 1))
        folder.mkdir()
        (folder / "config.yaml").write_text(CONFIG)
        self.store = Store(str(folder / "mafia.db"), exclusive=True)
        db = self.store.connection.db
        db.execute("PRAGMA synchronous = OFF")
        for _ in range(accounts):
            self.store.accounts.create(self.login(), "hash", 100_000)
        for _ in range(min(games, SETTLED)):
            settle(self.store, self.record(), reward=30)
        for offset in range(SETTLED, games, SETTLED):
            self._copy(offset, min(SETTLED, games - offset))
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        db.execute("PRAGMA synchronous = FULL")

    def _copy(self, offset: int, count: int) -> None:
        with self.store.connection.write() as db:
            db.execute(
                "INSERT INTO games SELECT id + ?, folded_channel, channel, rules, ended, winner, practice,"
                " players, format, body FROM games WHERE id <= ?",
                [offset, count],
            )
            db.execute(
                "INSERT INTO appearances SELECT account, game + ?, role, won, rating FROM appearances"
                " WHERE game <= ?",
                [offset, count],
            )
            db.execute(  # entries that cancel out, to make the ledger as long as it would be
                "WITH RECURSIVE steps(n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM steps WHERE n < ?)"
                " INSERT INTO ledger SELECT NULL, id, 1 - n % 2 * 2, money + 1 - n % 2, 'filler', 0"
                " FROM steps JOIN accounts ON id = n / 2 % ? + 1 ORDER BY n",
                [count * SEATS - 1, self.accounts],
            )

    def login(self) -> str:
        return "".join(self.chance.choices(string.ascii_lowercase, k=10))

    def record(self) -> Record:
        plot = self.chance.choice(self.plots)
        regulars = self.chance.sample(range(1, REGULARS + 1), SEATS // 2)
        seats = zip(plot.players, itertools.chain(regulars, self.newcomers), strict=False)
        return replace(plot, players=[replace(player, account=account) for player, account in seats])

    def refresh(self) -> None:
        command = [sys.executable, "-m", "ircmafia", "site", "public"]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


def milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def processor_milliseconds(call: Callable[[], object]) -> float:
    """Of child processes. Unlike the clock, it hardly depends on what else the machine is doing."""
    before = sum(os.times()[2:4])
    call()
    return 1000 * (sum(os.times()[2:4]) - before)


def time_site(world: World) -> dict[str, list[float]]:
    times = {"site, first build (CPU)": [processor_milliseconds(world.refresh)]}
    for _ in range(REFRESHES):
        settle(world.store, world.record(), reward=30)
        times.setdefault("site, after a game (CPU)", []).append(processor_milliseconds(world.refresh))
    return times


def time_store(world: World) -> dict[str, list[float]]:
    accounts, running, records = world.store.accounts, world.store.running, world.store.records
    rules, state, events = msgspec.json.encode(ruleset("mafiozi")), bytes(3000), bytes(200)
    times: dict[str, list[float]] = {}

    def timed(call: Callable[..., object], *args: object) -> None:
        name = call.__qualname__.lower() + (f" by {args[0]}" if call == records.top else "")
        times.setdefault(name, []).append(milliseconds(lambda: call(*args)))

    for _ in range(CALLS):
        record = world.record()
        seated = [player.account for player in record.players if player.account]
        regular, login = seated[0], world.login()
        timed(accounts.create, login, "hash", 100)
        timed(accounts.find, login)
        timed(accounts.get, regular)
        timed(accounts.link, regular, login)
        timed(accounts.linked, login)
        timed(accounts.set_password, regular, login)
        timed(accounts.set_language, regular, "ru")
        timed(accounts.set_banned, regular, False)
        timed(accounts.buy, regular, "knife", 30)
        timed(accounts.adjust, regular, 5, "benchmark")
        timed(accounts.is_seated, regular)
        timed(accounts.ban_mask, f"{login}!*@*")
        timed(accounts.banned_masks)
        timed(accounts.unban_mask, f"{login}!*@*")
        timed(running.begin, "#mafia", rules, state, events, seated)
        timed(running.save, "#mafia", world.chance.randbytes(len(state)), events)
        timed(running.touch, time.time())
        timed(running.last_seen)
        timed(running.load)
        timed(running.settle, "#mafia", state, events, record, [Change(id, 30, []) for id in seated])
        timed(running.clear, "#mafia")
        timed(records.get, world.chance.randint(1, world.games))
        timed(records.last, "#mafia")
        timed(records.stats, regular)
        for by in ("rating", "wins", "money"):
            timed(records.top, by, 10)
    return times


@click.command()
@click.option("--games", type=click.IntRange(100), default=100_000, show_default=True)
@click.option("--accounts", type=click.IntRange(100), default=10_000, show_default=True)
def main(games: int, accounts: int) -> None:
    columns = []
    with tempfile.TemporaryDirectory() as folder:
        for name, size in {"small": (100, 100), "large": (accounts, games)}.items():
            world = World(Path(folder, name), *size)
            megabytes = (world.folder / "mafia.db").stat().st_size / 1e6
            click.echo(f"{name}: {world.accounts:,} accounts, {world.games:,} games, {megabytes:.1f} MB")
            columns.append(time_site(world) | time_store(world))
            world.store.close()
    click.echo(f"{'milliseconds':26}{'small, median':>14}{'worst':>10}{'large, median':>16}{'worst':>10}")
    for name in columns[0]:
        cells = (f"{statistics.median(times[name]):14.2f}{max(times[name]):10.2f}" for times in columns)
        click.echo(f"{name:26}{'  '.join(cells)}")


if __name__ == "__main__":
    main()
