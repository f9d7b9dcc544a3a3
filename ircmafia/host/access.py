"""Who is an admin, and whom a mask fits."""

from fnmatch import fnmatchcase

from ..net.wire import User
from .services import Services


def is_admin(services: Services, user: User) -> bool:
    admins, fold = services.loaded.config.admins, services.wire.fold
    if user.services_account and fold(user.services_account) in map(fold, admins.accounts):
        return True
    return any(fits_mask(services, user, mask) for mask in admins.masks)


def fits_mask(services: Services, user: User, mask: str) -> bool:
    fold = services.wire.fold
    pattern = fold(mask).replace("[", "[[]")  # a bracket is a plain letter in a nick
    return fnmatchcase(fold(f"{user.nick}!{user.mask}"), pattern)


def find_user(services: Services, nick: str) -> User | None:
    """Among those in the bot's channels."""
    fold = services.wire.fold
    return next((user for user in services.visitors if fold(user.nick) == fold(nick)), None)
