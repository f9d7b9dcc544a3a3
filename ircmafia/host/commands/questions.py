"""Commands that ask how the game stands."""

from ...chat.cast import Cast
from ...chat.tallies import tally
from ...chat.translator import Translator
from ...game.machine import Game
from ...game.moves import Refusal
from ...game.state import Poll
from ..match import prompts
from ..request import Request
from . import rulebook
from .registry import command


@command("role", "questions", private=True, arguments=3)
def role(request: Request) -> None:
    if request.rest:
        rulebook.roles(request)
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
    if request.rest:
        day = request.number(1, game.state.round, 1)
    else:  # at night, that is the day that has just ended
        day = game.state.round if game.is_day or game.polls() else game.state.round - 1
    polls = game.polls(day)
    if polls and polls[-1].is_open and not request.rest:
        request.answer(_describe_poll(translator, game, cast, polls[-1]))
    elif polls:
        described = " ".join(_describe_poll(translator, game, cast, poll) for poll in polls)
        request.answer(translator("info.votes_of_day", day=day, text=described), long=True)
    else:
        request.answer(
            translator("info.no_vote_that_day", day=day) if request.rest else translator("info.no_vote")
        )


def _describe_poll(translator: Translator, game: Game, cast: Cast, poll: Poll) -> str:
    if poll.is_open and poll.style in ("secret", "verdict"):
        return translator("info.turnout", count=len(game.standing_votes() or game.standing_answers()))
    subjects = ", ".join(map(cast.nick, poll.subjects))
    if poll.votes:
        return translator("info.votes", list=tally(translator, cast, poll.votes))
    if poll.totals:
        totals = ", ".join(f"{cast.nick(seat)} {total}" for seat, total in poll.totals.items())
        return translator("info.votes", list=totals)
    if poll.answers:
        ayes = [cast.nick(seat) for seat, yes in poll.answers.items() if yes]
        noes = [cast.nick(seat) for seat, yes in poll.answers.items() if not yes]
        names = {
            "ayes": ", ".join(ayes) or translator("nobody"),
            "noes": ", ".join(noes) or translator("nobody"),
        }
        return translator("info.score", nicks=subjects, yes=len(ayes), no=len(noes), **names)
    if poll.turnout:
        return translator("info.verdict_turnout", nicks=subjects, count=poll.turnout)
    return translator("info.no_votes")


@command("time", "questions")
def time(request: Request) -> None:
    countdown, translator = (request.table.lobby or request.match).countdown, request.open_translator
    key = "info.time_paused" if countdown.holds - {"delivery"} else "info.time"
    request.answer(translator(key, time=translator.duration(countdown.left)))
