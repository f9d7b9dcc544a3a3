"""Who holds each seat, and with which role, as a story goes on."""

from collections.abc import Sequence

from ..game import events
from ..game.events import Event
from .cast import Cast
from .narrator import Narrator
from .translator import Translator


def holders(nicks: Sequence[str], log: Sequence[Event]) -> dict[int, list[str]]:
    """By seat, from the first to the last. One whom an old record doesn't name goes by the seat's number."""
    found: dict[int, list[str]] = {seat: [] for seat in range(1, len(nicks) + 1)}
    for event in log:
        if type(event) is events.Substituted:
            found[event.seat].append(event.former or f"#{event.seat}")
    return {seat: [*earlier, nicks[seat - 1]] for seat, earlier in found.items()}


class People:
    """In each chapter, a player's role follows the first mention of what they did or suffered."""

    def __init__(self, translator: Translator, cast: Cast, log: Sequence[Event]) -> None:
        self._translator = translator
        self._heirs = holders(cast.nicks, log)
        self.nicks = [names.pop(0) for names in self._heirs.values()]
        self.movers = self.nicks.copy()  # who gave each seat's last order or vote
        self.roles: dict[int, str] = {}
        self.role_names: dict[int, str] = {}
        self._cast = Cast(self.nicks, cast.names)
        self.unmasked = Narrator(translator, self._cast)
        self.plain = Narrator(translator, Cast(self.nicks, cast.names))  # adds no roles

    def begin_chapter(self, round: int) -> None:
        self.movers = self.nicks.copy()
        self.plain.round = round
        self._cast.asides = {seat: f" ({name})" for seat, name in self.role_names.items()}

    def note_move(self, seat: int) -> None:
        self.movers[seat - 1] = self.nicks[seat - 1]

    def mention(self, seat: int) -> str:
        return self._cast.nick(seat) if seat else ""

    def mention_all(self, seats: Sequence[int]) -> str:
        return ", ".join(map(self.mention, seats))

    def mention_mover(self, seat: int) -> str:
        """An order is that of whoever gave it, even if a substitute has the seat by dawn."""
        return self.movers[seat - 1] + self._cast.asides.pop(seat, "")

    def hearers(self, event: Event) -> str:
        return ", ".join(self.nicks[seat - 1] for seat in event.to)

    def new_role(self, event: events.RoleAssigned) -> str | None:
        """The deal itself isn't told."""
        seat, old = event.seat, self.role_names.get(event.seat)
        self.roles[seat] = event.role
        self.role_names[seat] = new = self._cast.name(self._translator, "role", event.role)
        self._cast.asides.pop(seat, None)
        if not old:
            return None
        said = self._translator("story.cast", whom=f"{self.nicks[seat - 1]} ({old})", role=new)
        if event.by not in (0, seat) and (key := f"story.cast_why.{event.why}") in self._translator:
            said += " " + self._translator(key, who=self.mention(event.by))
        return said

    def substitution(self, event: events.Substituted) -> str:
        former, heir = self.nicks[event.seat - 1], self._heirs[event.seat].pop(0)
        self.nicks[event.seat - 1] = heir
        return self._translator("story.substituted", whom=heir, former=former)
