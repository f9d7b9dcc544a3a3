"""Who is logged in to which account."""

import logging

from ..game.moves import Refusal
from ..net.wire import Priority, User
from ..store.accounts import Account
from ..store.connection import StoreError
from . import access
from .services import Services
from .tables import Tables

log = logging.getLogger(__name__)


class Logins:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._visitors = services.visitors
        self._tables = tables

    def account_id(self, user: User) -> int | None:
        return self._visitors[user].account

    def account(self, user: User) -> Account:
        """Refuses someone who isn't logged in."""
        number = self.account_id(user)
        account = self._services.store.accounts.get(number) if number else None
        if not account:
            raise Refusal("log_in")
        return account

    def log_in(self, user: User, account: Account, *, by_link: bool = False) -> None:
        other = self._visitors.holder_of(account.id)
        if other and other is not user:
            self._turn_out(other, "account.elsewhere")
        visitor = self._visitors[user]
        visitor.account = visitor.last_account = account.id
        visitor.by_link, visitor.password_hash = by_link, account.password_hash
        visitor.language = account.language or visitor.language
        try:
            self._services.store.accounts.note_sighting(access.identity(self._services, user))
        except StoreError as error:  # a player who is coming back to a game needs the login more
            log.warning("%s", error)
        for table in self._tables.visited_by(user):
            self._tables.give_seats_back(table, [user])
        self.update_language(user)
        self._update_registration(user)

    def log_out(self, user: User) -> None:
        visitor = self._visitors[user]
        visitor.account, visitor.by_link = None, False
        self._update_registration(user)

    def end_if_stale(self, user: User) -> None:
        """An operator may have changed the password or deleted the account, from another process."""
        visitor = self._visitors[user]
        if visitor.account:
            account = self._services.store.accounts.get(visitor.account)
            if not account or account.password_hash != visitor.password_hash:
                self._turn_out(user, "account.ended")

    def follow_services_account(self, user: User) -> None:
        """Log the user in or out as the network's services have, if an account is linked to that name."""
        visitor, name = self._visitors[user], user.services_account
        if visitor.linked_as == name or user not in self._visitors:
            return
        if visitor.by_link:
            self.log_out(user)
        account = self._services.store.accounts.linked(name) if name and not visitor.account else None
        visitor.linked_as = name
        if account and not self._visitors.holder_of(account.id):
            self.log_in(user, account, by_link=True)

    def update_language(self, user: User) -> None:
        if seated := self._tables.seat_of(user):
            seated.participant.language = self._visitors[user].language
            seated.session.snapshots.try_save()

    def _turn_out(self, user: User, explanation: str) -> None:
        room = self._tables.visited_by(user)[0].room
        self._services.wire.say(user, room.translator_for(user)(explanation), Priority.REPLY, "")
        self.log_out(user)

    def _update_registration(self, user: User) -> None:
        """Until the deal, a seat follows its player's login."""
        seated = self._tables.seat_of(user)
        if not seated or not (lobby := seated.table.lobby):
            return
        account = self.account_id(user)
        seated.participant.account = None
        if not self._tables.channel_of(account):
            seated.participant.account = account
        lobby.snapshots.try_save()
        lobby.unseat_the_barred()
