"""Commands of the bot's admins."""

from ...errors import Trouble
from ...game.moves import Refusal
from ..request import Request
from .petitions import participant_named
from .registry import command


@command("remove", "admin", who="admin", arguments=1)
def remove(request: Request) -> None:
    session, participant = participant_named(request)
    participant.blameless = True
    session.unseat(participant)
    request.whisper(request.translator("admin.removed", nick=participant.nick))


@command("reload", "admin", who="admin")
def reload(request: Request) -> None:
    try:
        waiting = request.reloader.reload()
    except Trouble as trouble:
        raise Refusal("bad_config", problem=str(trouble).splitlines()[0]) from None
    request.whisper(request.translator("admin.reloaded"))
    for warning in request.services.loaded.warnings:
        request.whisper(warning, long=True)
    if waiting:
        request.whisper(request.translator("admin.restart_needed", list=", ".join(waiting)))
