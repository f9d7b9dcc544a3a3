"""Commands that ask about the game or its rules, and change nothing."""

from ...chat import hints
from ...chat.parser import choose
from ...chat.story import tally
from ...game.moves import Move, Refusal
from ...game.phases.votes import Verdict, Vote
from ...game.roles import CAMPS
from ...game.rules import Rules
from ...game.state import Power
from ..request import Request
from .hosting import is_host


def help(request: Request) -> None:
    table = request.place
    if table and (match := table.match):
        translator, seat = request.translator, request.seat
        moves = match.game.moves(seat) if seat else []
        options = hints.options(translator, request.bot.house.parser, moves)
        asides = [move for move in match.game.all_moves(seat) if move not in moves] if seat else []
        extras = [
            hints.usage(translator, request.bot.house.parser, move) for move in asides if move.verb != "say"
        ]
        idle = "help.watching" if not seat else "help.dead" if match.game.seats[seat].fate else "help.waiting"
        parts = [translator("hints.now", moves=options) if options else translator(idle)]
        parts.append(translator("help.in_game", moves="".join(f"{extra}, " for extra in extras)))
        request.whisper(" ".join(parts + [translator("help.host")] * is_host(request)))
        return
    translator, lobby = request.open_translator, table and table.lobby
    key = "idle" if not lobby else "registered" if lobby.sitter_of(request.user) else "lobby"
    request.answer(translator(f"help.{key}", channel=request.any_table.name))
    request.answer(translator("help.general"))


def role(request: Request) -> None:
    if request.rest:
        roles(request)
    elif request.match and not request.seat:
        raise Refusal("not_playing")
    else:
        request.whisper(request.match.herald.card(request.seat, request.translator))


def players(request: Request) -> None:
    translator = request.open_translator
    if lobby := request.table.lobby:
        nicks = ", ".join(sitter.nick for sitter in lobby.sitters) or translator("nobody")
        request.answer(translator("lobby.players", count=len(lobby.sitters), list=nicks))
        return
    game, cast = request.match.game, request.match.herald.cast
    parts = [translator("info.living", count=len(game.living), list=cast.numbered(game.living))]
    if jailed := [seat.number for seat in game.state.seats if seat.jailer]:
        parts.append(translator("info.jailed", list=cast.numbered(jailed)))
    if dead := [f"{cast.nick(seat)} ({translator.pick(game.role(seat).name)})" for seat in game.state.graves]:
        parts.append(translator("info.dead", list=", ".join(dead)))
    request.answer(" ".join(parts))


def votes(request: Request) -> None:
    game, cast, translator = request.match.game, request.match.herald.cast, request.open_translator
    phase, day = game.phase, game.state.day
    if not isinstance(phase, Vote | Verdict):
        request.answer(translator("info.no_vote"))
    elif isinstance(phase, Verdict) or phase.ballot == "secret":
        request.answer(
            translator("info.turnout", count=len(day.verdicts if isinstance(phase, Verdict) else day.votes))
        )
    else:
        request.answer(
            translator("info.votes", list=tally(translator, cast, day.votes))
            if day.votes
            else translator("info.no_votes")
        )


def time(request: Request) -> None:
    countdown, translator = (request.table.lobby or request.match).countdown, request.open_translator
    key = "info.time_paused" if countdown.holds - {"delivery"} else "info.time"
    request.answer(translator(key, time=translator.duration(countdown.left)))


def _on_offer(request: Request) -> list[Rules]:
    """The ruleset in play first."""
    table = request.any_table
    return [table.rules, *(rules for rules in table.rulesets.values() if rules.id != table.rules.id)]


def _named_ruleset(request: Request) -> Rules | None:
    offered = {rules.id: rules for rules in _on_offer(request)}
    chosen = choose(request.rest, {key: rules.name for key, rules in offered.items()})
    return offered[chosen[0]] if chosen else None


def rules(request: Request) -> None:
    translator = request.open_translator
    if not (found := _named_ruleset(request)):
        raise Refusal("choice", options=", ".join(rules.id for rules in _on_offer(request)))
    limits = {"min": found.players.min, "max": found.players.max}
    request.answer(
        translator(
            "info.rules", name=translator.pick(found.name), about=translator.pick(found.about), **limits
        ),
        long=True,
    )


def roles(request: Request) -> None:
    translator, parser = request.open_translator, request.bot.house.parser
    for offered in _on_offer(request) if request.rest else ():
        if chosen := choose(request.rest, {key: role.name for key, role in offered.roles.items()}):
            for key in chosen[:3]:
                found = offered.roles[key]
                side, about = translator(f"labels.{found.camp}"), translator.pick(found.about)
                request.answer(
                    translator("info.role", name=translator.pick(found.name), side=side, about=about)
                )
                orders = [
                    Move(verb, (), first.target_count, first.words, power=Power(key, verb, first.charges))
                    for verb, (first, *_) in offered.commands[key].items()
                ]
                if orders:
                    request.answer(
                        translator("info.commands", moves=hints.options(translator, parser, orders))
                    )
            return
    if not (ruleset := _named_ruleset(request)):
        raise Refusal("no_role", text=request.rest[:30])
    camps = {
        camp: [translator.pick(r.name) for r in ruleset.roles.values() if r.camp == camp] for camp in CAMPS
    }
    listed = "; ".join(
        f"{translator(f'sides.{camp}')}: {', '.join(names)}" for camp, names in camps.items() if names
    )
    request.answer(translator("info.roles", rules=translator.pick(ruleset.name), list=listed), long=True)


COMMANDS = {command.__name__: command for command in (help, role, roles, rules, players, votes, time)}
