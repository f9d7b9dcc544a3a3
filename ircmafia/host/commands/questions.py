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
        voice, seat = request.voice, request.seat
        moves = match.game.moves(seat) if seat else []
        options = hints.options(voice, request.bot.house.parser, moves)
        asides = [move for move in match.game.all_moves(seat) if move not in moves] if seat else []
        extras = [hints.usage(voice, request.bot.house.parser, move) for move in asides if move.verb != "say"]
        idle = "help.watching" if not seat else "help.dead" if match.game.seats[seat].fate else "help.waiting"
        parts = [voice("hints.now", moves=options) if options else voice(idle)]
        parts.append(voice("help.in_game", moves="".join(f"{extra}, " for extra in extras)))
        request.whisper(" ".join(parts + [voice("help.host")] * is_host(request)))
        return
    voice, lobby = request.open_voice, table and table.lobby
    key = "idle" if not lobby else "registered" if lobby.sitter_of(request.user) else "lobby"
    request.answer(voice(f"help.{key}", channel=request.any_table.name))
    request.answer(voice("help.general"))


def role(request: Request) -> None:
    if request.rest:
        roles(request)
    elif request.match and not request.seat:
        raise Refusal("not_playing")
    else:
        request.whisper(request.match.herald.card(request.seat, request.voice))


def players(request: Request) -> None:
    voice = request.open_voice
    if lobby := request.table.lobby:
        nicks = ", ".join(sitter.nick for sitter in lobby.sitters) or voice("nobody")
        request.answer(voice("lobby.players", count=len(lobby.sitters), list=nicks))
        return
    game, cast = request.match.game, request.match.herald.cast
    parts = [voice("info.living", count=len(game.living), list=cast.numbered(game.living))]
    if jailed := [seat.number for seat in game.state.seats if seat.jailer]:
        parts.append(voice("info.jailed", list=cast.numbered(jailed)))
    if dead := [f"{cast.nick(seat)} ({voice.pick(game.role(seat).name)})" for seat in game.state.graves]:
        parts.append(voice("info.dead", list=", ".join(dead)))
    request.answer(" ".join(parts))


def votes(request: Request) -> None:
    game, cast, voice = request.match.game, request.match.herald.cast, request.open_voice
    phase, day = game.phase, game.state.day
    if not isinstance(phase, Vote | Verdict):
        request.answer(voice("info.no_vote"))
    elif isinstance(phase, Verdict) or phase.ballot == "secret":
        request.answer(
            voice("info.turnout", count=len(day.verdicts if isinstance(phase, Verdict) else day.votes))
        )
    else:
        request.answer(
            voice("info.votes", list=tally(voice, cast, day.votes)) if day.votes else voice("info.no_votes")
        )


def time(request: Request) -> None:
    countdown, voice = (request.table.lobby or request.match).countdown, request.open_voice
    key = "info.time_paused" if countdown.holds - {"delivery"} else "info.time"
    request.answer(voice(key, time=voice.duration(countdown.left)))


def _on_offer(request: Request) -> list[Rules]:
    """The ruleset in play first."""
    table = request.any_table
    return [table.rules, *(rules for rules in table.rulesets.values() if rules.id != table.rules.id)]


def _named_ruleset(request: Request) -> Rules | None:
    offered = {rules.id: rules for rules in _on_offer(request)}
    chosen = choose(request.rest, {key: rules.name for key, rules in offered.items()})
    return offered[chosen[0]] if chosen else None


def rules(request: Request) -> None:
    voice = request.open_voice
    if not (found := _named_ruleset(request)):
        raise Refusal("choice", options=", ".join(rules.id for rules in _on_offer(request)))
    limits = {"min": found.players.min, "max": found.players.max}
    request.answer(
        voice("info.rules", name=voice.pick(found.name), about=voice.pick(found.about), **limits), long=True
    )


def roles(request: Request) -> None:
    voice, parser = request.open_voice, request.bot.house.parser
    for offered in _on_offer(request) if request.rest else ():
        if chosen := choose(request.rest, {key: role.name for key, role in offered.roles.items()}):
            for key in chosen[:3]:
                found = offered.roles[key]
                side, about = voice(f"labels.{found.camp}"), voice.pick(found.about)
                request.answer(voice("info.role", name=voice.pick(found.name), side=side, about=about))
                orders = [
                    Move(verb, (), first.target_count, first.words, power=Power(key, verb, first.charges))
                    for verb, (first, *_) in offered.commands[key].items()
                ]
                if orders:
                    request.answer(voice("info.commands", moves=hints.options(voice, parser, orders)))
            return
    if not (ruleset := _named_ruleset(request)):
        raise Refusal("no_role", text=request.rest[:30])
    camps = {camp: [voice.pick(r.name) for r in ruleset.roles.values() if r.camp == camp] for camp in CAMPS}
    listed = "; ".join(
        f"{voice(f'sides.{camp}')}: {', '.join(names)}" for camp, names in camps.items() if names
    )
    request.answer(voice("info.roles", rules=voice.pick(ruleset.name), list=listed), long=True)


COMMANDS = {command.__name__: command for command in (help, role, roles, rules, players, votes, time)}
