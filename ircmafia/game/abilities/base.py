"""What all abilities share: when they are used, how often, and on whom."""

from functools import cached_property
from typing import ClassVar, Literal

from ..spec import Count, Percent, Spec, Who

Moment = Literal[
    "deal", "night", "visited", "attacked", "would_die", "would_hang", "died", "hanged", "other_died",
    "last_gone", "tied_vote",
]  # fmt: skip
Reach = Literal[
    "target", "self", "chosen", "random", "everyone", "neighbours", "visitors", "first_visitor", "hosts",
    "voters", "first_voter", "last_voter",
]  # fmt: skip
MOMENTS: dict[Moment, str] = {
    "deal": "the game begins",
    "night": "each night, with the orders; it can't be blocked",
    "visited": "someone visits its owner; the target is the visitor. With `charges`, it answers one a night",
    "attacked": "its owner is attacked, killed or not; the target is the attacker",
    "would_die": "an attack has passed all defences; the owner lives instead. The target is the attacker",
    "would_hang": "its owner is voted out, and stays instead",
    "died": "its owner has died; the target is the killer, if there is one",
    "hanged": "its owner has been hanged",
    "other_died": "another player has died, who is the target",
    "last_gone": "once, when no other living player is one `of` these",
    "tied_vote": "a vote has ended with several leaders",
}
REACHES: dict[Reach, str] = {
    "target": "each player whom the order names, or the trigger's target",
    "self": "its owner",
    "chosen": "a player whom its owner is woken to name, with the ability's `command`; passing is free",
    "random": "another living player who suits it; for `swap` and `deflect`, its owner and that player",
    "everyone": "all other living players; with `allow_self`, its owner too",
    "neighbours": "the nearest living player on each side of its owner's seat",
    "visitors": "all who visit the target or, with `targets: 0` or no target, its owner",
    "first_visitor": "the first of those",
    "hosts": "all whom the target visits",
    "voters": "all whose votes stand against its owner",
    "first_voter": "the earliest of those",
    "last_voter": "the latest of those",
}
Fate = Literal["hanged", "killed", "quit"]
# What an effect does to those whom it hits. Computer players choose by this.
Intent = Literal[
    "kills", "protects", "hinders", "informs", "helps", "redirects", "converts", "revives", "none"
]  # fmt: skip

STARTS_FROM_TARGET = ("target", "visitors", "first_visitor", "hosts")
HAS_OTHER_PARTY = ("visited", "attacked", "would_die", "died", "other_died")


class Terms(Spec, kw_only=True):
    """Of an order. Where several abilities share a command, the first one's terms count."""

    command: str | None = None  # what the player types; by default the ability's own name
    step: str | None = None  # its place in the order of moves; by default the ability's own
    when: Literal["night", "day", "either"] = "night"  # with `either`, it is used once a round in all
    openly: bool = False  # by day: it is typed in the channel, and all see who used it
    while_dead: bool = False  # it is used only once dead, and not after quitting
    nights: tuple[str, ...] = ()  # the rounds in which it can be used: `1`, `3+`, `odd`, `even`
    charges: Count | None = None  # uses in a game
    cooldown: Count = 0  # nights to wait after a use
    target_cooldown: Count = 0  # nights to wait before the same target
    refund: bool = False  # if it is stopped, no charge is spent and no cooldown starts
    optional: bool = False  # the night doesn't wait for it
    targets: Count | None = None  # how many players to name, up to 3; it hits each
    allow_self: bool = False  # its owner may be the target
    on_dead: bool = False  # the target is a dead player
    among: Who = ()  # only these can be named; the dead count as the role that was shown
    not_among: Who = ()  # these can't be named
    unseen: bool = False  # trackers and watchers don't see the visit
    unstoppable: bool = False  # it can't be blocked, stopped at the door or redirected
    extra: bool = False  # it is given beside the player's other order, not in place of it
    mirror: str | None = None  # the command that it counts as when a shield copies it

    def is_in_season(self, round: int) -> bool:
        parity = "odd" if round % 2 else "even"
        return not self.nights or any(
            night in (str(round), parity) or (night.endswith("+") and round >= int(night[:-1]))
            for night in self.nights
        )


class TriggerTerms(Terms, kw_only=True):
    """Of a trigger, which also takes `nights`, `charges` and `step`."""

    on: Moment | None = None  # what sets it off
    by: Who = ()  # only if the visitor, attacker or killer is one of these
    of: Who = ()  # for `other_died` and `last_gone`: whose death
    # for `died` and `other_died`: which deaths. By default all, but for one's own quitting
    fates: tuple[Fate, ...] = ()
    # one death sets off only one trigger with a claim: the lowest seat's `first`, else `last`
    claim: Literal["first", "last"] | None = None


class Ability(TriggerTerms, kw_only=True, dict=True, tag_field="do", tag=str.lower):
    """Of each effect, in an order or a trigger."""

    hits: Reach | None = None  # whom it lands on; by default the target, else its owner
    picks: Count = 1  # how many `hits: random` draws
    only: Who = ()  # has an effect on these alone
    spares: Who = ()  # has no effect on these
    if_target: Who = ()  # has an effect only if the target is one of these
    unless_target: Who = ()  # has none if the target is one of these
    if_self: Who = ()  # has an effect only if its owner has one of these labels
    unless_self: Who = ()  # has none if its owner has one of these labels
    if_alive: Who = ()  # has an effect only while another of these lives
    unless_alive: Who = ()  # has none while another of these lives
    chance: Percent = 100  # to have an effect
    delay: Count = 0  # lands so many nights later, even if its owner has died

    default_step: ClassVar[str | None] = None
    default_hits: ClassVar[Reach] = "target"
    arity: ClassVar[int] = 1  # how many players one use of the effect is about
    visit_count: ClassVar[int] = 3  # how many of the targets are visited
    targets_may_repeat: ClassVar[bool] = False
    is_attack: ClassVar[bool] = False
    is_redirection: ClassVar[bool] = False
    is_nightly: ClassVar[bool] = False  # it works on a night's orders, so at other times it waits for night

    @cached_property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    @cached_property
    def verb(self) -> str:
        return self.command or self.name

    @cached_property
    def step_name(self) -> str:
        return self.step or self.default_step or self.name

    @cached_property
    def reach(self) -> Reach:
        """Whom it hits. A trigger's target is the visitor, the attacker, the killer or the dead player."""
        if self.hits:
            return self.hits
        return "self" if self.on and self.on not in HAS_OTHER_PARTY else self.default_hits

    @cached_property
    def target_count(self) -> int:
        if self.targets is not None:
            return self.targets
        return self.arity if self.reach in STARTS_FROM_TARGET else 0

    @cached_property
    def is_conditional(self) -> bool:
        tests = (
            self.if_target,
            self.unless_target,
            self.if_self,
            self.unless_self,
            self.if_alive,
            self.unless_alive,
        )
        return any((self.only, self.spares, *tests))

    @property
    def words(self) -> tuple[str, ...]:
        """What may follow the targets."""
        return ()

    @property
    def intent(self) -> Intent:
        return "none"

    @property
    def can_kill(self) -> bool:
        """For the classic victory rule."""
        return False

    @property
    def is_used_by_day(self) -> bool:
        return self.when != "night"

    @property
    def names_the_dead(self) -> bool:
        return self.on_dead
