"""The little that IRC tells of who someone is."""

from collections.abc import Callable
from fnmatch import fnmatchcase

from msgspec import Struct


class Identity(Struct, frozen=True):
    nick: str
    mask: str  # user@host
    account: int | None = None

    @property
    def host(self) -> str:
        return self.mask.rpartition("@")[2].casefold()

    def fits(self, mask: str, fold: Callable[[str], str]) -> bool:
        """A mask such as *!*@host.example, with letter case as the server folds it."""
        pattern = fold(mask).replace("[", "[[]")  # a bracket is a plain letter in a nick
        return fnmatchcase(fold(f"{self.nick}!{self.mask}"), pattern)
