"""How the person who was dealt each seat took part in a finished game."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...game import events
from ...game.events import Event
from ...game.victory import DESERTIONS
from ..saved import Participant

EXITS = (events.CauseOfDeath, events.Substituted)


@dataclass
class Conduct:
    person: Participant  # the seat's first holder
    walked_out: bool = False  # quit, died idle, or dropped out and never came back
    made_a_move: bool = False  # gave an order or a vote against somebody
    last_round: int | None = None  # in which they died or gave up the seat
    out_at: int | None = None  # where the log tells of that

    @property
    def stayed(self) -> bool:
        """To the end or, at the least, beyond the first round."""
        return not self.walked_out or (self.last_round or 0) > 1

    @property
    def is_excused(self) -> bool:
        """Whether they were kept from the game, while still in it, by something that wasn't their doing."""
        gone_from = self.person.missed_from
        if self.out_at is not None and gone_from is not None and self.out_at < gone_from:
            return False
        return self.person.in_netsplit or self.person.blameless

    @property
    def deserted(self) -> bool:
        return self.walked_out and not self.is_excused

    def outlasted(self, other: "Conduct") -> bool:
        return self.out_at is None or (other.out_at is not None and self.out_at > other.out_at)


def read_conduct(participants: Sequence[Participant], log: Sequence[Event]) -> dict[int, Conduct]:
    """By seat."""
    seats = {
        seat: Conduct(
            holder.earlier[0] if holder.earlier else holder, bool(holder.earlier or holder.stand_in)
        )
        for seat, holder in enumerate(participants, 1)
    }
    absent = [one for one in seats.values() if one.person.missed_from is not None]
    round = 0
    for place, event in enumerate(log):
        if isinstance(event, events.TurnBegan):
            round = event.round
        leaving = [one for one in absent if one.walked_out and one.person.missed_from == place]
        if isinstance(event, EXITS):
            leaving.append(seats[event.seat])
        for conduct in leaving:
            if conduct.out_at is None:
                conduct.last_round, conduct.out_at = round, place
        if isinstance(event, events.CauseOfDeath) and event.cause in DESERTIONS:
            seats[event.seat].walked_out = True
        mover = seats.get(_mover(event))
        if mover and mover.out_at is None:  # later moves are a substitute's or a computer's
            mover.made_a_move = True
    return seats


def _mover(event: Event) -> int:
    """The seat whose move against somebody this is, or 0."""
    match event:
        case events.Ordered() if event.targets:
            return event.seat
        case events.Voted() if event.target and not isinstance(event, events.BallotShown):
            return event.voter
        case events.Nominated():
            return event.by
        case events.Judged() if event.yes:
            return event.voter
    return 0
