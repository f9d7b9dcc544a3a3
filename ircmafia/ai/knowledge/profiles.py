"""Roles and abilities as a player sees them. No other module here reads how a role is built."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from ...game import abilities, labels
from ...game.abilities import Ability
from ...game.moves import Move
from ...game.roles import FACTIONS, Role
from ...game.rules import Rules


class Leaning(IntEnum):
    """What a role is to the town."""

    INNOCENT = 0
    MAFIA = 1  # of any family or cult
    LONER = 2
    TRICKSTER = 3  # wants to be hanged


GUILTY = (Leaning.MAFIA, Leaning.LONER)


class Aim(Enum):
    """What an ability does to a target, and so whom it is best used on."""

    KILL = auto()
    HINDER = auto()
    SMEAR = auto()
    INSPECT = auto()
    PROTECT = auto()  # or watches over
    HELP = auto()
    RECRUIT = auto()
    BORROW = auto()  # takes the target's role or abilities, or brings them back
    ACCOMPANY = auto()  # it is of use only on the family's victim
    SPREAD = auto()  # a lasting mark, which its giver wants on everyone


@dataclass(frozen=True)
class Purpose:
    aims: tuple[Aim, ...]  # one for each target; with no target, what it does at all
    slot: str  # one order a night goes into each
    is_shared: bool = False  # a family votes on it
    is_optional: bool = False  # the night doesn't wait for it
    is_scarce: bool = False  # it has few charges
    is_by_day_only: bool = False
    seeks: tuple[str, ...] = ()  # it works only on roles with these labels


@dataclass(frozen=True)
class Sight:
    """A check that tells the guilty from the innocent."""

    looks_for: str | None = None
    accuracy: float = 1.0
    is_reversed: bool = False
    always_sees: str | None = None
    charges: int | None = None


@dataclass(frozen=True)
class RoleProfile:
    leaning: Leaning
    side: str
    told_as: str
    reads_as: str | None  # None if every check shows a random role
    sight: Sight | None = None
    nightly_findings: int = 0
    foresight: float = 0.0  # the share of the table that it may know from the deal
    kills: bool = False
    protects: bool = False
    smears: bool = False
    recruits: bool = False
    has_ability: bool = False
    may_turn: bool = False  # it may join a family later
    succeeds: tuple[str, ...] = ()  # it may take the role of the dead with these labels
    ends_game: bool = False  # by reaching a goal of its own
    opposes_town: bool = False
    quarry_mark: str = ""  # it wins if the bearer of this mark is hanged
    shoots: bool = False  # its team shares a shot
    acts_by_day: bool = False

    @property
    def learns(self) -> bool:
        return bool(self.nightly_findings or self.foresight)

    @property
    def worth(self) -> float:
        """How much the killers want it dead, from 0 to 1."""
        if self.sight and self.sight.charges is None:
            return self.sight.accuracy**2
        return 0.6 if self.protects or self.nightly_findings or self.kills else 0.3 * self.has_ability


# What an effect says that it does, and the effects that are best aimed otherwise than that suggests.
AIM_BY_INTENT = {
    "kills": Aim.KILL,
    "protects": Aim.PROTECT,
    "hinders": Aim.HINDER,
    "informs": Aim.INSPECT,
    "helps": Aim.HELP,
    "redirects": Aim.HINDER,
    "converts": Aim.RECRUIT,
    "revives": Aim.BORROW,
}
AIMS_BY_EFFECT: dict[type[Ability], tuple[Aim, ...]] = {
    abilities.Watch: (Aim.PROTECT,),
    abilities.Reflect: (Aim.PROTECT,),
    abilities.Cage: (Aim.HINDER,),
    abilities.Frame: (Aim.SMEAR,),
    abilities.Copy: (Aim.BORROW,),
    abilities.Swap: (Aim.PROTECT, Aim.HINDER),
    abilities.Deflect: (Aim.PROTECT, Aim.HINDER),
    abilities.Double: (Aim.HELP, Aim.HINDER),
}
PARTNERS_KNOWN = 0.1  # of the table, by one who knows a partner or two


def profile(rules: Rules, name: str) -> RoleProfile:
    role = rules.roles[name]
    goal = role.goal
    leaning = _leaning(role)
    orders = rules.commands[name].values()
    intents = {ability.intent for ability in role.abilities if ability.reach == "target"}
    shared = rules.shared_kit(role)
    quarry = goal.of[0].removeprefix(labels.MINE) if goal and goal.kind == "hanged" and goal.of else ""
    return RoleProfile(
        leaning,
        role.side,
        told_as=role.told_as or name,
        reads_as=None if role.shapeshifts else role.reads_as or name,
        sight=_sight(rules, role),
        nightly_findings=_nightly_findings(role),
        foresight=role.foresight.share / 100
        if role.foresight
        else PARTNERS_KNOWN * bool(role.knows or role.team),
        kills=any(ability.intent == "kills" for ability in (*role.abilities, *role.all_triggers)),
        protects=any(isinstance(ability, abilities.Heal | abilities.Guard) for ability in role.abilities),
        smears=any(isinstance(ability, abilities.Frame) for ability in role.abilities),
        recruits=leaning is Leaning.MAFIA and "converts" in intents,
        has_ability=bool(role.abilities),
        may_turn=leaning is Leaning.INNOCENT and any(_turns(rules, trigger) for trigger in role.all_triggers),
        succeeds=_succeeds(rules, role),
        ends_game=bool(goal and goal.ends_game),
        opposes_town=leaning is not Leaning.INNOCENT or bool(quarry) or _wants_town_to_lose(role),
        quarry_mark=quarry,
        shoots=shared is not None and any(order[0].can_kill for order in rules.commands[shared].values()),
        acts_by_day=any(order[0].when == "day" for order in orders),
    )


def bonds(rules: Rules) -> frozenset[str]:
    """The marks that tie two players' lives together."""
    return frozenset(name for name, mark in rules.marks.items() if mark.linked)


