"""The rules and the state side by side, with the questions that every part of the game asks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .events import CHANNEL, Event, Quoted
from .state import Letter, Power, Seat, State, Status

if TYPE_CHECKING:
    from .abilities.base import Ability
    from .roles import Role
    from .rules import Rules
    from .spec import Who


class Board:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.dice = state.dice
        self.seats = {seat.number: seat for seat in state.seats}
        self.events: list[Event] = []
        self.emit = self.events.append
        self.count_heads()

    def count_heads(self) -> None:
        """Call whenever someone leaves play, returns to it, or changes role."""
        self._found: dict[Who, tuple[int, ...]] = {}
        self.living = tuple(n for n, seat in self.seats.items() if not seat.fate and not seat.jailer)

    def others(self, seat: int) -> tuple[int, ...]:
        if seat not in self.living:
            return self.living
        place = self.living.index(seat)
        return self.living[:place] + self.living[place + 1 :]

    def role(self, seat: int) -> Role:
        return self.rules.roles[self.seats[seat].role]

    def matches(self, seat: int, who: Who) -> bool:
        return self.rules.matches(self.seats[seat].role, who)

    def find(self, who: Who) -> tuple[int, ...]:
        if who not in self._found:
            self._found[who] = tuple(seat for seat in self.living if self.matches(seat, who))
        return self._found[who]

    def family(self, seat: int) -> tuple[int, ...]:
        """The living members of this seat's mafia family, if it has one."""
        role = self.role(seat)
        return self.find((f"{role.side}_family",)) if role.camp == "mafia" else ()

    def has(self, seat: int, status: Status) -> bool:
        return self.seats[seat].statuses.get(status, 0) >= self.state.half

    def give(self, seat: int, status: Status) -> None:
        """A status lasts through this half-day and the next."""
        self.seats[seat].statuses[status] = self.state.half + 1

    def is_critical(self) -> bool:
        mafia = len(self.find(("mafia",)))
        return len(self.living) - 2 * mafia <= self.rules.victory.critical_lead

    def is_dormant(self, seat: int) -> bool:
        match self.role(seat).dormant:
            case "while_mafia_live":
                return bool(self.find(("mafia",)))
            case "until_tried":
                return not self.seats[seat].tried
        return False

    def post(self, event: Event, author: int = 0, fee: int = 0) -> None:
        self.state.night.mail.append(Letter(event, author, fee))

    def quote(self, comments: Iterable[str]) -> None:
        for text in sorted(comments):  # the order of their authors' seats would be a clue
            self.emit(Quoted(CHANNEL, text))

    def abilities(self, power: Power) -> list[Ability]:
        abilities = self.rules.commands[power.role][power.command]
        return abilities[:1] if power.source == "lent" else abilities

    def ability(self, power: Power) -> Ability:
        return self.rules.commands[power.role][power.command][0]

    def fresh_powers(self, role: str) -> list[Power]:
        return [Power(role, verb, group[0].charges) for verb, group in self.rules.commands[role].items()]

    def powers(self, seat: int) -> list[Power]:
        """All that a seat holds, its own and its family's, whether or not it is ready."""
        role = self.role(seat)
        if role.dormant and self.is_dormant(seat):
            return []
        own = self.seats[seat].powers
        if role.camp != "mafia" or (role.shoots_last and len(self.family(seat)) > 1):
            return own
        return own + self.state.family_powers[role.side]

    def ready_powers(self, seat: int) -> dict[str, Power]:
        ready: dict[str, Power] = {}
        for power in self.powers(seat):
            if power.charges != 0 and power.ready <= self.state.round:
                ready.setdefault(power.command, power)
        return ready

    def spend(self, holder: Seat, power: Power, targets: tuple[int, ...]) -> None:
        ability = self.ability(power)
        power.ready = self.state.round + 1 + ability.cooldown
        if ability.target_cooldown:
            power.resting |= dict.fromkeys(targets, self.state.round + 1 + ability.target_cooldown)
        if power.charges:
            power.charges -= 1
        if power.source == "looted":
            holder.powers = [held for held in holder.powers if held.source != "looted"]
        elif power.source != "role":
            holder.powers = [held for held in holder.powers if held is not power]
