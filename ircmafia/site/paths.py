"""Where each page lives. No player's text goes into a file's name."""

import re
from string import ascii_lowercase

PER_PAGE = 100  # games in a list. Pages are numbered from the oldest, so a new game changes only the last.
DIGITS = "0-9"
INITIALS = (*ascii_lowercase, DIGITS)
ARCHIVE, DIRECTORY, RULES = "games/index.html", "players/index.html", "rules/index.html"


def page_count(games: int) -> int:
    return -(-games // PER_PAGE)


def game(id: int) -> str:
    return f"games/{id}.html"


def month(month: str, page: int = 1) -> str:
    return f"games/{month}-{page}.html"


def season(month: str) -> str:
    return f"seasons/{month}.html"


def player(account: int) -> str:
    return f"players/{account}.html"


def history(account: int, page: int) -> str:
    return f"players/{account}-{page}.html"


def initial_of(login: str) -> str:
    return DIGITS if login[0].isdigit() else login[0].lower()


def directory(initial: str) -> str:
    return f"players/list-{initial}.html"


def rules(id: str, variant: int = 1) -> str:
    """Channels that change a ruleset each have a variant of it."""
    return f"rules/of-{_safe(id)}{f'.{variant}' if variant > 1 else ''}.html"


def role_anchor(id: str) -> str:
    return f"role-{_safe(id)}"


def _safe(id: str) -> str:
    return re.sub(r"[^a-z0-9_]", lambda found: f"-{ord(found[0]):x}-", id)
