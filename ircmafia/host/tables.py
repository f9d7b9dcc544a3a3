"""All the tables, and where each user sits. One seat each, so that a private command has one game."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..net.wire import User
from .room import Room
from .saved import Participant
from .services import Services
from .session import Session
from .table import Table


class Seated(NamedTuple):
    table: Table
    session: Session
    participant: Participant


class Tables:
    def __init__(self, services: Services) -> None:
        self._services = services
        channels = services.loaded.config.channels
        self._by_name = {channel.name: Table(Room(channel.name, services)) for channel in channels}

    def __getitem__(self, channel: str) -> Table:
        return self._by_name[channel]

    def __contains__(self, channel: str) -> bool:
        return channel in self._by_name

    def __iter__(self) -> Iterator[Table]:
        return iter(self._by_name.values())

    @property
    def first(self) -> Table:
        return next(iter(self))

    def visited_by(self, user: User) -> list[Table]:
        return [self[channel] for channel in self._services.visitors[user].channels]

    def seat_of(self, user: User) -> Seated | None:
        for channel in self._services.visitors[user].channels:
            table = self._by_name[channel]
            if (session := table.ongoing) and (participant := session.seating.participant_of(user)):
                return Seated(table, session, participant)
        return None

    def channel_of(self, account: int | None) -> str | None:
        """Where the account has a seat, or money in a seat that it has given up."""
        if not account:
            return None
        for table in self:
            for participant in session.seating.participants if (session := table.ongoing) else ():
                if account == (participant.former.account if participant.former else participant.account):
                    return table.name
        return None

    def unseated(self, users: Iterable[User]) -> list[User]:
        return [user for user in users if not self.seat_of(user)]

    def give_seats_back(self, table: Table, users: Iterable[User]) -> None:
        """To those of these users who have one waiting at this table."""
        session = table.ongoing
        if session and "link" not in session.countdown.holds:
            for participant, user in session.seating.returning(self.unseated(users)):
                session.welcome_back(participant, user)
