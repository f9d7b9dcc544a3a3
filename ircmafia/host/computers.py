"""Computer players at a table: they hear their own events, and act after a pause."""

from __future__ import annotations

import random
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..ai.autoplay import LINES_A_TURN, deliver, play_out
from ..ai.player import Player
from ..game.asides import SPEECH
from ..game.events import CHANNEL, RECORD, Event

if TYPE_CHECKING:
    from .match import Match

ENDING = ("death", "over", "unmasked", "reward")  # all that is told of a game played out at once


class Computers:
    def __init__(self, match: Match) -> None:
        self.match = match
        game, size = match.game, len(match.sitters)
        self.players = {
            seat: Player(game.rules, seat, size, random.getrandbits(32))
            for seat, sitter in enumerate(match.sitters, 1)
            if sitter.is_computer
        }
        self._stirred = 0  # the last turn for which they were woken
        self.observe(match.log)

    @property
    def are_thinking(self) -> bool:
        return any(self.match.is_set(("act", seat)) for seat in self.players)

    def observe(self, events: list[Event]) -> None:
        if self.players:
            deliver(events, self.players)

    def finish_if_alone(self, events: list[Event]) -> list[Event]:
        """These events and, if they leave no person alive, the rest of the game."""
        game = self.match.game
        if not self.players or game.is_over or len(self.players) == len(game.seats):
            return events  # with no people at all, it is being watched
        woken = {wake.seat for wake in game.state.wakes}
        if any(
            not seat.fate or seat.number in woken
            for seat in game.state.seats
            if seat.number not in self.players
        ):
            return events
        rest = play_out(game, self.players)
        hushed = [replace(e, to=RECORD) if e.to == CHANNEL and e.kind not in ENDING else e for e in rest]
        so_far = [replace(e, to=RECORD) if e.kind == "phase" else e for e in events]
        return [*so_far, Event(CHANNEL, "fast_forward"), *hushed]

    def stir(self, events: list[Event]) -> None:
        """Set a timer for each who may have something to do."""
        match, game = self.match, self.match.game
        if not self.players or game.is_over or match.countdown.holds:
            return
        fresh, self._stirred = self._stirred != game.state.turn, game.state.turn
        addressed = any(event.kind in SPEECH and event.who not in self.players for event in events)
        pause = min(match.table.settings.bot_pause, match.countdown.left / 4)
        for seat in self.players:
            idle = not match.is_set(("act", seat))
            if fresh or (idle and (addressed or seat in game.state.awaited or not events)):
                match.later(
                    ("speak", seat), pause * random.uniform(0.3, 1), partial(self._move, seat, speaking=True)
                )
                delay = pause * (random.uniform(1.1, 2) if game.phase.is_day else random.uniform(0.3, 1.5))
                match.later(("act", seat), delay, partial(self._move, seat, speaking=False))

    def _move(self, seat: int, *, speaking: bool) -> None:
        match = self.match
        player, turn = match.computers.players[seat], match.game.state.turn

        def is_on() -> bool:
            return match.game.state.turn == turn and not match.game.is_over and not match.countdown.holds

        def go() -> None:
            if speaking:
                for _ in range(LINES_A_TURN):
                    may_speak = is_on() and not match.game.phase.relay and player.has_line()
                    if may_speak and (command := player.speak(match.game.all_moves(seat))):
                        match.submit(seat, command)
                return
            while is_on() and (moves := match.game.moves(seat)) and (command := player.act(moves)):
                match.submit(seat, command)

        match.insist(("speak" if speaking else "act", seat), go)
