"""Who is logged in, and the limits on trying to be."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING

from ..game.moves import Refusal
from ..net.wire import Priority, User
from ..store.accounts import Account
from ..store.passwords import hash_password, verify_password
from .limits import Limit
from .lobby import Lobby
from .request import Request

if TYPE_CHECKING:
    from .bot import Bot

MOST_WAITING = 100  # for the hashing thread


class Desk:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.holders: dict[int, User] = {}
        self._waiting: set[User] = set()
        clock = bot.timers.clock
        # One address may hold a whole club, so its limits are wide, and those on one login are narrow.
        self._signups = Limit(clock, 50, 300)
        self._misses_by_host = Limit(clock, 60, 10)
        self._misses_by_pair = Limit(clock, 5, 60)
        self._misses_by_login = Limit(clock, 20, 20)

    def account_id(self, user: User) -> int | None:
        visitor = self.bot.visitor(user)
        if visitor.linked_as != user.services_account and visitor.tables:
            visitor.linked_as = name = user.services_account
            if visitor.by_link:
                self.log_out(user)
            account = self.bot.store.accounts.linked(name) if name and not visitor.account else None
            if account and not account.banned and account.id not in self.holders:
                self.log_in(user, account)
                visitor.by_link = True
        return visitor.account

    def account(self, user: User) -> Account:
        number = self.account_id(user)
        if not (account := self.bot.store.accounts.get(number) if number else None):
            raise Refusal("log_in")
        if account.banned:
            raise Refusal("banned")
        return account

    def log_in(self, user: User, account: Account) -> None:
        bot, visitor = self.bot, self.bot.visitor(user)
        if (other := self.holders.get(account.id, user)) is not user:
            self.log_out(other)
            bot.wire.say(
                other,
                bot.translator(other, bot.visitor(other).tables[0])("account.elsewhere"),
                Priority.REPLY,
                "",
            )
        self.forget(user)
        self.holders[account.id] = user
        visitor.account, visitor.by_link = account.id, False
        visitor.language = account.language or visitor.language
        for table in visitor.tables:
            if table.sitting:
                table.sitting.welcome_back(user)
        self.update_seat(user)

    def log_out(self, user: User) -> None:
        self.forget(user)
        self.update_seat(user)

    def forget(self, user: User) -> None:
        visitor = self.bot.visitor(user)
        self.holders.pop(visitor.account or 0, None)
        visitor.account, visitor.by_link = None, False

    def update_seat(self, user: User) -> None:
        """A seat follows its player's language and, until the deal, their login."""
        if not (seat := self.bot.seat_of(user)):
            return
        (sitting, sitter), visitor = seat, self.bot.visitor(user)
        sitter.language = visitor.language
        if isinstance(sitting, Lobby):
            sitter.account = None
            sitter.account = None if self.table_of(visitor.account) else visitor.account
        sitting.note()

    def table_of(self, account: int | None) -> str | None:
        """The channel where the account has a seat."""
        for name, table in self.bot.tables.items() if account else ():
            for sitter in sitting.sitters if (sitting := table.ongoing) else ():
                if account == (sitter.former.account if sitter.former else sitter.account):
                    return name
        return None

    def check(self, request: Request, account: Account, password: str, then: Callable[[], None]) -> None:
        host = request.user.host
        limits = [
            (self._misses_by_host, host),
            (self._misses_by_pair, (host, account.id)),
            (self._misses_by_login, account.id),
        ]

        def judge(is_right: bool) -> None:
            if not is_right:
                raise Refusal("wrong_password")
            for limit, key in limits:
                limit.forgive(key)
            then()

        self._work(request, limits, lambda: verify_password(account.password_hash, password), judge)

    def hash(self, request: Request, password: str, then: Callable[[str], None]) -> None:
        self._work(request, [(self._signups, request.user.host)], lambda: hash_password(password), then)

    def _work[T](
        self,
        request: Request,
        limits: Sequence[tuple[Limit, Hashable]],
        work: Callable[[], T],
        then: Callable[[T], None],
    ) -> None:
        user = request.user
        if user in self._waiting:
            raise Refusal("checking")
        if len(self._waiting) >= MOST_WAITING or not all(limit.allows(key) for limit, key in limits):
            raise Refusal("slow_down")
        for limit, key in limits:
            limit.take(key)

        def done(result: Callable[[], T]) -> None:
            self._waiting.discard(user)
            if user in self.bot.visitors:  # or else they left meanwhile
                self.bot.attempt(request, lambda: then(result()))

        self._waiting.add(user)
        self.bot.defer(work, done)
