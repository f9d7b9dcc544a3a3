"""A ruleset, as its YAML describes it, together with the roles and items that it uses."""

from functools import cached_property
from typing import Literal

from msgspec import field

from .abilities import AnyAbility
from .abilities.base import Ability
from .abilities.harm import Kill
from .phases import AnyPhase
from .roles import Item, Role
from .spec import Count, Seconds, Spec, Translations, Who

OTHER_STEP = "other"  # in the order of moves: every step that isn't named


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
    phases: dict[str, AnyPhase]  # one round, in order
    order: tuple[tuple[str, ...], ...]  # the order of moves: the steps that go together, earliest first
    deal: dict[int, dict[str, Count]]  # from this many players on: how many of each role or pool
    pools: dict[
        str, tuple[str, ...]
    ] = {}  # drawn in this order; a role comes as often as it is listed, at most
    filler: str  # the role of everyone else
    family: Family = field(default_factory=Family)  # what each mafia family shares
    victory: Victory = field(default_factory=Victory)  # how the game ends
    rewards: Rewards = field(default_factory=Rewards)  # in coins
    use_items: bool = False  # whether shop items count
    names_saved: bool = False  # the report says who was saved
    banners: bool = False  # a line of its own marks each dusk and dawn
    roles: dict[str, Role] = {}  # changes to roles, for this ruleset only
    items: dict[str, Item] = {}  # changes to items, for this ruleset only

    @cached_property
    def labels(self) -> dict[str, frozenset[str]]:
        return {
            name: frozenset({name, role.camp, f"{role.side}_family", "anyone", *role.tags})
            for name, role in self.roles.items()
        }

    @cached_property
    def names(self) -> dict[str, Translations]:
        """What the ids in its events are called, for whoever tells them."""
        names = {f"rules.{self.id}": self.name}
        names |= {f"role.{key}": role.name for key, role in self.roles.items()}
        names |= {f"about.{key}": role.about for key, role in self.roles.items()}
        return names | {f"item.{key}": item.name for key, item in self.items.items()}

    def matches(self, role: str, who: Who) -> bool:
        return not self.labels[role].isdisjoint(who)

    @cached_property
    def commands(self) -> dict[str, dict[str, list[Ability]]]:
        """Abilities by role and command. The family's are under no role."""
        owners = {"": self.family.abilities} | {name: role.abilities for name, role in self.roles.items()}
        grouped: dict[str, dict[str, list[Ability]]] = {name: {} for name in owners}
        for name, abilities in owners.items():
            for ability in abilities:
                grouped[name].setdefault(ability.verb, []).append(ability)
        return grouped

    @cached_property
    def _steps(self) -> dict[str, int]:
        return {name: number for number, names in enumerate(self.order) for name in names}

    def step(self, name: str) -> int:
        return self._steps.get(name, self._steps[OTHER_STEP])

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
