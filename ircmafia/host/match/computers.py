"""Computer players at a table: they hear their own events, and act after a pause."""

import random
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ...ai.autoplay import LINES_A_TURN, deliver, play_out
from ...ai.player import Player
from ...game import events
from ...game.events import CHANNEL, RECORD, Event
from ...game.moves import Command
from ..countdown import Countdown
from ..jobs import Jobs
from ..room import Room
from ..seating import Seating
from .saved_game import SavedGame

# All that is told of a game that is played out at once.
ENDING = (events.Death, events.GameOver, events.Unmasked, events.Rewarded)

type Submit = Callable[[int, Command], None]


class Computers:
    def __init__(
        self, room: Room, seating: Seating, saved: SavedGame, countdown: Countdown, jobs: Jobs
    ) -> None:
        self._room = room
        self._seating = seating
        self._saved = saved
        self._countdown = countdown
        self._jobs = jobs
        self._scheduled_turn = 0
        self.rebuild()

    def rebuild(self) -> None:
        """Make the players anew from the log: after a move is taken back, or a seat changes hands."""
        game, participants = self._saved.game, self._seating.participants
        self.players = {
            seat: Player(game.rules, seat, len(participants), random.getrandbits(32))
            for seat, participant in enumerate(participants, 1)
            if participant.is_played_by_computer
        }
        self.observe(self._saved.log)

    @property
    def are_thinking(self) -> bool:
        return any(self._jobs.is_set(("act", seat)) for seat in self.players)

    def observe(self, news: list[Event]) -> None:
        if self.players:
            deliver(news, self.players)

    def finish_if_alone(self, news: list[Event]) -> list[Event]:
        """These events and, if they leave no person alive, the rest of the game."""
        game = self._saved.game
        people = [self._seating.seat_of(person) for person in self._seating.people]
        if not self.players or game.is_over or not people:  # with no people at all, it is being watched
            return news
        if any(not game.seats[seat].fate or game.moves(seat) for seat in people):
            return news
        so_far = [
            replace(event, to=RECORD) if isinstance(event, events.TurnBegan) else event for event in news
        ]
        rest = [
            replace(event, to=RECORD) if event.to == CHANNEL and not isinstance(event, ENDING) else event
            for event in play_out(game, self.players)
        ]
        return [*so_far, events.FastForward(CHANNEL), *rest]

    def schedule_moves(self, news: list[Event], submit: Submit) -> None:
        """Set a timer for each who may have something to do."""
        game = self._saved.game
        if not self.players or game.is_over or self._countdown.holds:
            return
        is_new_turn, self._scheduled_turn = self._scheduled_turn != game.state.turn, game.state.turn
        person_spoke = any(
            isinstance(event, events.Statement) and event.speaker not in self.players for event in news
        )
        pause = min(self._room.settings.bot_pause, self._countdown.left / 4)
        for seat in self.players:
            has_reason = person_spoke or seat in game.state.awaited or not news
            if is_new_turn or (has_reason and not self._jobs.is_set(("act", seat))):
                self._jobs.later(
                    ("speak", seat), pause * random.uniform(0.3, 1), partial(self._speak, seat, submit)
                )
                share = random.uniform(1.1, 2) if game.phase.is_day else random.uniform(0.3, 1.5)
                self._jobs.later(("act", seat), pause * share, partial(self._act, seat, submit))

    def _may_move(self, seat: int, turn: int) -> bool:
        game = self._saved.game
        return (
            seat in self.players
            and game.state.turn == turn
            and not game.is_over
            and not self._countdown.holds
        )

    def _speak(self, seat: int, submit: Submit) -> None:
        game, turn = self._saved.game, self._saved.game.state.turn
        for _ in range(LINES_A_TURN):
            if self._may_move(seat, turn) and not game.phase.relay and self.players[seat].has_line():
                if not (command := self.players[seat].speak(game.all_moves(seat))):
                    return
                submit(seat, command)

    def _act(self, seat: int, submit: Submit) -> None:
        game, turn = self._saved.game, self._saved.game.state.turn
        while self._may_move(seat, turn) and (command := self.players[seat].act(game.moves(seat))):
            submit(seat, command)
