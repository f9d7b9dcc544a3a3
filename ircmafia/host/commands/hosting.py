"""Commands of a game's host (a channel operator who isn't playing) and of the bot's admins."""

import logging

from ...chat.parser import find_seat
from ...errors import Trouble
from ...files.typed import parse_seconds
from ...game.machine import Game
from ...game.moves import Refusal
from ...net.wire import User
from .. import settlement
from ..lobby import Lobby
from ..match import Match
from ..request import Request
from ..sitting import Sitting

log = logging.getLogger(__name__)
LONGEST_TIMER = 3600


def is_host(request: Request) -> bool:
    bot, user, table = request.bot, request.user, request.table
    return not request.seat and (bot.wire.is_op(table.name, user) or bot.is_admin(user))


def is_banned(request: Request) -> bool:
    bot = request.bot
    number = bot.desk.account_id(request.user)
    if number and (account := bot.store.accounts.get(number)) and account.banned:
        return True
    return any(bot.wears(request.user, mask) for mask in bot.store.accounts.banned_masks())


def _hosted(request: Request) -> Sitting:
    if not is_host(request):
        raise Refusal("not_host")
    log.info("%s: !%s from %s", request.table.name, request.verb, request.user.nick)
    return request.table.lobby or request.match


def _hosted_match(request: Request) -> Match:
    _hosted(request)
    return request.match


def _seat_named(match: Match, token: str) -> int:
    if not token:
        raise Refusal("choice", options=match.herald.cast.numbered(match.game.living))
    return find_seat(token, match.herald.cast.nicks, match.game.living)


def next_(request: Request) -> None:
    if isinstance(sitting := _hosted(request), Lobby):
        sitting.expire()
    else:
        request.match.play(Game.skip)


def stop(request: Request) -> None:
    if isinstance(sitting := _hosted(request), Lobby):
        sitting.close("lobby.cancelled")
    else:
        request.match.play(Game.stop)


def timer(request: Request) -> None:
    sitting, seconds = _hosted(request), parse_seconds(request.rest)
    if not seconds or seconds > LONGEST_TIMER:
        seconds = request.number(1, LONGEST_TIMER, 60)
    sitting.countdown.set(seconds)
    sitting.note()
    request.table.announce("table.timer", time=request.table.translator.duration(seconds))


def opener(request: Request) -> None:
    match = _hosted_match(request)
    seat = _seat_named(match, request.rest)
    match.play(lambda game: game.set_opener(seat))


def pause(request: Request) -> None:
    match, on = _hosted_match(request), request.verb == "pause"
    if match.progress.paused == on:
        raise Refusal("paused" if on else "not_paused")
    (match.suspend if on else match.play_on)("pause")


def _present(request: Request, nick: str) -> User | None:
    fold = request.bot.wire.fold
    return next((user for user in request.bot.visitors if fold(user.nick) == fold(nick)), None)


def sub(request: Request) -> None:
    match, table, words = _hosted_match(request), request.table, request.rest.split()
    if len(words) != 2:
        raise Refusal("sub_usage")
    seat, user = _seat_named(match, words[0]), _present(request, words[1])
    if not user or table not in request.bot.visitor(user).tables:
        raise Refusal("not_here", text=words[1][:30])
    sitter = match.sitters[seat - 1]
    if sitter not in match.vacant() or match.game.seats[seat].fate or request.bot.seat_of(user):
        raise Refusal("sub_usage")
    settlement.substitute(match, sitter, user)
    table.announce("table.substituted", nick=user.nick, number=seat, former=sitter.nick)
    match.herald.retell(match.sitters[seat - 1], [], recap=True)


def _require_admin(request: Request) -> None:
    if not request.bot.is_admin(request.user):
        raise Refusal("not_admin")
    log.info("!%s %s from %s", request.verb, request.rest, request.user.nick)


def remove(request: Request) -> None:
    _require_admin(request)
    sitting = request.table.lobby or request.match
    nicks = [sitter.nick for sitter in sitting.sitters]
    if not request.rest:
        raise Refusal("choice", options=", ".join(nicks))
    place = find_seat(request.rest, nicks, request.match.game.living if request.table.match else ())
    sitting.unseat(place)
    request.whisper(request.translator("admin.removed", nick=nicks[place - 1]))


def ban(request: Request) -> None:
    """A nick stands for its user@host and its account; else the word is a login or a mask."""
    _require_admin(request)
    bot, word, banning = request.bot, request.rest, request.verb == "ban"
    accounts, user = bot.store.accounts, _present(request, word)
    number = bot.desk.account_id(user) if user else None
    account = accounts.get(number) if number else accounts.find(word)
    mask = f"*!{user.mask}" if user else word if "@" in word and "!" in word else None
    names = []
    if mask and banning:
        accounts.ban_mask(mask)
    if mask and (banning or accounts.unban_mask(mask)):
        names.append(mask)
    if account and not (user and banning and not number):  # a guest's nick may be someone else's login
        accounts.set_banned(account.id, banning)
        names.append(account.login)
    if not names:
        raise Refusal("not_here", text=word[:60])
    user = user or bot.desk.holders.get(account.id if account else 0)
    if banning and user and (seat := bot.seat_of(user)):
        seat[0].unseat(seat[0].number(seat[1]))
    request.whisper(
        request.translator("admin.banned" if banning else "admin.unbanned", name=", ".join(names))
    )


def reload(request: Request) -> None:
    _require_admin(request)
    try:
        fixed = request.bot.reload()
    except Trouble as trouble:
        raise Refusal("bad_config", problem=str(trouble).splitlines()[0]) from None
    request.whisper(request.translator("admin.reloaded"))
    if fixed:
        request.whisper(request.translator("admin.restart_needed", list=", ".join(fixed)))


COMMANDS = {
    command.__name__.rstrip("_"): command
    for command in (next_, stop, timer, opener, pause, sub, remove, ban, reload)
}
COMMANDS |= {"resume": pause, "unban": ban}
