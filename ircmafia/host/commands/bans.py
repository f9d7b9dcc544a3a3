"""Bans and penalty points. An admin's ban holds everywhere, and a channel operator's in that channel."""

from msgspec.structs import replace

from ...chat.arguments import spellings
from ...chat.translator import Translator
from ...game.moves import Refusal
from ...store.bans import EVERYWHERE, MASK, Ban, parse_term
from ...store.identity import Identity
from .. import access
from ..request import Request
from ..services import Services
from ..terms import term_in_words, typed_units
from .registry import command

MOST_LISTED = 20


@command("ban", "admin", who="operator", arguments=20)
def ban(request: Request) -> None:
    services, now = request.services, request.services.wall_clock()
    name, _, rest = request.rest.partition(" ")
    seconds, reason = _term_and_reason(request, rest)
    new = replace(
        Ban(name=name, mask=name) if MASK.fullmatch(name) else _ban_of(services, _person(request, name)),
        channel=_reach(request),
        reason=reason,
        author=request.user.nick,
        until=now + seconds if seconds else None,
    )
    stored = services.store.bans.add(new, now)
    request.whisper(request.translator("admin.banned", name=_describe(request.translator, stored, now)))
    services.records_changed()
    _unseat_the_banned(request, stored)


def _reach(request: Request) -> str:
    return EVERYWHERE if request.is_admin else request.table.name


def _term_and_reason(request: Request, text: str) -> tuple[int | None, str]:
    """A time that can't be read is refused: it would otherwise become the reason of a ban for good."""
    words, units = text.split(), typed_units(request.services.loaded)
    if not words or not words[0][0].isdigit():
        return None, text
    for length in (1, 2):  # 2h, or 2 hours
        if seconds := parse_term("".join(words[:length]), units):
            return seconds, " ".join(words[length:])
    raise Refusal("ban_usage")


def _person(request: Request, name: str) -> Identity:
    if not name:
        raise Refusal("ban_usage")
    if not (who := access.identify(request.services, name)):
        raise Refusal("nobody_known", text=name[:60])
    return who


def _ban_of(services: Services, who: Identity) -> Ban:
    if not who.mask:  # an account that has never been seen logging in
        return Ban(name=who.nick, account=who.account)
    neighbours = (access.identity(services, user) for user in services.visitors.others_than(who))
    spared = {access.mask_of(services, other) for other in neighbours if other.host == who.host}
    return Ban(
        name=who.nick,
        account=who.account,
        mask=access.mask_of(services, who),
        host=who.host,
        spared=" ".join(sorted(spared)),
    )


def _unseat_the_banned(request: Request, ban: Ban) -> None:
    for table in request.tables:
        if not (session := table.ongoing) or not ban.holds_in(table.name):
            continue
        match = table.match
        for person in session.seating.people:
            if match and match.seating.seat_of(person) not in match.game.living:
                continue  # their result stands
            if ban.covers(person.identity, request.services.wire.fold) and table.ongoing is session:
                person.blameless = True
                session.unseat(person)


@command("unban", "admin", who="operator", arguments=1)
def unban(request: Request) -> None:
    services, now = request.services, request.services.wall_clock()
    if not request.rest:
        list_bans(request)
        return
    named = next(filter(None, (services.store.bans.named(name, now) for name in spellings(request.rest))), [])
    bans = [ban for ban in named if request.is_admin or ban.channel == request.table.name.casefold()]
    if not bans:
        raise Refusal("not_admin") if named else Refusal("no_ban", text=request.rest[:60])
    services.store.bans.lift(bans)
    services.records_changed()
    request.whisper(request.translator("admin.unbanned", name=bans[0].name))


@command("bans", "admin", who="operator", private=True)
def list_bans(request: Request) -> None:
    translator, now = request.translator, request.services.wall_clock()
    bans = request.services.store.bans.active(now, _reach(request) or None)
    entries = [f"{ban.id}. {_describe(translator, ban, now)}" for ban in reversed(bans[-MOST_LISTED:])]
    key = "ban.list" if bans else "ban.none"
    request.whisper(translator(key, count=len(bans), list="; ".join(entries)), long=True)


def _describe(translator: Translator, ban: Ban, now: float) -> str:
    term = term_in_words(translator, ban.until - now) if ban.until else translator("ban.for_good")
    details = [ban.channel, term, ban.author and translator("ban.by", nick=ban.author), ban.reason]
    return f"{ban.name} ({', '.join(filter(None, details))})"


@command("forgive", "admin", who="operator", arguments=1)
def forgive(request: Request) -> None:
    if not request.rest:
        raise Refusal("forgive_usage")
    who = _person(request, request.rest)
    points = request.services.store.penalties.forgive(who)
    request.whisper(request.translator("admin.forgiven", nick=who.nick, points=points))
