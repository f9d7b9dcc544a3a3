"""Cutting a turn short: for a settled vote, players who are away, or a majority that wants to move on."""

from ...game.moves import Refusal
from ...net.wire import Priority
from ..countdown import Countdown
from ..deadline import Deadline
from ..room import Room
from ..saved import Participant
from ..seating import Seating
from .saved_game import SavedGame

AFTER_SETTLING = 15  # seconds that remain at most
AFTER_NEXT = 15
FOR_THE_AWAY = 10

# Styles of turn. No other is shortened for the away: a night's length mustn't show who has a role.
ENDS_WHEN_ALL_HAVE_VOTED = ("open", "final", "secret", "verdict", "all_out")
MAY_BE_HURRIED = ("talk", "roll_call", "majority", *ENDS_WHEN_ALL_HAVE_VOTED)


class GamePace:
    def __init__(
        self, room: Room, seating: Seating, saved: SavedGame, countdown: Countdown, deadline: Deadline
    ) -> None:
        self._room = room
        self._seating = seating
        self._saved = saved
        self._countdown = countdown
        self._deadline = deadline
        self._phase: tuple[int, str] | None = None  # the round, and the phase's id
        self._silent_voters: set[Participant] = set()  # who have given no sign of life in this phase
        self._impatient: set[Participant] = set()  # who have asked to move on

    @property
    def _attentive(self) -> list[Participant]:
        """The living people who aren't away."""
        living = [self._seating[seat] for seat in self._saved.game.living]
        return [person for person in living if person in self._seating.users and not person.away]

    def heard(self, person: Participant, *, public: bool) -> None:
        """A night order isn't a sign of life, or the next day's length would show who gave one."""
        if public or self._saved.game.is_day:
            person.away = False
            self._silent_voters.discard(person)

    def begin_turn(self) -> None:
        """Call before the deadline forgets whom it excused in the last turn."""
        self._silent_voters -= self._deadline.excused.difference(self._seating.vacant)
        state = self._saved.game.state
        if self._phase == (state.round, state.phase):
            return
        for person in self._silent_voters:
            person.away = True
        self._phase = state.round, state.phase
        self._impatient.clear()
        voters = [self._seating[seat] for seat in self._saved.game.voters]
        self._silent_voters = {person for person in voters if not person.is_played_by_computer}

    def ask_to_move_on(self, person: Participant) -> None:
        if self._saved.game.turn_style not in MAY_BE_HURRIED:
            raise Refusal("cannot_hurry")
        if person not in self._attentive:
            raise Refusal("dead")
        is_new = person not in self._impatient
        self._impatient.add(person)
        count, needed = self._count_impatient()
        if is_new and count < needed:
            self._room.announce("table.next", Priority.ACK, nick=person.nick, count=count, needed=needed)
        self.review()

    def review(self) -> None:
        """Shorten the turn, or give its time back, as things now stand."""
        game = self._saved.game
        if game.is_over or (style := game.turn_style) not in MAY_BE_HURRIED:
            return
        if game.is_settled:
            self._cut("settled", AFTER_SETTLING)
        elif self._countdown.undo_cut("settled"):
            self._announce("unsettled")
        if style in ENDS_WHEN_ALL_HAVE_VOTED and all(map(self._is_away, game.awaited)):
            self._cut("only_away", FOR_THE_AWAY)
        if not self._impatient:
            return
        count, needed = self._count_impatient()
        if count >= needed and style == "talk":
            self._countdown.cut("hurried", 0)
        elif count >= needed:
            self._cut("hurried", AFTER_NEXT)

    def _is_away(self, seat: int) -> bool:
        return self._seating[seat].away and not self._seating[seat].is_played_by_computer

    def _count_impatient(self) -> tuple[int, int]:
        """How many want to move on, and how many it takes."""
        attentive = self._attentive
        return len(self._impatient.intersection(attentive)), len(attentive) // 2 + 1

    def _cut(self, reason: str, seconds: float) -> None:
        if self._countdown.cut(reason, seconds):
            self._announce(reason)

    def _announce(self, reason: str) -> None:
        self._room.announce(f"table.{reason}", Priority.ACK, time=self._room.duration(self._countdown.left))
