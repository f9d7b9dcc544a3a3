"""Roles and items, as their YAML describes them."""

from functools import cached_property
from typing import ClassVar, Literal

from . import labels
from .abilities import Ability, AnyAbility, Convert, Copy, Slay
from .abilities.base import Moment
from .marks import MarkKind
from .spec import Count, Percent, Spec, Translations, Who
from .traits import Traits

SIDES = ("town", "mafia", "loner", "neutral")  # any other side is one more mafia family, or a cult
CAMPS = ("town", "mafia", "cult", "loner", "neutral")
FACTIONS = ("mafia", "cult")  # camps whose sides are teams, and win by their numbers
THREATS = (*FACTIONS, "loner")  # camps that the town must be rid of


class Foresight(Spec):
    share: Percent  # of the players, rounded half up, at least one
    fails: Percent = 0  # chance to learn nothing


class Succession(Spec):
    after: Who  # whose death sets it off
    # the dead one's role, or the first dead ally's abilities
    takes: Literal["role", "ally_abilities"] = "role"
    becomes: str | None = None  # a role to take in place of the dead one's
    active_only: bool = False  # only a role with a night order, and only if nobody else claims it

    def as_trigger(self) -> Ability:
        if self.takes == "ally_abilities":
            return Copy(on="other_died", of=self.after, takes=self.takes)
        if self.becomes:
            return Convert(on="other_died", of=self.after, hits="self", role=self.becomes)
        if self.active_only:
            return Copy(on="other_died", of=self.after, if_target=(labels.HAS_ORDER,), claim="last")
        return Copy(on="other_died", of=self.after, claim="first")


class Goal(Spec):
    # `survive` to the end; be `hanged`; be `killed` in another way; either, with `dies`; `outlive` them all;
    # `mark_all` other living players; see that a side `wins`, or `loses`
    kind: Literal["survive", "hanged", "killed", "dies", "outlive", "mark_all", "wins", "loses"]
    # the players that it is about, in place of its owner; for `mark_all` the marks; for a result the side
    of: Who = ()
    alive: bool = True  # with `of`: its owner must be alive when it is met
    # its owner then wins alone; with `survive`, in place of whoever would. Not for `wins` or `loses`
    ends_game: bool = False

    main_key: ClassVar[str] = "kind"


class Team(Spec):
    id: str | None = None  # roles with the same id are one team; by default it is their side
    name: Translations = {}  # of a side, for its victory
    cult: bool = False  # its side wins as a family does, but is no mafia, and has no shot
    abilities: tuple[AnyAbility, ...] | None = None  # shared and voted on, in place of the ruleset's `family`
    knows: bool = True  # this role learns who the others are
    known: bool = True  # the others learn of this role
    talks: bool = True  # this role has a part in the team's private talk

    main_key: ClassVar[str] = "id"


class Role(Traits, dict=True):
    name: Translations  # in each language
    about: Translations  # what its player is told, in each language
    side: str = "town"  # town, loner, neutral, or the id of a mafia family or a cult
    tags: tuple[str, ...] = ()  # more labels, for others to refer to
    # its orders. Those that share a command act together, and the first sets the terms
    abilities: tuple[AnyAbility, ...] = ()
    triggers: tuple[AnyAbility, ...] = ()  # abilities that act by themselves, each with an `on`
    marks: dict[str, MarkKind] = {}  # marks of its own, by name
    goal: Goal | None = None  # a neutral's way to win, in place of surviving; a word alone is its `kind`
    # roles that give the same word, or the same `id` here, are one team; a family or a cult is one without it
    team: Team | None = None
    needs: Who = ()  # drawn from a pool only if one of these has been dealt
    group: Count = 1  # the first draw from a pool brings so many at once
    knows: Who = ()  # learns who these are at the deal
    shares: Who = ()  # gets these players' check results too
    foresight: Foresight | None = None  # learns some true roles at the deal
    told_as: str | None = None  # the role that its player is told
    reads_as: str | None = None  # the role that checks see (while dormant, if it ever is)
    copied_as: str | None = None  # the role that one who copies it gets
    shapeshifts: bool = False  # every check sees a random false role
    # has no orders `while_mafia_live`, or `until_tried`, that is, until it has been nominated
    dormant: Literal["while_mafia_live", "until_tried"] | None = None
    shoots: bool = True  # has a part in the family's orders
    shoots_last: bool = False  # has no part in them until alone in it
    shooter_rank: Count = 0  # of those who named the victim, the highest shoots
    retaliates: Who = ()  # attacked by these, is woken and may kill
    spare_lives: Count = 0  # attacks that it survives
    revenge: Literal["hanged", "dead"] | None = None  # once `hanged`, or once `dead`, is woken and may kill
    revenge_waits: str | None = None  # a victim with an order at this step or earlier lives until dawn
    takes_accuser: bool = False  # if hanged, takes along the earliest voter against it
    succession: Succession | None = None  # changes when someone dies
    vote_weight: Count = 1  # in every vote
    verdict_share: Percent = 0  # of the players dealt: added to its weight in a verdict
    takes_bribes: bool = False  # is shown bribes, and paid for a matching verdict vote
    outlaw: bool = False  # a neutral who doesn't count as good, and wins when left alone
    reward_factor: Count = 1  # multiplies its reward

    @cached_property
    def camp(self) -> str:
        if self.side in SIDES:
            return self.side
        return "cult" if self.team and self.team.cult else "mafia"

    @cached_property
    def membership(self) -> Team:
        return self.team or Team()

    @cached_property
    def team_id(self) -> str | None:
        return self.membership.id or (self.side if self.camp in FACTIONS else None)

    @cached_property
    def all_triggers(self) -> tuple[Ability, ...]:
        """Its triggers, and those that its traits are short for."""
        found: list[Ability] = [*self.triggers]
        if self.retaliates:
            found.append(Slay(on="attacked", by=self.retaliates, hits="chosen", command="kill"))
        if self.takes_accuser:
            found.append(Slay(on="hanged", hits="first_voter", cause="revenge"))
        if self.revenge:
            moment: Moment = "hanged" if self.revenge == "hanged" else "died"
            found.append(
                Slay(on=moment, hits="chosen", command="kill", cause="revenge", waits=self.revenge_waits)
            )
        if self.succession:
            found.append(self.succession.as_trigger())
        return tuple(found)


class Item(Spec):
    name: Translations  # in each language
    price: Count  # in the shop
    saves: Percent = 0  # chance to stop an attack, and then to break
    explodes: bool = False  # when it saves, it kills the attacker
    defuses: bool = False  # its owner survives an explosion
    prevents: str | None = None  # the slow death that it stops, once
    luxury: bool = False  # can't be stolen, and is shown off on joining
