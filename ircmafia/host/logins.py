"""Who is logged in to which account."""

from ..game.moves import Refusal
from ..net.wire import Priority, User
from ..store.accounts import Account
from .services import Services
from .tables import Tables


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
            self.log_out(other)
            room = self._tables.visited_by(other)[0].room
            self._services.wire.say(
                other, room.translator_for(other)("account.elsewhere"), Priority.REPLY, ""
            )
        visitor = self._visitors[user]
        visitor.account, visitor.by_link = account.id, by_link
        visitor.language = account.language or visitor.language
        for table in self._tables.visited_by(user):
            self._tables.give_seats_back(table, [user])
        self.update_seat(user)

    def log_out(self, user: User) -> None:
        visitor = self._visitors[user]
        visitor.account, visitor.by_link = None, False
        self.update_seat(user)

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

    def update_seat(self, user: User) -> None:
        """A seat follows its player's language and, until the deal, their login."""
        if not (seated := self._tables.seat_of(user)):
            return
        visitor, participant = self._visitors[user], seated.participant
        participant.language = visitor.language
        if seated.table.lobby:
            participant.account = None
            if not self._tables.channel_of(visitor.account):
                participant.account = visitor.account
        seated.session.snapshots.try_save()
