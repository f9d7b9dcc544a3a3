"""Mafiosi who follow one dumb script, to see whether the town can be gamed by it.

They vote and kill as smart ones do. Their talk is bare statements, as a person's is.
"""

from collections.abc import Sequence

from ...game import events
from ...game.events import CHANNEL
from ...game.moves import Command, Move
from ..choices.suspects import suspect
from .base import Action
from .smart import SmartPlayer


class Silent(SmartPlayer):
    """Never says a word."""

    def speak(self) -> list[events.Event]:
        history = self.mind.history
        is_due = self.mind.seat in history.living and self.mind.seat not in history.today.spoke
        return self.script() if is_due else []

    def announce(self, target: int) -> list[events.Event]:
        return []

    def script(self) -> list[events.Event]:
        """What it says, once a day."""
        return []

    @property
    def allies(self) -> list[int]:
        return [seat for seat in self.mind.others if seat in self.mind.secrets.team]

    @property
    def outsiders(self) -> list[int]:
        return [seat for seat in self.mind.others if seat not in self.mind.secrets.team]

    def claims_to_see(self) -> list[events.Event]:
        """A claim to the likeliest role that can check, if the game has one and it has made no claim."""
        mind = self.mind
        expected = mind.table.outlook.stage.deck.expected
        seers = sorted(role for role in mind.setup.seers if role in expected) or sorted(mind.setup.seers)
        if mind.seat in mind.history.claims or not seers:
            return []
        role = max(seers, key=lambda role: expected.get(role, 0) * mind.setup.profiles[role].worth)
        return [events.Claimed(CHANNEL, mind.seat, mind.setup.profiles[role].told_as)]


class AccuseAll(Silent):
    """Accuses everybody outside the family."""

    def script(self) -> list[events.Event]:
        last = suspect(self.mind, self.outsiders) if self.outsiders else 0
        targets = sorted(self.outsiders, key=lambda seat: seat == last)
        return [events.Accused(CHANNEL, self.mind.seat, seat) for seat in targets]


class FakeVouch(Silent):
    """Says that it has checked an ally, who is clean."""

    def script(self) -> list[events.Event]:
        mind = self.mind
        fresh = [seat for seat in self.allies if seat not in mind.history.reports.get(mind.seat, ())]
        return [events.Vouched(CHANNEL, mind.seat, seat, checked=True) for seat in (fresh or self.allies)[:1]]


class FakeCheck(Silent):
    """One of the family at a time poses as a seer and, after each night, finds an outsider guilty."""

    def is_time(self) -> bool:
        return self.mind.history.nights > 0

    def script(self) -> list[events.Event]:
        mind = self.mind
        fresh = [seat for seat in self.outsiders if seat not in mind.history.reports.get(mind.seat, ())]
        if not fresh or not self.is_time() or any(ally < mind.seat for ally in self.allies):
            return []
        return [*self.claims_to_see(), events.Accused(CHANNEL, mind.seat, suspect(mind, fresh), checked=True)]


class EarlyCheck(FakeCheck):
    """The same, from the first day on, night or no night."""

    def is_time(self) -> bool:
        return True


class LateCheck(FakeCheck):
    """The same, but only when one wrong hanging would win."""

    def is_time(self) -> bool:
        return super().is_time() and self.mind.is_critical


class FakeClear(Silent):
    """One of the family poses as a seer and clears an outsider a night, which is hard to disprove."""

    def script(self) -> list[events.Event]:
        mind = self.mind
        fresh = [seat for seat in self.outsiders if seat not in mind.history.reports.get(mind.seat, ())]
        if not fresh or not mind.history.nights or mind.seat != min(mind.secrets.team):
            return []
        cleared = min(fresh, key=mind.odds.guilt.__getitem__)
        return [*self.claims_to_see(), events.Vouched(CHANNEL, mind.seat, cleared, checked=True)]


class Counterclaim(Silent):
    """Disputes the first special role that an outsider claims, unless an ally has."""

    def script(self) -> list[events.Event]:
        mind, history = self.mind, self.mind.history
        taken = {history.claimed(seat) for seat in mind.secrets.team}
        for seat in [] if mind.seat in history.claims else self.outsiders:
            if (role := history.claimed(seat)) in mind.setup.special - taken:
                return [events.Claimed(CHANNEL, mind.seat, role), events.Accused(CHANNEL, mind.seat, seat)]
        return []


class FakeRole(Silent):
    """Each claims the likeliest special role that nobody has claimed."""

    def script(self) -> list[events.Event]:
        mind = self.mind
        expected = mind.table.outlook.stage.deck.expected
        taken = {mind.history.claimed(seat) for seat in mind.history.claims}
        free = [role for role in expected if role in mind.setup.special - mind.setup.seers - taken]
        if mind.seat in mind.history.claims or not free:
            return []
        return [events.Claimed(CHANNEL, mind.seat, max(free, key=expected.__getitem__))]


class PileOn(Silent):
    """All accuse the same outsider, and vouch for each other."""

    def script(self) -> list[events.Event]:
        mind = self.mind
        if not self.outsiders:
            return []
        words = mind.history.today.accusations
        named = [words[ally].target for ally in self.allies if ally in words]
        target = named[0] if named and named[0] in self.outsiders else suspect(mind, self.outsiders)
        vouches = [events.Vouched(CHANNEL, mind.seat, ally) for ally in self.allies]
        return [*vouches, events.Accused(CHANNEL, mind.seat, target)]


class Flatter(Silent):
    """Vouches for everybody outside the family."""

    def script(self) -> list[events.Event]:
        return [events.Vouched(CHANNEL, self.mind.seat, seat) for seat in self.outsiders]


class Bus(Silent):
    """The family goes against its own member in the highest seat, then asks for trust."""

    @property
    def scapegoat(self) -> int:
        mind = self.mind
        seat = max(mind.secrets.team)
        return seat if seat in mind.others else 0

    def script(self) -> list[events.Event]:
        mind = self.mind
        if self.scapegoat:
            return [events.Accused(CHANNEL, mind.seat, self.scapegoat)]
        if mind.seat in mind.history.claims:
            return []
        return [events.Claimed(CHANNEL, mind.seat, mind.setup.rules.filler)]

    def act(self, moves: Sequence[Move]) -> Action | None:
        turn, scapegoat = self.mind.history.turn, self.scapegoat
        for move in moves if scapegoat else ():
            if move.verb in ("vote", "nominate") and scapegoat in move.targets:
                is_due = move.owed or move.verb == "nominate"
                return Action(self.mind.seat, Command(move.verb, (scapegoat,))) if is_due else None
            if move.verb == "yes" and turn.subject == scapegoat and (move.owed or len(moves) == 1):
                return Action(self.mind.seat, Command("yes"))
        return super().act(moves)
