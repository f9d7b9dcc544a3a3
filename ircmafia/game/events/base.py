"""What every event has: a kind, and an audience."""

from msgspec import Struct

Audience = tuple[int, ...]  # seat numbers, or one of these two
CHANNEL: Audience = (0,)
RECORD: Audience = ()  # nobody, until the game is over


class BaseEvent(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="kind"):
    to: Audience

    @property
    def kind(self) -> str:
        """Its name in stored games, and in the keys of its texts."""
        return str(self.__struct_config__.tag)

    def reaches(self, seat: int) -> bool:
        return self.to == CHANNEL or seat in self.to
