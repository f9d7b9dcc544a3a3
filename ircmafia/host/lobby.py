"""Registration."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import TYPE_CHECKING

from ..game.dice import Dice
from ..game.rules import Rules
from ..net.wire import Priority
from .match import Match
from .saved import Progress, Sitter
from .sitting import Sitting

if TYPE_CHECKING:
    from .table import Table


class Lobby(Sitting):
    @classmethod
    def open(cls, table: Table, first: Sitter | None) -> Lobby:
        lobby = cls(table, Progress([first] if first else [], table.bot.wall_clock()))
        rules, seconds = lobby.rules, lobby.rules.timers["registration"]
        table.bot.store.running.begin(table.name, b"", lobby.snapshot(seconds), b"", [])
        table.seat(lobby)
        lobby.countdown.set(seconds)
        limits = {"min": rules.players.min, "max": rules.players.max}
        name, time = table.translator.pick(rules.name), table.translator.duration(seconds)
        table.announce("lobby.opened", Priority.ACK, rules=name, time=time, **limits)
        return lobby

    @property
    def humans(self) -> list[Sitter]:
        return [sitter for sitter in self.sitters if not sitter.is_computer]

    @property
    def rules(self) -> Rules:
        """The ruleset with the most votes of those with room for everyone; on a tie, the default."""
        votes = Counter(sitter.mode for sitter in self.sitters)
        return max(
            self.table.rulesets.values(), key=lambda r: (r.players.max >= len(self.humans), votes[r.id])
        )

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Saves what the block changes, or else takes it back."""
        before = [(sitter, copy(sitter)) for sitter in self.sitters]
        left, extensions = self.countdown.left, self.progress.extensions
        try:
            yield
            self.save()
        except Exception:
            for sitter, old in before:
                sitter.mode, sitter.eager = old.mode, old.eager
            self.progress.sitters, self.progress.extensions = [sitter for sitter, _ in before], extensions
            self.countdown.set(left)
            raise

    def unseat(self, place: int) -> None:
        sitter = self.sitters[place - 1]
        with self.changing():
            self.sitters.remove(sitter)
        self.users.pop(sitter, None)
        self.table.announce("lobby.left", Priority.ACK, nick=sitter.nick, count=len(self.sitters))
        if self.humans:
            self.start_if_ready()
        else:
            self.close("lobby.cancelled")

    def lose(self, sitter: Sitter, *, netsplit: bool) -> None:
        del self.users[sitter]
        if not netsplit:
            self.insist(sitter, lambda: self.unseat(self.number(sitter)) if sitter in self.vacant() else None)

    def start_if_ready(self) -> None:
        players, eager = self.rules.players, sum(sitter.eager for sitter in self.sitters)
        present = len(self.sitters) - len(self.vacant())
        if len(self.humans) >= players.max or (2 * eager > len(self.humans) and present >= players.min):
            self.insist("expire", self.expire)

    def warn(self) -> None:
        time = self.table.translator.duration(self.countdown.left)
        self.table.announce("lobby.warning", Priority.ACK, time=time, count=len(self.sitters))

    def expire(self) -> None:
        rules, absent, default = self.rules, self.vacant(), self.table.default_rules
        sitters = [sitter for sitter in self.sitters if sitter not in absent]
        if default.players.min <= len(sitters) < rules.players.min:  # better than no game
            rules = default
        sitters = sorted(sitters, key=lambda sitter: sitter.is_computer)[: rules.players.max]
        if len(sitters) >= rules.players.min:
            Match.deal(self.table, rules, sitters, self.users, Dice(secrets.randbits(63)))
            return
        self.close("lobby.too_few", count=len(sitters), min=rules.players.min)
        if self.table.settings.bots:
            self.table.announce("lobby.try_bots")

    def close(self, key: str, **values: object) -> None:
        self.bot.store.running.clear(self.table.name)
        self.table.seat(None)
        self.table.announce(key, **values)

    def carry_on(self, *, too_old: bool) -> None:
        if too_old:
            self.insist("expire", lambda: self.close("lobby.cancelled"))
        else:
            self.table.announce("lobby.resumed", time=self.table.translator.duration(self.countdown.left))
