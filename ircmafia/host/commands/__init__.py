"""What each typed command does."""

from collections.abc import Callable

from ...game.moves import Refusal
from ..request import Request
from . import accounts, hosting, playing, questions, records, registration, shop

COMMANDS: dict[str, Callable[[Request], None]] = {
    verb: command
    for module in (registration, questions, records, accounts, shop, hosting)
    for verb, command in module.COMMANDS.items()
}
WITH_PASSWORD = ("ide", "passwd")
WORDS = (
    "mafia",
    "police",
    "tame",
    "checked",
    "rating",
    "wins",
    "money",
    "off",
    "en",
    "ru",
)  # aliased, but no commands


def dispatch(request: Request, text: str) -> None:
    verb, parser = request.verb, request.bot.house.parser
    # Bare text in private is talk, where there is someone to hear it, but never what looks like a login.
    looks_like_login = verb in WITH_PASSWORD and len(request.rest.split()) == 2
    if not text.startswith("!") and not looks_like_login and playing.talk(request, text):
        return
    if request.public and verb in WITH_PASSWORD and request.rest:
        raise Refusal("password_seen")
    if verb in COMMANDS:
        COMMANDS[verb](request)
    elif (parser.meaning(verb) and verb not in WORDS) or (
        request.seat and request.match.game.is_secret(verb)
    ):
        playing.play(request)
    elif (nearest := parser.nearest(verb)) and parser.meaning(nearest) not in WORDS:
        raise Refusal("misspelt", nearest=nearest)
    elif not request.public:  # in a channel, it may be meant for another bot
        raise Refusal("unknown")


def explain(request: Request, refusal: Refusal) -> str:
    """Why not, and what would work."""
    details: dict[str, object] = {"bot": request.bot.wire.nick, **refusal.details}
    if isinstance(seat := details.get("whom"), int):
        details["whom"] = request.match.sitters[seat - 1].nick
    text = request.translator(f"refusal.{refusal.reason}", **details)
    is_about_a_move = request.verb not in COMMANDS and refusal.reason not in (
        "secret",
        "store",
        "failed",
        "misspelt",
    )
    return f"{text} {playing.advice(request)}".strip() if is_about_a_move and request.seat else text
