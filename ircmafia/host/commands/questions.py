"""Commands that ask about the game or its rules, and change nothing."""

from ...chat import hints
from ...chat.arguments import choose
from ...chat.cast import Cast
from ...chat.tallies import tally
from ...chat.translator import Translator
from ...game.machine import Game
from ...game.moves import Move, Power, Refusal
from ...game.roles import CAMPS
from ...game.rules import Rules
from ..match import prompts
from ..request import Request
from .registry import command

MOST_ROLES = 3  # described for one question


@command("role", "questions", private=True, arguments=3)
def role(request: Request) -> None:
    if request.rest:
        roles(request)
        return
    match = request.match
    if not request.seat:
        raise Refusal("not_playing")
    cast = match.announcer.cast
    request.whisper(prompts.role_card(match.game, match.saved.log, cast, request.translator, request.seat))


@command("players", "questions")
def players(request: Request) -> None:
    translator = request.open_translator
    if lobby := request.table.lobby:
        nicks = ", ".join(lobby.seating.nicks) or translator("nobody")
        request.answer(translator("lobby.players", count=lobby.size, list=nicks))
        return
    game, cast = request.match.game, request.match.announcer.cast
    parts = [translator("info.living", count=len(game.living), list=cast.numbered(game.living))]
    if jailed := [seat.number for seat in game.state.seats if seat.jailer]:
        parts.append(translator("info.jailed", list=cast.numbered(jailed)))
    if dead := [_name_the_dead(translator, game, cast, seat) for seat in game.state.graves]:
        parts.append(translator("info.dead", list=", ".join(dead)))
    request.answer(" ".join(parts))


def _name_the_dead(translator: Translator, game: Game, cast: Cast, seat: int) -> str:
    role = game.shown_role(seat)
    return f"{cast.nick(seat)} ({cast.name(translator, 'role', role)})" if role else cast.nick(seat)


@command("votes", "questions", arguments=1)
def votes(request: Request) -> None:
    game, cast, translator = request.match.game, request.match.announcer.cast, request.open_translator
    day = game.state.day
    if not game.phase.poll():
        request.answer(translator("info.no_vote"))
    elif game.turn_style in ("verdict", "all_out"):
        request.answer(translator("info.turnout", count=len(day.answers)))
    elif game.turn_style == "secret":
        request.answer(translator("info.turnout", count=len(day.votes)))
    elif day.votes:
        request.answer(translator("info.votes", list=tally(translator, cast, day.votes)))
    else:
        request.answer(translator("info.no_votes"))


@command("time", "questions")
def time(request: Request) -> None:
    countdown, translator = (request.table.lobby or request.match).countdown, request.open_translator
    key = "info.time_paused" if countdown.holds - {"delivery"} else "info.time"
    request.answer(translator(key, time=translator.duration(countdown.left)))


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
    text = translator("info.rules", name=name, about=about, min=found.players.min, max=found.players.max)
    request.answer(text, long=True)


@command("roles", "questions", arguments=3)
def roles(request: Request) -> None:
    translator = request.open_translator
    for rules in request.any_table.rulesets_in_order if request.rest else ():
        if chosen := request.services.loaded.parser.find_roles(request.rest, rules.roles):
            for key in chosen[:MOST_ROLES]:
                request.answer(_describe_role(translator, rules, key))
            return
    if not (ruleset := _named_ruleset(request)):
        raise Refusal("no_role", text=request.rest[:30])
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
