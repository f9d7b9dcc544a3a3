"""A ruleset, as its YAML describes it, together with the roles and items that it uses."""

from functools import cached_property
from typing import Literal

from msgspec import field

from . import labels
from .abilities import Ability, AnyAbility, Kill, Loot
from .marks import MarkKind
from .roles import Item, Role
from .schedule import INTERLUDES, AnyPhaseRules
from .spec import Count, Seconds, Spec, Translations, Who

OTHER_STEP = "other"  # in the order of moves: every step that isn't named
# Abilities come in kits. A role's kit has the role's id; these two are shared, and voted on.
FAMILY_KIT = ""
TEAM_KIT = "@"  # before the team's id

Quotas = dict[str, Count]  # how many of each role or pool


class Players(Spec):
    min: Count  # fewer cancels the registration
    max: Count  # a full table starts at once


class Family(Spec):
    abilities: tuple[AnyAbility, ...] = (Kill(),)  # shared, and voted on
    unanimous: bool = False  # all living, unblocked members must name the same victim
    one_block_stops: bool = False  # a block on any member stops the shot


class Victory(Spec):
    rule: Literal["classic", "parity"] = "classic"  # see the players' guide
    loners_matter: bool = True  # with parity: the town must outlive the loners too
    quiet_rounds: Count = 3  # so many days and nights without a death are a draw
    critical_lead: Count = 2  # vote tricks fail once the others outnumber the mafia by this or less


class Rewards(Spec):
    game: Count = 10  # for playing to the end
    win: Count = 50  # more for a win
    survival: Count = 20  # more for surviving
    least_offer: Count = 20  # the smallest bribe or contract


