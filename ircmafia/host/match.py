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
from . import settlement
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
            self._confirm(hurry=new_turn)
        self.computers.stir(events)

    def set_voices(self) -> None:
        if self.game.is_over:
            self.bot.wire.set_speakers(self.table.name, None)
        else:
            sitters = (self.sitters[seat - 1] for seat in self.game.speakers())
            self.bot.wire.set_speakers(self.table.name, [self.users[s] for s in sitters if s in self.users])

    def _confirm(self, *, hurry: bool) -> None:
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
                self._confirm(hurry=False)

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

    def pause(self, *, on: bool) -> None:
        self.progress.paused = on
        if on:
            self._suspend("pause", lambda: self.pause(on=False))
        else:
            self._play_on("pause")

    def _suspend(self, reason: Hold, give_up: Callable[[], None]) -> None:
        self.countdown.hold(reason)
        self.later(reason, LONGEST_PAUSE, give_up)
        self.note()
        self.table.announce("table.paused", time=self.table.voice.duration(LONGEST_PAUSE))

    def _play_on(self, reason: Hold) -> None:
        self.cancel(reason)
        self.countdown.release(reason)
        self.computers.stir([])
        self.note()
        if not self.countdown.holds & {"pause", "split", "over"}:
            self.table.announce("table.unpaused", time=self.table.voice.duration(self.countdown.left))

    def _is_torn(self) -> bool:
        """Whether a netsplit has taken most of the living people."""
        living = (self.sitters[seat - 1] for seat in self.game.living)
        people = [sitter for sitter in living if not sitter.is_computer]
        return 2 * sum(sitter.split for sitter in people) > len(people)

    # Comings and goings.

    def bind(self, sitter: Sitter, user: User) -> None:
        super().bind(sitter, user)
        self.cancel(sitter)
        if "split" in self.countdown.holds and not self._is_torn():
            self._play_on("split")

    def welcome_back(self, user: User) -> None:
        if self.game.is_over or not (sitter := self.find_seat(user)):
            return
        self.bind(sitter, user)
        self.set_voices()
        if not self.game.seats[self.number(sitter)].fate:
            self.table.announce("table.returned", nick=user.nick)
        self._catch_up(sitter, recap=True)
        self._confirm(hurry=False)

    def _catch_up(self, sitter: Sitter, *, recap: bool) -> None:
        self.game.excuse(self.number(sitter))
        since = self.progress.delivered if sitter.missed is None else sitter.missed
        self.herald.retell(sitter, self.log[since:], recap=recap)
        if sitter.missed is not None:
            user = self.users[sitter]

            def caught_up() -> None:
                if self.users.get(sitter) is user:
                    sitter.missed = None

            self.bot.wire.when_delivered(self.table.name, caught_up, hurry=False)

    def lose(self, sitter: Sitter, *, netsplit: bool) -> None:
        self.users.pop(sitter, None)
        if sitter.missed is None:
            sitter.missed = self.progress.delivered
        sitter.split, seat, grace = netsplit, self.number(sitter), self.bot.house.config.grace
        if self.game.is_over or self.game.seats[seat].fate:
            return
        self.note()
        self.table.announce(
            "table.split" if netsplit else "table.dropped",
            nick=sitter.nick,
            time=self.table.voice.duration(grace),
        )
        if not netsplit:
            self.later(sitter, grace, lambda: self._give_up(sitter))
        elif self._is_torn() and "split" not in self.countdown.holds:
            self._suspend("split", lambda: self._play_on("split"))

    def _give_up(self, sitter: Sitter) -> None:
        seat = self.number(sitter)
        if self.countdown.holds - {"delivery"}:
            self.later(sitter, max(1, self.bot.house.config.grace), lambda: self._give_up(sitter))
        else:
            self.insist(sitter, lambda: self.unseat(seat))

    def unseat(self, place: int) -> None:
        if not self.game.seats[place].fate:
            self.submit(place, Command("killme"))

    def carry_on(self, *, too_old: bool) -> None:
        self._confirming = 0
        self.countdown.hold("delivery")
        self.set_voices()
        if not self.game.is_over:
            self.table.announce("table.too_old" if too_old else "table.resumed")
        self.herald.tell_channel(self.log[self.progress.delivered :])
        if too_old and not self.game.is_over:
            self.insist("expire", lambda: self.play(Game.stop))
            return
        for sitter in self.users:
            self._catch_up(sitter, recap=False)
        for sitter in self.vacant():
            self.lose(sitter, netsplit=sitter.split)
        if not self.game.is_over:
            self.herald.repeat_phase()
            if self.progress.paused:
                self.pause(on=True)
        self._confirm(hurry=True)
