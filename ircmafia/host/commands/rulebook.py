"""Commands that ask about the rules and the roles."""

from collections import Counter
from collections.abc import Collection
from functools import reduce
from operator import and_

from ...chat import hints
from ...chat.arguments import choose
from ...chat.nicks import SHOWN
from ...chat.translator import Translator
from ...game import deal
from ...game.moves import Move, Power, Refusal
from ...game.roles import CAMPS
from ...game.rules import Rules
from ..lobby.computer_seats import COMFORTABLE_TABLE
from ..request import Request
from .registry import command

MOST_ROLES = 3  # described for one question


def _named_ruleset(request: Request) -> Rules | None:
    """With no name typed, the one in play."""
    if not request.rest:
        return request.any_table.rules
    offered = {rules.id: rules for rules in request.any_table.rulesets_in_order}
    chosen = choose(request.rest, {key: rules.name for key, rules in offered.items()})
    return offered[chosen[0]] if chosen else None


@command("rules", "questions", arguments=1)
def rules(request: Request) -> None:
    translator = request.open_translator
    if not (found := _named_ruleset(request)):
        raise Refusal("choice", options=", ".join(rules.id for rules in request.any_table.rulesets_in_order))
    name, about = translator.pick(found.name), translator.pick(found.about)
    text = hints.with_table_size(translator, "info.rules", found.players, name=name, about=about)
    request.answer(text, long=True)


@command("roles", "questions", arguments=3)
def roles(request: Request) -> None:
    translator = request.open_translator
    for rules in request.any_table.rulesets_in_order if request.rest else ():
        if chosen := request.services.loaded.parser.find_roles(request.rest, rules.roles):
            if rules is not request.any_table.rules:
                request.answer(translator("info.role_elsewhere", rules=translator.pick(rules.name)))
            for key in chosen[:MOST_ROLES]:
                request.answer(_describe_role(translator, rules, key))
            return
    if not (ruleset := _named_ruleset(request)):
        raise Refusal("no_role", text=request.rest[:SHOWN])
    request.answer(_list_roles(translator, ruleset), long=True)


def _describe_role(translator: Translator, rules: Rules, key: str) -> str:
    role = rules.roles[key]
    name, about = translator.pick(role.name), translator.pick(role.about)
    text = translator("info.role", name=name, side=translator(f"labels.{role.camp}"), about=about)
    orders = [
        Move(verb, (), first.target_count, first.words, power=Power(key, verb, first.charges))
        for verb, (first, *_) in rules.commands[key].items()
    ]
    return (
        f"{text} {translator('info.commands', moves=hints.options(translator, orders))}" if orders else text
    )


def _list_roles(translator: Translator, rules: Rules) -> str:
    camps = []
    for camp in CAMPS:
        if names := [translator.pick(role.name) for role in rules.roles.values() if role.camp == camp]:
            camps.append(f"{translator(f'sides.{camp}')}: {', '.join(names)}")
    return translator("info.roles", rules=translator.pick(rules.name), list="; ".join(camps))


@command("setup", "questions", arguments=1)
def setup(request: Request) -> None:
    """What a deal can hold follows from the rules and its size alone, so it gives nothing away."""
    table, translator = request.any_table, request.open_translator
    rules, limits = table.rules, table.rules.players
    if request.rest:
        size = request.number(limits.min, limits.max, limits.min)
    else:
        seated = len(table.ongoing.seating.participants) if table.ongoing else COMFORTABLE_TABLE
        size = min(max(seated, limits.min), limits.max)
    setups = [Counter(counts) for counts in deal.setups(rules, size)]
    for counts in setups:
        counts[rules.filler] += size - counts.total()
    common = +reduce(and_, setups)
    possible = deal.prospects(rules, size)
    listed = _list_quotas(translator, rules, common, possible)
    parts = [translator("info.setup", rules=translator.pick(rules.name), count=size, list=listed)]
    if len(setups) > 1:
        choices = [_list_quotas(translator, rules, counts - common, possible) for counts in setups]
        parts.append(translator("info.setup_choice", list="; ".join(choices)))
    request.answer(" ".join(parts), long=True)


def _list_quotas(
    translator: Translator, rules: Rules, counts: Counter[str], possible: Collection[str]
) -> str:
    """The fixed roles, and then what is drawn from each pool."""
    fixed, drawn = [], []
    for key, count in counts.items():
        if key in rules.pools:
            members = [role for role in dict.fromkeys(rules.pools[key]) if role in possible]
            names = ", ".join(translator.pick(rules.roles[role].name) for role in members)
            drawn.append(translator("info.setup_pool", count=count, list=names))
        else:
            name = translator.pick(rules.roles[key].name)
            fixed.append(f"{name} ×{count}" if count > 1 else name)
    return ", ".join(fixed + drawn)
