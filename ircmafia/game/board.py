"""The rules and the state side by side, with the questions that every part of the game asks."""

from . import labels
from .events import Event
from .marks import MarkKind
from .roles import THREATS, Role
from .rules import Rules
from .spec import Who
from .state import SeatMark, State
from .traits import Traits

Side = str | int  # a loner's side is its seat


class Board:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.dice = state.dice
        self.seats = {seat.number: seat for seat in state.seats}
        self.events: list[Event] = []
        self.emit = self.events.append
        self.read_roles()

    def read_roles(self) -> None:
        """Call whenever someone changes role."""
        self._roles = {number: self.rules.roles[seat.role] for number, seat in self.seats.items()}
        self.with_triggers = [number for number, role in self._roles.items() if role.all_triggers]
        self.threats = {seat: self.side(seat) for seat, role in self._roles.items() if role.camp in THREATS}
        self.count_heads()

    def count_heads(self) -> None:
        """Call whenever someone leaves play, or returns to it."""
        self.living = tuple([number for number, seat in self.seats.items() if not (seat.fate or seat.jailer)])
        self._teams: dict[str, tuple[int, ...]] = {}
        for seat in self.living:
            if team := self._roles[seat].team_id:
                self._teams[team] = (*self._teams.get(team, ()), seat)

    @property
    def is_night(self) -> bool:
        """Of the half-day, which takes in the report and whatever follows from it."""
        return self.rules.starts_at_night == (self.state.half % 2 == 1)

    def others(self, seat: int) -> tuple[int, ...]:
        if seat not in self.living:
            return self.living
        place = self.living.index(seat)
        return self.living[:place] + self.living[place + 1 :]

    def role(self, seat: int) -> Role:
        return self._roles[seat]

    def side(self, seat: int) -> Side:
        side = self._roles[seat].side
        return seat if side == "loner" else side

    def traits(self, seat: int) -> Traits:
        """Those of its role and of its marks together."""
        traits: Traits = self._roles[seat]
        for _, kind in self.declared_marks(seat) if self.seats[seat].marks else ():
            traits = traits.plus(kind)
        return traits

    def team(self, seat: int) -> tuple[int, ...]:
        """The living members of this seat's team, if it has one."""
        return self._teams.get(self._roles[seat].team_id or "", ())

    def family(self, seat: int) -> tuple[int, ...]:
        """The same, if that team is a mafia family."""
        return self.team(seat) if self._roles[seat].camp == "mafia" else ()

    def knows(self, seat: int, teammate: int) -> bool:
        return seat == teammate or (
            self._roles[seat].membership.knows and self._roles[teammate].membership.known
        )

    def is_critical(self) -> bool:
        mafia = sum(self._roles[seat].camp == "mafia" for seat in self.living)
        return len(self.living) - 2 * mafia <= self.rules.victory.critical_lead

    def is_dormant(self, seat: int) -> bool:
        match self._roles[seat].dormant:
            case "while_mafia_live":
                return any(self._roles[other].camp == "mafia" for other in self.living)
            case "until_tried":
                return not self.has(seat, labels.TRIED)
        return False

    # Labels

    def matches(self, seat: int, who: Who, asker: int = 0) -> bool:
        """Some labels, such as `teammate`, depend on who asks."""
        if not self.rules.labels[self.seats[seat].role].isdisjoint(who):
            return True
        for mark in self.seats[seat].marks:
            if mark.name in who or (mark.by == asker and labels.MINE + mark.name in who):
                return True
        for label in who:
            if label.startswith(labels.NOT) and not self.matches(
                seat, (label.removeprefix(labels.NOT),), asker
            ):
                return True
        if asker and seat != asker and (labels.TEAMMATE in who or labels.FELLOW_SHOOTER in who):
            role = self._roles[seat]
            is_teammate = role.team_id is not None and role.team_id == self._roles[asker].team_id
            return is_teammate and (labels.TEAMMATE in who or role.shoots)
        return False

    def find(self, who: Who, asker: int = 0) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if self.matches(seat, who, asker)) if who else ()

    # Marks

    def mark(self, seat: int, name: str) -> SeatMark | None:
        for mark in self.seats[seat].marks:
            if mark.name == name:
                return mark
        return None

    def has(self, seat: int, name: str) -> bool:
        return bool(self.seats[seat].marks) and self.mark(seat, name) is not None

    def marked(self, name: str) -> set[int]:
        return {seat.number for seat in self.state.seats for mark in seat.marks if mark.name == name}

    def declared_marks(self, seat: int) -> list[tuple[SeatMark, MarkKind]]:
        """Those that a role has given a meaning, the latest first."""
        kinds = self.rules.marks
        if not kinds:
            return []
        return [(mark, kinds[mark.name]) for mark in reversed(self.seats[seat].marks) if mark.name in kinds]

    def holders(self, name: str, by: int) -> list[int]:
        """Who has this mark from this setter, dead or alive."""
        return [
            seat.number
            for seat in self.state.seats
            if seat.marks and any(mark.name == name and mark.by == by for mark in seat.marks)
        ]

    def give(self, seat: int, mark: SeatMark) -> None:
        """Given again by the same setter, it lasts as long as the longer of the two."""
        marks = self.seats[seat].marks
        same = next((held for held in marks if (held.name, held.by) == (mark.name, mark.by)), None)
        if same is None:
            marks.append(mark)
        elif same.until is not None:
            same.until = mark.until and max(same.until, mark.until)

    def take(self, seat: int, name: str, by: int | None = None) -> None:
        holder = self.seats[seat]
        holder.marks = [mark for mark in holder.marks if mark.name != name or by not in (None, mark.by)]
