"""Mistakes that a value's type doesn't show: names that lead nowhere, deals that can't be filled."""

from collections.abc import Iterator
from functools import cache

from ..game import deal
from ..game.marks import STATUSES
from ..game.roles import SIDES, THREATS, Goal, Role
from ..game.rules import OTHER_STEP, Quotas, Rules
from ..game.schedule import OVER
from ..game.traits import Traits
from . import lint_abilities
from .folders import BUILT_IN, stack
from .lint_abilities import ABILITY_NAMES, ID, KnownNames
from .nodes import Mistake, Node, closest, suggest

MOST_PLAYERS = 100


def rules(rules: Rules, node: Node, labels: set[str], all_roles: Node) -> None:
    known = KnownNames(rules, labels)
    problems = [*_round(rules, node), *_deal(rules, node), *_worded(rules.name, node.at("name"))]
    problems += _worded(rules.about, node.at("about"))
    problems += lint_abilities.orders(
        rules.family.abilities, node.get("family").get("abilities"), known, shared=True
    )
    for name, role in rules.roles.items():
        place = node.at("roles", name)
        problems += _role(name, role, place, known)
        problems += _side(role, place.at("side"), rules, all_roles)
        problems += _marks(role, place.at("marks"), rules)
    for name, item in rules.items.items():
        problems += _worded(item.name, node.at("items", name, "name"))
    if problems:
        raise Mistake(*(line for problem in problems for line in problem.args))


def _worded(texts: dict[str, str], node: Node) -> Iterator[Mistake]:
    if not texts:
        yield node.mistake("needs a text, in one language at least")


def _round(rules: Rules, node: Node) -> Iterator[Mistake]:
    timers = [*rules.phase_names, "registration"]
    for name in rules.timers.keys() - timers:
        yield node.at("timers", name).mistake(f"no such phase; {suggest(name, timers)}")
    for name in set(timers) - rules.timers.keys():
        yield node.at("timers").mistake(f"'{name}' has no timer; add one")
    if rules.timers.get("registration") == 0:
        yield node.at("timers", "registration").mistake("can't be skipped; give it some seconds")
    for name in rules.phases:
        if not ID.fullmatch(name) or timers.count(name) > 1 or name == OVER:
            yield node.at("phases", name).mistake("can't name a phase; choose another single word")
    repeating = [phase.is_day for phase in rules.phases.values() if not (phase.once or phase.follows_deaths)]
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
        row = max((start for start in rules.deal if start <= size), default=0)
        place = node.at("setups", str(size)) if rules.setups.get(size) else node.at("deal", str(row))
        for counts in deal.setups(rules, size):
            if problem := _unfillable(rules, counts, size):
                yield place.mistake(f"can't be filled for {size} players: {problem}")
                return


def _unfillable(rules: Rules, counts: Quotas, size: int) -> str:
    if sum(counts.values()) > size:
        return f"it asks for {sum(counts.values())} roles; lower a count, or start a row at a larger size"
    fixed = [name for name in counts if name not in rules.pools]
    for name in fixed:
        needs = rules.roles[name].needs
        if needs and not any(rules.matches(other, needs) for other in fixed):
            return f"'{name}' needs {' or '.join(needs)}, which isn't always dealt; deal that too"
    pools = {name: pool for name, pool in rules.pools.items() if name in counts}
    for name, pool in pools.items():
        if len(pool) < counts[name]:
            return f"the pool '{name}' has too few roles for {counts[name]}; add some, or list one twice"
        for role in pool:
            if pool.count(role) < rules.roles[role].group:
                return f"'{role}' comes {rules.roles[role].group} at once; list it so often in '{name}'"
    sources = [*((name,) for name in fixed), *pools.values()]
    if not any(all(rules.roles[role].camp in THREATS for role in roles) for roles in sources):
        return "the town may have no enemy; deal a mafioso or a loner"
    return ""


