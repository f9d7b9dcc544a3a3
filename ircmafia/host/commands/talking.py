"""Lines that are talk: passed on to those who may hear them, and understood by computer players."""

from ...game.moves import Command
from ..request import Request


def has_hearers(request: Request) -> bool:
    """Whether the user's private text goes to anyone now: a family, a cage or the dead."""
    moves = request.match.game.all_moves(request.seat) if request.seat else []
    return any(move.verb == "say" for move in moves)


def pass_on(request: Request, text: str) -> None:
    request.match.referee.submit(request.seat, Command("say", text=text))


def listen(request: Request, text: str) -> None:
    """Only what the line means goes into the game, and never its text."""
    match, seat = request.match, request.seat
    if not (hearers := match.game.hearers(seat, public=request.public)):
        return
    match.referee.computers.hear_person()
    reader = request.services.loaded.talk_reader
    if statements := reader.hear(text, seat, hearers, match.seating.nicks, match.game.rules):
        match.referee.play(lambda _: statements)
