"""Hashing and checking passwords off the bot's thread, and the limits on asking for that."""

from collections.abc import Callable, Hashable, Sequence

from ..game.moves import Refusal
from ..net.wire import User
from ..store.accounts import Account
from ..store.passwords import hash_password, verify_password
from .limits import RateLimit
from .services import Services

MOST_WAITING = 100  # for the hashing thread


class PasswordChecks:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._waiting: set[User] = set()
        clock = services.timers.clock
        # One address may hold a whole club, so its limits are wide, and those on one login are narrow.
        self._signups = RateLimit(clock, 50, 300)
        self._misses_by_host = RateLimit(clock, 60, 10)
        self._misses_by_pair = RateLimit(clock, 5, 60)
        self._misses_by_login = RateLimit(clock, 20, 20)

    def verify(self, user: User, account: Account, password: str, then: Callable[[bool], None]) -> None:
        limits = [
            (self._misses_by_host, user.host),
            (self._misses_by_pair, (user.host, account.id)),
            (self._misses_by_login, account.id),
        ]

        def checked(is_right: bool) -> None:
            if is_right:
                for limit, key in limits:
                    limit.forgive(key)
            then(is_right)

        self._defer(user, limits, lambda: verify_password(account.password_hash, password), checked)

    def hash(self, user: User, password: str, then: Callable[[str], None]) -> None:
        self._defer(user, [(self._signups, user.host)], lambda: hash_password(password), then)

    def _defer[T](
        self,
        user: User,
        limits: Sequence[tuple[RateLimit, Hashable]],
        work: Callable[[], T],
        then: Callable[[T], None],
    ) -> None:
        if user in self._waiting:
            raise Refusal("checking")
        if len(self._waiting) >= MOST_WAITING or not all(limit.allows(key) for limit, key in limits):
            raise Refusal("slow_down")
        for limit, key in limits:
            limit.take(key)

        def done(result: Callable[[], T]) -> None:
            self._waiting.discard(user)
            if user in self._services.visitors:  # or else they left meanwhile
                then(result())

        self._waiting.add(user)
        self._services.defer(work, done)
