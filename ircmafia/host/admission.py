"""Bringing people to a registration: at once, after the game that is on, or by calling them."""

import logging

from ..game.moves import Refusal
from ..net.wire import Priority, User
from ..store.connection import StoreError
from . import access
from .lobby import gate
from .lobby.lobby import Lobby
from .saved import Participant
from .table import Table
from .tables import Tables

log = logging.getLogger(__name__)
BETWEEN_CALLS = 900  # seconds for which a lasting !notify rests after a call


def admit(tables: Tables, table: Table, user: User) -> Lobby:
    """The caller starts the game, if it is ready."""
    services, seated = table.services, tables.seat_of(user)
    visitor = services.visitors[user]
    if seated and seated.table is table:
        raise Refusal("registered")
    gate.check(table.room, user)
    if channel := seated.table.name if seated else tables.channel_of(visitor.account):
        raise Refusal("playing_elsewhere", channel=channel)
    if (lobby := table.lobby) and len(lobby.seating.people) >= lobby.rules.players.max:
        raise Refusal("full")
    table.joins.take(access.identity(services, user))
    participant = Participant(user.nick, user.mask, visitor.account, visitor.language)
    if lobby:
        with lobby.changing():
            lobby.seating.participants.append(participant)
    else:
        lobby = table.open_lobby(participant)
    lobby.seating.bind(participant, user)
    visitor.queued_for = None
    lobby.welcome(participant)
    return lobby


def queue_of(table: Table) -> list[User]:
    """Those who typed !reg during its game."""
    visitors, members = table.services.visitors, table.services.wire.members(table.name)
    return [user for user in members if visitors[user].queued_for == table.name]


def admit_the_queue(tables: Tables, table: Table) -> None:
    for user in queue_of(table):
        table.services.visitors[user].queued_for = None
        try:
            admit(tables, table, user)
        except (Refusal, StoreError) as error:
            log.info("%s: %s isn't seated from the queue: %r", table.name, user.nick, error)
            text = table.room.translator_for(user)("lobby.queue_lost", channel=table.name)
            table.room.whisper(user, text, Priority.REPLY)
    if lobby := table.lobby:
        call_the_waiting(tables, lobby)
        lobby.start_if_ready()


def call_the_waiting(tables: Tables, lobby: Lobby) -> None:
    """Those who are away aren't called, and their request stands."""
    room, services = lobby.room, lobby.services
    count, now = len(lobby.seating.people), services.timers.clock()
    lasting = set(services.store.calls.due(room.name, count))
    for user in services.wire.members(room.name):
        visitor = services.visitors[user]
        is_due_once = visitor.calls.get(room.name, count + 1) <= count
        is_rested = visitor.called_at is None or now - visitor.called_at >= BETWEEN_CALLS
        if user.away or not (is_due_once or (visitor.account in lasting and is_rested)):
            continue
        if is_due_once:
            del visitor.calls[room.name]
        if not tables.seat_of(user):
            visitor.called_at = now
            text = room.translator_for(user)("lobby.call", channel=room.name, count=count)
            room.whisper(user, text, Priority.SPECTATOR)
