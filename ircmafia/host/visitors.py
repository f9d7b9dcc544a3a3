"""What is known of each user for as long as they are in one of the bot's channels."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from ..net.wire import User
from ..store.identity import Identity

DEPARTURES_KEPT = 200


@dataclass(slots=True)
class Visitor:
    channels: list[str] = field(default_factory=list)
    language: str | None = None
    account: int | None = None
    last_account: int | None = None  # it stays after a logout
    linked_as: str | None = None  # the services account for which a link was last looked up
    by_link: bool = False  # logged in by that link, not by a password
    password_hash: str = field(default="", repr=False)  # the account's at the login, which ends if it changes
    login_to_confirm: str = ""  # a new one that looked like a typo
    queued_for: str | None = None  # the channel whose next game they want to join
    calls: dict[str, int] = field(default_factory=dict)  # by channel, at how many players to be called, once
    called_at: float | None = None
    arrival: int = 0  # these two only put things in order
    last_word: int = 0
    asked_at: float | None = None  # their last command in a channel


class Visitors:
    def __init__(self) -> None:
        self._by_user: dict[User, Visitor] = {}
        self._moments = count(1)
        self._departures: dict[Identity, int] = {}  # the moment of each, the earliest first

    def __contains__(self, user: User) -> bool:
        return user in self._by_user

    def __iter__(self) -> Iterator[User]:
        return iter(self._by_user)

    def __len__(self) -> int:
        return len(self._by_user)

    def __getitem__(self, user: User) -> Visitor:
        """Someone who is in none of the channels gets a blank record, which isn't kept."""
        return self._by_user.get(user) or Visitor()

    def add(self, user: User, channel: str) -> None:
        now = next(self._moments)
        channels = self._by_user.setdefault(user, Visitor(arrival=now, last_word=now)).channels
        if channel not in channels:
            channels.append(channel)

    def heard(self, user: User) -> None:
        self[user].last_word = next(self._moments)

    def remove(self, user: User, channel: str) -> None:
        """Leaving the last channel forgets the user, and so ends their login."""
        visitor = self[user]
        if channel in visitor.channels:
            visitor.channels.remove(channel)
        visitor.calls.pop(channel, None)
        if visitor.queued_for == channel:
            visitor.queued_for = None
        if not visitor.channels and user in self._by_user:
            del self._by_user[user]
            self._note_departure(Identity(user.nick, user.mask, visitor.last_account))

    def _note_departure(self, who: Identity) -> None:
        self._departures.pop(who, None)
        self._departures[who] = next(self._moments)
        if len(self._departures) > DEPARTURES_KEPT:
            earliest = next(iter(self._departures))
            del self._departures[earliest]

    def known(self) -> list[Identity]:
        """Who is here, and then who has lately left. Logging out doesn't hide whose account it was."""
        here = [Identity(user.nick, user.mask, each.last_account) for user, each in self._by_user.items()]
        return [*here, *reversed(self._departures)]

    def others_than(self, who: Identity) -> list[User]:
        """Those who are here, and were here beside that person. A later arrival may be the same one again."""
        is_here = any(user.nick == who.nick for user in self)
        left_at = math.inf if is_here else self._departures.get(who, math.inf)
        return [user for user in self if user.nick != who.nick and self[user].arrival < left_at]

    def holder_of(self, account: int) -> User | None:
        """Who is logged in to the account."""
        return next((user for user, visitor in self._by_user.items() if visitor.account == account), None)
