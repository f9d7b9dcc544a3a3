"""Which lines with no prefix are commands all the same. Talk never casts a vote or gives an order."""

import re
from typing import NamedTuple

from ...chat.lines import Fit, answer, fit, is_for_another_bot
from ...game.moves import Move
from ..request import Request
from . import playing
from .catalogue import command_for

GLASSES = re.compile(r"8-?[()]+")  # a smiley, or a vote against seat 8


class Reading(NamedTuple):
    verb: str
    rest: str
    counts: bool = True  # if not, it looked so like a move that its writer is told how to make it


def in_channel(request: Request, words: str) -> Reading | None:
    """A voter's line that is wholly a vote."""
    if is_for_another_bot(words):
        return None
    game, parser = request.match.game, request.services.loaded.parser
    moves = {move.verb: move for move in game.moves(request.seat)}
    is_open = game.turn_style not in playing.GUARDED_BALLOTS
    if (verdict := answer(parser, words)) and verdict in moves:
        return Reading(verdict, "", is_open)
    if request.verb != "vote" or "vote" not in moves or "?" in words:
        return None
    found = _fit(request, moves["vote"], request.rest)
    is_sure = found is not Fit.NEARLY and not GLASSES.fullmatch(words)
    return None if found is Fit.TALK else Reading("vote", request.rest, is_open and is_sure)


def addressed(request: Request, words: str) -> Reading | None:
    """A line that begins with the bot's nick, and is wholly a command."""
    verb, rest = request.verb, request.rest
    command = command_for(request, verb)
    if command and command.has_password:
        return Reading(verb, rest)
    if "?" in words:
        return None
    if command and not command.is_move:
        return Reading(verb, rest) if len(rest.split()) <= command.arguments else None
    if not (request.seat and command):
        return None
    game = request.match.game
    move = next((move for move in game.all_moves(request.seat) if move.verb == verb), None)
    if not move or game.is_secret(verb):  # it can only be refused, with the reason
        return Reading(verb, rest) if len(rest.split()) <= 1 else None
    if verb == "claim":
        roles = request.services.loaded.parser.find_roles(rest, game.rules.roles, whole=True)
        return Reading(verb, rest) if roles else None
    found = _fit(request, move, rest)
    return None if found is Fit.TALK else Reading(verb, rest, found is not Fit.NEARLY)


def in_private(request: Request, words: str, *, has_hearers: bool) -> Reading | None:
    """A legal order, or its target alone. From one with nobody to talk to, any command but a move, too."""
    verb, rest = request.verb, request.rest
    command = command_for(request, verb)
    if command and command.has_password and len(rest.split()) == 2:  # a login is never passed on as talk
        return Reading(verb, rest)
    if not request.seat or (command and not command.is_move and not has_hearers):
        return Reading(verb, rest)

    game = request.match.game
    business, all_moves = game.moves(request.seat), game.all_moves(request.seat)
    orders = {move.verb: move for move in all_moves if move in business or game.is_secret(move.verb)}
    verb = (None if verb in orders else answer(request.services.loaded.parser, words)) or verb
    found = _fit(request, orders[verb], rest) if verb in orders and "?" not in words else Fit.TALK
    choices = [move for move in business if move.verb != "pass"]
    bare = _fit(request, choices[0], words) if len(choices) == 1 and choices[0].count else Fit.TALK
    if found is Fit.TALK and bare in (Fit.WHOLE, Fit.ILLEGAL):
        verb, rest, found = choices[0].verb, words, bare

    if found is Fit.WHOLE or (found is Fit.ILLEGAL and not has_hearers):
        return Reading(verb, rest)
    if has_hearers:
        return None if found is Fit.TALK else Reading(verb, rest, counts=False)
    # What looks like a move is answered with how to make it; anything else, as a command would be.
    is_target = any(_fit(request, move, words) is not Fit.TALK for move in choices if move.count)
    return Reading(verb, rest, counts=not is_target and all(move.verb != verb for move in all_moves))


def _fit(request: Request, move: Move, rest: str) -> Fit:
    return fit(request.services.loaded.parser, move, rest, request.match.seating.nicks)
