"""A game at a table. Whatever happens in it is saved before it is said."""

from __future__ import annotations

import logging
import weakref
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from ..game.dice import Dice
from ..game.events import CHANNEL, TALK, Event
from ..game.machine import Game
from ..game.moves import Command, Refusal
from ..game.rules import Rules
from ..net.wire import User
from . import absence, settlement
from .computers import Computers
from .countdown import Hold
from .herald import Herald
from .saved import Progress, Sitter, decode_progress, encode
from .sitting import Sitting

if TYPE_CHECKING:
    from .table import Table

log = logging.getLogger(__name__)
LONGEST_PAUSE = 600


class Match(Sitting):
    def __init__(self, table: Table, progress: Progress, rules: Rules, events: list[Event]) -> None:
        super().__init__(table, progress)
        assert progress.state
        self.game = Game(rules, progress.state)
        self.log = events
        # With no cycle of references, a finished game is freed at once, not at a rare full collection.
        self.herald = Herald(weakref.proxy(self))
        self.computers = Computers(weakref.proxy(self))
        self._committed = encode(progress)
        self._confirming = 0

    @classmethod
    def deal(
        cls,
        table: Table,
        rules: Rules,
        sitters: list[Sitter],
        users: Mapping[Sitter, User],
        dice: Dice,
        roles: Sequence[str] = (),
    ) -> Match:
        store = table.bot.store
        game, events = Game.deal(rules, dice, [settlement.purse(store, sitter) for sitter in sitters], roles)
        practice = any(sitter.is_computer for sitter in sitters) and not table.settings.bots_count
        if practice:
            events.insert(1, Event(CHANNEL, "practice"))
        match = cls(
            table, Progress(sitters, table.bot.wall_clock(), practice=practice, state=game.state), rules, []
        )
        match.users = {sitter: users[sitter] for sitter in sitters if sitter in users}
        accounts = [sitter.account for sitter in sitters if sitter.account]
        store.running.begin(
            table.name,
            encode(rules),
            match.snapshot(0 if game.is_over else game.seconds),
            encode(events),
            accounts,
        )
        if game.is_over:  # a ruleset with no time for anything
            match._commit([], new_turn=True)
        table.seat(match)
        log.info("%s: a game of %s begins, with %d players", table.name, rules.id, len(sitters))
        match.computers.observe(events)
        match._publish(events, events, new_turn=True)
        return match

    def submit(self, seat: int, command: Command) -> None:
        self.play(lambda game: game.submit(seat, command))

    def play(self, action: Callable[[Game], list[Event]]) -> None:
        """Either the action is saved and told, or it raises and the game is as it was."""
        game, turn = self.game, self.game.state.turn
        try:
            events = action(game)
            self.computers.observe(events)
            events = self.computers.finish_if_alone(events)
            lasting = [event for event in events if event.kind not in TALK]
            new_turn = game.state.turn != turn or game.is_over
            if lasting or new_turn:
                self._commit(lasting, new_turn=new_turn)
        except Refusal:
            raise
        except Exception:
            self.progress.state = state = decode_progress(self._committed).state
            assert state
            self.game, self.computers = Game(game.rules, state), Computers(weakref.proxy(self))
            raise
        self._publish(events, lasting, new_turn=new_turn)

    def _commit(self, events: list[Event], *, new_turn: bool) -> None:
        running, name = self.bot.store.running, self.table.name
        if self.game.is_over:
            record, changes = settlement.settle(self, self.log + events)
            number = running.settle(name, self.snapshot(0), encode(events), record, changes)
            log.info("%s: game %d is over; winner: %s", name, number, record.winner)
            self.bot.after_game()
        else:
            snapshot = self.snapshot(self.game.seconds if new_turn else None)
            running.save(name, snapshot, encode(events))
            self._committed = snapshot
            self.cancel("note")

    def _publish(self, events: list[Event], lasting: list[Event], *, new_turn: bool) -> None:
        self.log += lasting
        if self.game.is_over:
            self.stop_timers()
        elif new_turn:
            self.cancel("expire")
            self.countdown.hold("delivery")
            self.countdown.set(self.game.seconds)
        if new_turn or any(event.kind == "death" for event in events):
            self.set_voices()
        self.herald.tell(events)
        if new_turn or (lasting and not self._confirming):
            self.confirm(hurry=new_turn)
        self.computers.stir(events)

    def set_voices(self) -> None:
        if self.game.is_over:
            self.bot.wire.set_speakers(self.table.name, None)
        else:
            sitters = (self.sitters[seat - 1] for seat in self.game.speakers())
            self.bot.wire.set_speakers(self.table.name, [self.users[s] for s in sitters if s in self.users])

    def confirm(self, *, hurry: bool) -> None:
        """Once the server has all that was said so far, mark it delivered, and start the turn's clock."""
        told, turn, was_over = len(self.log), self.game.state.turn, self.game.is_over

        def confirmed() -> None:
            self._confirming -= 1
            self.progress.delivered = max(self.progress.delivered, told)
            if self.table.sitting is not self:
                return
            if was_over:
                self.insist("clear", self._clear)
                return
            if turn == self.game.state.turn and "delivery" in self.countdown.holds and not self.game.is_over:
                self.countdown.release("delivery")
                self.computers.stir([])
            if hurry or self.countdown.holds:
                self.note()
            else:  # the next command's commit will most likely carry it
                self.later("note", 1, self.note)
            if not self._confirming and told < len(self.log):
                self.confirm(hurry=False)

        self._confirming += 1
        self.bot.wire.when_delivered(self.table.name, confirmed, hurry=hurry)

    def _clear(self) -> None:
        self.bot.store.running.clear(self.table.name)
        self.table.seat(None)

    # The clock.

    def warn(self) -> None:
        self.herald.warn()

    def expire(self) -> None:
        for sitter in self.vacant():
            self.game.excuse(self.number(sitter))
        self.play(Game.timeout)

    def suspend(self, reason: Hold) -> None:
        self.progress.paused |= reason == "pause"
        self.countdown.hold(reason)
        self.later(reason, LONGEST_PAUSE, lambda: self.play_on(reason))
        self.note()
        self.table.announce("table.paused", time=self.table.translator.duration(LONGEST_PAUSE))

    def play_on(self, reason: Hold) -> None:
        self.progress.paused &= reason != "pause"
        self.cancel(reason)
        self.countdown.release(reason)
        self.computers.stir([])
        self.note()
        if not self.countdown.holds & {"pause", "split", "over"}:
            self.table.announce("table.unpaused", time=self.table.translator.duration(self.countdown.left))

    # Comings and goings.

    def bind(self, sitter: Sitter, user: User) -> None:
        super().bind(sitter, user)
        self.cancel(sitter)
        if "split" in self.countdown.holds and not absence.is_torn(self):
            self.play_on("split")

    def welcome_back(self, user: User) -> None:
        if not self.game.is_over and (sitter := self.find_seat(user)):
            self.bind(sitter, user)
            absence.greet(self, sitter)

    def lose(self, sitter: Sitter, *, netsplit: bool) -> None:
        absence.lose(self, sitter, netsplit=netsplit)

    def unseat(self, place: int) -> None:
        if not self.game.seats[place].fate:
            self.submit(place, Command("killme"))

    def carry_on(self, *, too_old: bool) -> None:
        self._confirming = 0  # what was asked before the gap is never answered
        absence.carry_on(self, too_old=too_old)