def _role(name: str, role: Role, node: Node, known: KnownNames) -> Iterator[Mistake]:
    if not ID.fullmatch(name):
        yield node.mistake("a role's id is one word of letters, digits and _")
    yield from _worded(role.name, node.at("name"))
    yield from _worded(role.about, node.at("about"))
    for key in ("needs", "knows", "shares", "retaliates"):
        yield from known.check_labels(getattr(role, key), node.at(key))
    yield from _traits(role, node, known)
    for mark, kind in role.marks.items():
        yield from _traits(kind, node.at("marks", mark), known)
    if role.succession:
        yield from known.check_labels(role.succession.after, node.at("succession", "after"))
    yield from known.check_step(role.revenge_waits, node.at("revenge_waits"))
    yield from lint_abilities.orders(role.abilities, node.get("abilities"), known)
    yield from lint_abilities.triggers(role.triggers, node.get("triggers"), known)
    if role.team:
        yield from lint_abilities.orders(
            role.team.abilities or (), node.at("team", "abilities"), known, shared=True
        )
        if not role.team_id:
            yield node.at("team").mistake("needs an `id`, as its side is no family or cult")
    if role.goal:
        yield from known.check_labels(role.goal.of, node.at("goal", "of"))
        if problem := _goal_problem(role, role.goal):
            yield node.at("goal").mistake(problem)


def _traits(traits: Traits, node: Node, known: KnownNames) -> Iterator[Mistake]:
    yield from known.check_labels(traits.immune, node.at("immune"))
    yield from known.check_labels(traits.overhears, node.at("overhears"))
    for name in traits.resists:
        if name not in ABILITY_NAMES:
            yield node.at("resists").mistake(f"'{name}' is no ability; {suggest(name, ABILITY_NAMES)}")


def _goal_problem(role: Role, goal: Goal) -> str:
    if role.side != "neutral":
        return "a role with a goal of its own needs `side: neutral`"
    if goal.kind in ("outlive", "mark_all", "wins", "loses") and not goal.of:
        return f"'of' is missing; say whom `{goal.kind}` is about"
    if goal.kind in ("wins", "loses") and goal.ends_game:
        return f"`{goal.kind}` is met only at the end, so it can't end the game"
    return ""


@cache
def _built_in_goals() -> set[str]:
    roles = stack(BUILT_IN.layers("roles")).entries()
    return {name for name, role in roles.items() if "goal" in role.entries()}


def _side(role: Role, node: Node, rules: Rules, all_roles: Node) -> Iterator[Mistake]:
    """Any other side than the usual ones founds a family, so the file must show that this was meant."""
    side = role.side
    if side in SIDES:
        if role.membership.cult:
            yield node.mistake("a cult needs a side of its own, such as `side: cult`")
        return
    members = [other for other in rules.roles.values() if other.side == side]
    if len({member.camp for member in members}) > 1 and role.camp != "cult":
        yield node.mistake(f"'{side}' is a cult; give this role `team: {{cult: true}}` too")
    has_namesake = all_roles.get(side).get("side").value == side and side not in _built_in_goals()
    if has_namesake or any(member.team for member in members):
        return
    if near := closest(side, SIDES):
        fix = f"did you mean '{near}'?"
    else:
        fix = "for a role that wins by itself, use `side: loner`, or `side: neutral` with a `goal`"
    yield node.mistake(f"'{side}' would be a new mafia family; {fix} To found one, add `team: {{name: ...}}`")


def _marks(role: Role, node: Node, rules: Rules) -> Iterator[Mistake]:
    for name, kind in role.marks.items():
        if (
            not ID.fullmatch(name)
            or name in STATUSES
            or any(name in labels for labels in rules.labels.values())
        ):
            yield node.at(name).mistake("a mark's name is one word that is no status, role, tag or side")
        elif kind != rules.marks[name]:
            yield node.at(name).mistake("another role declares this mark differently; rename one")
