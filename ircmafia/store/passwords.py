"""What a login and a password may be, and hashing. A hash is slow: keep it off the reactor's thread."""

import re

SHORTEST_PASSWORD, LONGEST_PASSWORD = 6, 64  # a password that was set when they could be shorter still works


def valid_login(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9]{1,30}", text))


def valid_password(text: str) -> bool:
    """Whether it will do as a new one."""
    return SHORTEST_PASSWORD <= len(text) <= LONGEST_PASSWORD and text.isprintable() and " " not in text


def hash_password(password: str) -> str:
    from argon2 import PasswordHasher

    # OWASP's Argon2id settings. The library's own take 64 MiB a hash.
    return PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1).hash(password)


def verify_password(password_hash: str, password: str) -> bool:
    from argon2 import PasswordHasher
    from argon2.exceptions import VerificationError

    try:
        return PasswordHasher().verify(password_hash, password)  # the hash names its own settings
    except (VerificationError, ValueError):
        return False
