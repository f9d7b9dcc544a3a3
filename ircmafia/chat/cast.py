"""What the seats and ids of one game are called."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ..game.spec import Translations
from .translator import Translator


@dataclass
class Cast:
    nicks: Sequence[str]  # in seat order
    names: Mapping[str, Translations]
    asides: dict[int, str] = field(default_factory=dict)  # added to a nick at its next mention only

    def nick(self, seat: int) -> str:
        return self.nicks[seat - 1] + self.asides.pop(seat, "")

    def numbered(self, seats: Iterable[int]) -> str:
        return ", ".join(f"{seat} {self.nick(seat)}" for seat in seats)

    def name(self, translator: Translator, kind: str, key: str) -> str:
        translations = self.names.get(f"{kind}.{key}")
        return translator.pick(translations) if translations else key
