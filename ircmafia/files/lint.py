"""Mistakes that a value's type doesn't show: names that lead nowhere, deals that can't be filled."""

import re
from collections.abc import Iterator
from string import Formatter

from ..game import deal
from ..game.abilities import AnyAbility
from ..game.abilities.base import Ability
from ..game.abilities.harm import Hunt
from ..game.abilities.sight import Check
from ..game.abilities.theft import Steal
from ..game.machine import INTERLUDES, OVER
from ..game.roles import CAMPS, Role
from ..game.rules import OTHER_STEP, Rules
from ..game.spec import Who
from .nodes import Mistake, Node, suggest
from .typed import build

MOST_PLAYERS = 100
KNOWN_STEPS = {kind.default_step or kind.__name__.lower() for kind in AnyAbility.__args__}
ID = re.compile(r"[^\W\d]\w*")
# Words that the game or the bot would take for its own before an ability could.
RESERVED = re.compile(
    "pass|vote|night|yes|no|all|nominate|order|bribe|killme|say|claim|accuse|vouch|reg|unreg|start|go|extend|mode|bots"
    "|role|roles|rules|players|votes|time|help|why|ide|unide|passwd|link|lang|notify|shop|buy|mystat|stat|top|last"
    "|next|timer|opener|pause|resume|stop|sub|remove|ban|unban|reload"
)


def placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def text(key: str, node: Node, built_in: dict[str, list[str]]) -> list[str]:
    """An operator's variants of a text, which may use only what the built-in one is given."""
    if key not in built_in and not key.startswith(("labels.", "families.")):
        raise node.mistake(f"unknown text; {suggest(key, built_in)}")
    allowed = {name for variant in built_in.get(key, ()) for name in placeholders(variant)}
    variants = build(node, list[str])
    try:
        for name in {name for variant in variants for name in placeholders(variant)} - allowed:
            raise node.mistake(
                f"{{{name}}} isn't known here; use only: {', '.join(sorted(allowed)) or 'plain text'}"
            )
    except ValueError:
        raise node.mistake("a brace isn't closed; write a plain one as {{ or }}") from None
    if not variants:
        raise node.mistake("needs a value")
    return variants


def rules(rules: Rules, node: Node, labels: set[str]) -> None:
    problems = [*_round(rules, node), *_deal(rules, node)]
    steps = KNOWN_STEPS | {name for names in rules.order for name in names}
    for name, role in rules.roles.items():
        problems += _role(name, role, node.at("roles", name), labels, steps)
    for ability in rules.family.abilities:
        problems += _ability(ability, node.at("family", "abilities"), labels, steps)
    for name, item in rules.items.items():
        problems += _languages(item.name, node.at("items", name, "name"))
    problems += _languages(rules.name, node.at("name"))
    problems += _languages(rules.about, node.at("about"))
    if problems:
        raise Mistake(*(line for problem in problems for line in problem.args))


def _languages(texts: dict[str, str], node: Node) -> Iterator[Mistake]:
    if not texts or not texts.keys() <= {"en", "ru"}:
        yield node.mistake("give it as {en: ..., ru: ...}; one of the two will do")


def _round(rules: Rules, node: Node) -> Iterator[Mistake]:
    timers = [*rules.phases, *INTERLUDES, "registration"]
    for name in rules.timers.keys() - timers:
        yield node.at("timers", name).mistake(f"no such phase; {suggest(name, timers)}")
    for name in set(timers) - rules.timers.keys():
        yield node.at("timers").mistake(f"'{name}' has no timer; add one")
    if rules.timers.get("registration") == 0:
        yield node.at("timers", "registration").mistake("can't be skipped; give it some seconds")
    for name in rules.phases:
        if not ID.fullmatch(name) or timers.count(name) > 1 or name == OVER:
            yield node.at("phases", name).mistake("can't name a phase; choose another single word")
    repeating = [phase.is_day for phase in rules.phases.values() if not phase.once]
    if sum(not phase.is_day for phase in rules.phases.values()) != 1 or set(repeating) != {True, False}:
        yield node.at("phases").mistake(
            "a round needs one night and at least one phase by day, not marked `once`"
        )
    if not any(OTHER_STEP in names for names in rules.order):
        yield node.at("order").mistake(f"add '{OTHER_STEP}', the place of all steps that aren't named")
    if not rules.victory.quiet_rounds:
        yield node.at("victory", "quiet_rounds").mistake("must be at least 1")


