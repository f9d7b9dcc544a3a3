"""Filling a registration's seats with computer players."""

import random

from ...net.wire import Priority
from ..room import Room
from ..saved import Participant
from .lobby import Lobby

COMFORTABLE_TABLE = 8  # what a bare !bots fills up to


def computer_names(room: Room, count: int) -> list[str]:
    taken = {user.nick.casefold() for user in room.services.wire.members(room.name)}
    names = [name for name in room.translator("computer_names").split() if name.casefold() not in taken]
    random.shuffle(names)
    names += [f"Bot{number}" for number in range(1, count + 1)]
    return names[:count]


def seat_computers(lobby: Lobby, count: int) -> None:
    """These replace any that were seated before."""
    room, people = lobby.room, lobby.seating.people
    names = computer_names(room, count)
    with lobby.changing():
        lobby.seating.participants[:] = people + [Participant(name) for name in names]
    listed = ", ".join(names) or room.translator("nobody")
    room.announce("lobby.bots", Priority.ACK, list=listed, count=lobby.size)
    if people and lobby.size >= lobby.rules.players.min:
        room.announce("lobby.enough", Priority.ACK)
