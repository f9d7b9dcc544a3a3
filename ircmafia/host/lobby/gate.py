"""Who may take a seat in a channel."""

from collections.abc import Callable

from ...game.moves import Refusal
from ...net.wire import User
from ...store.bans import Ban
from ...store.identity import Identity
from .. import access
from ..limits import RateLimit
from ..room import Room
from ..terms import term_in_words


def check(room: Room, user: User) -> None:
    """Refuses someone who is banned, a guest where accounts are needed, and one who is sitting games out."""
    if refusal := objection(room, user, access.identity(room.services, user), bans_in(room)):
        raise refusal


def bans_in(room: Room) -> list[Ban]:
    return room.services.store.bans.active(room.services.wall_clock(), room.name)


def objection(room: Room, user: User, who: Identity, bans: list[Ban]) -> Refusal | None:
    if room.settings.accounts_only and not who.account:
        return Refusal("accounts_only")
    return _ban(room, user, who, bans) or _sitting_out(room, user, who)


def _ban(room: Room, user: User, who: Identity, bans: list[Ban]) -> Refusal | None:
    for ban in bans:
        if ban.covers(who, room.services.wire.fold):
            translator, now = room.translator_for(user), room.services.wall_clock()
            parts = (
                [translator("ban.left", time=term_in_words(translator, ban.until - now))] if ban.until else []
            )
            parts += [translator("ban.reason", reason=ban.reason)] if ban.reason else []
            return Refusal("banned_for", details=" ".join(parts)) if parts else Refusal("banned")
    return None


def _sitting_out(room: Room, user: User, who: Identity) -> Refusal | None:
    services = room.services
    rules, now = services.loaded.config.penalties, services.wall_clock()
    points = services.store.penalties.points(who, now)
    owed = len(points) - rules.free_points
    if owed <= 0 or not rules.days:
        return None
    games = owed - services.store.penalties.games_since(points[-1].game, owed)
    seconds = points[-1].time + owed * rules.minutes * 60 - now
    if games <= 0 or seconds <= 0:
        return None
    time = term_in_words(room.translator_for(user), seconds)
    return Refusal("sit_out", points=len(points), games=games, time=time)


class JoinLimit:
    """On joining one channel's registrations over and over, with no game between."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._by_person = RateLimit(clock, 3, 120)
        self._by_host = RateLimit(clock, 60, 10)  # a new nick dodges the first, but a host may hold a club

    def take(self, who: Identity) -> None:
        person = who.account or (who.nick.casefold(), who.host)
        if not (self._by_person.take(person) and self._by_host.take(who.host)):
            raise Refusal("join_limit")
