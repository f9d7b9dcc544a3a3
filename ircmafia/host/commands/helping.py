"""!help: what can be typed now, and what one command does."""

from ...chat import hints
from ...chat.translator import Translator
from ...game.moves import Refusal
from ..match import guesses
from ..request import Request
from .registry import COMMANDS, Topic, command


@command("help", "questions", private=True, arguments=1)
def show_help(request: Request) -> None:
    if request.rest:
        _explain_command(request)
        return
    if request.place and request.place.match:
        request.whisper(_during_game(request))
    else:
        _between_games(request)
    translator = request.translator
    if request.is_host and request.table.ongoing:
        request.whisper(translator("help.host", list=_listed(request, translator, "hosting")), long=True)
    if request.is_operator:
        request.whisper(translator("help.admin", list=_listed(request, translator, "admin")), long=True)


def _listed(request: Request, translator: Translator, topic: Topic) -> str:
    disabled = request.any_table.room.disabled
    names = [
        name
        for name, each in COMMANDS.items()
        if each.topic == topic and (each.who != "admin" or request.is_admin)
    ]
    return " ".join(translator.command(name) for name in names if name not in disabled and name != "help")


def _during_game(request: Request) -> str:
    translator, game, seat = request.translator, request.match.game, request.seat
    moves = game.moves(seat) if seat else []
    if options := hints.options(translator, moves):
        now = translator("hints.now", moves=options)
    elif not seat:
        now = translator("help.watching")
    elif guesses.may_guess(game, seat):
        now = translator("help.dead_may_guess")
    else:
        now = translator("help.dead" if game.seats[seat].fate else "help.waiting")
    side_moves = [move for move in game.all_moves(seat) if move not in moves] if seat else []
    extras = [hints.usage(translator, move) for move in side_moves if move.verb in COMMANDS or move.power]
    listed = "".join(f"{extra}, " for extra in extras) + _listed(request, translator, "questions")
    return f"{now} {translator('help.in_game', moves=listed)}"


def _between_games(request: Request) -> None:
    translator = request.open_translator
    lobby = request.place.lobby if request.place else None
    if not lobby:
        request.answer(translator("help.idle", channel=request.any_table.name))
    else:
        request.answer(
            translator("help.registered" if lobby.seating.participant_of(request.user) else "help.lobby")
        )
    request.answer(translator("help.general"))


def _explain_command(request: Request) -> None:
    typed = request.rest.split()[0].removeprefix(request.translator.prefix)
    verb, _ = request.services.loaded.parser.split(typed)
    translator = request.translator
    if verb in COMMANDS and not (request.seat and verb in request.match.game.rules.verbs):
        request.whisper(translator(f"commands.{verb}"))
        return
    for rules in request.any_table.rulesets_in_order:
        owners = [
            translator.pick(rules.roles[role].name) for role in rules.roles if verb in rules.commands[role]
        ]
        if verb in rules.commands[""]:
            owners.insert(0, translator("sides.mafia"))
        if owners:
            request.whisper(
                translator("help.ability", command=translator.command(verb), list=", ".join(owners))
            )
            return
    raise Refusal("unknown")
