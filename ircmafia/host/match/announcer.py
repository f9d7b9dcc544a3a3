"""Tells a game's events, each to its audience and in each listener's language."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from ...chat.cast import Cast
from ...game import events
from ...game.events import CHANNEL, Event
from ...net.wire import Priority
from ..room import Room
from ..seating import Seating
from . import guesses, prompts
from .saved_game import SavedGame

SLOW_DEAL = 10  # seconds

# These answer a player's command, and aren't news that the game waits for.
RECEIPTS = (
    events.Voted,
    events.Judged,
    events.Ordered,
    events.OfferHeld,
    events.Spoken,
    events.PrivateTalk,
)
# These start a new line, if there is one to spare.
HEADLINES = (
    events.TurnBegan,
    events.Dusk,
    events.Dawn,
    events.VerdictReached,
    events.FastForward,
    events.GameOver,
    events.Unmasked,
)
_secret_dice = random.SystemRandom()


def in_secret_order(seats: Iterable[int]) -> list[int]:
    """Lines leave one by one, so in seat order the time of a player's own would tell about the others."""
    shuffled = list(seats)
    _secret_dice.shuffle(shuffled)
    return shuffled


def _is_receipt(event: Event) -> bool:
    return isinstance(event, RECEIPTS) or (isinstance(event, events.Prompted) and event.style == "more")


def _priority(public: Sequence[Event]) -> Priority:
    if all(isinstance(event, events.Spoken) for event in public):
        is_computers = any(isinstance(event, events.ComputerSpoke) for event in public)
        return Priority.CHATTER if is_computers else Priority.ACK
    return Priority.ACK if all(map(_is_receipt, public)) else Priority.GAME


class Announcer:
    def __init__(self, room: Room, seating: Seating, saved: SavedGame) -> None:
        self._room = room
        self._seating = seating
        self._saved = saved

    @property
    def cast(self) -> Cast:
        return Cast(self._seating.nicks, self._saved.game.rules.names)

    @property
    def present_turn(self) -> events.TurnBegan:
        return next(event for event in reversed(self._saved.log) if isinstance(event, events.TurnBegan))

    def tell(self, news: Sequence[Event]) -> None:
        """A move's receipt goes before what the move set off, and the game's end after everything."""
        if news and isinstance(news[0], events.GameStarted):
            self._tell_deal(news)
            return
        receipts = list(takewhile(lambda event: event.to != CHANNEL and _is_receipt(event), news))
        rest = news[len(receipts) :]
        if receipts:
            has_sequel = any(event.to == CHANNEL for event in rest)
            self._tell_seats(receipts, Priority.GAME if has_sequel else Priority.REPLY)
        if not rest:
            return
        kinds = [type(event) for event in rest]
        end = kinds.index(events.GameOver) if events.GameOver in kinds else len(rest)
        self.tell_channel(rest[:end])
        self._tell_seats(rest, Priority.GAME)
        self.tell_channel(rest[end:])
        for event in news:
            if isinstance(event, events.Death):
                self._greet_the_dead(event.seat)

    def tell_channel(self, news: Sequence[Event]) -> None:
        # The settlement's summary tells what was really paid.
        public = [event for event in news if event.to == CHANNEL and not isinstance(event, events.Rewarded)]
        if not public:
            return
        priority = _priority(public)
        narrator = prompts.narrator(self._saved.game, self.cast, self._room.translator)
        after_banner = False
        for event, text in narrator.sentences(public):
            self._room.say("\n" + text if after_banner or isinstance(event, HEADLINES) else text, priority)
            after_banner = isinstance(event, events.Dawn) and event.banner

    def retell(self, seat: int, missed: Sequence[Event], *, with_role: bool) -> None:
        """What a player may have missed, and what is asked of them now."""
        game, log = self._saved.game, self._saved.log
        known = prompts.knowledge(log, seat) if with_role else []
        fresh = [
            event
            for event in missed
            if seat in event.to and not isinstance(event, events.Prompted) and event not in known
        ]
        self._write(seat, known + fresh + prompts.standing_prompt(game, log, seat), Priority.GAME)

    def repeat_turn(self, seconds_left: float) -> None:
        """Say what is on, unless that is among the lines that are being sent again."""
        game, turn = self._saved.game, self.present_turn
        if turn in self._saved.log[self._saved.progress.delivered :]:
            return
        seats = tuple(seat for seat in turn.seats if seat in game.living)
        self.tell_channel([replace(turn, seconds=round(seconds_left), seats=seats)])

    def warn(self, seconds_left: float) -> None:
        game, room = self._saved.game, self._room
        time = room.duration(seconds_left)
        if game.turn_style in ("open", "final"):
            # Not just those who are awaited: that would show who has lost their vote.
            silent = [self._seating[seat].nick for seat in game.living if seat not in game.state.day.votes]
            room.announce("table.warning_votes", Priority.ACK, time=time, nicks=", ".join(silent))
        else:
            room.announce("table.warning", Priority.ACK, time=time)
        if game.is_day:
            return
        for seat in in_secret_order(game.awaited):
            if user := self._seating.user_at(seat):
                translator = room.translator_for(user)
                reminder = translator("table.reminder", time=translator.duration(seconds_left))
                room.whisper(user, reminder, Priority.GAME)

    def _tell_deal(self, news: Sequence[Event]) -> None:
        """Where the roles take long, one line tells the channel first that they are on their way."""
        seconds = self._room.services.wire.deal_time(self._room.name, len(self._seating.users))
        opening = 1 if seconds > SLOW_DEAL else 0
        self.tell_channel(news[:opening])
        self._tell_seats(news, Priority.GAME)
        self.tell_channel(news[opening:])

    def _greet_the_dead(self, seat: int) -> None:
        game, user = self._saved.game, self._seating.user_at(seat)
        if user and not game.is_over:  # every dead player gets a line, so that its time says nothing
            key = "help.dead_may_guess" if guesses.may_guess(game, seat) else "help.dead"
            self._room.whisper(user, self._room.translator_for(user)(key), Priority.HELP)

    def _tell_seats(self, news: Sequence[Event], priority: Priority) -> None:
        by_seat: dict[int, list[Event]] = defaultdict(list)
        for event in news:
            if event.to != CHANNEL:
                for seat in event.to:
                    by_seat[seat].append(event)
        for seat in in_secret_order(by_seat) if len(by_seat) > 1 else by_seat:
            self._write(seat, by_seat[seat], priority)

    def _write(self, seat: int, news: list[Event], priority: Priority) -> None:
        participant = self._seating[seat]
        if user := self._seating.users.get(participant):
            translator = self._room.translator_in(participant.language)
            if text := prompts.compose(self._saved.game, self.cast, translator, seat, news):
                self._room.whisper(user, text, priority)
