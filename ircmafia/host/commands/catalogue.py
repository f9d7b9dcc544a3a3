"""The registry with every command in it, and what is asked of it as a whole."""

from ...game.machine import Game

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
from .registry import COMMANDS

__all__ = ["COMMANDS", "belongs_in_private"]


def belongs_in_private(verb: str, game: Game | None) -> bool:
    """Where a careful player would type the command."""
    if verb in COMMANDS and COMMANDS[verb].private:
        return True
    return game is not None and not game.is_over and game.is_secret(verb)
