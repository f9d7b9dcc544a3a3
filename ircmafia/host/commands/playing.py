"""Commands that are moves in the game."""

from ...chat import hints
from ...chat.nicks import SHOWN
from ...game.moves import Command, Refusal
from ..request import Request
from .registry import command

# The moves that the rules themselves provide. A role's abilities come from its data.
OPEN_MOVES = (
    "vote",
    "unvote",
    "best",
    "night",
    "yes",
    "no",
    "nominate",
    "all",
    "claim",
    "accuse",
    "vouch",
    "killme",
)
PRIVATE_MOVES = ("pass", "order", "bribe", "execute", "spare", "rock", "paper", "scissors")
GUARDED_BALLOTS = ("secret", "final", "roll_call")  # a vote that can't be seen or undone takes a prefix


def play(request: Request) -> None:
    match, verb = request.match, request.verb
    game, seat = match.game, request.seat
    if request.public and game.is_secret(verb):
        raise Refusal("secret")
    if not seat:
        raise Refusal("not_playing")
    if verb == "all" and game.turn_style == "talk":
        match.move_on(seat)
        return
    move = game.move(seat, verb)
    if move.openly and not request.public:
        raise Refusal("openly")
    if verb == "claim":
        typed = Command(verb, word=_claimed_role(request))
    else:
        parser = request.services.loaded.parser
        typed = parser.bind(move, request.rest, match.seating.nicks, public=request.public)
    match.referee.submit(seat, typed)


for name in OPEN_MOVES + PRIVATE_MOVES:
    command(name, "moves", who="player", private=name in PRIVATE_MOVES, is_move=True)(play)


def _claimed_role(request: Request) -> str:
    roles, text = request.match.game.rules.roles, request.rest.partition(", ")[0]  # the rest is a comment
    if not text:
        raise Refusal("usage")
    found = request.services.loaded.parser.find_roles(text, roles)
    if not found:
        raise Refusal("no_role", text=text[:SHOWN])
    if len(found) > 1:
        names = ", ".join(request.translator.pick(roles[role].name) for role in found)
        raise Refusal("ambiguous", text=text[:SHOWN], options=names)
    return found[0]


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
