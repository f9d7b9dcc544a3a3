"""The registry with every command in it, and what is asked of it as a whole."""

from ...game.machine import Game
from ..request import Request

# Importing them is what registers their commands.
from . import (  # noqa: F401
    accounts,
    admin,
    bans,
    computers,
    guessing,
    helping,
    history,
    hosting,
    petitions,
    playing,
    questions,
    registration,
    shop,
    statistics,
)
from .registry import COMMANDS, ChatCommand

__all__ = ["COMMANDS", "belongs_in_private", "command_for"]

ABILITY = ChatCommand("ability", playing.play, "moves", is_move=True)  # stands for any role's own command


def command_for(request: Request, verb: str) -> ChatCommand | None:
    """In a player's game a role's command comes first, since a role may have had the word before us."""
    match = request.place.match if request.place else None
    if match and verb in match.game.rules.verbs and match.seat_of(request.user):
        return ABILITY
    return COMMANDS.get(verb) or (ABILITY if verb in request.services.loaded.abilities else None)


def belongs_in_private(verb: str, game: Game | None) -> bool:
    """Where a careful player would type the command."""
    if verb in COMMANDS and COMMANDS[verb].private:
        return True
    return game is not None and not game.is_over and game.is_secret(verb)