def is_guilty_label(rules: Rules, label: str) -> bool:
    bearers = (role for name, role in rules.roles.items() if rules.matches(name, (label,)))
    return all(_leaning(role) in GUILTY for role in bearers)


def is_optional(move: Move) -> bool:
    return bool(move.abilities) and move.abilities[0].optional


def purpose(rules: Rules, move: Move) -> Purpose | None:
    """None for a move that is no ability."""
    ability, power = move.ability, move.power
    if not ability or not power:
        return None
    aims = _aims(rules, move.abilities, rules.roles.get(power.kit))
    return Purpose(
        aims + aims[-1:] * (move.count - len(aims)),
        power.slot,
        is_shared=power.is_shared,
        is_optional=ability.optional,
        is_scarce=power.charges is not None,
        is_by_day_only=ability.when == "day",
        seeks=ability.quarry if isinstance(ability, abilities.Hunt) else (),
    )


def aim_when_woken(rules: Rules, verb: str) -> Aim:
    """What the choice of a woken player does. Most are a blow."""
    for role in rules.roles.values():
        for effect in (*role.abilities, *role.all_triggers):
            if effect.verb == verb and isinstance(effect, abilities.Loot):
                return Aim.BORROW
            if effect.verb == verb and effect.hits == "chosen":
                return AIM_BY_INTENT.get(effect.intent, Aim.HELP)
    return Aim.KILL


def _aims(rules: Rules, order: Sequence[Ability], owner: Role | None) -> tuple[Aim, ...]:
    """An order is aimed as its first effect is."""
    first = order[0]
    if not first.target_count:
        if first.intent == "kills":
            return (Aim.KILL,)
        return (Aim.HELP,) if first.is_redirection else (Aim.PROTECT,)
    if type(first) in AIMS_BY_EFFECT:
        return AIMS_BY_EFFECT[type(first)]
    if isinstance(first, abilities.Mark) and first.intent == "none":
        return (_aim_of_marks(rules, first.gives, owner),)
    if isinstance(first, abilities.Convert) and _leaning(rules.roles[first.role]) is Leaning.INNOCENT:
        return (Aim.HINDER,)  # a cure, which is wasted on the innocent
    return (AIM_BY_INTENT.get(first.intent, Aim.HELP),)


def _aim_of_marks(rules: Rules, marks: Sequence[str], owner: Role | None) -> Aim:
    """A role's own mark means what the rules do with it."""
    kinds = [rules.marks[mark] for mark in marks if mark in rules.marks]
    if any(kind.hides_death or kind.dies_as for kind in kinds):
        return Aim.ACCOMPANY
    if any(kind.reads_as or kind.vote_weight == 0 for kind in kinds):
        return Aim.SMEAR
    if not owner:
        return Aim.HINDER
    effects = (*owner.abilities, *owner.all_triggers)
    doomed = [label for effect in effects if effect.intent == "kills" for label in effect.only]
    wanted = owner.goal.of if owner.goal else ()
    if {label.removeprefix(labels.MINE) for label in (*doomed, *wanted)}.isdisjoint(marks):
        return Aim.HELP
    return Aim.HINDER if owner.side == "town" else Aim.SPREAD


def _leaning(role: Role) -> Leaning:
    goal = role.goal
    if role.camp in FACTIONS:
        return Leaning.MAFIA
    if goal and goal.kind == "hanged" and not goal.of:
        return Leaning.TRICKSTER
    if role.camp == "loner" or (goal and goal.ends_game and goal.kind in ("mark_all", "outlive")):
        return Leaning.LONER
    return Leaning.INNOCENT


def _wants_town_to_lose(role: Role) -> bool:
    goal = role.goal
    return bool(goal and goal.kind in ("wins", "loses") and ("town" in goal.of) == (goal.kind == "loses"))


def _sight(rules: Rules, role: Role) -> Sight | None:
    for check in role.abilities:
        if not isinstance(check, abilities.Check) or check.reports_to or check.public or check.on_dead:
            continue
        if check.chance == 100 and (check.looks_for is None or is_guilty_label(rules, check.looks_for)):
            return Sight(
                check.looks_for, check.accuracy / 100, check.reversed, check.always_sees, check.charges
            )
    return None


def _nightly_findings(role: Role) -> int:
    inspections = [
        a for a in (*role.abilities, *role.all_triggers) if a.intent == "informs" and a.reach != "self"
    ]
    return max((max(ability.target_count, 1) for ability in inspections), default=int(bool(role.shares)))


def _turns(rules: Rules, trigger: Ability) -> bool:
    if not isinstance(trigger, abilities.Convert) or trigger.reach != "self":
        return False
    return rules.roles[trigger.role].camp in FACTIONS


def _succeeds(rules: Rules, role: Role) -> tuple[str, ...]:
    """The labels of the roles that it may come to hold."""
    found: list[str] = []
    for effect in (*role.abilities, *role.all_triggers):
        if isinstance(effect, abilities.Copy) and effect.takes == "role":
            is_anyone = not effect.of or any(label.startswith(labels.MINE) for label in effect.of)
            found += [labels.ANYONE] if is_anyone else effect.of
        elif isinstance(effect, abilities.Convert) and effect.reach == "self" and not _turns(rules, effect):
            found.append(effect.role)
    return tuple(found)
