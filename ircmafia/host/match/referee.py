"""Makes a game's moves. Whatever happens is saved before it is said."""

import logging
from collections.abc import Callable

from ...game import events
from ...game.events import Event
from ...game.machine import Game
from ...game.moves import Command, Refusal
from ...net.wire import Priority
from ...store.connection import StoreError
from ..countdown import Countdown
from ..deadline import Deadline
from ..jobs import Jobs
from ..room import Room
from ..seating import Seating
from ..snapshots import Snapshots
from . import guesses
from .announcer import Announcer
from .computers import Computers
from .delivery import Delivery
from .pace import GamePace
from .saved_game import SavedGame

log = logging.getLogger(__name__)


class Referee:
    def __init__(
        self,
        room: Room,
        seating: Seating,
        saved: SavedGame,
        *,
        countdown: Countdown,
        deadline: Deadline,
        snapshots: Snapshots,
        jobs: Jobs,
        clear_table: Callable[[], None],
    ) -> None:
        self.saved = saved
        self.announcer = Announcer(room, seating, saved)
        self.delivery = Delivery(room, saved, snapshots, jobs)
        self.computers = Computers(room, seating, saved, countdown, jobs)
        self.pace = GamePace(room, seating, saved, countdown, deadline)
        self._room = room
        self._seating = seating
        self._countdown = countdown
        self._deadline = deadline
        self._jobs = jobs
        self._clear_table = clear_table

    def submit(self, seat: int, command: Command) -> None:
        try:
            self.play(lambda game: game.submit(seat, command))
        except StoreError:
            self._deadline.excuse(self._seating[seat])
            raise

    def play(self, action: Callable[[Game], list[Event]]) -> None:
        """Either the action is saved and told, or it raises and the game is as it was."""
        game = self.saved.game
        turn = game.state.turn
        try:
            news = action(game)
            self.computers.observe(news)
            news = self.computers.finish_if_alone(news)
            lasting: list[Event] = [event for event in news if not isinstance(event, events.PrivateTalk)]
            new_turn = game.state.turn != turn or game.is_over
            if lasting or new_turn:
                self.saved.commit(lasting, new_turn=new_turn)
                self.delivery.committed()
        except Refusal:
            raise
        except Exception:
            self.saved.roll_back()
            self.computers.rebuild()
            raise
        self.publish(news, new_turn=new_turn)

    def publish(self, news: list[Event], *, new_turn: bool) -> None:
        """Tell what is saved. If that fails the game is stopped, since nobody would know what is on."""
        self._jobs.retry_until_saved("publish", lambda: self._publish(news, new_turn=new_turn))

    def _publish(self, news: list[Event], *, new_turn: bool) -> None:
        game = self.saved.game
        if game.is_over:
            self._countdown.finish()
            self._jobs.cancel_all()
        elif new_turn:
            self.pace.begin_turn()
            self._deadline.begin_turn(game.seconds)
        if new_turn or any(isinstance(event, events.Death) for event in news):
            self.set_voices()
        if new_turn:
            self.tell_and_wait(lambda: self.announcer.tell(news))
        else:
            self.announcer.tell(news)
            self.delivery.confirm_at_leisure()
        self.pace.review()
        self.computers.schedule_moves(news, self.play)

    def tell_and_wait(self, tell: Callable[[], None]) -> None:
        """Once these lines have arrived, the turn's clock starts, or a finished game's table clears."""
        game, turn = self.saved.game, self.saved.game.state.turn

        def start_clock() -> None:
            if self.saved.game.state.turn == turn:
                self._deadline.lines_delivered()

        try:
            tell()
            if game.is_over:
                self._say_farewell()
        finally:
            self.delivery.when_delivered(self._clear_table if game.is_over else start_clock)

    def _say_farewell(self) -> None:
        if summary := self.saved.progress.summary:
            self._room.say(summary, Priority.GAME)
        if winner := guesses.best(self._seating.participants):
            nick, guess = winner
            self._room.announce(
                "table.best_guess", nick=nick, right=guess.right, named=guess.right + guess.wrong
            )
        self._room.announce("table.again")

    def set_voices(self) -> None:
        game, when = self.saved.game, self._room.settings.moderate
        if game.is_over or when == "never" or (when == "night" and game.is_day):
            self._room.moderation.put_back()
            return
        users = (self._seating.user_at(seat) for seat in game.speakers())
        self._room.moderation.voice_only([user for user in users if user])
