"""The little that IRC tells of who someone is."""

from msgspec import Struct


class Identity(Struct, frozen=True):
    nick: str
    mask: str  # user@host
    account: int | None = None

    @property
    def host(self) -> str:
        return self.mask.rpartition("@")[2].casefold()
