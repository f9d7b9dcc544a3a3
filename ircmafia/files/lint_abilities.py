"""Mistakes in abilities and triggers: names that lead nowhere, and parts that can't work together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from ..game import abilities, labels
from ..game.abilities import Ability, AnyAbility
from ..game.abilities.base import HAS_OTHER_PARTY
from ..game.marks import STATUSES
from ..game.rules import Rules
from ..game.spec import Who
from .nodes import Mistake, Node, suggest

ID = re.compile(r"[^\W\d]\w*")
NIGHT = re.compile(r"[1-9]\d{0,5}\+?|odd|even", re.ASCII)
MOST_TARGETS = 3
# Words that the game or the bot takes for its own before an ability could. Never add to them: an ability
# wins over any other command, so that a new one breaks no role.
RESERVED = {
    "pass", "vote", "unvote", "night", "yes", "no", "all", "nominate", "order", "bribe", "killme", "say",
    "claim", "accuse", "vouch", "reg", "unreg", "start", "go", "extend", "mode", "bots", "role", "roles",
    "rules", "players", "votes", "time", "help", "why", "ide", "unide", "passwd", "link", "lang", "notify",
    "shop", "buy", "mystat", "stat", "top", "last", "next", "timer", "opener", "pause", "resume", "stop",
    "sub", "remove", "ban", "unban", "reload",
}  # fmt: skip
ABILITY_NAMES = {kind.__name__.lower() for kind in get_args(AnyAbility)}
KNOWN_STEPS = {kind.default_step or kind.__name__.lower() for kind in get_args(AnyAbility)} | {"early_kill"}

LABEL_KEYS = (
    "only", "spares", "among", "not_among", "by", "of", "if_target", "unless_target", "if_self",
    "unless_self", "if_alive", "unless_alive", "quarry", "never_strikes", "risks",
)  # fmt: skip
TRIGGER_KEYS = ("on", "by", "of", "fates", "claim")
ORDER_KEYS = (
    "when", "openly", "while_dead", "cooldown", "target_cooldown", "refund", "optional", "targets", "unseen",
    "mirror", "by_day", "unstoppable", "extra",
)  # fmt: skip
FIRST_ONLY_KEYS = ("when", "openly", "while_dead", "nights", "targets", "unseen", "unstoppable", "extra")
NAMING_KEYS = ("among", "not_among", "on_dead")
# The moments in which each key of a trigger means something.
MOMENTS_OF_KEY = {
    "by": HAS_OTHER_PARTY,
    "of": ("other_died", "last_gone"),
    "fates": ("died", "other_died"),
    "claim": ("other_died",),
}
FOR_THE_DEAD = (
    abilities.Check, abilities.Compare, abilities.Reveal, abilities.Visit, abilities.Mark, abilities.Unmark,
    abilities.Copy, abilities.Revive, abilities.Drain, abilities.Tally,
)  # fmt: skip
FOR_A_LIVING_OWNER = (abilities.Copy, abilities.Loot, abilities.Jail, abilities.Bond)


@dataclass
class KnownNames:
    """The names that abilities can refer to."""

    rules: Rules
    labels: set[str]

    @cached_property
    def marks(self) -> set[str]:
        return {label for label in self.labels if labels.MINE + label in self.labels}

    @cached_property
    def dealt_marks(self) -> set[str]:
        return {*STATUSES, *self.rules.marks}

    @cached_property
    def steps(self) -> set[str]:
        return KNOWN_STEPS | {name for names in self.rules.order for name in names}

    def check_labels(self, who: Who, node: Node) -> Iterator[Mistake]:
        for label in (label.removeprefix(labels.NOT) for label in who):
            if label not in self.labels:
                is_mine = label.startswith(labels.MINE)
                choices = [other for other in self.labels if other.startswith(labels.MINE) == is_mine]
                yield node.mistake(f"'{label}' is no role, tag, side or mark; {suggest(label, choices)}")

    def check_step(self, step: str | None, node: Node) -> Iterator[Mistake]:
        if step and step not in self.steps:
            yield node.mistake(f"unknown step; {suggest(step, self.steps)}")


def orders(
    kit: Sequence[Ability], node: Node, known: KnownNames, *, shared: bool = False
) -> Iterator[Mistake]:
    first: dict[str, Ability] = {}
    for ability, place in zip(kit, node.elements(), strict=False):
        terms = first.setdefault(ability.verb, ability)
        yield from _names(ability, place, known)
        yield from _unwanted(ability, place, TRIGGER_KEYS, "belongs to a trigger; list this under `triggers`")
        if ability is not terms:
            keys = FIRST_ONLY_KEYS if ability.hits == "chosen" else FIRST_ONLY_KEYS + NAMING_KEYS
            yield from _unwanted(
                ability, place, keys, f"counts only on the first '{ability.verb}'; move it there"
            )
        if shared:
            yield from _unwanted(ability, place, ["while_dead"], "can't be shared: the dead are in no team")
            yield from _unwanted(ability, place, ["unstoppable"], "can't be shared; give a role `resists`")
        if problem := _terms_problem(ability) or _order_problem(ability, terms) or _effect_problem(ability):
            yield place.mistake(problem)


def triggers(listed: Sequence[Ability], node: Node, known: KnownNames) -> Iterator[Mistake]:
    for trigger, place in zip(listed, node.elements(), strict=False):
        if not trigger.on:
            yield place.mistake("'on' is missing; add what sets it off, such as `on: visited`")
            continue
        yield from _names(trigger, place, known)
        keys = ORDER_KEYS if trigger.hits == "chosen" else (*ORDER_KEYS, *NAMING_KEYS, "command")
        yield from _unwanted(trigger, place, keys, "belongs to an order, not to a trigger")
        misplaced = [key for key, moments in MOMENTS_OF_KEY.items() if trigger.on not in moments]
        yield from _unwanted(trigger, place, misplaced, f"means nothing with `on: {trigger.on}`")
        if problem := _trigger_problem(trigger) or _effect_problem(trigger):
            yield place.mistake(problem)


def _unwanted(ability: Ability, node: Node, keys: Sequence[str], why: str) -> Iterator[Mistake]:
    for key in keys:
        if getattr(ability, key, None) not in (None, (), False, "night") or (key == "on" and ability.on):
            yield node.at(key).mistake(why)


def _names(ability: Ability, node: Node, known: KnownNames) -> Iterator[Mistake]:
    verb = ability.verb
    is_typed = not ability.on or ability.hits == "chosen"
    if is_typed and (not ID.fullmatch(verb) or verb != verb.casefold()):
        yield node.at("command").mistake("must be one lower-case word, with no !")
    elif is_typed and verb in RESERVED:
        yield node.at("command").mistake(f"!{verb} is taken; choose a word that the bot doesn't use itself")
    yield from known.check_step(ability.step, node.at("step"))
    yield from known.check_step(getattr(ability, "waits", None), node.at("waits"))
    for key in LABEL_KEYS:
        if not (who := getattr(ability, key, ())):
            continue
        yield from known.check_labels(who, node.at(key))
        if labels.NOT + labels.FAMILY_SHOT in who:
            yield node.at(key).mistake(f"'{labels.FAMILY_SHOT}' can't take a `not`")
        if labels.FAMILY_SHOT in who and key != "by":
            yield node.at(key).mistake(f"'{labels.FAMILY_SHOT}' works only in a trigger's `by`")
    if label := getattr(ability, "looks_for", None):
        yield from known.check_labels((label,), node.at("looks_for"))
        if label.startswith(labels.NOT):
            yield node.at("looks_for").mistake("takes a plain label; remove the `not`")
    if isinstance(ability, abilities.Check):
        for who in ability.reports_to.values():
            yield from known.check_labels(who, node.at("reports_to"))
    # A mark can be taken off, though not given, where the role that declares it isn't dealt.
    for key, marks in (("gives", known.dealt_marks), ("removes", known.marks)):
        for mark in getattr(ability, key, ()):
            if mark not in marks:
                yield node.at(key).mistake(
                    f"'{mark}' isn't declared under `marks`, and is no status; {suggest(mark, marks)}"
                )
    for night in ability.nights:
        if not NIGHT.fullmatch(night):
            yield node.at("nights").mistake(
                f"'{night}' is no night; write a number such as 1 or 3+, odd, or even"
            )
    if isinstance(ability, abilities.Grant) and not (
        ability.uses and known.rules.roles[ability.role].abilities
    ):
        yield node.mistake("grants nothing; name a role with abilities, and at least one use")


def _terms_problem(ability: Ability) -> str:
    if ability.openly and ability.when != "day":
        return "`openly` needs `when: day`"
    if ability.openly and ability.while_dead:
        return "the dead can't act `openly`"
    if ability.targets is not None and ability.arity != 1:
        return f"'{ability.name}' always takes {ability.arity} targets; remove `targets`"
    if (ability.targets or 0) > MOST_TARGETS:
        return f"an order can name at most {MOST_TARGETS} players"
    return ""


def _order_problem(ability: Ability, terms: Ability) -> str:
    reach, count = ability.reach, terms.target_count
    if ability.arity > 1 and (count != ability.arity or reach != "target"):
        return (
            f"takes two targets, unlike the first '{ability.verb}' or its own `hits`; give it its own command"
        )
    if ability.arity and reach == "target" and not count:
        return (
            f"needs a target, but '{ability.verb}' names none; add `hits: self`, or give it its own command"
        )
    if (ability.if_target or ability.unless_target) and not count:
        return f"tests a target, but '{ability.verb}' names none; add `targets: 1` to its first ability"
    if ability.is_redirection and not terms.is_redirection:
        return f"a redirection comes before all else; make it the first '{ability.verb}'"
    if reach in ("voters", "first_voter", "last_voter"):
        return f"`hits: {reach}` needs a trigger with `on: hanged` or `on: would_hang`"
    if reach in ("visitors", "first_visitor", "hosts") and (terms.is_used_by_day or terms.names_the_dead):
        return f"`hits: {reach}` needs an order that is given at night, about the living"
    if isinstance(ability, abilities.Lend) and (terms.is_used_by_day or ability.delay or reach == "chosen"):
        return "'lend' works only in a night order, with no delay or choice; use 'grant'"
    if isinstance(ability, abilities.Announce) and ability.delay:
        return "a comment isn't kept for a later night; remove `delay`"
    if terms.while_dead and isinstance(ability, FOR_A_LIVING_OWNER):
        return f"'{ability.name}' needs a living owner"
    hits_the_dead = terms.names_the_dead if reach == "target" else reach == "self" and terms.while_dead
    return _life_problem(ability, hits_the_dead=hits_the_dead)


def _trigger_problem(trigger: Ability) -> str:
    moment, reach = trigger.on, trigger.reach
    if isinstance(trigger, abilities.Swap | abilities.Deflect):
        if reach != "random":
            return f"as a trigger, '{trigger.name}' needs `hits: random`"
    elif trigger.arity > 1 or isinstance(trigger, abilities.Lend | abilities.Announce):
        return f"'{trigger.name}' works only as an order"
    if moment == "last_gone" and not trigger.of:
        return "'of' is missing; add whom it waits to be rid of"
    if moment not in HAS_OTHER_PARTY and (reach == "target" or trigger.if_target or trigger.unless_target):
        return f"`on: {moment}` has no target; say whom it `hits`, and test no target"
    if reach in ("voters", "first_voter", "last_voter") and moment not in ("hanged", "would_hang"):
        return f"`hits: {reach}` needs `on: hanged` or `on: would_hang`"
    if reach in ("visitors", "first_visitor", "hosts") and moment != "night":
        return f"`hits: {reach}` needs `on: night`"
    if trigger.is_redirection and moment == "visited" and not trigger.delay:
        return "a redirection comes before the visits; use `on: night`"
    if isinstance(trigger, abilities.Revive) and trigger.charges is None:
        return "a trigger that revives needs `charges`, or the game might never end"
    is_owner_dead = moment in ("died", "hanged")
    if is_owner_dead and isinstance(trigger, FOR_A_LIVING_OWNER):
        return f"'{trigger.name}' needs a living owner"
    hits_the_dead = is_owner_dead if reach == "self" else reach == "target" and moment == "other_died"
    return _life_problem(trigger, hits_the_dead=hits_the_dead)


def _life_problem(ability: Ability, *, hits_the_dead: bool) -> str:
    if ability.reach in ("chosen", "random", "everyone"):
        hits_the_dead = ability.names_the_dead
    if hits_the_dead and ability.arity and not isinstance(ability, FOR_THE_DEAD):
        return f"'{ability.name}' does nothing to the dead; say whom else it `hits`"
    if isinstance(ability, abilities.Revive) and not hits_the_dead:
        return "'revive' must hit a dead player"
    return ""


def _effect_problem(ability: Ability) -> str:
    if (
        ability.is_redirection
        and ability.reach in ("visitors", "first_visitor", "hosts")
        and not ability.delay
    ):
        return "a redirection comes before the visits, so it can't hit a visitor or a host"
    if ability.picks != 1 and not (ability.picks and ability.reach == "random"):
        return "`picks` needs `hits: random`, and at least 1"
    if isinstance(ability, abilities.Rescue) and (ability.on, ability.hits, ability.delay) != (
        "night",
        "chosen",
        0,
    ):
        return "'rescue' works only as a trigger with `on: night` and `hits: chosen`, and no delay"
    if not ability.arity and ability.hits:
        return f"'{ability.name}' hits nobody; remove `hits`"
    if isinstance(ability, abilities.Tally) and ability.delay:
        return "a delayed effect lands on each player alone, so there is nothing to add up; remove `delay`"
    if isinstance(ability, abilities.Hunt) and not ability.quarry:
        return "'quarry' is missing; add it"
    if isinstance(ability, abilities.Check) and ability.reversed and not ability.looks_for:
        return "`reversed` needs `looks_for`"
    if isinstance(ability, abilities.Unmark) and not ability.removes:
        return "'removes' is missing; add it"
    if isinstance(ability, abilities.Copy) and ability.reach == "self" and ability.takes != "ally_abilities":
        return "its owner would copy itself; say whom it `hits`"
    return ""
