"""What anyone can work out from the rules and the size of the table."""

from collections.abc import Collection
from functools import cached_property
from math import ceil

from ...game import deal
from ...game.rules import Rules
from . import profiles
from .deck import Deck
from .profiles import GUILTY, Leaning, RoleProfile, Sight

Roles = frozenset[str]

SLIP = 0.01  # the chance that even a perfect check is misread, misheard or redirected
SMEARED = 0.06  # the chance that an innocent was framed on the night of the check
# What a witness or a tracker finds: rarely anything against the innocent.
ALARM_WITHOUT_SIGHT = {True: 0.6, False: 0.08}


class Setup:
    def __init__(self, rules: Rules, size: int) -> None:
        self.rules, self.size = rules, size
        self.profiles: dict[str, RoleProfile] = {name: profiles.profile(rules, name) for name in rules.roles}
        self.leanings = {name: profile.leaning for name, profile in self.profiles.items()}
        self.deck = Deck.of(deal.setups(rules, size), rules.pools, rules.filler, size).only(
            deal.prospects(rules, size).keys() | {rules.filler}
        )
        self.relays_at_night = any(phase.relay and not phase.is_day for phase in rules.phases.values())
        self.shot = rules.family.abilities[0].verb if rules.family.abilities else ""
        tricksters = [name for name in self.deck.expected if self.leanings[name] is Leaning.TRICKSTER]
        self.hanging_can_lose = any(self.profiles[name].ends_game for name in tricksters)
        self._alarms: dict[str | None, list[float]] = {}

    def is_guilty(self, role: str) -> bool:
        return self.leanings[role] in GUILTY

    def told(self, role: str) -> Roles:
        """The true roles of a player who honestly claims this one."""
        return self._told.get(role) or frozenset({role})

    @cached_property
    def _told(self) -> dict[str, Roles]:
        told = {profile.told_as for profile in self.profiles.values()}
        return {
            role: frozenset(name for name, profile in self.profiles.items() if profile.told_as == role)
            for role in told
        }

    @cached_property
    def innocent(self) -> Roles:
        return frozenset(name for name, leaning in self.leanings.items() if leaning is Leaning.INNOCENT)

    @cached_property
    def mafia(self) -> Roles:
        return frozenset(name for name, leaning in self.leanings.items() if leaning is Leaning.MAFIA)

    @cached_property
    def special(self) -> Roles:
        """The innocent roles whose players know that they aren't plain."""
        return self.innocent - self.told(self.rules.filler)

    @cached_property
    def seers(self) -> Roles:
        return frozenset(name for name in self.special if self.profiles[name].sight)

    @cached_property
    def informed(self) -> Roles:
        return frozenset(name for name in self.special if self.profiles[name].learns)

    @cached_property
    def protectors(self) -> Roles:
        return frozenset(name for name in self.special if self.profiles[name].protects)

    @cached_property
    def bonds(self) -> frozenset[str]:
        return profiles.bonds(self.rules)

    def among_mafia(self, *, own: float, rival: float) -> float:
        """A figure for two mafiosi, from those for two of one family and for two rivals."""
        return self.family_share * own + (1 - self.family_share) * rival

    @cached_property
    def family_share(self) -> float:
        """The chance that two mafiosi are of the same family."""
        sizes: dict[str, float] = {}
        for role, count in self.deck.expected.items():
            if self.leanings[role] is Leaning.MAFIA:
                side = self.profiles[role].side
                sizes[side] = sizes.get(side, 0) + count
        total = sum(sizes.values())
        if len(sizes) < 2 or total <= 1:
            return 1.0
        return max(0.2, sum(size * (size - 1) for size in sizes.values()) / (total * (total - 1)))

    def most_findings(self, role: str, nights: int) -> int:
        """How many players one with this role can know about after so many nights."""
        profile = self.profiles[role]
        if profile.sight and profile.sight.charges is not None:
            nights = min(nights, profile.sight.charges)
        return profile.nightly_findings * nights + ceil(profile.foresight * self.size)

    def alarms(self, observer: str | None) -> list[float]:
        """By a player's leaning, the chance that this role finds them guilty. None is a plain, true check."""
        if observer not in self._alarms:
            self._alarms[observer] = [self._alarm_for(observer, leaning) for leaning in Leaning]
        return self._alarms[observer]

    def _alarm_for(self, observer: str | None, leaning: Leaning) -> float:
        counts = {role: count for role, count in self.deck.expected.items() if self.leanings[role] is leaning}
        if not counts:
            return 1 - SLIP if leaning in GUILTY else SLIP
        return sum(count * self.alarm(observer, role) for role, count in counts.items()) / sum(
            counts.values()
        )

    def alarm(self, observer: str | None, target: str) -> float:
        """The chance that one role finds another guilty."""
        shown = self.profiles[target].reads_as
        sight = self.profiles[observer].sight if observer else Sight()
        if sight is None:
            if observer and self.profiles[observer].foresight:
                return 1 - SLIP if self.is_guilty(target) else SLIP
            return ALARM_WITHOUT_SIGHT[self.is_guilty(target)]
        shown = sight.always_sees or shown
        by_chance = self._guilty_share_of_roles
        if shown is None:
            chance = by_chance
        elif sight.looks_for:
            chance = float(self.rules.matches(shown, (sight.looks_for,)))
        else:
            chance = float(self.rules.roles[shown].camp not in ("town", "neutral"))
        chance = sight.accuracy * chance + (1 - sight.accuracy) * by_chance
        chance = min(max(chance, self._least_alarm), 1 - SLIP)
        return 1 - chance if sight.is_reversed else chance

    @cached_property
    def _guilty_share_of_roles(self) -> float:
        return sum(map(self.is_guilty, self.profiles)) / len(self.profiles)

    @cached_property
    def _least_alarm(self) -> float:
        smearers = self.deck.count(name for name, profile in self.profiles.items() if profile.smears)
        return SLIP + SMEARED * min(smearers, 1)

    def chance_of_rival(self, deck: Deck, roles: Roles) -> float:
        """That the deck holds a role whose player knows that nobody else can have one of these."""
        return min(deck.count(deck.ruled_out_by(roles) & self.special), 1)

    def deck_after(self, shown: Collection[str]) -> Deck:
        """Without the roles that have been shown, nor those that need a role which can't have been dealt."""
        deck = self.deck
        for role in shown:
            deck = self._without(deck, role)
        company = [*shown, *deck.expected]
        rules = self.rules
        return deck.only(
            role
            for role in deck.expected
            if not (needs := rules.roles[role].needs) or any(rules.matches(other, needs) for other in company)
        )

    def _without(self, deck: Deck, role: str) -> Deck:
        """The deck once this role is shown. If it has no such card, the player was dealt another."""
        if role in deck.expected:
            return deck.without(role)
        cards = deck.expected
        origins = self.heirs(deck, role) or [
            name for name in cards if self.profiles[name].may_turn and self.is_guilty(role)
        ]
        origins = origins or [name for name in cards if name in self.innocent] or list(cards)
        return deck.without(max(origins, key=cards.__getitem__))

    def heirs(self, deck: Deck, role: str) -> list[str]:
        """The roles in the deck that may take this one over from the dead."""
        return [name for name in deck.expected if self.rules.matches(role, self.profiles[name].succeeds)]
