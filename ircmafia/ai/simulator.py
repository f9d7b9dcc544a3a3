"""Whole games between computer players on the real engine, and their tallies."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from math import sqrt
from signal import SIG_IGN, SIGINT, signal

from ..game.dice import Dice
from ..game.events import Event, RoleAssigned
from ..game.machine import Game
from ..game.rules import Rules
from .players.loop import ComputerPlayers
from .players.strategies import new_player

BATCH = 25  # games that a process plays between reports


@dataclass(frozen=True)
class Lineup:
    """Strategies, by the camp that a player is dealt into."""

    town: str = "smart"
    mafia: str = "smart"
    others: str = "smart"

    def of(self, camp: str) -> str:
        return self.town if camp == "town" else self.mafia if camp == "mafia" else self.others


@dataclass
class Results:
    games: int = 0
    rounds: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # by side, a loner's role, or "draw"
    dealt: Counter[str] = field(default_factory=Counter)  # seats, by the role that they began with
    won: Counter[str] = field(default_factory=Counter)  # those of them that won

    def add(self, other: "Results") -> None:
        self.games += other.games
        self.rounds += other.rounds
        self.wins.update(other.wins)
        self.dealt.update(other.dealt)
        self.won.update(other.won)


def play(rules: Rules, size: int, seed: int, lineup: Lineup) -> tuple[Game, list[Event]]:
    game, events = Game.deal(rules, Dice(seed), [None] * size)
    computers = ComputerPlayers(game)
    computers.observe(events)
    for seat, role in _cast(events, size).items():
        computers.seat(seat, new_player(lineup.of(rules.roles[role].camp), computers, seat))
    return game, events + computers.play_out()


def simulate(
    rules: Rules,
    sizes: Sequence[int],
    games: int,
    seed: int,
    lineup: Lineup,
    *,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda games: None,
) -> dict[int, Results]:
    """So many games at each size. Each has a seed of its own, so the number of jobs changes nothing."""
    batches = [(size, range(games)[at : at + BATCH]) for size in sizes for at in range(0, games, BATCH)]
    tallies = {size: Results() for size in sizes}
    results = _map(partial(_play_batch, rules, seed, lineup), batches, min(jobs, len(batches)))
    for tally, (size, _) in zip(results, batches, strict=True):
        tallies[size].add(tally)
        progress(tally.games)
    return tallies


def wilson(hits: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% confidence interval of a rate."""
    centre, spread = hits + z * z / 2, z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return max(0.0, (centre - spread) / (trials + z * z)), min(1.0, (centre + spread) / (trials + z * z))


def _map[T](work: Callable[[T], Results], batches: list[T], jobs: int) -> Iterator[Results]:
    if jobs <= 1:
        yield from map(work, batches)
        return
    pool = ProcessPoolExecutor(jobs, initializer=signal, initargs=(SIGINT, SIG_IGN))  # Ctrl-C is the parent's
    try:
        yield from pool.map(work, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(rules: Rules, seed: int, lineup: Lineup, batch: tuple[int, range]) -> Results:
    (size, numbers), tally = batch, Results()
    for number in numbers:
        game, events = play(rules, size, Dice(seed, number << 8 | size).below(1 << 60), lineup)
        cast = _cast(events, size)
        tally.games += 1
        tally.rounds += game.state.round
        tally.wins[str(game.state.winner)] += 1
        tally.dealt.update(cast.values())
        tally.won.update(role for seat, role in cast.items() if game.seats[seat].won)
    return tally


def _cast(events: list[Event], size: int) -> dict[int, str]:
    """The roles that were dealt, which come before any change of role."""
    assigned = (event for event in events if isinstance(event, RoleAssigned))
    return {event.seat: event.role for event in islice(assigned, size)}
