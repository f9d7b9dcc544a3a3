"""A game at a table: puts its parts together, and answers to the table for them."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Self

from ...game import events
from ...game.dice import Dice
from ...game.events import CHANNEL, Event
from ...game.machine import Game
from ...game.rules import Rules
from ...net.wire import User
from ..room import Room
from ..saved import Participant, Progress
from ..session import Session
from . import settlement
from .absences import Absences
from .announcer import in_secret_order
from .pauses import Pauses
from .referee import Referee
from .saved_game import SavedGame

log = logging.getLogger(__name__)


class Match(Session):
    def __init__(
        self, room: Room, progress: Progress, clear_table: Callable[[], None], game: Game, log: list[Event]
    ) -> None:
        super().__init__(room, progress, clear_table)
        self.saved = SavedGame(room, progress, self.snapshots, game, log)
        self.referee = Referee(
            room,
            self.seating,
            self.saved,
            countdown=self.countdown,
            deadline=self.deadline,
            snapshots=self.snapshots,
            jobs=self.jobs,
            clear_table=clear_table,
        )
        self.announcer = self.referee.announcer
        self.pauses = Pauses(room, progress, self.countdown, self.snapshots, self.jobs)
        self.absences = Absences(
            room,
            self.seating,
            self.referee,
            countdown=self.countdown,
            deadline=self.deadline,
            pauses=self.pauses,
            snapshots=self.snapshots,
            jobs=self.jobs,
        )

    @classmethod
    def deal(
        cls,
        room: Room,
        clear_table: Callable[[], None],
        rules: Rules,
        participants: list[Participant],
        dice: Dice,
        roles: Sequence[str],
    ) -> Self:
        """Deal and save a game. Nothing is said until `begin`."""
        purses = [settlement.open_purse(room.services.store, participant) for participant in participants]
        game, news = Game.deal(rules, dice, purses, roles)
        has_computers = any(participant.is_computer for participant in participants)
        practice = has_computers and room.settings.bots_count is False
        if practice:
            news.insert(1, events.PracticeGame(CHANNEL))
        progress = Progress(participants, room.services.wall_clock(), practice=practice, state=game.state)
        match = cls(room, progress, clear_table, game, [])
        match.saved.begin(news)
        return match

    def begin(self, users: Mapping[Participant, User]) -> None:
        participants = self.seating.participants
        for participant in participants:
            if participant in users:
                self.seating.bind(participant, users[participant])
        log.info(
            "%s: a game of %s begins, with %d players", self.room.name, self.game.rules.id, len(participants)
        )
        self.referee.computers.observe(self.saved.log)
        self.referee.publish(self.saved.log.copy(), new_turn=True)

    @property
    def game(self) -> Game:
        return self.saved.game

    def seat_of(self, user: User) -> int:
        """0 for someone who isn't playing."""
        participant = self.seating.participant_of(user)
        return self.seating.seat_of(participant) if participant else 0

    def heard(self, user: User, *, public: bool) -> None:
        if person := self.seating.participant_of(user):
            self.referee.pace.heard(person, public=public)

    def move_on(self, seat: int) -> None:
        """A player's !next."""
        self.referee.pace.ask_to_move_on(self.seating[seat])
        if not self.countdown.left and self.countdown.holds <= {"delivery"}:
            self.expire()

    def warn(self) -> None:
        try:
            self.announcer.warn(self.countdown.left)
        except Exception:
            log.exception("A warning failed")  # the game can do without it

    def expire(self) -> None:
        excused = self.deadline.excused

        def time_out(game: Game) -> list[Event]:
            for seat, participant in enumerate(self.seating.participants, 1):
                if participant in excused or participant.is_played_by_computer:
                    game.excuse(seat)
            return game.timeout()

        self.referee.play(time_out)

    def stop(self) -> None:
        self.referee.play(Game.stop)

    def clock_resumed(self) -> None:
        self.referee.computers.schedule_moves([], self.referee.play)

    def welcome_back(self, participant: Participant, user: User) -> None:
        self.absences.welcome_back(participant, user)

    def lose(self, participant: Participant, *, netsplit: bool) -> None:
        self.absences.lose(participant, netsplit=netsplit)

    def unseat(self, participant: Participant) -> None:
        self.absences.remove(participant)

    def carry_on(self, *, too_old: bool) -> None:
        self.referee.delivery.reconnected()
        if too_old and not self.game.is_over:
            self.room.announce("table.too_old")
            self.announcer.tell_channel(self.saved.log[self.progress.delivered :])
            self.jobs.retry_until_saved("expire", self.stop)
            return
        self.countdown.hold("delivery")
        self.referee.set_voices()
        self.referee.tell_and_wait(self._say_again)

    def _say_again(self) -> None:
        """All that the server never confirmed."""
        is_on = not self.game.is_over
        if is_on:
            self.room.announce("table.resumed")
        self.announcer.tell_channel(self.saved.log[self.progress.delivered :])
        for seat in in_secret_order(map(self.seating.seat_of, self.seating.users)):
            person = self.seating[seat]
            was_gone = person.stand_in
            self.absences.settle_in(person)
            self.absences.catch_up(person, with_role=was_gone)
        for person in self.seating.vacant:
            person.blameless |= person.missed_from is None  # they went while the bot was away
            self.absences.lose(person, netsplit=person.in_netsplit)
        if is_on:
            self.referee.pace.begin_turn()
            self.referee.pace.review()
            self.announcer.repeat_turn(self.countdown.left)
            self.pauses.after_restart()
