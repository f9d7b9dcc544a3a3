"""Whether the store, the chat commands and the site stay as quick with 100,000 games as with 100.

    python -m benchmarks.records [--games N] [--accounts N] [--no-site]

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
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import click
from msgspec.structs import replace

from ircmafia.config import read_config
from ircmafia.game.dice import Dice
from ircmafia.host.loaded_config import LoadedConfig
from ircmafia.host.saved import Participant
from ircmafia.net.wire import User
from ircmafia.scenarios.fake_network import EPOCH, FakeNetwork
from ircmafia.store.bans import Ban
from ircmafia.store.database import Store
from ircmafia.store.record import Record
from ircmafia.store.running import Change

SEATS, REGULARS = 12, 50  # half of each table comes from the regulars, who so get long histories
SETTLED = 2000  # the games beyond these are copies made in SQL, which is far quicker
CALLS, REFRESHES = 30, 7
BANS = 200
CHANNEL, BETWEEN_GAMES = "#mafia", 900  # seconds
CONFIG = """
server: {host: localhost}
flood: none
admins: {masks: ["*!*@host1"]}
penalties: {days: 0}
channels: [{name: "#mafia", bots_count: true, bot_pause: 0}]
"""
COMMANDS = (
    "!balance", "!buy 1", "!stat", "!profile", "!achievements", "!top", "!top money", "!season", "!last",
    "!why", "!bans", "!notify 4 always", "!reg", "!unreg",
)  # fmt: skip


def computer_games(loaded: LoadedConfig, count: int) -> list[Record]:
    network = FakeNetwork(loaded)
    table = network.bot.tables[CHANNEL]
    for seed in range(count):
        table.deal(table.rules, [Participant(f"nick{seat}") for seat in range(SEATS)], {}, Dice(seed))
        while table.session:
            network.wait(30)
    return [network.store.records.get(id) for id in range(1, count + 1)]


class World:
    def __init__(self, folder: Path, accounts: int, games: int) -> None:
        self.folder, self.accounts, self.games = folder, accounts, games
        self.chance = random.Random(1)
        self.newcomers = itertools.cycle(range(REGULARS + 1, accounts + 1))
        folder.mkdir()
        (folder / "config.yaml").write_text(CONFIG)
        self.loaded = LoadedConfig(read_config(folder / "config.yaml"))
        self.plots = computer_games(self.loaded, 20)
        self.ends = itertools.count(EPOCH - games * BETWEEN_GAMES, BETWEEN_GAMES)
        self.store = Store(str(folder / "mafia.db"), exclusive=True)
        db = self.store.connection.db
        db.execute("PRAGMA synchronous = OFF")
        for _ in range(accounts):
            self.store.accounts.create(self.login(), "hash", 100_000)
        for _ in range(min(games, SETTLED)):
            self.settle()
        for number in range(min(BANS, games)):
            self.store.bans.add(Ban(name=f"troll{number}", mask=f"*!*@troll{number}.example"), EPOCH)
        for offset in range(SETTLED, games, SETTLED):
            self._copy(offset, min(SETTLED, games - offset))
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        db.execute("PRAGMA synchronous = FULL")

    def _copy(self, offset: int, count: int) -> None:
        with self.store.connection.write() as db:
            db.execute(
                "INSERT INTO games SELECT id + ?, folded_channel, channel, rules, ended + ?, winner,"
                " practice, ladder, players, lineup, body FROM games WHERE id <= ?",
                [offset, offset * BETWEEN_GAMES, count],
            )
            db.execute(
                "REPLACE INTO months SELECT strftime('%Y-%m', ended, 'unixepoch'), count(*)"
                " FROM games GROUP BY 1"
            )
            db.execute(
                "INSERT INTO appearances SELECT account, game + ?, role, won, rating, change, points, reward,"
                " extras FROM appearances WHERE game <= ?",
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
        players = [replace(one, account=account, computer=False, counted=True) for one, account in seats]
        ended = next(self.ends)
        return replace(plot, players=players, practice=False, started=ended - 600, ended=ended)

    def settle(self) -> None:
        record, running = self.record(), self.store.running
        running.begin(CHANNEL, b"", b"", b"", [])
        running.settle(CHANNEL, b"", b"", record, [Change(one.account, 30, [], 30) for one in record.players])
        running.clear(CHANNEL)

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
        world.settle()
        times.setdefault("site, after a game (CPU)", []).append(processor_milliseconds(world.refresh))
    return times


def time_commands(world: World) -> dict[str, list[float]]:
    """Through the real bot, for the regulars. Nothing else can happen on the reactor meanwhile."""
    network, times = FakeNetwork(world.loaded, world.store), defaultdict(list)
    table, users = network.bot.tables[CHANNEL], []
    for number in range(1, SEATS + 1):
        users.append(network.join(User(f"regular{number}", f"user@host{number}"), CHANNEL))
        network.bot.logins.log_in(users[-1], world.store.accounts.get(number))
    guest = network.join(User("guest", "guest@elsewhere"), CHANNEL)
    near_miss = world.store.accounts.get(1).login[1:]

    def timed(name: str, user: User, text: str, refusal: str | None = None) -> None:
        times[name].append(milliseconds(lambda: network.type(user, None, text)))
        refused = network.bot.dispatcher.last_refusal
        assert (refused and refused.reason) == refusal, (text, refused)

    for call in range(CALLS):
        network.now += 2 * 3600  # so that no limit is reached
        for text in COMMANDS:
            timed(text, users[0], text)
        timed("!ide, with a typo", guest, f"!ide {call % 10}{near_miss} password", "login_typo")
        seats = {Participant(user.nick, user.mask, number): user for number, user in enumerate(users, 1)}
        table.deal(table.rules, [*seats], seats, Dice(call), ["mafia", *["citizen"] * (SEATS - 1)])
        timed("the move that ends a game", users[0], "!killme")
    return times


def time_deletion(world: World) -> dict[str, list[float]]:
    """In the operator's own process. The bot can't write meanwhile, so its clocks stand."""
    return {"account delete": [milliseconds(lambda: world.store.eraser.delete_account(world.accounts))]}


@click.command()
@click.option("--games", type=click.IntRange(100), default=100_000, show_default=True)
@click.option("--accounts", type=click.IntRange(100), default=10_000, show_default=True)
@click.option("--site/--no-site", default=True, help="Whether to build the site too.")
def main(games: int, accounts: int, site: bool) -> None:
    columns = []
    with tempfile.TemporaryDirectory() as folder:
        for name, size in {"small": (100, 100), "large": (accounts, games)}.items():
            world = World(Path(folder, name), *size)
            megabytes = (world.folder / "mafia.db").stat().st_size / 1e6
            click.echo(f"{name}: {world.accounts:,} accounts, {world.games:,} games, {megabytes:.1f} MB")
            columns.append((time_site(world) if site else {}) | time_commands(world) | time_deletion(world))
            world.store.close()
    click.echo(f"{'milliseconds':26}{'small, median':>14}{'worst':>10}{'large, median':>16}{'worst':>10}")
    for name in columns[0]:
        cells = (f"{statistics.median(times[name]):14.2f}{max(times[name]):10.2f}" for times in columns)
        click.echo(f"{name:26}{'  '.join(cells)}")


if __name__ == "__main__":
    main()
