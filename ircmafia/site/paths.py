"""Where each page lives. No player's text goes into a file's name."""

import re
from string import ascii_lowercase

GAMES_PER_LIST = 100
DIGITS = "0-9"
INITIALS = (*ascii_lowercase, DIGITS)


def game(id: int) -> str:
    return f"games/{id}.html"


def list_of(game_id: int) -> int:
    """Lists are numbered from the oldest, so that a new game changes only the last."""
    return max(game_id - 1, 0) // GAMES_PER_LIST + 1


def game_list(number: int) -> str:
    return f"games/list-{number}.html"


def player(account: int) -> str:
    return f"players/{account}.html"


def initial_of(login: str) -> str:
    return DIGITS if login[0].isdigit() else login[0].lower()


def directory(initial: str) -> str:
    return f"players/list-{initial}.html"


def rules(id: str) -> str:
    safe = re.sub(r"[^a-z0-9_]", lambda found: f"-{ord(found[0]):x}-", id)
    return f"rules/of-{safe}.html"
