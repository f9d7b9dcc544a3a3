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


def mask_of(services: Services, who: Identity) -> str:
    """One that fits this person under any nick, unless others here share their user@host."""
    is_shared = any(user.mask == who.mask for user in services.visitors.others_than(who))
    return f"{who.nick if is_shared else '*'}!{who.mask}"


def identify(services: Services, typed: str) -> Identity | None:
    """Whom a nick or login names: someone who is here or has lately left, else an account as last seen."""
    known, fold, accounts = services.visitors.known(), services.wire.fold, services.store.accounts
    for name in spellings(typed):
        if namesake := next((who for who in known if fold(who.nick) == fold(name)), None):
            return namesake
        if account := accounts.find(name):
            owner = next((who for who in known if who.account == account.id), None)
            return owner or accounts.last_sighting(account.id) or Identity(account.login, "", account.id)
    return None