def _deal(rules: Rules, node: Node) -> Iterator[Mistake]:
    if not 2 <= rules.players.min <= rules.players.max <= MOST_PLAYERS:
        yield node.at("players").mistake(f"needs 2 <= min <= max <= {MOST_PLAYERS}")
        return
    for name in rules.pools.keys() & rules.roles.keys():
        yield node.at("pools", name).mistake("is also a role; give the pool another name")
    for size in range(rules.players.min, rules.players.max + 1):
        if problem := _unfillable(rules, size):
            row = max((start for start in rules.deal if start <= size), default=0)
            yield node.at("deal", str(row)).mistake(f"can't be filled for {size} players: {problem}")
            return


def _unfillable(rules: Rules, size: int) -> str:
    counts = deal.quotas(rules, size)
    if sum(counts.values()) > size:
        return f"it asks for {sum(counts.values())} roles; lower a count, or start a row at a larger size"
    # For each quota in the order drawn, the roles that can fill it.
    fixed = {name: (name,) * count for name, count in counts.items() if name not in rules.pools}
    sources = fixed | {name: pool for name, pool in rules.pools.items() if name in counts}
    sure: list[tuple[str, ...]] = list(fixed.values())
    for name, roles in sources.items():
        needs = {role: rules.roles[role].needs for role in roles}
        met = [
            r for r in roles if not needs[r] or any(all(rules.matches(o, needs[r]) for o in s) for s in sure)
        ]
        if name in fixed and not met:
            return f"'{name}' needs {' or '.join(needs[name])}, which isn't always dealt; deal that too"
        if (
            name not in fixed
            and len(roles) - sum(min(roles.count(r), counts.get(r, 0)) for r in set(roles)) < counts[name]
        ):
            return f"the pool '{name}' has too few roles for {counts[name]}; add some, or list one twice"
        sure.append(roles)
    if not any(all(rules.matches(role, ("mafia", "loner")) for role in roles) for roles in sources.values()):
        return "the town may have no enemy; deal a mafioso or a loner"
    return ""


def _role(name: str, role: Role, node: Node, labels: set[str], steps: set[str]) -> Iterator[Mistake]:
    if not ID.fullmatch(name):
        yield node.mistake("a role's id is one word of letters, digits and _")
    yield from _languages(role.name, node.at("name"))
    yield from _languages(role.about, node.at("about"))
    # Any other side founds a family, so a near miss is taken for a slip.
    if role.side not in CAMPS and "?" in (fix := suggest(role.side, CAMPS)) and role.side != name:
        yield node.at("side").mistake(f"'{role.side}' would be a new mafia family; {fix}")
    for key in ("needs", "knows", "shares", "immune", "retaliates"):
        yield from _who(getattr(role, key), node.at(key), labels)
    if role.succession:
        yield from _who(role.succession.after, node.at("succession", "after"), labels)
    if role.revenge_waits and role.revenge_waits not in steps:
        yield node.at("revenge_waits").mistake(f"unknown step; {suggest(role.revenge_waits, steps)}")
    first: dict[str, Ability] = {}
    for ability, place in zip(role.abilities, node.at("abilities").elements(), strict=False):
        yield from _ability(ability, place, labels, steps)
        if ability.target_count not in (0, first.setdefault(ability.verb, ability).target_count):
            yield place.mistake(
                f"takes another number of targets than the first '{ability.verb}'; give it its own command"
            )


def _ability(ability: Ability, node: Node, labels: set[str], steps: set[str]) -> Iterator[Mistake]:
    if (
        not ID.fullmatch(ability.verb)
        or ability.verb != ability.verb.casefold()
        or RESERVED.fullmatch(ability.verb)
    ):
        yield node.at("command").mistake(
            "must be one lower-case word, with no !, that the bot doesn't use itself"
        )
    if ability.step_name not in steps:
        yield node.at("step").mistake(f"unknown step; {suggest(ability.step_name, steps)}")
    for key in ("only", "spares", "quarry", "never_strikes"):
        yield from _who(getattr(ability, key, ()), node.at(key), labels)
    if isinstance(ability, Hunt) and not ability.quarry:
        yield node.mistake("'quarry' is missing; add it")
    if isinstance(ability, Steal):
        yield from _who(tuple(ability.risks), node.at("risks"), labels)
    if isinstance(ability, Check):
        yield from _who((ability.looks_for,) if ability.looks_for else (), node.at("looks_for"), labels)
        for who in ability.reports_to.values():
            yield from _who(who, node.at("reports_to"), labels)


def _who(who: Who, node: Node, labels: set[str]) -> Iterator[Mistake]:
    for label in who:
        if label not in labels:
            yield node.mistake(f"'{label}' is no role, tag or side; {suggest(label, labels)}")
