"""Players who drop out of a game, and who takes their seat: they again, a substitute or a computer."""

from msgspec.structs import replace

from ...game import events
from ...game.events import RECORD, Event
from ...game.machine import Game
from ...game.moves import Command
from ...net.wire import User
from ..countdown import Countdown
from ..deadline import Deadline
from ..jobs import Jobs
from ..room import Room
from ..saved import Participant
from ..seating import Seating
from ..snapshots import Snapshots
from . import settlement
from .pauses import Pauses
from .referee import Referee


class Absences:
    def __init__(
        self,
        room: Room,
        seating: Seating,
        referee: Referee,
        *,
        countdown: Countdown,
        deadline: Deadline,
        pauses: Pauses,
        snapshots: Snapshots,
        jobs: Jobs,
    ) -> None:
        self._room = room
        self._seating = seating
        self._referee = referee
        self._saved = referee.saved
        self._countdown = countdown
        self._deadline = deadline
        self._pauses = pauses
        self._snapshots = snapshots
        self._jobs = jobs

    def lose(self, person: Participant, *, netsplit: bool) -> None:
        if person.missed_from is None:
            person.missed_from = self._saved.progress.delivered
        person.in_netsplit = netsplit
        self._deadline.excuse(person)
        if not self._is_in_play(person) or person.stand_in:
            return
        self._snapshots.try_save()
        time = self._room.duration(self._room.services.loaded.config.grace)
        self._room.announce("table.split" if netsplit else "table.dropped", nick=person.nick, time=time)
        self._wait_for(person)
        if netsplit and self._is_torn():
            self._pauses.begin("split")

    def welcome_back(self, person: Participant, user: User) -> None:
        self._seating.bind(person, user)
        self.settle_in(person)
        self._referee.set_voices()
        if self._is_in_play(person):
            self._room.announce("table.returned", nick=person.nick)
        self.catch_up(person, with_role=True)
        self._snapshots.try_save()

    def settle_in(self, person: Participant) -> None:
        """End whatever their absence set going."""
        self._jobs.cancel(person)
        person.blameless = False
        if person.stand_in:
            person.stand_in = False
            self._referee.computers.rebuild()
        if "split" in self._pauses and not self._is_torn():
            self._pauses.end("split")

    def catch_up(self, person: Participant, *, with_role: bool) -> None:
        self._deadline.excuse(person)
        since = self._saved.progress.delivered if person.missed_from is None else person.missed_from
        self._referee.announcer.retell(
            self._seating.seat_of(person), self._saved.log[since:], with_role=with_role
        )
        user, users = self._seating.users[person], self._seating.users

        def caught_up() -> None:
            if users.get(person) is user:
                person.missed_from = None

        if person.missed_from is not None:
            self._room.services.wire.when_delivered(self._room.name, caught_up, hurry=False)

    def substitute(self, person: Participant, user: User) -> None:
        """The newcomer plays as a guest, so that the seat's money stays its owner's."""
        seat = self._seating.seat_of(person)
        newcomer = Participant(user.nick, user.mask, missed_from=len(self._saved.log))
        newcomer.earlier = [*person.earlier, replace(person, earlier=[])]

        def hand_over(game: Game) -> list[Event]:
            newcomer.former = settlement.cash_out(game, seat, person)
            return [events.Substituted(RECORD, seat, person.nick)]

        self._seating.participants[seat - 1] = newcomer
        try:
            self._referee.play(hand_over)
        except Exception:
            self._seating.participants[seat - 1] = person
            raise
        self._seating.bind(newcomer, user)
        self.settle_in(person)
        self._referee.set_voices()
        self._room.announce("table.substituted", nick=user.nick, number=seat, former=person.nick)
        self.catch_up(newcomer, with_role=True)

    def expel(self, person: Participant) -> None:
        """The table has voted them out. A computer plays on, so that the vote is no free hanging."""
        person.blameless = person.expelled = True
        if not self._room.settings.bots or self._room.settings.takeover == "never":
            self.remove(person)
            return
        self._seating.unbind(person)
        self._referee.set_voices()
        self._hand_to_computer(person)

    def remove(self, participant: Participant) -> None:
        if self._is_in_play(participant):
            self._referee.submit(self._seating.seat_of(participant), Command("killme"))

    def _is_in_play(self, participant: Participant) -> bool:
        game = self._saved.game
        return not game.is_over and not game.seats[self._seating.seat_of(participant)].fate

    def _is_torn(self) -> bool:
        """Whether a netsplit has taken most of the living people."""
        living = [person for person in self._seating.people if self._is_in_play(person)]
        return 2 * sum(person.in_netsplit and not person.stand_in for person in living) > len(living)

    def _wait_for(self, person: Participant) -> None:
        def is_still_gone() -> bool:
            return person in self._seating.vacant and not self._jobs.is_set(person)

        def grace_is_over() -> None:
            self._deadline.enforce(("gone", person), lambda: self._give_up_on(person), is_still_gone)

        self._jobs.later(person, max(1, self._room.services.loaded.config.grace), grace_is_over)

    def _give_up_on(self, person: Participant) -> None:
        if not self._is_in_play(person):
            return
        if self._countdown.holds - {"delivery"}:  # a stopped clock stops for the absent too
            self._wait_for(person)
        elif self._computer_takes_over():
            self._room.announce("table.taken_over", nick=person.nick)
            self._hand_to_computer(person)
        elif not person.in_netsplit:
            self.remove(person)

    def _hand_to_computer(self, person: Participant) -> None:
        person.stand_in = True
        self._snapshots.try_save()
        self._referee.computers.rebuild()
        self._referee.computers.schedule_moves([], self._referee.play)

    def _computer_takes_over(self) -> bool:
        if self._room.settings.takeover == "with_bots":
            return any(participant.is_computer for participant in self._seating.participants)
        return self._room.settings.takeover == "always"
