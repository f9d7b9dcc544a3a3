"""!guess, for the dead."""

from ...game.moves import Refusal
from ..match import guesses
from ..request import Request
from .registry import command


@command("guess", "moves", who="player", private=True, arguments=30)
def guess(request: Request) -> None:
    match, parser = request.match, request.services.loaded.parser
    game, nicks = match.game, match.seating.nicks
    if not guesses.may_guess(game, request.seat):
        raise Refusal("no_guess")
    if request.public:
        raise Refusal("secret")
    words = request.rest.replace(",", " ").split()
    suspects = sorted({parser.find_seat(word, nicks, game.living) for word in words})
    if not suspects or not set(suspects) <= set(game.living):
        raise Refusal("guess_usage", seats=match.announcer.cast.numbered(game.living))
    participant = match.seating[request.seat]
    before, participant.guess = participant.guess, guesses.mark(game, suspects, len(match.saved.log))
    try:
        match.snapshots.save()
    except Exception:
        participant.guess = before
        raise
    request.whisper(
        request.translator("table.guessed", nicks=", ".join(nicks[seat - 1] for seat in suspects))
    )
