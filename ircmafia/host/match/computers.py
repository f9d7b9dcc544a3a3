"""Computer players at a table: what they do is the loop's business, and when they do it is settled here."""

import random
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...ai.players.base import Action
from ...chat.computer_talk import note_text
from ...game import events
from ...game.events import RECORD, Event
from ...game.machine import Game
from ..countdown import Countdown
from ..jobs import Jobs
from ..room import Room
from ..seating import Seating
from .fast_forward import Lookahead, outline
from .saved_game import SavedGame

if TYPE_CHECKING:
    from ...ai.players.loop import ComputerPlayers

JOB = "computers"
QUICK_TO_FINISH = 12  # living players; a larger game takes too long to play out in one go
BETWEEN_SLICES = 0.001  # seconds

# In units of the channel's `bot_pause`.
TO_READ = 0.8  # after a line, or as a turn begins
TO_ANSWER = 0.4
ALL_MOVES = 1.0  # for every computer player to vote, or to give its order
SILENCE = 4.0  # that they wait for before voting, while a person hasn't voted
LAST_CALL = 1.0  # and once every person has
HASTE = 2.5  # with no more time left than this, they wait for nobody

SHORTEST_WAIT = 0.01  # seconds; what rounding leaves of a wait might not move the clock at all
SHARE_OF_TIME_LEFT = 1 / 6  # the longest pause, so that all get to act however short the turn is

type Play = Callable[[Callable[[Game], list[Event]]], None]


class Computers:
    def __init__(
        self, room: Room, seating: Seating, saved: SavedGame, countdown: Countdown, jobs: Jobs
    ) -> None:
        self._room = room
        self._seating = seating
        self._saved = saved
        self._countdown = countdown
        self._jobs = jobs
        self._players: ComputerPlayers | None = None
        self._lookahead: Lookahead | None = None
        self._quiet_since = self._now  # when a person last spoke or was spoken to, or the turn began
        self._is_stepping = False  # the job is a short pause before the next step, and no wait for people
        self.rebuild()

    @property
    def _now(self) -> float:
        return self._room.services.timers.clock()

    @property
    def are_thinking(self) -> bool:
        return self._jobs.is_set(JOB)

    @property
    def _are_alone(self) -> bool:
        """Whether no person has any part left. With no people at all, the game is being watched."""
        game, people = self._saved.game, self._seating.people
        seats = (self._seating.seat_of(person) for person in people if not person.expelled)
        return bool(people) and all(
            game.seats[seat].fate and not game.has_pending_choice(seat) for seat in seats
        )

    def rebuild(self) -> None:
        """Make the players anew from the log: after a move is taken back, or a seat changes hands."""
        is_needed = any(participant.is_played_by_computer for participant in self._seating.participants)
        self._players = self._seat_players(self._saved.game) if is_needed else None
        self._lookahead = None

    def _seat_players(self, game: Game) -> "ComputerPlayers":
        from ...ai.players.strategies import seat_all  # only now, since it loads numpy

        names = self._room.translator("computer_names").split()
        characters = {
            seat: names.index(participant.nick) if participant.nick in names else seat
            for seat, participant in enumerate(self._seating.participants, 1)
            if participant.is_played_by_computer
        }
        return seat_all(game, self._saved.log, self._saved.progress.level, characters)

    def observe(self, news: list[Event]) -> None:
        if self._players:
            self._players.observe(news)
        if self._lookahead and any(not isinstance(event, events.PrivateTalk) for event in news):
            self._lookahead = None

    def hear_person(self) -> None:
        """A living person has typed something, so the table isn't ready to vote."""
        self._quiet_since = self._now

    def finish_if_alone(self, news: list[Event]) -> list[Event]:
        """These events and, if they leave no person alive at a small table, the rest of the game."""
        game = self._saved.game
        if not self._players or game.is_over or len(game.living) > QUICK_TO_FINISH or not self._are_alone:
            return news
        so_far = [
            replace(event, to=RECORD) if isinstance(event, events.TurnBegan) else event for event in news
        ]
        return so_far + outline(self._players.play_out())

    def schedule_moves(self, news: list[Event], play: Play) -> None:
        """No news means that the clock has begun to run."""
        players = self._players
        if not players or self._saved.game.is_over or self._countdown.holds:
            return
        speakers = {event.speaker for event in news if isinstance(event, events.Statement)}
        begins_turn = not news or any(isinstance(event, events.TurnBegan) for event in news)
        if begins_turn or any(isinstance(event, events.Asked) for event in news):
            self._quiet_since = self._now
        if begins_turn or any(isinstance(event, events.ComputerSpoke) for event in news):
            self._step_after(TO_READ, play)
        elif speakers:
            self._quiet_since = self._now
            if not self._is_stepping:  # or steady talk would put the answer off for ever
                self._step_after(TO_ANSWER, play)
        elif not self._is_stepping:
            self._step_after(ALL_MOVES / len(players.players), play)

    def _step_after(self, pauses: float, play: Play) -> None:
        delay = self._room.settings.bot_pause * pauses * random.uniform(0.7, 1.3)
        self._is_stepping = True
        self._jobs.later(
            JOB, min(delay, self._countdown.left * SHARE_OF_TIME_LEFT), partial(self._step, play)
        )

    def _step(self, play: Play) -> None:
        self._is_stepping = False
        players, room = self._players, self._room
        if not players or self._countdown.holds:
            return
        if self._are_alone:
            self._look_ahead(play)
            return
        time_to_spare = self._countdown.left - HASTE * room.settings.bot_pause
        if time_to_spare > 0 and room.services.wire.has_chatter(room.name):
            self._step_after(TO_ANSWER, play)
            return
        patience = min(self._patience(players), time_to_spare)
        is_patient = patience > SHORTEST_WAIT
        if action := players.next_action(patient=is_patient):
            self._take(action, play)
        elif is_patient and players.next_action():
            self._jobs.later(JOB, patience, partial(self._step, play))

    def _look_ahead(self, play: Play) -> None:
        self._lookahead = lookahead = self._lookahead or Lookahead(self._saved.game, self._seat_players)
        if lookahead.advance():
            play(lookahead.replay)
        else:
            self._jobs.later(JOB, BETWEEN_SLICES, partial(self._step, play))

    def _patience(self, players: "ComputerPlayers") -> float:
        """For how many more seconds they hold back what a person may want a say in."""
        game = self._saved.game
        people = [
            seat for seat in game.living if seat not in players.players and not self._seating[seat].away
        ]
        if not game.phase.is_day:
            return self._countdown.left  # a partner's order is awaited anyway
        if not people:
            return 0
        pauses = SILENCE if any(seat in game.state.awaited for seat in people) else LAST_CALL
        return self._quiet_since + pauses * self._room.settings.bot_pause - self._now

    def _take(self, action: Action, play: Play) -> None:
        command = action.command
        if command is None:
            play(lambda _: action.talk)
            return
        if action.note:
            command = replace(command, text=note_text(action.note, self._room.translator))
        play(lambda game: game.submit(action.seat, command))
