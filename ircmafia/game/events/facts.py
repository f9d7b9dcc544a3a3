"""What players learn about each other. Roles shown at a death or at the end aren't among these."""

from .base import BaseEvent


class Fact(BaseEvent, frozen=True):
    about: int

    @property
    def fact(self) -> str | tuple[int, ...]:
        """What is learnt about that seat: a word such as a role's id, or some seats (maybe none)."""
        raise NotImplementedError


class RoleFact(Fact, frozen=True):
    role: str

    @property
    def fact(self) -> str:
        return self.role


class RoleTold(RoleFact, tag="role", frozen=True):
    """One's own role at the deal. Some roles are told that they are another."""


class NewRole(RoleFact, tag="new_role", frozen=True):
    pass


class Ally(RoleFact, tag="ally", frozen=True):
    """A member of one's family, oneself included."""


class Teammate(Ally, tag="teammate", frozen=True):
    """The same, in a team that is no mafia family."""


class Partner(RoleFact, tag="partner", frozen=True):
    pass


class Vision(RoleFact, tag="vision", frozen=True):
    pass


class Met(RoleFact, tag="met", frozen=True):
    """A visitor has shown their true role."""


class RoleSeen(RoleFact, tag="role_seen", frozen=True):
    """The result of a check, which lies may have touched."""


class Exposed(RoleFact, tag="exposed", frozen=True):
    """The result of someone's check, told to the channel."""


class TipOff(RoleFact, tag="tip_off", frozen=True):
    """The result of someone's check, passed on unsigned."""


class SideSeen(Fact, tag="side_seen", frozen=True):
    camp: str

    @property
    def fact(self) -> str:
        return self.camp


class LabelSeen(Fact, tag="label_seen", frozen=True):
    label: str
    found: bool

    @property
    def fact(self) -> str:
        return self.label if self.found else f"not_{self.label}"


class Compared(Fact, tag="compared", frozen=True):
    other: int
    same: bool

    @property
    def fact(self) -> str:
        return "same" if self.same else "different"


class WentTo(Fact, tag="went_to", frozen=True):
    host: int  # 0 is nobody

    @property
    def fact(self) -> tuple[int, ...]:
        return (self.host,) if self.host else ()


class VisitedBy(Fact, tag="visited_by", frozen=True):
    visitors: tuple[int, ...]
    first_only: bool = True

    @property
    def fact(self) -> tuple[int, ...]:
        return self.visitors


class AttackedBy(Fact, tag="attacked_by", frozen=True):
    attackers: tuple[int, ...]

    @property
    def fact(self) -> tuple[int, ...]:
        return self.attackers[:1]


class KilledBy(Fact, tag="killed_by", frozen=True):
    killer: int
    cause: str

    @property
    def fact(self) -> tuple[int, ...]:
        return (self.killer,)


class MotionSeen(Fact, tag="motion", frozen=True):
    """Whether the seat went out or, unless `by_seat`, was visited."""

    found: bool
    by_seat: bool = False

    @property
    def fact(self) -> str:
        return "motion" if self.found else "no_motion"


class Tallied(BaseEvent, tag="tallied", frozen=True):
    """How many of some players seem to have a label."""

    label: str
    count: int
    exact: bool = True  # otherwise 1 stands for any number


class CommandsSeen(BaseEvent, tag="commands_seen", frozen=True):
    """What was done by a seat, or to it, with no names."""

    seat: int
    commands: tuple[str, ...]
    by_seat: bool = False


class Undisturbed(BaseEvent, tag="undisturbed", frozen=True):
    """A watcher saw no attack."""

    seat: int


class NoVision(BaseEvent, tag="no_vision", frozen=True):
    pass


class Revealed(RoleFact, tag="revealed", frozen=True):
    """The channel learns a true role."""


class BodySearched(RoleFact, tag="searched", frozen=True):
    """The true role of someone whose death is hidden."""


class Marked(Fact, tag="marked", frozen=True):
    """This seat bears a named mark, such as `lover`."""

    mark: str

    @property
    def fact(self) -> str:
        return self.mark
