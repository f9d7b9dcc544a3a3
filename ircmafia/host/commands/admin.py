"""Commands of the bot's admins."""

from ...chat.parser import find_seat
from ...errors import Trouble
from ...game.moves import Refusal
from ...store.bans import MASK, Ban
from ...store.identity import Identity
from .. import access
from ..request import Request
from .registry import command


def is_banned(request: Request) -> bool:
    services, user = request.services, request.user
    who = Identity(user.nick, user.mask, request.logins.account_id(user))
    bans = services.store.bans.active(services.wall_clock(), request.table.name)
    return any(ban.covers(who, services.wire.fold) for ban in bans)


@command("remove", "admin", who="admin")
def remove(request: Request) -> None:
    session = request.table.lobby or request.match
    nicks = session.seating.nicks
    if not request.rest:
        raise Refusal("choice", options=", ".join(nicks))
    seat = find_seat(request.rest, nicks, request.match.game.living if request.table.match else ())
    session.unseat(session.seating[seat])
    request.whisper(request.translator("admin.removed", nick=nicks[seat - 1]))


@command("ban", "admin", who="admin")
def ban(request: Request) -> None:
    """A nick stands for its host and its account; else the word is a login or a mask."""
    services, word = request.services, request.rest
    if user := access.find_user(services, word):
        new = Ban(name=user.nick, account=request.logins.account_id(user), host=user.host.casefold())
    elif account := services.store.accounts.find(word):
        new, user = Ban(name=account.login, account=account.id), services.visitors.holder_of(account.id)
    elif MASK.fullmatch(word):
        new = Ban(name=word, mask=word)
    else:
        raise Refusal("not_here", text=word[:60])
    services.store.bans.add(new, services.wall_clock())
    if user and (seated := request.tables.seat_of(user)):
        seated.session.unseat(seated.participant)
    request.whisper(request.translator("admin.banned", name=new.name))


@command("unban", "admin", who="admin")
def unban(request: Request) -> None:
    services = request.services
    if not (bans := services.store.bans.named(request.rest, services.wall_clock())):
        raise Refusal("not_here", text=request.rest[:60])
    services.store.bans.lift(bans)
    request.whisper(request.translator("admin.unbanned", name=bans[0].name))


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
