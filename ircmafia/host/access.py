"""Who a user is: whether an admin, and whom a typed name means."""

from ..chat.arguments import spellings
from ..net.wire import User
from ..store.identity import Identity
from .services import Services


def is_admin(services: Services, user: User) -> bool:
    admins, fold = services.loaded.config.admins, services.wire.fold
    if user.services_account and fold(user.services_account) in map(fold, admins.accounts):
        return True
    return any(identity(services, user).fits(mask, fold) for mask in admins.masks)


def find_user(services: Services, nick: str) -> User | None:
    """Among those in the bot's channels."""
    fold = services.wire.fold
    return next((user for user in services.visitors if fold(user.nick) == fold(nick)), None)


def identity(services: Services, user: User) -> Identity:
    return Identity(user.nick, user.mask, services.visitors[user].account)


def identify(services: Services, typed: str) -> Identity | None:
    """Whom a word names: someone who is here, else who has lately left, else an account as last seen."""
    fold = services.wire.fold
    for name in spellings(typed):
        if user := find_user(services, name):
            return identity(services, user)
        if gone := next((who for who in services.visitors.lately_left if fold(who.nick) == fold(name)), None):
            return gone
        if account := services.store.accounts.find(name):
            seen = services.store.accounts.last_sighting(account.id)
            return Identity(account.login, seen.mask if seen else "", account.id)
    return None