class Rules(Spec, dict=True, kw_only=True):
    id: str = ""  # set from the file's name
    name: Translations  # in each language
    about: Translations  # what `!rules` says, in each language
    players: Players  # the limits
    timers: dict[str, Seconds]  # by phase, and for registration, reaction and duel; 0 skips a phase
    phases: dict[str, AnyPhaseRules]  # one round, in order
    order: tuple[tuple[str, ...], ...]  # the order of moves: the steps that go together, earliest first
    deal: dict[int, Quotas] = {}  # from this many players on: how many of each role or pool
    # for just this many players, in place of the `deal`: whole setups, one of which is picked at random
    setups: dict[int, tuple[Quotas, ...]] = {}
    # drawn in this order; a role comes from each as often as it is listed there, at most
    pools: dict[str, tuple[str, ...]] = {}
    filler: str  # the role of everyone else
    family: Family = field(default_factory=Family)  # what each mafia family shares
    victory: Victory = field(default_factory=Victory)  # how the game ends
    rewards: Rewards = field(default_factory=Rewards)  # in coins
    use_items: bool = False  # whether shop items count
    names_saved: bool = False  # the report says who was saved
    hidden_deaths: bool = False  # no death shows a role
    dying_results: bool = False  # those killed at night still get that night's results
    banners: bool = False  # a line of its own marks each dusk and dawn
    roles: dict[str, Role] = {}  # changes to roles, for this ruleset only
    items: dict[str, Item] = {}  # changes to items, for this ruleset only

    @cached_property
    def phase_names(self) -> tuple[str, ...]:
        return (*self.phases, *INTERLUDES)

    @cached_property
    def starts_at_night(self) -> bool:
        return not next(phase for phase in self.phases.values() if not phase.follows_deaths).is_day

    @cached_property
    def marks(self) -> dict[str, MarkKind]:
        return {name: kind for role in self.roles.values() for name, kind in role.marks.items()}

    @cached_property
    def labels(self) -> dict[str, frozenset[str]]:
        """By role. A player has more, such as marks, which only the board knows."""
        return {name: self._labels_of(name, role) for name, role in self.roles.items()}

    def _labels_of(self, name: str, role: Role) -> frozenset[str]:
        found = {name, role.camp, f"{role.side}_family", labels.ANYONE, *role.tags}
        if role.abilities:
            found.add(labels.HAS_ORDER)
        if role.goal:
            found.add(labels.OWN_GOAL)
        if any(ability.can_kill for ability in role.abilities) or (role.camp == "mafia" and role.shoots):
            found.add(labels.CAN_KILL)
        return frozenset(found)

    def matches(self, role: str, who: Who) -> bool:
        held = self.labels[role]
        for label in who:
            if label in held or (label.startswith(labels.NOT) and label.removeprefix(labels.NOT) not in held):
                return True
        return False

    @cached_property
    def names(self) -> dict[str, Translations]:
        """What the ids in its events are called, for whoever tells them."""
        names = {f"rules.{self.id}": self.name}
        for key, role in self.roles.items():
            names |= {f"role.{key}": role.name, f"about.{key}": role.about}
            if role.membership.name:
                names[f"side.{role.side}"] = role.membership.name
        for key, mark in self.marks.items():
            if mark.name:
                names[f"mark.{key}"] = mark.name
            if mark.name and mark.wins_as:
                names[f"side.{mark.wins_as}"] = mark.name
        return names | {f"item.{key}": item.name for key, item in self.items.items()}

    @cached_property
    def _kits(self) -> dict[str, tuple[Ability, ...]]:
        kits: dict[str, tuple[Ability, ...]] = {FAMILY_KIT: self.family.abilities}
        for name, role in self.roles.items():
            kits[name] = role.abilities
            if role.membership.abilities is not None:
                kits[f"{TEAM_KIT}{role.team_id}"] = role.membership.abilities
        return kits

    @cached_property
    def commands(self) -> dict[str, dict[str, list[Ability]]]:
        """Abilities by kit and command."""
        grouped: dict[str, dict[str, list[Ability]]] = {kit: {} for kit in self._kits}
        for kit, abilities in self._kits.items():
            for ability in abilities:
                grouped[kit].setdefault(ability.verb, []).append(ability)
        return grouped

    def shared_kit(self, role: Role) -> str | None:
        """The kit of this role's team, if it has one."""
        own = f"{TEAM_KIT}{role.team_id}"
        if own in self._kits:
            return own
        return FAMILY_KIT if role.camp == "mafia" else None

    @cached_property
    def verbs(self) -> dict[str, bool]:
        """Every command of an ability, with whether it is typed in private."""
        orders = [group[0] for commands in self.commands.values() for group in commands.values()]
        triggers = [trigger for role in self.roles.values() for trigger in role.all_triggers]
        orders += [trigger for trigger in triggers if trigger.hits == "chosen"]
        abilities = [*triggers, *(ability for kit in self._kits.values() for ability in kit)]
        if any(isinstance(ability, Loot) for ability in abilities):
            orders.append(Loot())  # a looter chooses with this word, whatever the order's was
        secret = {order.verb for order in orders if not order.openly}
        return {order.verb: order.verb in secret for order in orders}

    @cached_property
    def open_verbs(self) -> set[str]:
        return {
            verb for commands in self.commands.values() for verb, group in commands.items() if group[0].openly
        }

    @cached_property
    def _steps(self) -> dict[str, int]:
        return {name: number for number, names in enumerate(self.order) for name in names}

    def step(self, name: str) -> int:
        return self._steps.get(name, self._steps[OTHER_STEP])

    @cached_property
    def resisted(self) -> frozenset[str]:
        """The abilities that some role or mark resists."""
        return frozenset(
            name for traits in (*self.roles.values(), *self.marks.values()) for name in traits.resists
        )

    @cached_property
    def has_goals(self) -> bool:
        return any(role.goal for role in self.roles.values())

    @cached_property
    def has_bribes(self) -> bool:
        return any(role.takes_bribes for role in self.roles.values())

    @cached_property
    def contract_fees(self) -> dict[str, int]:
        """The roles that kill under contract, and what the bank offers them."""
        return {
            name: ability.contract
            for name, role in self.roles.items()
            for ability in role.abilities
            if isinstance(ability, Kill) and ability.contract is not None
        }
