"""Commands that are moves in the game."""

from ...chat import hints
from ...chat.parser import choose
from ...game.moves import Command, Refusal
from ..request import Request
from .registry import command

# The moves that the rules themselves provide. A role's abilities come from its data.
OPEN_MOVES = ("vote", "night", "yes", "no", "nominate", "all", "claim", "accuse", "vouch", "killme")
PRIVATE_MOVES = ("pass", "order", "bribe", "execute", "spare", "rock", "paper", "scissors")


def play(request: Request) -> None:
    match, verb = request.match, request.verb
    game, seat = match.game, request.seat
    if request.public and game.is_secret(verb):
        raise Refusal("secret")
    if not seat:
        raise Refusal("not_playing")
    move = game.move(seat, verb)
    if verb == "claim":
        roles = choose(request.rest, {name: role.name for name, role in game.rules.roles.items()})
        if len(roles) != 1:
            raise Refusal("no_role", text=request.rest[:30]) if request.rest else Refusal("usage")
        typed = Command(verb, word=roles[0])
    else:
        parser = request.services.loaded.parser
        typed = parser.bind(move, request.rest, match.seating.nicks, game.living, public=request.public)
    match.referee.submit(seat, typed)


for name in OPEN_MOVES + PRIVATE_MOVES:
    command(name, "moves", who="player", private=name in PRIVATE_MOVES)(play)


def talk(request: Request, text: str) -> bool:
    """Pass private text on, if the player has anyone to talk to."""
    if not (seat := request.seat) or all(move.verb != "say" for move in request.match.game.all_moves(seat)):
        return False
    request.match.referee.submit(seat, Command("say", text=text))
    return True


def advice(request: Request) -> str:
    """How to type the move that was tried or, if there is no such move now, which there are."""
    match, translator = request.match, request.translator
    for move in match.game.all_moves(request.seat):
        if move.verb == request.verb:
            usage = translator("hints.type", moves=hints.usage(translator, move))
            targets = translator("prompt.targets", seats=match.announcer.cast.numbered(move.targets))
            return f"{usage} {targets}" if move.targets else usage
    if options := hints.options(translator, match.game.moves(request.seat)):
        return translator("hints.now", moves=options)
    return translator("help.waiting") if request.seat in match.game.living else ""
